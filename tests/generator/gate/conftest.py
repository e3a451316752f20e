import pytest

from benchmarks.generated_runs import make_run, write_submission


@pytest.fixture(params=["legacy", "live"])
def run(request):
    """A sound run in each format version."""
    return make_run(1, board=request.param, scores={"calendar_daily_brief": 30})


@pytest.fixture
def folder(tmp_path, run):
    return write_submission(tmp_path, run, "ann")
