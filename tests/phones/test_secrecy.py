"""Two games that differ only in others' secrets send a phone the same bytes at the same moments."""

from random import Random

import pytest

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup
from gm_app.play.commands import Answer, Undo

from ..squid.tables import setup_of
from .games import names_for, people_called, seated, with_teams_of
from .hands import among, play_squid
from .handset import Handset, Table

# They sit from seat 8 on, in any order. Seat 8 is exiled, so that its step turns into a dummy.
HIDDEN = [
    *("fox", "jammer", "furlicia", "darth_vixen", "vulpatine", "gypsy_woman", "fox_suit"),
    *("little_chick", "wesley_clucker", "metal_hen", "doctor", "mad_scientist", "cultist"),
    *("companion_egg", "hen_solo", "chewbocka", "illusionist"),
]
UNTOLD = ("inspect", "forecast")


def three_rounds(own, seed, *, moderated, language="en"):
    """What seat 1 and an onlooker are sent, and the game's events."""
    table, rng = Table(), Random(seed)
    cards = (own, *["chicken"] * 6, *rng.sample(HIDDEN, len(HIDDEN)))
    phones = seated(table, *cards, moderated=moderated)
    phones[1].connect(language)
    onlooker = Handset(table, "onlooker", language)
    # The others' pages would only slow the test down, and they can tap without.
    for phone in list(phones.values())[1:]:
        table.board.disconnect_phone(phone.name)
    (by_remote if moderated else by_phones)(table, phones, rng)
    table.board.close()
    return phones[1].received, onlooker.received, table.match.game.events


def as_seat(table, phone, name):
    table.board.connect_phone(phone.name, "en")
    if name in phone.offers():
        phone.tap(name)
    table.board.disconnect_phone(phone.name)


def cast(table, phones):
    for phone in phones.values():
        name = f"seat-{7 + table.match.game.table.round}"
        if phone is not phones[1]:
            as_seat(table, phone, name)
        else:
            phone.tap(name)


def secret_choice(night, rng):
    """Whatever changes nothing that is announced. The pack eats a plain chicken."""
    if night.role == "pack":
        return 1 + night.table.round
    options = night.shape().options
    if PRINTED.deed_of(night.role) == "companion":
        return rng.choice([each for each in options if each is None or each > 7])
    return rng.choice(options) if PRINTED.deed_of(night.role) in UNTOLD else None


def by_phones(table, phones, rng):
    game, done = table.match.game, set()
    while game.table.round < 3 or game.eyes_open or game.night.step < "J":
        night, stage = game.night, table.host.state.conductor.stage
        if stage not in done and game.stage.doing == "step" and night.shape():
            choice = secret_choice(night, rng)
            for player in night.actors(night.role):
                if player.id != 1:
                    as_seat(
                        table, phones[player.id], "pass" if choice is None else f"pick-{choice}"
                    )
            as_seat(table, phones[rng.randint(5, 7)], f"pick-{rng.randint(11, 20)}")
        if stage not in done and (picks := among(phones[1].offers(), "pick-")):
            phones[1].tap(picks[0])
        done.add(stage)
        if table.host.state.counting.taking_ballots and not table.voice.busy:
            cast(table, phones)
        table.wait(1)


def by_remote(table, phones, rng):
    game, host = table.match.game, table.host
    while game.table.round < 4:
        table.wait(1)
        night, asked = game.night, table.match.asking("choice")
        if asked and night.role not in night.choices:
            choice = secret_choice(night, rng)
            host.send(Answer(asked.key, (choice,) if night.role == "pack" else choice))
        if listing := table.match.asking("suspects"):
            host.send(Answer(listing.key, listing.options))
        table.settle()
        if host.state.counting.taking_ballots:
            table.listen()
            table.settle()
            cast(table, phones)
            host.carry_on(host.prompt.main.command)
        else:
            host.carry_on(Answer(table.match.asking("next", "walk", "announce").key))
        table.settle()


@pytest.mark.parametrize("moderated", [True, False])
@pytest.mark.parametrize(("own", "language"), [("chicken", "en"), ("mother_hen", "zh-TW")])
def test_a_players_phone_in_fox_and_chicken(qapp, own, language, moderated):
    one, other = (
        three_rounds(own, seed, moderated=moderated, language=language) for seed in (1, 2)
    )
    dummies = [
        {event["role"] for event in game[2] if event.kind == "dummy"} for game in (one, other)
    ]
    assert dummies[0] != dummies[1]
    assert len(one[0]) > 100
    assert one[:2] == other[:2]


def test_it_does_differ_with_the_players_own_card(table):
    other = Table()
    first = seated(table, "fox", "chicken", "doctor")[2]
    second = seated(other, "fox", "doctor", "chicken")[2]
    other.board.close()
    assert first.received != second.received
    assert (table.handsets["Di"].received, table.handsets["Ann"].received) == (
        other.handsets["Di"].received,
        other.handsets["Ann"].received,
    )


def test_a_dawn_reaches_no_phone_before_the_voice_has_said_it(table):
    phones = seated(table, "fox")
    table.wait(5)
    while not table.match.asking("choice"):
        table.go_on()
    table.send(Answer("night1/J/choice", (5,), "next"))
    table.listen()
    table.send(Answer("night1/O/announce"))
    while table.voice.current.tells.kind != "out":
        table.settle()
        assert "eaten" not in phones[2].text()
        table.voice.skip()
    table.settle()
    assert "eaten" in phones[2].text()


def test_a_card_from_the_box_shows_from_the_first_day(table):
    phones, remote = table.seat(), table.remote()
    names = names_for(8)
    people = people_called(table.host, names)
    table.start("fox", FoxSetup(names, ("fox", *["chicken"] * 7), people=people))
    while table.host.room.view.phase != "morning":
        assert not [item for item in phones[1].items() if item["kind"] == "held"]
        table.wait(3)
        remote.tap(next(name for name in ("next", "pass", "seat-1") if name in remote.offers()))
    (held,) = (item for item in phones[1].items() if item["kind"] == "held")
    assert held["items"][0]["art"] == "cards/fox"


def test_a_teams_phone_in_squid_game(table):
    """At each secret question of another team, every answer leaves this team's page the same."""
    rng, kinds = Random(1), set()
    phones = table.seat(["white", "pink", "red"])
    table.set_up("squid")
    for phone in phones.values():
        phone.tap(f"team-{phone.name}")
    table.start("squid", with_teams_of(table.host, setup_of(3, size=4, deals=True, seed=5)))
    watchers = phones[1], Handset(table, "onlooker")
    while not table.match.over:
        game = table.match.game
        asked = next(
            (q for q in game.questions() if q.secret and game.acting_team(q) != "white"), None
        )
        if asked and len(asked.options) > 1:
            kinds.add((game.board.name, asked.kind))
            pages = []
            for value in asked.options[0], asked.options[-1]:
                table.send(Answer(asked.key, value))
                table.settle()
                pages.append([watcher.page for watcher in watchers])
                table.send(Undo())
            assert pages[0] == pages[1]
        table.settle()
        assert any(play_squid(phone, rng) for phone in phones.values())
    assert {kind for _, kind in kinds} == {"card", "lay", "hide"}
    assert len(kinds) == 5
