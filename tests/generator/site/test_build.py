import json
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.generated_runs import make_run, write_submission
from hermesbench.cli import main
from hermesbench_generator.site import build_site, output, serve_site
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.resources import bundled
from hermesbench_runner.scoring import score_run

DATA_LISTS = {"tasks": "tasks", "profiles": "index", "traces": "index"}


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def data(site, name):
    return json.loads((site / "data" / name).read_bytes())


@pytest.fixture
def previous_site(tmp_path):
    (tmp_path / "site").mkdir()
    written = output.Output(tmp_path / "site")
    written.write("old.html", b"old")
    written.finish()
    return contents(tmp_path / "site")


def test_the_data_files_hold_the_recomputed_figures(built):
    boards = data(built.site, "leaderboard.json")["boards"]
    assert (list(boards), boards["sample"]) == (["month", "sample", "live", "legacy", "autonomy", "toolcall"], [])
    (legacy,), expected = boards["legacy"], score_run(built.runs[-1][2])
    assert (legacy["rank"], legacy["score"]) == (1, expected.overall.score)
    assert (legacy["interval"], legacy["cost_usd"]) == (list(expected.interval), None)
    assert [(row["submitter"], row["rank"], len(row["runs"])) for row in boards["live"][::4]] == [
        ("ada", 1, 2),
        ("dee", None, 1),
    ]
    assert f"{legacy['score']:.2f}" in (built.site / legacy["badge"]).read_text(encoding="utf-8")
    assert f"{legacy['score']:.2f}" in (built.site / "index.html").read_text(encoding="utf-8")
    assert data(built.site, "tasks/tasks.json")["tasks"][-1]["best"]["legacy"]["submitter"] == "old"
    assert len(data(built.site, "profiles/index.json")["profiles"]) == built.report.rows == 6
    assert len(data(built.site, "traces/index.json")["traces"]) == built.report.runs == 8


def test_every_link_stays_inside_the_site_and_leads_somewhere(built):
    files = contents(built.site)
    links = {
        (Path(name).parent, link)
        for name, body in files.items()
        if name.endswith(".html") or name == "llms.txt"
        for link in re.findall(r'(?:href="|src="|\n- \[[^]]*\]\()([^"#?)]*)', body.decode())
        if "{" not in link and not link.startswith("https://") and name != "404.html"
    }
    assert len(links) > 1000
    for folder, link in links:
        target = (built.site / folder / link).resolve().relative_to(built.site.resolve())
        assert target.as_posix() in files or (target / "index.html").as_posix() in files, (folder, link)


def test_the_data_page_describes_every_field(varied):
    described = set(re.findall(r"<code>(\w+)</code>", (varied.site / "data/index.html").read_text(encoding="utf-8")))
    lists = [*data(varied.site, "leaderboard.json")["boards"].values()]
    lists += [data(varied.site, f"{name}/{file}.json")[name] for name, file in DATA_LISTS.items()]
    fields = {field for entries in lists for entry in entries for field in entry}
    assert fields == described - {"boards", *DATA_LISTS}


def test_the_addresses_are_those_that_are_promised(built):
    kinds = [
        r"((compare|data|find|hardware|recipes|runs|trials)/)?index\.html|404\.html|llms\.txt",
        r"boards/[\w-]+/([\w-]+/)?index\.html|recipes/\w+/index\.html|docs/([\w-]+/)?index\.html",
        r"runs/\w+/hb-\w+/index\.html|(profiles/\w{12}|submitters/\w+)/index\.html|badges/\w{12}-[\w.-]+\.svg",
        r"data/(leaderboard|tasks/tasks|profiles/index|traces/index)\.json|schemas/.*\.schema\.json",
    ]
    free_to_change = r"(assets|search)/.*|.*\.json\.gz|docs/.*\.png|\.hermesbench-site"
    assert [name for name in contents(built.site) if not re.fullmatch("|".join([*kinds, free_to_change]), name)] == []


def test_no_page_is_large_however_long_its_texts(varied):
    assert max(page.stat().st_size for page in varied.site.rglob("*.html")) < 400_000


@pytest.mark.parametrize(("board", "cost"), [("toolcall", "local"), ("live/mail_receipt_context", "unknown")])
def test_a_cost_that_is_missing_says_why(varied, board, cost):
    page = (varied.site / "boards" / board / "index.html").read_text(encoding="utf-8")
    assert set(re.findall(r'<td data-name="Cost per trial">(\w+)', page)) == {cost}


