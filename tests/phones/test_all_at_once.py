"""With no moderator, a phone tells a neighbour nothing, and is sent nothing of others' secrets."""

import json
from random import Random

import pytest

from ..fox.nights import SCRIPTED
from . import games, werewolf
from .games import until_step
from .handset import Handset, Table, every_item
from .nights import second_night

WOLF_CARDS = (
    *("werewolf", "wolf_beauty", "nightmare", "machine_wolf", "seer", "psychic", "witch", "hunter"),
    *("guard", "magician", "cupid", "knight", "gravekeeper", "half_blood"),
)
FOX_CARDS = (*SCRIPTED, "darth_vixen", "zombie_chicken", "hen_solo", "chewbocka")
# What is learnt, and never announced.
UNTOLD = ("check", "read", "learn", "guard", "model", "inspect", "forecast", "shield", "fear")


def seat_them(game, table, others, **how):
    """Seat 1 has a plain card."""
    if game == "fox":
        return games.seated(table, "chicken", *others, players=0, moderated=False, **how)
    return werewolf.seated(table, ("villager", *others), sheriff="single", **how)


def as_seen_from_the_next_chair(phone):
    """All but the words of the one line, and of the card, which shows only while it is held."""
    page = json.loads(json.dumps(phone.page))
    for item in every_item([*page["body"], *page["foot"]]):
        if item.get("look") == "line" or item["kind"] == "held":
            item.update(text="", items=[])
    return page


@pytest.mark.parametrize(("game", "cards"), [("fox", FOX_CARDS), ("werewolf", WOLF_CARDS)])
def test_all_phones_look_alike_change_together_and_take_the_same_taps(table, game, cards):
    phones, waves = seat_them(game, table, cards, at_once=True).values(), []
    until_step(table, "wave1")
    while (step := table.host.room.view.step) and step != "dawn":
        waves.append(step)
        for tapped in (False, True):
            first, *others = map(as_seen_from_the_next_chair, phones)
            assert all(page == first for page in others), (step, tapped)
            for phone in phones if step != "reading" else ():
                assert phone.tap("pick-1") == ""
        assert all(werewolf.line_on(phone) for phone in phones)
        counts = [len(phone.received) for phone in phones]
        table.wait_until(lambda step=step: table.host.room.view.step != step)
        times = {
            tuple((at, event) for at, event, _ in phone.received[count:])
            for phone, count in zip(phones, counts, strict=True)
        }
        assert len(times) == 1
    assert len(waves) >= 4 and waves[-1] == "reading"


def two_rounds(game, cards, seed, *, at_once):
    """What seat 1 and an onlooker are sent, while the others make picks that harm nobody."""
    table, rng = Table(), Random(seed)
    table.host.preferences.change(speech_seconds=1, discussion_seconds=2, pick_seconds=2)
    phones = seat_them(game, table, rng.sample(cards, len(cards)), at_once=at_once)
    onlooker, state, done = Handset(table, "onlooker"), table.host.state, set()
    for phone in list(phones.values())[1:]:
        table.board.disconnect_phone(phone.name)
    while (game_now := table.match.game).table.round < 3:
        for seat in list(phones)[1:] if state.conductor.stage not in done else ():
            turn, prompt = game_now.turn_for(seat), state.prompter.prompt_for(seat, closed=True)
            # Seat 1 would be told if it were frightened.
            picks = [each for each in turn.pickable if each != 1]
            if picks and turn.deed in UNTOLD:
                wanted = rng.choice(picks)
                table.host.take(next(o.command for o in prompt.options if o.icon == wanted))
        done.add(state.conductor.stage)
        table.wait(1)
    table.board.close()
    return phones[1].received, onlooker.received, table.match.game.events


@pytest.mark.parametrize(
    ("game", "cards", "at_once"),
    [("fox", FOX_CARDS, True), ("werewolf", WOLF_CARDS, True), ("werewolf", WOLF_CARDS, False)],
)
def test_others_secrets_change_neither_the_bytes_nor_their_timing(qapp, game, cards, at_once):
    one, other = (two_rounds(game, cards, seed, at_once=at_once) for seed in (1, 2))
    signals = [[each for each in played[2] if each.kind == "signal"] for played in (one, other)]
    assert signals[0] != signals[1] and len(signals[0]) > 3
    assert len(one[0]) > 50
    assert one[:2] == other[:2]


@pytest.mark.parametrize(("game", "most"), [("fox", 40), ("werewolf", 50)])
def test_a_later_night_is_over_in_well_under_a_minute(qapp, game, most):
    assert 24 < second_night(game, at_once=True) <= most
