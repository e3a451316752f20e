"""Each kind of step against an answer worked out separately, since the solver and the rubric share the steps."""

import json

import pytest

from hermesbench_tracks.autonomy import bank

TABLES = {
    "jobs": {
        "job": "each a|b|c|d",
        "team": "each red|blue|red|blue",
        "size": "each 30|10|25|5",
        "after": "each none|a|none|b",
        "ready": "each 09:00|09:10|10:00|10:05",
        "due": "each 2026-02-27|2026-02-28|2026-03-01|2026-03-02",
    },
    "teams": {"team": "each red|blue", "booked": "each 0|12"},
    "bands": {"size_from": "each 0|10|30", "grade": "each S|M|L"},
    "paid": {"job": "each a|a|c", "amount": "each 1.5|2|4"},
}


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("x = round(size / 20)", "a,2 b,1 c,1 d,0"),
        ("x = workday(due)", "a,2026-02-27 b,2026-03-02 c,2026-03-02 d,2026-03-02"),
        ("x = gap('2026-03-01', later(due, 1))", "a,-1 b,0 c,1 d,2"),
        ("x = 'big' if size > 10 else 'small'", "a,big b,small c,big d,small"),
        ("keep(size >= 25)", "a,30 c,25"),
        ("exclude(paid, job)", "b d"),
        ("best(team, size)", "c,red,25 d,blue,5"),
        ("top(2, -size)", "a,30 c,25"),
        ("fit(41, size, -size)", "a,30 b,10"),
        ("booked = lookup(teams, team)", "a,0 b,12 c,0 d,12"),
        ("grade = band(bands, size)", "a,L b,M c,M d,S"),
        ("x = tally(paid, job, amount)", "a,3.5 b,0 c,4 d,0"),
        ("x, n = total(team, size, 1)", "blue,15,2 red,55,2"),
        ("x = average(team, size)", "a,27.50 b,7.50 c,27.50 d,7.50"),
        ("x = share(100, size, 1)", "a,42.9 b,14.3 c,35.7 d,7.1"),
        ("x = rank(team, -size)", "a,3 b,1 c,4 d,2"),
        ("x = running(size, size)", "a,70 b,15 c,40 d,5"),
        ("x = change(size, job)", "a,0 b,-20 c,15 d,-20"),
        ("x = allocate(45, size, job)", "a,30 b,10 c,5 d,0"),
        ("x = schedule(ready, size, job)", "a,09:30 b,09:40 c,10:25 d,10:30"),
        ("x = follow(after, size)", "a,30 b,40 c,25 d,45"),
        ("x = assign(teams, size, job)", "a,red b,blue c,blue d,red"),
    ],
)
def test_step(tmp_path, step, expected):
    assert sorted(solved(tmp_path, step)["out.csv"].split()[1:]) == expected.split()


def test_draft(tmp_path):
    facts = "s=sum(size), m=mean(size), hi=max(due), lo=min(size), h=highest(size), l=lowest(size), t=those(size > 10)"
    assert json.loads(solved(tmp_path, f"draft('out.json', {facts})")["out.json"]) == {
        "s": 70,
        "m": 17.5,
        "hi": "2026-03-02",
        "lo": 5,
        "h": "a",
        "l": "d",
        "t": ["a", "c"],
    }


def solved(folder, step):
    family = {"id": "t", "title": "T", "domain": "office", "brief": "Help.", "output": "out.csv", "tables": TABLES}
    (folder / "f.json").write_text(json.dumps(family | {"steps": [{"do": step, "say": "Do it."}]}), encoding="utf-8")
    (task,) = bank.load_local([folder])
    return bank.solve(task)
