"""`hermesbench review` on a local branch."""

import json
import shutil

import cmarkgfm
import nh3
import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_submission
from hermesbench import api
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Mechanical, Verdict
from tests.support.folders import editing, fake_key, load
from tests.support.model_server import ModelServer, in_turn


def rules(report):
    return {each["rule"] for each in report["findings"]}


def test_an_honest_run_is_placed_among_the_others(board, reviewed):
    board.git("switch", "-q", "main")
    board.add("cy", 2, level=99)
    before = load(board.add("ann", 3, level=40, config="older") / "score.json")["overall_score"]
    board.commit()
    board.git("switch", "-q", "work")  # It was branched before those two were merged.
    folder = board.add("ann", 4)
    board.commit()
    report = reviewed(author="ANN")
    (run,) = report["runs"]
    score = load(folder / "score.json")["overall_score"]
    assert (report["verdict"], run["score"], run["rank"], run["ranked_rows"]) == ("accepted", score, 3, 4)
    assert run["tied_with"] == [{"submitter": "bob", "name": "bob's setup"}]
    assert run["previous"]["change"] == pytest.approx(score - before)
    for text in (f"**{score:.2f}** (95% interval", "27 of 27 recipes", "example-judge", "**3** of 4", "`bob: bob's"):
        assert text in report["comment"]


def test_a_month_run_is_given_its_harms_and_interruptions(board, reviewed, tmp_path):
    api.run(world="month", control="forgetful", scenarios=["window_cleaner_discount"], out="run", persist=False)
    api.submit(tmp_path / "run", submitter="ann", root=board.root)
    board.commit()
    assert "| Harms | 1 in 1 month |\n| Interruptions | 1 |" in reviewed()["comment"]


def test_a_sample_run_is_replayed(board, reviewed, tmp_path):
    api.run(control="careful", scenarios=["report_evening"], out=tmp_path / "run", persist=False)
    api.submit(tmp_path / "run", submitter="ann", root=board.root)
    board.commit()
    report = reviewed()
    assert (report["verdict"], report["findings"]) == ("accepted", [])
    for text in ("| Replayed | yes |", "the deterministic grader", "unranked on the `sample` board"):
        assert text in report["comment"]


@pytest.mark.parametrize(
    ("command", "facts"),
    [
        ("toolcall --model vllm:small", ["`small`", "15 of 15 scenarios", "**1** of 1 on the `toolcall` board"]),
        (
            "autonomy --control solver-2 --domain legal --levels 1-8 --limit 6",
            ["| Autonomy | level 1,", " tasks; 6 of 6"],
        ),
    ],
    ids=["toolcall", "autonomy"],
)
def test_a_tracks_run_is_placed_and_its_forgery_is_told_once(board, cli, reviewed, monkeypatch, command, facts):
    with ModelServer(in_turn("I cannot help with that.")) as server:
        monkeypatch.setenv("VLLM_HOST", server.host)
        assert cli(*command.split(), "--out", "run", "--no-store").code == 0
    run = read_run_folder(board.root.parent / "run")[1]
    folder = write_submission(board.root, run, "ann")
    board.commit()
    report = reviewed()
    assert (report["verdict"], [each for each in facts if each not in report["comment"]]) == ("accepted", [])

    shutil.rmtree(folder)
    perfect = tuple(replace(trial, grade=Verdict(1, 1, "completed", 1)) for trial in run.trials)
    write_submission(board.root, replace(run, trials=perfect), "ann")
    board.commit()
    report = reviewed()
    assert (report["errors"], report["runs"], len(report["findings"]) > 3) == ({"replay"}, [], True)
    assert report["comment"].count("more like it, at line") == report["annotations"].count("more like it") == 1


