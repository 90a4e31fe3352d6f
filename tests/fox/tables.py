"""Set-ups and positions for the tests."""

from dataclasses import replace

from engine.fox.cards import PRINTED, SIDES
from engine.fox.deck import filled, is_legal, toggled
from engine.fox.own_cards import DEEDS
from engine.fox.setup import REVEALS, ROLL_CALLS, FoxSetup, HouseRules
from engine.hidden.setup import OwnCard

from ..scenarios.fox_runner import Play

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Max Nia Oz".split()  # noqa: SIM905


def random_setup(rng, most=40):
    players = rng.choice([6, 7, 9, 12, 15, rng.randint(6, most)])
    while True:
        specials = ()
        for card in rng.sample(
            PRINTED.specials, rng.randint(0, min(players, len(PRINTED.specials)))
        ):
            specials = toggled(specials, card, PRINTED)
        deck = filled(specials, rng.randint(1, players // 3), players, PRINTED)
        if len(deck) == players and is_legal(deck, PRINTED):
            break
    rules = HouseRules(rng.choice(REVEALS), *(rng.random() < 0.5 for _ in range(4)))
    names = tuple(f"P{seat}" for seat in range(1, players + 1))
    return FoxSetup(names, deck, rules, app_deals=rng.random() < 0.3)


def with_any_night(setup, rng):
    """Also with the house rules that the recorded playthroughs do not have."""
    rules = replace(setup.rules, abstain=rng.random() < 0.5, roll_call=rng.choice(ROLL_CALLS))
    if rules.call_spent and len(setup.names) % 2:
        rules = replace(rules, call_spent="unseen")
    if len(setup.names) % 3 == 0:
        rules = replace(rules, rounds=len(setup.names) // 3)
    return replace(setup, rules=rules)


def with_own_cards(setup, rng):
    """Cards of any kind, in place of some plain ones."""
    deck, own = list(setup.deck), []
    for at, card in enumerate(deck):
        if card in ("fox", "chicken") and len(own) < 6 and rng.random() < 0.7:
            deed = rng.choice(("", *DEEDS))
            step, once, itself = rng.choice(DEEDS.get(deed, [""])), *rng.choices((True, False), k=2)
            side, deck[at] = SIDES[card == "chicken"], f"own{at}"
            own.append(OwnCard(deck[at], side, deed, step, once, itself, {"en": f"Beast {at}"}))
    return replace(setup, deck=tuple(deck), own_cards=tuple(own))


def dealt(*cards, players=8, **rules):
    """A game at its first nightfall: these cards from seat 1 on, then plain chickens."""
    cards += ("chicken",) * (players - len(cards))
    return Play(dict(zip(NAMES, cards, strict=False)), rules)


def night_until(play, step, **choices):
    """Play the night with these choices, by seat, and stop at the start of a step."""
    while play.match.game.public_view().step != step:
        if question := play.match.asking("choice"):
            passing = () if question.actor == "pack" else None
            play.match.answer(question.key, choices.get(question.actor, passing))
        play.go_on("next", "walk")
    return play.match


def facts(match, kind):
    return [event.facts for event in match.game.events if event.kind == kind]
