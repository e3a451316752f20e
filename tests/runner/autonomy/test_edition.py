import msgspec

from hermesbench_runner import editions
from hermesbench_runner.autonomy import edition, replay


def test_the_register_holds_the_bank_and_its_grader():
    """If this fails, run `python -m hermesbench_runner.autonomy.edition`."""
    current = editions.current("autonomy")
    assert msgspec.structs.replace(current, graders=current.graders[-1:]) == edition.from_bank(current.name)


def test_writing_keeps_what_published_runs_depend_on(tmp_path, monkeypatch):
    path = tmp_path / "autonomy.yaml"
    first = edition.write_edition(path)
    monkeypatch.setattr(replay, "grader_digest", lambda: "a" * 64)
    edition.write_edition(path)
    monkeypatch.setattr(edition, "tasks_digest", lambda _tasks: "b" * 64)
    edition.write_edition(path)
    written = msgspec.yaml.decode(path.read_bytes(), type=list[editions.Edition])
    assert [(each.name, each.graders) for each in written] == [
        ("autonomy-1", (*first.graders, "a" * 64)),
        ("autonomy-2", ("a" * 64,)),
    ]
