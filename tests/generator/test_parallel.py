import os
import subprocess
import sys
import time

import psutil
import pytest

from benchmarks.generated_runs import make_run, write_submission
from hermesbench_generator import parallel
from hermesbench_generator.site.content import gather

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


def test_every_core_gives_what_one_does_and_the_later_copy_is_still_refused(tmp_path, monkeypatch):
    for number in range(17):
        write_submission(tmp_path, make_run(number, recipes=["calendar_daily_brief"]), f"user{number}")
    write_submission(tmp_path, make_run(9, recipes=["calendar_daily_brief"]), "zed")
    gathered = []
    for cores in (3, 1):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / f"cache-{cores}"))
        monkeypatch.setattr(parallel, "cores", lambda cores=cores: cores)
        content, skipped = gather(tmp_path, skip_invalid=True)
        content.close()
        gathered.append((content.summaries, skipped))
    assert gathered[0] == gathered[1]
    assert (len(content.summaries), [each.submission.split("/")[1] for each in skipped]) == (17, ["zed"])


def test_no_worker_outlives_a_killed_build():
    source = (
        "import os, time\nfrom hermesbench_generator import parallel\nparallel.cores = lambda: 2\n"
        "def work(item):\n    os.write(1, b'%d\\n' % os.getpid())\n    time.sleep(60 if item else 0)\n"
        "list(parallel.in_order(work, range(40)))"
    )
    with subprocess.Popen([sys.executable, "-c", source], stdout=subprocess.PIPE) as build:
        workers = [psutil.Process(int(build.stdout.readline())) for _ in range(3)][1:]
        assert len({os.getpid(), build.pid, *(each.pid for each in workers)}) == 4
        build.kill()
        started = time.monotonic()
        assert build.stdout.read() == b""  # It ends once every worker has.
    assert time.monotonic() - started < 50
