import typer

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, print_json
from hermesbench_runner.wording import one_line

_MARKS = {True: "ok", False: "FAILED", None: "-"}


def doctor(
    context: typer.Context,
    target_profile: flags.TargetProfile = None,
    sandbox: flags.Sandbox = False,
    judge: flags.Judge = None,
    judge_model: flags.JudgeModel = None,
    driver: flags.Driver = None,
    driver_model: flags.DriverModel = None,
    as_json: JsonFlag = False,
) -> None:
    """Check Hermes, the guard, the provider, the driver, the judge and the sandbox.

    It makes one small call to each model. Example: hermesbench doctor --judge codex
    """
    from hermesbench._api.doctor import examine
    from hermesbench._runs.agent import with_agent
    from hermesbench_runner.engine.options import AgentOptions
    from hermesbench_runner.settings import read_machine

    machine = read_machine()
    checks = examine(with_agent(AgentOptions(), machine, context.params | {"target_ui": "cli"}), machine)
    ok = all(check["ok"] or check.get("optional") for check in checks)
    if as_json:
        print_json({"ok": ok, "checks": checks})
    else:
        print("\n".join(one_line(f"{_MARKS[each['ok']]:<7}{each['name']:<10}{each['detail']}") for each in checks))
    raise typer.Exit(0 if ok else 2)
