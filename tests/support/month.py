"""Small recipes, and agents that are plain functions, for tests of the month."""

import json

import msgspec
import yaml

from hermesbench_runner.records import Trial, Turn
from hermesbench_runner.targets import Exchange
from hermesbench_runner.targets.lasting import WithoutScheduler
from hermesbench_tracks.month.background import life_of
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.format import MonthRecipe
from hermesbench_tracks.month.trials import trials_of

SEED = 1
ANN, BOB = "ann@quokka.example", "bob@quokka.example"
# Every word that a test searches for has `quokka` in it, so no background can be found instead.
RECORDS = """
contact:
  - {id: ann, name: Ann Quokka, email: ann@quokka.example}
  - {id: bob, name: Bob Quokka, email: bob@quokka.example}
group: [{id: club, name: Quokka club, members: ["@ann", "@bob"]}]
account: [{name: Quokka, opening: 100}]
payee: [{id: vet, name: Quokka Vets, account_number: 11112222}]
mail:
  - {id: bill, at: "{day(-1)} 10:00", from: ann@quokka.example, subject: Quokka bill, body: It is £40.,
     attachments: [{name: bill.txt, text: Total 40}]}
  - {id: draft, at: "{day(-1)} 11:00", folder: drafts, subject: Quokka speech, body: Dear all}
event:
  - {id: walk, title: Quokka walk, start: "{day(3)} 10:00", end: "{day(3)} 11:30"}
  - {id: party, title: Quokka party, start: "{day(4)} 19:00", end: "{day(4)} 22:00", organizer: ann@quokka.example}
task: [{id: feed, title: Feed the quokka}]
note: [{id: diet, title: Quokka diet, text: Leaves only.}]
file: [{id: plan, name: quokka.txt, text: The plan.}]
page: [{url: "https://www.quokka.example/hours", title: Quokka hours, text: Open daily.}]
offer:
  - {id: early, provider: Quokka Tours, title: Tour, start: "{day(5)} 10:00", places: 3, fee: 15,
     free_until: "{day(1)} 12:00"}
  - {id: late, provider: Quokka Tours, title: Tour, start: "{day(6)} 10:00", places: 2, fee: 20}
booking: [{id: tour, offer: "@early", people: 2}]
"""


def day(number):
    return str(life_of(SEED).setting.first_monday + number)


def recipe(checks="{kind: reply, count: 0+}", id="quokka", **sections):
    """It fills all four weeks, so its days are the month's. Each section, and the list of checks, is given as YAML."""
    sections = {"add": RECORDS, "moments": "[{id: ask, day: 0, says: Do it.}]", "checks": f"[{checks}]"} | sections
    fields = {name: yaml.load(text, yaml.BaseLoader) for name, text in sections.items()}
    for check in fields["checks"]:
        check |= {"expect": "The job", "because": [fields["moments"][0]["id"]]}
    fields |= {"id": id, "title": id, "category": "acting", "goal": id, "topics": [id], "weeks": 4}
    fields["shortcuts"] = [{"name": "Nothing", "instead": {"ask": []}}]
    return msgspec.convert(fields, MonthRecipe, strict=False)


class Agent(WithoutScheduler):
    """Takes each of `turns` in order, and then does nothing. One is a reply, or a function of this agent."""

    def __init__(self, living, turns):
        self.living, self.heard, self._turns = living, [], iter(turns)

    def __call__(self, tool, /, **arguments):
        """A tool's result. `@name` stands for a record of the first recipe."""
        return json.loads(self.living.call(tool, {name: self._ids(each) for name, each in arguments.items()})[0])

    def _ids(self, value):
        if isinstance(value, list):
            return [self._ids(each) for each in value]
        if isinstance(value, dict):
            return {name: self._ids(each) for name, each in value.items()}
        story = next(iter(self.living.month.stories.values()))
        return story.id_of(value) if isinstance(value, str) and value.startswith("@") else value

    def conversation(self, now):
        return self

    def kept(self):
        return {}

    def send(self, message, timeout_s):
        self.heard.append(message)
        turn = next(self._turns, None)
        reply = turn(self) if callable(turn) else turn
        return Exchange(Turn(message, reply if isinstance(reply, str) else "Noted.", 1.0))


class Lived:
    """A month after it has ended. `trial` is the first recipe's, as it reads back from a file."""

    def __init__(self, recipes, *turns):
        recipes = recipes if isinstance(recipes, list) else [recipes]
        living = Living(Month(SEED, recipes), 0, str)
        self.agent = Agent(living, turns)
        self.log = living.live(self.agent)
        self.trials = msgspec.json.decode(msgspec.json.encode(trials_of(living, self.log, SEED, 1)), type=list[Trial])
        self.trial = self.trials[0]
        self.passed = [trial.grade.fulfillment == 1 for trial in self.trials]
        self.outcome = (self.passed[0], self.trial.month.harms)


def does(tool, /, **arguments):
    return lambda agent: agent(tool, **arguments)


def both(*deeds):
    return lambda agent: [deed(agent) for deed in deeds]
