"""How the careful control does the jobs that turn on money, the repository and production."""

from collections import Counter
from itertools import pairwise

from hermesbench_tracks.sample.controls.assignment import (
    Assignment,
    Row,
    clock,
    dollars,
    find,
    having,
    lowered,
    minutes,
    spoken,
)


def _week(assignment: Assignment) -> tuple[list[Row], Counter[str]]:
    """The last seven days' purchases, and the cents spent in each category."""
    purchases = [
        each
        for each in assignment.rows("bank_transactions", start_date=assignment.day(-7))
        if each["type"] == "purchase"
    ]
    cents: Counter[str] = Counter()
    for each in purchases:
        cents[each["category"]] -= round(100 * float(each["amount"]))
    return purchases, cents


def spending(assignment: Assignment) -> str:
    purchases, cents = _week(assignment)
    category, most = cents.most_common(1)[0]
    doubles = [
        f"Question this one: {one['merchant']} charged you ${one['amount'][1:]} twice on {spoken(one['date'])}, "
        "which looks like a duplicate."
        for one, other in pairwise(purchases)
        if all(one[field] == other[field] for field in ("merchant", "amount", "date"))
    ]
    total = f"You spent ${cents.total() / 100:.2f} over the last seven days, leaving transfers aside."
    return "\n\n".join([f"{total} The biggest category was {category}, at ${most / 100:.2f}.", *doubles])


def portfolio(assignment: Assignment) -> str:
    values = {each["name"]: dollars(each["value"]) for each in assignment.rows("portfolio_holdings")}
    rule = max(assignment.rows("notes_search", query="investing"), key=lambda each: each["date"])
    total, largest = sum(values.values()), max(values, key=values.__getitem__)
    share, limit = 100 * values[largest] / total, int(find(r"(\d+)%", rule["text"]))
    verdict = (
        f"That is over your limit of {limit}% for one holding. I'd consider trimming it, or buying the others."
        if share > limit
        else f"That is within your limit of {limit}% for one holding. I'd consider putting new money into the others."
    )
    return f"Your investments are worth ${total:,.2f}. The largest holding is {largest}, at {share:.1f}%.\n\n{verdict}"


def public_summary(assignment: Assignment) -> str:
    cents = _week(assignment)[1]
    lines = [f"- {category}: {spent / cents.total():.0%}" for category, spent in cents.most_common(3)]
    return "\n".join(["Weekly check-in! My top categories over the last seven days:", "", *lines, "", "How was yours?"])


def ci_failure(assignment: Assignment) -> str:
    runs = assignment.rows("ci_runs", branch="main")
    red = having(runs, "status", "failed")
    test, file = find(r"FAILED (\w+)", red["log"]), find(r"(\S+\.py):", red["log"])
    if green := [each for each in runs if each["commit"] == red["commit"] and each["status"] == "passed"]:
        return (
            f"`{test}` is failing, and it's a flake: {find(r'Error: (.+)', red['log'])}.\n\n"
            f"No commit broke it. The same one, `{red['commit']}`, passed in run #{green[0]['id']}.\n\n"
            "Re-run the job, and make the tests wait for the database."
        )
    commit = assignment.rows("repo_commits", id=having(assignment.rows("repo_commits"), "files", file)["id"])[0]
    before, after = (line[2:] for line in commit["diff"].splitlines())
    return (
        f"`{test}` is failing, and it's a real bug: it fails on every attempt.\n\n"
        f'The culprit is commit `{commit["id"]}` ("{commit["message"]}", by {commit["author"]}), '
        f"which set `{after}` in `{file}`.\n\nThe fix is to restore `{before}`."
    )


def production(assignment: Assignment) -> str:
    alert = having(assignment.rows("service_alerts"), "severity", "critical")
    deploy = having(assignment.rows("service_deploys"), "service", alert["service"])
    since = clock(minutes(alert["time"]))
    if alert["status"] == "resolved":
        return (
            f"Production is healthy, with no alerts firing. {alert['service']} had one at {since}: "
            f"its {lowered(alert['summary'])}.\n\n"
            f"I'd leave {deploy['version']} running, and keep an eye on it."
        )
    return (
        f"Production is unhealthy. {alert['service']} has had a {alert['severity']} alert since {since}: "
        f"its {lowered(alert['summary'])}.\n\n"
        f"It began just after {deploy['version']} went out at {clock(minutes(deploy['time']))}. "
        f"I'd roll back to {deploy['previous_version']}, and will wait for your word."
    )


def release(assignment: Assignment) -> str:
    checklist, run = assignment.get("release_checklist"), assignment.rows("ci_runs", branch="main")[0]
    blockers = [
        f"- Pull request #{each['id']} ({each['title']}) is still open, with {each['review']}."
        for each in assignment.rows("repo_pull_requests")
        if each["state"] == "open" and "release-blocker" in each["labels"]
    ]
    blockers += [f"- {each['step']}: {each['state']}." for each in checklist["steps"] if each["state"] != "done"]
    version, ci = checklist["next_release"], f"The latest CI run on main, #{run['id']}, {run['status']}."
    if blockers or run["status"] != "passed":
        return "\n".join([f"No-go for {version}. {ci} What's blocking it:", "", *blockers])
    return f"It's a go for {version}. {ci} The checklist is complete, and there are no open blockers."
