"""The CPU time of replaying a full sample-world run, and of asking for its verdict again."""

import os
import tempfile
import time
from pathlib import Path

from hermesbench import api
from hermesbench_generator.gate import check_tree
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_tracks.sample import replay


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        os.environ["XDG_CACHE_HOME"] = name
        # The dumper's replies, which paste every tool result, are the longest.
        for control in ("careful", "dumper"):
            api.run(control=control, full_bundle=True, out=root / control, persist=False)
            trials = read_run_folder(root / control)[1].trials
            started = time.process_time()
            for trial in trials:
                replay.replay(trial)
            print(f"{control}: replay of {len(trials)} trials {time.process_time() - started:.2f} s (target: under 1)")
        api.submit(root / "careful", submitter="benchmark", root=root)
        for label in ("whole gate, first time", "whole gate, from cache"):
            started = time.process_time()
            assert all(checked.submission for checked in check_tree(root / "submissions", personal=False))
            print(f"{label} {time.process_time() - started:.2f} s")


if __name__ == "__main__":
    main()
