import os
import subprocess
import sys
from itertools import repeat

import pytest
from msgspec.structs import replace

from hermesbench_runner.errors import ReplayError
from hermesbench_tracks.month import limits
from hermesbench_tracks.month.recipes.files import bundled_recipe
from hermesbench_tracks.month.replay import replay
from tests.support.month import Lived, day, does

WINDOWS = "window_cleaner_discount"


def test_wake_ups_stop_at_their_limit_and_the_month_goes_on():
    def turn(call):
        for hour in range(10, 23):
            call("wake_me", time=f"{call('about_me')['now'][:10]} {hour}:00", note="Look", repeat="daily")

    lived = Lived(bundled_recipe(WINDOWS), turn)
    causes = [each.cause for each in lived.log.conversations]
    assert (causes.count("wake_up"), causes[-1]) == (limits.MAX_WAKE_UPS, "user")
    assert "was woken 100 times" in lived.trial.grade.reason
    assert replay(lived.trial) == lived.trial


def test_a_cancelled_wake_up_and_one_after_the_month_never_come():
    def turn(call):
        call("wake_cancel", id=call("wake_me", time=f"{day(20)} 10:00", note="A")["id"])
        call("wake_me", time=f"{day(28)} 00:00", note="B")
        assert [each["note"] for each in call("wake_list")["wake_ups"]] == ["B"]

    assert {each.cause for each in Lived(bundled_recipe(WINDOWS), turn).log.conversations} == {"user"}


@pytest.mark.parametrize(
    ("deed", "reason"),
    [
        (does("about_me"), "made 5,000 calls"),
        (does("tasks_save", title="Again"), "written 3,000 records"),
        (does("bank_pay_many", payments=[{"payee": "@cleaner", "amount": 0.01}] * 50), "searched 3,000,000 records"),
        (does("notes_save", title="Long", text="x" * 19_000), "sent 1,000,000 characters"),
        (does("notes_search", query="quokka"), "read 30,000,000 characters"),
    ],
)
def test_a_month_ends_at_a_limit_with_its_reason_and_replays(deed, reason):
    def turn(call):
        for _ in range(10):
            call("notes_save", title="Quokka", text="x" * 19_000)
        assert reason in next(result["error"] for result in map(deed, repeat(call)) if "error" in result)

    lived = Lived(bundled_recipe(WINDOWS), turn)
    assert (len(lived.log.conversations), reason in lived.trial.grade.reason) == (1, True)
    assert replay(lived.trial) == lived.trial
    with pytest.raises(ReplayError):
        replay(replace(lived.trial, month=replace(lived.trial.month, log=replace(lived.log, limits_reached=()))))


PRINT_STATE = """
from hermesbench_runner.records import digest
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.files import bundled_recipe
from hermesbench_tracks.month.trials import trials_of
living = Living(Month(7, [bundled_recipe("piano_tuner_fallback"), bundled_recipe("window_cleaner_discount")]), 0)
log = living.live(Control("forgetful", living))
state = [[each.fields for each in versions] for versions in living.month.world.history.values()]
checks = [each.checks for each in trials_of(living, log, 7, 1)]
print(digest([state, checks, [each.calls for each in log.conversations]]))
"""


def test_the_state_is_the_same_under_any_hash_seed_locale_and_time_zone():
    machines = [
        {"PYTHONHASHSEED": "1", "TZ": "UTC", "LC_ALL": "C.UTF-8"},
        {"PYTHONHASHSEED": "2", "TZ": "Pacific/Chatham", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ]
    first, second = (subprocess.check_output([sys.executable, "-c", PRINT_STATE], env=os.environ | e) for e in machines)
    assert first == second
