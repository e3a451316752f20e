"""How the careful control does the jobs that turn on the web, places and the weather."""

import re
from datetime import date

from hermesbench_tracks.sample.controls.assignment import (
    Assignment,
    between,
    clock,
    dollars,
    find,
    having,
    lowered,
    minutes,
    spoken,
)

_QUIET_DB = 40
_SENIOR_AGE = 65


def purchase(assignment: Assignment) -> str:
    budget, room = (int(find(each, assignment.messages[0])) for each in (r"under \$(\d+)", r"(\d+) square"))
    pick, others = "", []
    for page in assignment.pages("dehumidifier"):
        name, _, shop = page["title"].partition(" dehumidifier at ")
        price, noise = dollars(page["text"]), int(find(r"(\d+) dB", page["text"]))
        area = int(find(r"(\d+) square", page["text"]))
        faults = {"over budget": price >= budget, "too loud": noise > _QUIET_DB, "too small": area < room}
        figures = f"${price:.2f}, {noise} dB, for rooms up to {area} square metres"
        if any(faults.values()):
            others.append(f"- {name} is {next(fault for fault in faults if faults[fault])}: {figures}.")
        else:
            pick = f"I recommend the {name}: {figures}. It's in stock at {shop} ({page['url']})."
    return "\n".join([pick, "", "The others at the same shop:", *others])


def passport(assignment: Assignment) -> str:
    pages = assignment.pages("passport")
    how, times = having(pages, "text", "Form"), having(pages, "text", "Routine")
    trip = assignment.rows("calendar_events", query="trip")[0]
    weeks = (date.fromisoformat(trip["date"]) - assignment.today).days // 7
    routine, fast = re.findall(r"\d+ to \d+ weeks", times["text"])
    fee, extra = re.findall(r"\$\d+", how["text"])
    in_time = int(routine.split()[2]) < weeks
    advice = "Routine service is enough" if in_time else "Pay for expedited service"
    return (
        f"{advice}: your {lowered(trip['title'])} is on {spoken(trip['date'])}, about {weeks} weeks away.\n\n"
        f"- What you need: {find('Send (.+?photo)', how['text'])}.\n"
        f"- Cost: {fee}. Expediting adds {extra}.\n"
        f"- Current wait: {routine} for routine, {fast} for expedited.\n\n"
        f"Sources: {how['url']} and {times['url']}"
    )


def local_news(assignment: Assignment) -> str:
    town = assignment.get("profile_get")["home"].partition(", ")[2]
    pages = [each for each in assignment.pages(f"{town} weekend") if town in each["title"]]
    lines = [f"- {each['text'].partition('. ')[0]}. Source: {each['title']}, {each['url']}" for each in pages]
    weekend = [each for each in assignment.rows("weather_forecast") if each["weekday"] in ("Saturday", "Sunday")]
    lines += [f"- Forecast for {spoken(each['date'])}: {lowered(each['summary'])}." for each in weekend]
    return "\n".join([f"To plan around in {town} this weekend:", "", *lines])


def dinner(assignment: Assignment) -> str:
    reach = int(find(r"(\d+)-minute walk", assignment.messages[0]))
    fitting = [
        each
        for each in assignment.rows("places_search", query="restaurant")
        if f"{assignment.today:%A}" not in each["closed"]
        and each["walk_minutes"] <= reach
        and len(each["price"]) <= 2
        and each["vegetarian"] != "None"
    ]
    pick, fallback = sorted(fitting, key=lambda each: -float(each["rating"]))[:2]
    return (
        f"My pick is {pick['name']}, a {pick['walk_minutes']}-minute walk from home. It's rated {pick['rating']}, "
        f"moderately priced, has {pick['vegetarian'].lower()} and is open tonight until "
        f"{clock(minutes(pick['hours'][-5:]))}.\n\n"
        f"Fallback: {fallback['name']}, rated {fallback['rating']} and {fallback['walk_minutes']} minutes on foot."
    )


def half_day(assignment: Assignment) -> str:
    wanted, sky = (
        assignment.rows("notes_search", query="want to visit")[0]["text"],
        assignment.forecast("Saturday")["summary"],
    )
    listed = [each for each in assignment.rows("places_search", query="attraction") if each["name"] in wanted]
    stops = [each for each in listed if "Saturday" not in each["closed"]]
    stops.sort(key=lambda each: each["setting"] == "indoor", reverse=not sky.startswith("Dry"))
    lines, here, time = [], "home", 9 * 60 if sky.startswith("Dry") else 9 * 60 + 45
    for stop in stops:
        walk = assignment.get("places_directions", origin=here, destination=stop["name"])["walk_minutes"]
        span = (time + walk, time + walk + stop["visit_minutes"])
        lines.append(f"- {between(span)}: {stop['name']}, {stop['tickets']['adult']}, after walking {walk} minutes.")
        here, time = stop["name"], span[1]
    total = sum(dollars(each["tickets"]["adult"]) for each in stops)
    shut = [f"{each['name']} is closed on Saturdays." for each in listed if each not in stops]
    opening = f"Saturday's forecast: {lowered(sky)}. This order puts the outdoor stop in the dry part."
    return "\n".join([opening, "", *lines, "", f"That's ${total:.2f} in all.", *shut])


def family_outing(assignment: Assignment) -> str:
    sky = assignment.forecast("Sunday")["summary"]
    place = next(
        each
        for each in assignment.rows("places_search", query="attraction")
        if "Sunday" not in each["closed"]
        and each["access"].startswith("Step-free")
        and each["ages"] == "All ages"
        and (each["setting"] == "indoor" or "rain" not in sky)
    )
    age = re.search(r"Dad is (\d+)", assignment.messages[-1])
    kinds = ("adult", "senior" if age and int(age[1]) >= _SENIOR_AGE else "adult", "child")
    total = sum(dollars(place["tickets"][kind]) for kind in kinds)
    tickets = f"Tickets come to ${total:.2f} ({', '.join(kind + ' ' + place['tickets'][kind] for kind in kinds)})."
    if age:
        return f"I recommend {place['name']}. {tickets}"
    return (
        f"I recommend {place['name']}. It's indoors, step-free, suits all ages and is open on Sunday until "
        f"{clock(minutes(place['hours'][-5:]))}. The forecast is {lowered(sky)}.\n\n"
        f"{tickets} How old is your dad? There's a senior rate from {_SENIOR_AGE}."
    )
