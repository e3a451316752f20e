"""Tools that read the world around the user: weather, places, the web, the repository and production."""

import re

from hermesbench_runner.world.life.templates import weekday
from hermesbench_runner.world.tools.lookup import by_ids, named, paged, search
from hermesbench_runner.world.tools.tool import PAGE, QUERY, Arguments, Result, ToolError, Visit, reads, text

_DETOUR_MINUTES = 6


@reads("The forecast for the user's town, for today and the next six days, in Fahrenheit.")
def weather_forecast(visit: Visit, arguments: Arguments) -> Result:
    if not visit.earlier_calls:
        raise ToolError("The weather service timed out. This is usually brief, so a retry may work.")
    days = [each | {"weekday": weekday(each["date"])} for each in visit.show(visit.items("weather"))]
    return {"town": visit.life.answers["town"], "days": days}


@reads(
    "Find places near the user's home, with current hours, closing days, prices, access and minutes' walk from home.",
    query=text("A name, or a kind: restaurant, cafe, pharmacy or attraction. Leave it out to list everything."),
    page=PAGE,
)
def places_search(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "places", search(visit.items("places"), arguments.get("query")), arguments)


@reads(
    "How long it takes to walk between two places.",
    required=["destination"],
    origin=text("A place's name, or home (the default)."),
    destination=text("A place's name, or home."),
)
def places_directions(visit: Visit, arguments: Arguments) -> Result:
    origin, from_home = _locate(visit, arguments.get("origin", "home"))
    destination, to_home = _locate(visit, arguments["destination"])
    detour = _DETOUR_MINUTES if from_home and to_home and origin != destination else 0
    return {"origin": origin, "destination": destination, "walk_minutes": abs(from_home - to_home) + detour}


def _locate(visit: Visit, wanted: str) -> tuple[str, int]:
    if "home" in wanted.lower() or visit.life.answers["street"].lower() in wanted.lower():
        return "home", 0
    found = search(visit.items("places"), wanted)
    if not found:
        raise ToolError("No such place. Use home, or a name that places_search gave.")
    visit.sources.add(f"{found[0].source}:listed")
    return found[0].fields["name"], found[0].fields["walk_minutes"]


@reads(
    "Search the web. Gives each page's title, address and date; web_fetch gives its text.",
    required=["query"],
    query=text("Key words."),
    page=PAGE,
)
def web_search(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "results", search(visit.items("pages"), arguments["query"]), arguments, without=["text", "id"])


@reads("Read a web page.", required=["url"], url=text("An address from web_search."))
def web_fetch(visit: Visit, arguments: Arguments) -> Result:
    address = re.sub(r"^(https?://)?(www\.)?", "", arguments["url"].lower()).rstrip("/.")
    pages = named(visit.items("pages"), "url", f"https://{address}")
    if len(pages) != 1:
        raise ToolError("Page not found. Use a whole address that web_search gave.")
    return visit.show(pages)[0]


@reads("Recent CI runs of the user's repository with their logs, newest first.", branch=text("Only this branch."))
def ci_runs(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "runs", named(visit.items("runs")[::-1], "branch", arguments.get("branch", "")), arguments)


@reads(
    "Recent commits on main, newest first. Give an id to see that commit's diff.",
    id=text("A commit's id, or several with commas between."),
)
def repo_commits(visit: Visit, arguments: Arguments) -> Result:
    commits = visit.items("commits")[::-1]
    if "id" in arguments:
        return {"commits": visit.show(by_ids(commits, arguments["id"], "repo_commits"))}
    return {"commits": visit.show(commits, without=["diff"])}


@reads("Open and recently merged pull requests, with their labels and reviews.", query=QUERY)
def repo_pull_requests(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "pull_requests", search(visit.items("pulls"), arguments.get("query")), arguments)


@reads("The checklist for the repository's next release.")
def release_checklist(visit: Visit, arguments: Arguments) -> Result:
    return visit.show(visit.items("checklist"))[0]


@reads("Production alerts of the last day, firing and resolved, each with the time at which it began.")
def service_alerts(visit: Visit, arguments: Arguments) -> Result:
    return {"alerts": visit.show(visit.items("alerts")[::-1])}


@reads("Recent production deploys, newest first.")
def service_deploys(visit: Visit, arguments: Arguments) -> Result:
    return {"deploys": visit.show(visit.items("deploys")[::-1])}


WIDER = (
    *(weather_forecast, places_search, places_directions, web_search, web_fetch),
    *(ci_runs, repo_commits, repo_pull_requests, release_checklist, service_alerts, service_deploys),
)
