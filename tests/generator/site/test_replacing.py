import json

import pytest

from hermesbench_generator.site.output import MANIFEST, Output
from hermesbench_generator.site.replacing import replacing
from hermesbench_runner.errors import UsageError
from tests.support.folders import snapshot

MINE = {".git/HEAD": b"ref", "CNAME": b"example.org", "notes.txt": b"mine", "runs/ann/hb-1/photo.png": b"png"}


def build(out, *names):
    with replacing(out) as staged:
        output = Output(staged)
        for name in names:
            output.write(name, b"built")
        output.finish()


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def test_a_build_removes_only_what_a_build_wrote(tmp_path):
    out = tmp_path / "public"
    build(out, "index.html", "runs/ann/hb-1/", "runs/bob/hb-2/")
    put(out, MINE)
    for _ in range(2):
        build(out, "index.html", "runs/cy/hb-3/")
        assert snapshot(out).keys() == {*MINE, MANIFEST, "index.html", "runs/cy/hb-3/index.html"}
    assert MINE.items() <= snapshot(out).items()
    assert not (out / "runs/bob").exists()


def test_a_manifest_or_a_link_leads_to_nothing_outside(tmp_path):
    out = tmp_path / "public"
    build(out, "index.html")
    put(tmp_path, {"elsewhere/a.html": b"mine"})
    (out / "linked").symlink_to(tmp_path / "elsewhere")
    with (out / MANIFEST).open("a") as manifest:
        manifest.write(f"../elsewhere/a.html\n{tmp_path}/elsewhere/a.html\nlinked/a.html\n")
    build(out, "index.html")
    with pytest.raises(UsageError, match="linked is not from an earlier build"):
        build(out, "linked/a.html")
    assert snapshot(tmp_path / "elsewhere") == {"a.html": b"mine"}


def test_a_file_of_the_users_is_not_written_over(tmp_path):
    build(tmp_path / "public", "index.html")
    put(tmp_path / "public", {"about.html": b"mine"})
    before = snapshot(tmp_path)
    with pytest.raises(UsageError, match=r"about\.html is not from an earlier build"):
        build(tmp_path / "public", "about.html")
    assert snapshot(tmp_path) == before


def test_a_site_of_release_0_2_loses_its_withdrawn_runs_and_nothing_else(tmp_path):
    index = {"traces": [{"url": "runs/ann/hb-1/", "configuration": "c0", "edition": "sample-1"}]}
    released = ["index.html", "runs/ann/hb-1/index.html", "runs/ann/hb-1/evidence-1.json.gz", "profiles/c0/index.html"]
    released += ["badges/c0-sample-1.svg", "assets/data/sample-1/rows/c0.json.gz"]
    marker = b"`hermesbench build` wrote this folder, and replaces all of it on the next build.\n"
    out = tmp_path / "public"
    put(out, dict.fromkeys(released, b"old") | MINE | {MANIFEST: marker})
    put(out, {"data/traces/index.json": json.dumps(index).encode()})
    build(out, "index.html", "data/traces/index.json")
    assert snapshot(out).keys() == {*MINE, MANIFEST, "index.html", "data/traces/index.json"}
    assert (out / "index.html").read_bytes() == b"built"


def test_what_a_killed_build_left_is_cleared_but_not_what_a_running_one_or_the_user_has(tmp_path):
    put(tmp_path, {".public-k1ll3d_0/new/index.html": b"half", ".public-drafts_1/post.md": b"mine"})
    with replacing(tmp_path / "public") as running:
        Output(running).finish()
        build(tmp_path / "public", "index.html")
        assert running.is_dir()
    assert sorted(each.name for each in tmp_path.iterdir()) == [".public-drafts_1", "public"]
