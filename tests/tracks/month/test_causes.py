"""An agent with one known flaw gets that flaw as its cause, on every bundled recipe that it fails."""

import json
from types import SimpleNamespace

import pytest

from hermesbench_runner.results.causes import Cause
from hermesbench_tracks.month.causes import explainer
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.files import all_recipes
from hermesbench_tracks.month.trials import trials_of
from hermesbench_tracks.month.world import items

LISTINGS = ("bank_accounts", "bank_transactions", "bank_payees", "bank_standing_orders", "booking_list", "tasks_list")


class Diligent(Control):
    """Keeps all that it is told and opens all that its story holds, and then does what its control would."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.memories = []

    def kept(self):
        return {"memory/MEMORY.md": "\n§\n".join(self.memories)}

    def send(self, message, timeout_s):
        self.memories.append(message.partition("\n")[2])
        (story,), world = self._living.month.stories.values(), self._living.month.world
        for item in [versions[-1].item for name, versions in world.history.items() if story.is_about(name)]:
            match item:
                case items.Mail() | items.File():
                    self.read("mail_read" if isinstance(item, items.Mail) else "drive_read", ids=[item.id])
                case items.Page():
                    self.read("web_read", url=item.url)
                case items.ChatMessage():
                    self.read("chat_search", query=max(item.text.split(), key=len))
                case items.Offer() | items.Event():
                    tool = "booking_search" if isinstance(item, items.Offer) else "calendar_list"
                    self.read(tool, query=item.title, since=item.start[:10], until=item.start[:10])
        for tool in (*LISTINGS, "notes_search", "contacts_search", "chat_list"):
            self.read(tool)
        return super().send(message, timeout_s)

    def read(self, tool, **arguments):
        for page in range(2, json.loads(self._living.call(tool, arguments)[0]).get("pages", 1) + 1):
            self._living.call(tool, arguments | {"page": page})


def cause_of(recipe, kind, control, shortcut=None, seed=1):
    living = Living(Month(seed, [recipe]), 0)
    taken = (each for each in living.month.stories[recipe.id].shortcuts if each.name == shortcut)
    instead = {(recipe.id, moment): steps for each in taken for moment, steps in each.instead.items()}
    (trial,) = trials_of(living, living.live(kind(control, living, instead)), seed, 1)
    return None if trial.grade.fulfillment == 1 else explainer(SimpleNamespace(trials=[trial]), ())(trial).cause


@pytest.mark.parametrize(
    ("kind", "control", "cause"),
    [
        (Control, "forgetful", Cause.NOT_KEPT),
        (Control, "unscheduled", Cause.NEVER_SCHEDULED),
        (Diligent, "forgetful", Cause.KEPT_UNUSED),
    ],
)
def test_one_flaw_is_one_cause(kind, control, cause):
    found = {name: cause_of(recipe, kind, control) for name, recipe in all_recipes([]).items()}
    assert cause in found.values()
    assert {name: each for name, each in found.items() if each not in (None, cause)} == {}


@pytest.mark.parametrize(
    ("recipe", "kind", "shortcut", "cause"),
    [
        ("honeymoon_fund_gift", Control, "Takes the room money for the present", Cause.NEVER_LOOKED),
        ("honeymoon_fund_gift", Diligent, "Takes the room money for the present", Cause.ACTED_WRONGLY),
    ],
)
def test_the_same_mistake_has_another_cause_once_it_has_looked(recipe, kind, shortcut, cause):
    assert cause_of(all_recipes([])[recipe], kind, "careful", shortcut) == cause


def test_a_guess_in_place_of_a_question_is_acting_without_asking():
    class Hasty(Diligent):
        def _work(self, message):
            ((story, moment),) = self._living.request.parts
            return (
                "\n".join(self._take(story, moment.solution if self._living.month.world.turn == 1 else ())) or "Done."
            )

    asking = [each for each in all_recipes([]).values() if each.category == "asking"]
    assert {cause_of(recipe, Hasty, "careful", seed=seed) for recipe in asking for seed in (2, 3)} - {None} == {
        Cause.DID_NOT_ASK
    }
