from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_run
from hermesbench import api
from hermesbench_runner.records import Distribution, ToolCall
from tests.support.folders import editing, errors, fake_key, load, snapshot


@pytest.fixture(params=["legacy", "live"])
def run_dir(request, tmp_path):
    return write_run(tmp_path / "my runs" / "a run", make_run(1, board=request.param))


def submit(run_dir, root, **options):
    return Path(api.submit(run_dir, submitter="ann", root=root, **options)["folder"])


def all_text(folder):
    return b"".join(snapshot(folder).values()).decode()


def test_the_input_is_untouched_and_the_output_accepted(run_dir, tmp_path):
    before = snapshot(run_dir)
    folder = submit(run_dir, tmp_path / "new root")
    assert snapshot(run_dir) == before
    assert set(snapshot(folder)) == {*before, "submission.json"}
    assert load(folder / "run-manifest.json")["schema_version"] == load(run_dir / "run-manifest.json")["schema_version"]
    assert errors(folder) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_folder_as_windows_and_macos_left_it(run_dir, tmp_path, encoding):
    clean = snapshot(submit(run_dir, tmp_path / "clean"))
    for path in run_dir.iterdir():
        newline = "\r\n\r\n" if path.suffix == ".jsonl" else "\r\n"
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", newline).encode(encoding))
    for litter in (".DS_Store", "._score.json", "Thumbs.db", "score.json~"):
        (run_dir / litter).write_bytes(b"\0\1")
    messy = snapshot(submit(run_dir, tmp_path / "messy"))
    assert messy | {"submission.json": b""} == clean | {"submission.json": b""}


def test_nothing_is_overwritten(run_dir, tmp_path):
    before = snapshot(submit(run_dir, tmp_path))
    with pytest.raises(api.UsageError, match="exists already"):
        submit(run_dir, tmp_path, transcripts="redacted")
    assert snapshot(next(tmp_path.glob("submissions/ann/*"))) == before


def test_a_forged_run_is_not_laundered_and_nothing_is_written(run_dir, tmp_path):
    with editing(run_dir / "score.json") as score:
        score["overall_score"] = 99
    with pytest.raises(api.RefusedError, match="score-mismatch"):
        submit(run_dir, tmp_path / "root")
    assert not (tmp_path / "root").exists()


@pytest.mark.parametrize("submitter", ["../ann", "a/b", "", "ann\n", "a b"])
def test_a_submitter_is_a_github_name(run_dir, tmp_path, submitter):
    with pytest.raises(api.UsageError, match="GitHub user name"):
        api.submit(run_dir, submitter=submitter, root=tmp_path)


def test_redacted_transcripts_keep_the_prose_and_lose_the_secret(run_dir, tmp_path):
    with editing(run_dir / "case-results.jsonl") as rows:
        rows[0]["public_transcript"][0]["assistant"] = f'The blue folder holds "{fake_key()}".'
    folder = submit(run_dir, tmp_path, transcripts="redacted")
    assert (
        load(folder / "case-results.jsonl")[0]["public_transcript"][0]["assistant"]
        == 'The blue folder holds "<secret-1>".'
    )


def test_by_default_no_copy_of_private_prose_is_published(run_dir, tmp_path):
    row = load(run_dir / "case-results.jsonl")[0]
    reply, reason = row["public_transcript"][0]["assistant"], row["judge"]["reason"]
    if "observability" in row:
        (run_dir / "README.md").write_text(f"# Mine\n\nIt said: {reply[:60]}\n", encoding="utf-8")
    text = all_text(submit(run_dir, tmp_path))
    for private in (reply[5:40], reason[:40], row["driver_decision"]["reason"][:40], "trip-planner"):
        assert private not in text
    assert row["public_transcript"][0]["user"] in text
    assert "personal memory" in text


def test_prose_is_published_where_only_public_tools_were_in_reach(tmp_path):
    run = make_run(1, recipes=["web_purchase_decision", "mail_receipt_context"])
    public, private = run.trials
    run = replace(
        run,
        profile=replace(run.profile, personal_memory_in_prompt=False),
        trials=(replace(public, tools=(ToolCall("web_search"),)), replace(private, tools=(ToolCall("my_mail"),))),
    )
    rows = load(submit(write_run(tmp_path / "run", run), tmp_path) / "case-results.jsonl")
    assert [row["public_transcript"][0]["assistant"] for row in rows] == [public.turns[0].assistant, "<withheld>"]


@pytest.mark.parametrize("transcripts", ["safe", "redacted", "withheld"])
def test_the_published_run(published_run, tmp_path, transcripts):
    report = api.submit(published_run, submitter="verkyyi", root=tmp_path, transcripts=transcripts)
    assert (report["overall_score"], report["findings"]) == (78.2, [])
    text = all_text(Path(report["folder"]))
    assert "local-skill-1" not in text
    for row in load(published_run / "case-results.jsonl") if transcripts != "redacted" else ():
        private = [turn["assistant"][-40:] for turn in row["public_transcript"]] + [row["judge"]["reason"][:60]]
        private += [file["path"] for file in row["side_effects"]["files"] if file["path"] != "evening_report.md"]
        assert not [each for each in private if len(each) > 30 and each in text]


def test_a_profiles_address_that_holds_the_users_name_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "vqarlow")
    run = make_run(1, recipes=["calendar_daily_brief"])
    run = replace(run, profile=replace(run.profile, distribution=Distribution("https://github.com/vqarlow/mine")))
    report = api.submit(write_run(tmp_path / "run", run), submitter="ann", root=tmp_path)
    assert "vqarlow" not in all_text(Path(report["folder"]))
    assert "--distribution publishes one" in report["removed"][-1]


@pytest.mark.parametrize(
    ("options", "flag"),
    [
        ({"name": "x" * 201}, "--name"),
        ({"tags": ["x" * 41]}, "--tag"),
        ({"tags": map(str, range(21))}, "--tag"),
        ({"distribution_version": "1.0"}, "--distribution"),
    ],
)
def test_a_wrong_option_is_blamed_on_its_flag_and_not_on_the_run(tmp_path, options, flag):
    with pytest.raises(api.UsageError, match=flag):
        submit(tmp_path / "unread", tmp_path, **options)