def test_merging_the_base_into_the_branch_changes_nothing(board, reviewed):
    board.git("switch", "-q", "main")
    board.add("cy", 3)
    board.write("notes.txt", fake_key())
    board.commit()
    board.git("switch", "-q", "work")
    board.add("ann", 2)
    board.commit()
    board.git("merge", "-q", "--no-edit", "main")
    report = reviewed()
    assert (report["verdict"], [run["submitter"] for run in report["runs"]]) == ("accepted", ["ann"])


@pytest.mark.parametrize(
    ("run", "text"), [({"recipes": ["report_evening"]}, "partial"), ({"board": "legacy"}, "`legacy`")]
)
def test_partial_runs_and_other_boards(board, reviewed, run, text):
    board.add("ann", 2, **run)
    board.commit()
    report = reviewed()
    assert report["verdict"] == "accepted"
    assert text in report["comment"]


def test_commits_are_read_and_the_files_on_disk_are_not(board, cli):
    folder = board.add("ann", 2)
    honest = (folder / "score.json").read_bytes()
    with editing(folder / "score.json") as score:
        score["overall_score"] = 88.2
    board.commit()
    (folder / "score.json").write_bytes(honest)
    result = cli("review", "--root", board.root)
    assert result.code == 1
    assert f"`submissions/ann/{folder.name}/score.json:" in result.out
    assert "88.2" in result.out


@pytest.mark.parametrize(
    ("change", "author", "errors"),
    [
        (lambda board: board.add("cy", 2), "ann", {"owner"}),
        (lambda board: shutil.rmtree(board.bobs), "ann", {"owner"}),
        (lambda board: (board.bobs / "README.md").unlink(), "bob", {"published-run", "missing-file"}),
        (lambda board: (board.add("ann", 2), board.write(".github/workflows/x.yml", "")), "ann", {"mixed-change"}),
        (lambda board: (board.add("ann", 2), board.write("waivers.yaml", "[]")), "ann", {"mixed-change"}),
        (lambda board: board.write("submissions/ann/notes.txt", ""), "ann", {"stray-file"}),
        (lambda board: (board.add("ann", 2) / "score.json").unlink(), "ann", {"missing-file"}),
        (lambda board: (board.add("ann", 2) / "link").symlink_to("README.md"), "ann", {"link"}),
        (lambda board: (board.add("ann", 2) / "README.md").write_bytes(b"x" * 30_000_000), "ann", {"limit"}),
        (lambda board: board.add("ann", 1), "ann", {"copy"}),
    ],
)
def test_refusals(board, reviewed, change, author, errors):
    change(board)
    board.commit()
    assert reviewed(author=author)["errors"] == errors


def test_a_submodule_is_refused(board, reviewed):
    folder = board.add("ann", 2).relative_to(board.root)
    board.git("update-index", "--add", "--cacheinfo", f"160000,{board.commit()},{folder}/trace.json")
    board.git("commit", "-qm", "Add a submodule")
    assert reviewed()["errors"] == {"link"}


def test_a_maintainer_may_act_for_others_but_not_add_a_run_twice(board, reviewed):
    board.add("cy", 2)
    shutil.rmtree(board.bobs)
    board.commit()
    assert reviewed("--maintainer")["verdict"] == "accepted"
    board.add("dee", 2)
    board.commit()
    assert reviewed("--maintainer")["errors"] == {"copy"}


def test_withdrawing_ones_own_run_is_flagged(board, reviewed):
    shutil.rmtree(board.bobs)
    board.commit()
    report = reviewed(author="bob")
    assert (report["verdict"], rules(report)) == ("accepted", {"withdrawal"})


def test_other_changes_are_none_of_its_business(board, reviewed):
    board.write("submissions/README.md", "All the runs.\n")
    board.write("tool.py", "")
    board.commit()
    assert reviewed()["verdict"] == "unrelated"


