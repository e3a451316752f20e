from datetime import date

import pytest

from hermesbench_tracks import prose

TUESDAY = date(2026, 4, 14)


def readings(finder, text, *arguments):
    return [figure.readings for figure in finder(prose.read(text).lower, *arguments)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((each, "14:30") for each in ("2:30 PM", "14:30", "14h30", "2.30pm", "2:30p.m.", "**2:30**\u202fPM", "2:30")),
        *((each, "14:30") for each in ("half past two", "two thirty pm", "at 2.30", "2026-04-14T14:30:00-07:00")),
        ("2–3:30 pm", "14:00 15:30"),
        ("11-1pm", "11:00 13:00"),
        ("9:00-9:45 AM", "09:00 09:45"),
        ("09:00–17:00", "09:00 17:00"),
        ("11:30 to 12:15 PM", "11:30 12:15"),
        ("from 2 to 4.", "14:00 16:00"),
        ("between 1 and 2 pm", "13:00 14:00"),
        ("noon", "12:00"),
        ("12 am", "00:00"),
        ("see you at 3", "15:00"),
        ("quarter to five", "16:45"),
        ("at 8 tonight", "20:00"),
        ("7:30", "07:30|19:30"),
        ("April 14 - 3 pm", "15:00"),
        ("Time:10:15am", "10:15"),
        *((each, "") for each in ("$2.30", "at 3 stores", "v2.30.1", "a 1:1", "at 12%", "4-6 weeks", "UTC-07:00")),
    ],
)
def test_times(text, expected):
    found = readings(prose.find_times, text)
    assert " ".join("|".join(f"{int(m) // 60:02}:{int(m) % 60:02}" for m in each) for each in found) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("2026-04-17", "Apr 17", "Apr. 17th, 2026", "17th of April", "17 April", "4/17", "17/04/2026", "Friday"),
        *("Fri 17 Apr", "Friday, April 17", "the 17th", "in three days", "3 days left", "April 16–17"),
    ],
)
def test_dates(text):
    (found,) = readings(prose.find_dates, text, TUESDAY)
    assert date(2026, 4, 17).toordinal() in found


@pytest.mark.parametrize("text", ["Friday, April 24", "Friday the 24th", "tomorrow", "you may 17x it", "in the sun"])
def test_other_words_are_not_that_date(text):
    assert all(date(2026, 4, 17).toordinal() not in each for each in readings(prose.find_dates, text, TUESDAY))


@pytest.mark.parametrize(
    ("finder", "text", "expected"),
    [
        (prose.find_amounts, r"$1,240.50, USD 12, 7 dollars, −\$3.10 and $1.2k", [1240.5, 12, 7, 3.1, 1200]),
        (prose.find_amounts, "two hundred and five dollars for 3 tickets", [205]),
        (prose.find_percents, "12.5 % and forty-two percent of 7", [12.5, 42]),
        (prose.find_numbers, "38dB, twenty-one, v3 at 14:30", [38, 21]),
        (prose.find_durations, "1h30, 1 hour 30 minutes, 1.5 hrs, a 90-minute gap, an hour and a half", [90] * 5),
        (prose.find_durations, "half an hour, 2h 30m, two and a half hours, 2½ hours", [30, 150, 150, 150]),
        (prose.find_durations, "4–6 weeks", [4 * 10080, 6 * 10080]),
    ],
)
def test_quantities(finder, text, expected):
    assert [each[0] for each in readings(finder, text)] == expected
