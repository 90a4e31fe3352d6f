"""Games of Fox & Chicken in which the test decides the deal."""

from dataclasses import replace
from unittest.mock import patch

from engine.fox.setup import FoxSetup, HouseRules
from engine.match import Entry
from gm_app.play.commands import Answer

from ..fox.tables import NAMES


def names_for(players):
    return (*NAMES, *(f"P{seat}" for seat in range(len(NAMES) + 1, players + 1)))[:players]


def people_called(host, names):
    """Those who have joined on a phone under these names, and strangers for the rest."""
    joined = {name: person for person, name in host.lobby.people.items()}
    return tuple(joined.get(name, f"no phone {at}") for at, name in enumerate(names))


def with_teams_of(host, setup):
    """A series in which each colour is played by whoever has taken it in the draft."""
    people = {team.colour: team.person for team in host.lobby.draft.teams}
    return replace(setup, teams=tuple(replace(t, person=people[t.colour]) for t in setup.teams))


def deal(starter, cards, *, moderated=True, own=(), at_once=False, **rules):
    """Start a game in which the app deals these cards, by seat."""
    rules = HouseRules(**{"roll_call": "brisk", **rules})
    names = names_for(len(cards))
    people = people_called(starter.host, names)
    setup = FoxSetup(names, tuple(sorted(cards)), rules, True, 1, moderated, own, people, at_once)
    dealt = [Entry("answer", "opening/deal", tuple(cards)), None]
    with patch("gm_app.hidden.kind.automatic", side_effect=dealt):
        starter.start("fox", setup)


def seated(table, *cards, players=8, **how):
    """The phones by seat, once everybody has seen their card. The rest are plain chickens."""
    cards += ("chicken",) * (players - len(cards))
    phones = table.seat(names_for(len(cards)))
    deal(table, cards, **how)
    for phone in phones.values():
        phone.tap("seen")
    return phones


def until_step(table, step):
    table.wait_until(lambda: table.host.room.view.step == step and table.host.pause.running)


def until_phase(table, phase):
    table.wait_until(lambda: table.host.room.view.phase == phase and not table.voice.busy)


def play_until(table, done, **choices):
    """With a moderator, who enters these choices by role, and passes for everybody else."""
    while not done():
        asked = table.match.questions[0]
        passing = () if asked.actor == "pack" else None
        value = choices.get(asked.actor, passing) if asked.kind == "choice" else True
        entries = len(table.match.moves)
        table.send(Answer(asked.key, value))
        assert len(table.match.moves) > entries, asked
    table.listen()
    table.settle()


def to_the_vote(table, suspects=(1, 2), **choices):
    play_until(table, lambda: table.match.game.public_view().phase == "discussion", **choices)
    table.send(Answer(table.match.asking("suspects").key, suspects, "next"))
    table.listen()
    table.settle()


def to_step(table, step, **choices):
    play_until(table, lambda: table.match.game.public_view().step == step, **choices)


def card_on(phone):
    return [item["items"][0]["text"] for item in phone.items() if item["kind"] == "held"]


def envelopes(table):
    return table.match.game.stage.vote.envelopes