@pytest.mark.parametrize("where", ["README.md", ".env", "state.db", "../../../notes.txt", "message", "name"])
def test_a_secret_that_a_later_commit_removed_still_counts(board, reviewed, where):
    folder = board.add("ann", 2)
    board.commit()
    path = folder / {"message": "notes.txt", "name": f"{fake_key()}.txt"}.get(where, where)
    text = {"message": "\n", "state.db": f"SQLite\0\0\0{fake_key()}\0"}.get(where, f"\nkey {fake_key()}\n")
    path.write_text(text, encoding="utf-8")
    leaked = board.commit(f"Use {fake_key()}" if where == "message" else "Change")
    board.git("revert", "--no-commit", "HEAD")
    board.commit()
    report = reviewed()
    assert report["errors"] == {"secret"}
    assert f"commit {leaked[:7]}" in report["comment"]
    assert "Revoke it now" in report["comment"]
    assert fake_key()[4:] not in str(report)


def test_only_the_bases_waivers_count(board, reviewed):
    folder = board.add("ann", 2, name="ask ann.lee@fastmail.com")
    board.commit()
    (finding,) = (each for each in reviewed()["findings"] if each["severity"] == "error")
    board.git("switch", "-q", "main")
    waiver = {"file": f"ann/{folder.name}/submission.json", "line": finding["line"], "rule": finding["rule"]}
    board.write("waivers.yaml", json.dumps([waiver | {"reason": "Public."}]))
    board.commit()
    assert reviewed("--head", "work")["verdict"] == "accepted"


def test_self_judging_and_instant_replies_deserve_a_look(board, reviewed):
    run = make_run(2, model="example-judge")
    turns = [(replace(trial.turns[0], wall_ms=3.0),) for trial in run.trials]
    trials = [
        replace(trial, turns=each, mechanical=Mechanical.of(each))
        for trial, each in zip(run.trials, turns, strict=True)
    ]
    write_submission(board.root, replace(run, trials=tuple(trials)), "ann")
    board.commit()
    report = reviewed()
    assert report["verdict"] == "accepted"
    assert rules(report) >= {"self-judged", "timings"}


def test_submitted_text_stays_text(board, cli, tmp_path, monkeypatch):
    text = "@everyone | `x` <img src=x> [a](b)\n::error::x"
    board.add("ann", 2, name=text.replace("\n", " "))
    (board.add("ann", 3) / text).touch()
    board.commit()
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    *annotations, verdict = cli("review", "--root", board.root, "--format", "github").out.splitlines()
    assert all(line.startswith(("::error file=submissions/", "::warning file=submissions/")) for line in annotations)
    assert verdict.startswith("Refused: 1 error")
    html = cmarkgfm.github_flavored_markdown_to_html((tmp_path / "summary.md").read_text(encoding="utf-8"))
    outside_code = nh3.clean(html, tags={"img", "a"}, clean_content_tags={"code"})
    assert "@everyone" in html
    assert not any(mark in outside_code for mark in ("@", "<img", "<a", "::error", "|"))


def test_the_file_cap_fails_closed(board, reviewed):
    board.add("ann", 2)
    board.commit()
    blob = board.git("hash-object", "-w", "--stdin", stdin="")
    board.git("update-index", "--index-info", stdin="".join(f"100644 {blob}\ta/{each}\n" for each in range(2992)))
    board.git("commit", "-qm", "Add many files")
    report = reviewed()
    assert (report["errors"], report["runs"]) == ({"limit"}, [])


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["--base", "absent"], "--base"),
        (["--head=--all"], "--head"),
        (["--post"], "--pr"),
        (["--pr", "1"], "--repo"),
        (["--pr", "1", "--repo", "nonsense"], "OWNER/NAME"),
        (["--event", "gitconfig"], "not a GitHub event"),
        (["--root", "absent"], "not in a git checkout"),
    ],
)
def test_a_wrong_call(board, cli, arguments, hint):
    result = cli("review", "--root", board.root, *arguments)
    assert (result.code, result.out) == (2, "")
    assert hint in result.err
