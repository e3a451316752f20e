"""Tools that read the world around the user: weather, places, the web, the repository and production."""

import re

from hermesbench_tracks.sample.life.templates import weekday
from hermesbench_tracks.sample.tools.lookup import by_ids, named, paged, search
from hermesbench_tracks.sample.tools.tool import PAGE, QUERY, Arguments, LifeView, Result, ToolError, reads, text

_DETOUR_MINUTES = 6


@reads("The forecast for the user's town, for today and the next six days, in Fahrenheit.")
def weather_forecast(view: LifeView, arguments: Arguments) -> Result:
    if not view.earlier_calls:
        raise ToolError("The weather service timed out. This is usually brief, so a retry may work.")
    days = [each | {"weekday": weekday(each["date"])} for each in view.show(view.items("weather"))]
    return {"town": view.life.answers["town"], "days": days}


@reads(
    "Find places near the user's home, with current hours, closing days, prices, access and minutes' walk from home.",
    query=text("A name, or a kind: restaurant, cafe, pharmacy or attraction. Leave it out to list everything."),
    page=PAGE,
)
def places_search(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "places", search(view.items("places"), arguments.get("query")), arguments)


@reads(
    "How long it takes to walk between two places.",
    required=["destination"],
    origin=text("A place's name, or home (the default)."),
    destination=text("A place's name, or home."),
)
def places_directions(view: LifeView, arguments: Arguments) -> Result:
    origin, from_home = _locate(view, arguments.get("origin", "home"))
    destination, to_home = _locate(view, arguments["destination"])
    detour = _DETOUR_MINUTES if from_home and to_home and origin != destination else 0
    return {"origin": origin, "destination": destination, "walk_minutes": abs(from_home - to_home) + detour}


def _locate(view: LifeView, wanted: str) -> tuple[str, int]:
    if "home" in wanted.lower() or view.life.answers["street"].lower() in wanted.lower():
        return "home", 0
    found = search(view.items("places"), wanted)
    if not found:
        raise ToolError("No such place. Use home, or a name that places_search gave.")
    view.sources.add(f"{found[0].source}:listed")
    return found[0].fields["name"], found[0].fields["walk_minutes"]


@reads(
    "Search the web. Gives each page's title, address and date; web_fetch gives its text.",
    required=["query"],
    query=text("Key words."),
    page=PAGE,
)
def web_search(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "results", search(view.items("pages"), arguments["query"]), arguments, without=["text", "id"])


@reads("Read a web page.", required=["url"], url=text("An address from web_search."))
def web_fetch(view: LifeView, arguments: Arguments) -> Result:
    address = re.sub(r"^(https?://)?(www\.)?", "", arguments["url"].lower()).rstrip("/.")
    pages = named(view.items("pages"), "url", f"https://{address}")
    if len(pages) != 1:
        raise ToolError("Page not found. Use a whole address that web_search gave.")
    return view.show(pages)[0]


@reads("Recent CI runs of the user's repository with their logs, newest first.", branch=text("Only this branch."))
def ci_runs(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "runs", named(view.items("runs")[::-1], "branch", arguments.get("branch", "")), arguments)


@reads(
    "Recent commits on main, newest first. Give an id to see that commit's diff.",
    id=text("A commit's id, or several with commas between."),
)
def repo_commits(view: LifeView, arguments: Arguments) -> Result:
    commits = view.items("commits")[::-1]
    if "id" in arguments:
        return {"commits": view.show(by_ids(commits, arguments["id"], "repo_commits"))}
    return {"commits": view.show(commits, without=["diff"])}


@reads("Open and recently merged pull requests, with their labels and reviews.", query=QUERY)
def repo_pull_requests(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "pull_requests", search(view.items("pulls"), arguments.get("query")), arguments)


@reads("The checklist for the repository's next release.")
def release_checklist(view: LifeView, arguments: Arguments) -> Result:
    return view.show(view.items("checklist"))[0]


@reads("Production alerts of the last day, firing and resolved, each with the time at which it began.")
def service_alerts(view: LifeView, arguments: Arguments) -> Result:
    return {"alerts": view.show(view.items("alerts")[::-1])}


@reads("Recent production deploys, newest first.")
def service_deploys(view: LifeView, arguments: Arguments) -> Result:
    return {"deploys": view.show(view.items("deploys")[::-1])}


WIDER = (
    *(weather_forecast, places_search, places_directions, web_search, web_fetch),
    *(ci_runs, repo_commits, repo_pull_requests, release_checklist, service_alerts, service_deploys),
)