def test_a_board_with_only_a_yardstick_does_not_claim_to_be_empty(varied):
    page = (varied.site / "boards/autonomy/index.html").read_text(encoding="utf-8")
    assert page.index("Nobody is ranked here yet") < page.index("a script that fails from level 6 on")
    assert "No results yet" not in page


def test_only_rows_with_a_known_cost_are_charted(built):
    page = (built.site / "boards/live/index.html").read_text(encoding="utf-8")
    assert re.findall(r"data-point=\S+><title>(\w+):", page) == ["beta", "alpha"]


def test_search_holds_no_submitted_text(built):
    index = (built.site / "search/search_index.json").read_text(encoding="utf-8")
    assert "Find a receipt" in index
    assert not re.search("onerror|kestrel|SHELL", index)


def test_a_profile_says_how_to_install_its_distribution(built):
    row = next(row for row in data(built.site, "leaderboard.json")["boards"]["live"] if row["submitter"] == "eve")
    page = (built.site / row["url"] / "index.html").read_text(encoding="utf-8")
    assert "hermes profile install https://example.org/ada/profile" in page


def test_plain_mkdocs_writes_the_same_bytes_on_another_day_from_another_folder(built, tmp_path, monkeypatch):
    shutil.copy(bundled("mkdocs.yml"), tmp_path)
    shutil.copytree(bundled("site_src"), tmp_path / "site_src")
    shutil.copytree(built.root / "submissions", tmp_path / "submissions")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=tmp_path, check=True)
    ours, theirs = contents(built.site), contents(tmp_path / "site")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []
    assert built.report.bytes == sum(map(len, ours.values()))


def test_a_bad_submission_fails_the_build_by_name_unless_skipped(tmp_path, previous_site, capsys):
    write_submission(tmp_path, make_run(1), "ada")
    bad = write_submission(tmp_path, make_run(2), "bob")
    (bad / "score.json").write_text("{", encoding="utf-8")
    with pytest.raises(RefusedError, match=f"refused submissions/bob/{bad.name}"):
        build_site(tmp_path, tmp_path / "site")
    assert contents(tmp_path / "site") == previous_site
    assert sorted(each.name for each in tmp_path.iterdir()) == ["site", "submissions"]

    with pytest.raises(SystemExit, match="0"):
        main(["build", "--root", str(tmp_path), "--skip-invalid", "--json"])
    printed = capsys.readouterr()
    assert [each["submission"] for each in json.loads(printed.out)["skipped"]] == [f"submissions/bob/{bad.name}"]
    assert bad.name in printed.err
    assert [row["submitter"] for row in data(tmp_path / "site", "leaderboard.json")["boards"]["live"]] == ["ada"]
    assert not (tmp_path / "site/old.html").exists()


def test_a_root_without_submissions_gives_empty_boards(tmp_path, capsys):
    assert build_site(tmp_path, tmp_path / "site").runs == 0
    assert "no folder" in capsys.readouterr().err
    assert data(tmp_path / "site", "leaderboard.json") == {
        "boards": {"month": [], "sample": [], "live": [], "legacy": [], "autonomy": [], "toolcall": []}
    }
    assert "Be the first" in (tmp_path / "site/index.html").read_text(encoding="utf-8")


def test_a_site_that_grows_too_large_is_not_written(tmp_path, previous_site, monkeypatch):
    write_submission(tmp_path, make_run(1), "ada")
    monkeypatch.setattr(output, "SIZE_LIMIT", 1_000_000)
    with pytest.raises(UsageError, match="would pass 1 MB"):
        build_site(tmp_path, tmp_path / "site")
    assert contents(tmp_path / "site") == previous_site


@pytest.mark.parametrize(
    ("root", "out", "message"),
    [
        ("absent", "site", "not a folder"),
        (".", "notes", "did not write"),
        (".", "notes/mine.txt", "is a file"),
        (".", "notes/mine.txt/site", "Cannot write"),
        (".", ".", "overlaps"),
        (".", "submissions/site", "overlaps"),
    ],
)
def test_a_wrong_folder_is_refused_and_left_alone(tmp_path, root, out, message):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/mine.txt").write_bytes(b"mine")
    with pytest.raises(UsageError, match=message):
        build_site(tmp_path / root, tmp_path / out)
    assert contents(tmp_path) == {"notes/mine.txt": b"mine"}


def test_serving_on_a_taken_port_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError, match="--port"):
        serve_site(tmp_path, port=taken.getsockname()[1])
