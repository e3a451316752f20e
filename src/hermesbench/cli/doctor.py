import typer

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, plain, print_json

_MARKS = {True: "ok", False: "FAILED", None: "-"}


def doctor(
    target_profile: flags.TargetProfile = None,
    judge: flags.Judge = None,
    judge_model: flags.JudgeModel = None,
    driver: flags.Driver = None,
    driver_model: flags.DriverModel = None,
    as_json: JsonFlag = False,
) -> None:
    """Check Hermes, the guard, the provider, the driver and the judge.

    It makes one small call to each model. Example: hermesbench doctor --judge codex
    """
    from hermesbench import api

    checks = api.doctor(
        target_profile=target_profile,
        judge=judge,
        judge_model=judge_model,
        driver=driver,
        driver_model=driver_model,
        run_llm_evals=True,
    )
    ok = all(check["ok"] for check in checks)
    if as_json:
        print_json({"ok": ok, "checks": checks})
    else:
        print("\n".join(plain(f"{_MARKS[each['ok']]:<7}{each['name']:<10}{each['detail']}") for each in checks))
    raise typer.Exit(0 if ok else 2)
