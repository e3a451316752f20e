"""Checking whatever people write or submit. Each track says which files are its own."""

from pathlib import Path

from hermesbench._arguments import Paths, as_paths
from hermesbench_runner.errors import UsageError
from hermesbench_runner.findings import Finding


def validate_paths(paths: Paths) -> list[Finding]:
    """Every finding on submissions, trees of them, suite files or data files. Any of severity "error" is a refusal."""
    from hermesbench_generator import gate
    from hermesbench_tracks import checking
    from hermesbench_tracks.recipes import suites

    findings: list[Finding] = []
    written: list[Path] = []
    for path in dict.fromkeys(map(_whole_run, as_paths(paths))):
        if not path.exists():
            raise UsageError(f"{path} does not exist. Give a submission, a folder of them, or a suite file.")
        if path.is_file():
            written.append(path)
        elif data_files := checking.data_files_in(path):
            written += data_files
        elif suites.holds_suites(path) and not gate.holds_submissions(path):
            written.append(path)
        elif gate.holds_submissions(path) or any(each.is_dir() for each in path.glob("[!.]*")):
            findings += (finding for checked in gate.check_path(path) for finding in checked.findings)
        else:
            raise UsageError(f"{path} holds no submission and no suite file, so there is nothing to check.")
    return findings + checking.check_files(suites.suite_files(written))


def _whole_run(path: Path) -> Path:
    """One file of a run can be checked only with the others, and is no suite."""
    from hermesbench_runner.formats import files

    is_part = path.name in files.KNOWN_FILES and path.is_file() and (path.parent / files.MANIFEST).exists()
    return path.parent if is_part else path
