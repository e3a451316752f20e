"""Checking whatever people write or submit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hermesbench._arguments import Paths, as_paths
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Finding


def validate_paths(paths: Paths) -> list[Finding]:
    """Every finding on submissions, trees of them, or local suite files. Any of severity "error" is a refusal."""
    from hermesbench_generator import gate
    from hermesbench_tracks.recipes import suites

    findings: list[Finding] = []
    suite_paths = []
    for path in dict.fromkeys(map(_whole_run, as_paths(paths))):
        if not path.exists():
            raise UsageError(f"{path} does not exist. Give a submission, a folder of them, or a suite file.")
        if path.is_file() or (suites.holds_suites(path) and not gate.holds_submissions(path)):
            suite_paths.append(path)
        elif not (gate.holds_submissions(path) or any(each.is_dir() for each in path.glob("[!.]*"))):
            raise UsageError(f"{path} holds no submission and no suite file, so there is nothing to check.")
        else:
            findings += (finding for checked in gate.check_path(path) for finding in checked.findings)
    return findings + _local_findings(suites.suite_files(suite_paths)) if suite_paths else findings


def _local_findings(paths: list[Path]) -> list[Finding]:
    """A file that people write is a suite of recipes, autonomy tasks, or the autonomy command's defaults."""
    from hermesbench_runner.documents import read_document
    from hermesbench_tracks.autonomy import bank, config
    from hermesbench_tracks.recipes import suites

    values = {path: read_document(path, typed_by_hand=True).value for path in paths}
    defaults = [path for path in paths if config.looks_like_config(values[path])]
    tasks = [path for path in paths if path not in defaults and bank.looks_like_task_file(values[path])]
    loaders: list[Callable[[], object]] = [
        partial(suites.load_categories, [path for path in paths if path not in (*defaults, *tasks)]),
        *([partial(bank.load_local, tasks)] if tasks else []),
        *(partial(config.read_config, path) for path in defaults),
    ]
    findings: list[Finding] = []
    for load in loaders:
        try:
            load()
        except RefusedError as error:
            findings += error.findings
    return findings


def _whole_run(path: Path) -> Path:
    """One file of a run can be checked only with the others, and is no suite."""
    from hermesbench_runner.formats import files

    is_part = path.name in files.KNOWN_FILES and path.is_file() and (path.parent / files.MANIFEST).exists()
    return path.parent if is_part else path
