"""The likely course of a game of Werewolf, from its board."""

from functools import cache

from engine.werewolf.cards import GOD
from engine.werewolf.deck import wolves_in
from engine.werewolf.setup import WerewolfSetup

from ..hidden.length.course import Blow, Course, Headcount, Round, chances_of
from ..text.lines import Seat, line, question
from . import script

# Weights for wolves, gods and villagers.
_A_GOOD_PLAYER, _A_SUSPECT = (0, 1, 1), (1.7, 1, 1)
# The cards that may save a player, and those that may take one more out; and how many each does.
_SAVERS = ("witch", "guard", "idiot")
_KILLERS = ("witch", "hunter", "wolf_king", "white_wolf_king", "wolf_beauty", "knight", "cupid")
_SAVES, _KILLS = 0.6, 0.6
# The share of players who stand for sheriff, and of votes that are tied.
_STANDING, _TIED = 0.4, 0.1
# With no judge: seconds to stand and to withdraw; and each day, for the sheriff to decide things.
_ELECTION, _SHERIFF = 20, 15


def course(setup: WerewolfSetup) -> Course:
    deck, cards, rules = setup.deck, setup.catalogue, setup.rules
    wolves, gods = wolves_in(deck, cards), len(cards.among(deck, GOD))
    villagers = len(deck) - wolves - gods
    span = len(deck) / 3
    knife = max(0.5, 1 - _SAVES * sum(card in _SAVERS for card in deck) / span)
    more = min(1, _KILLS * sum(card in _KILLERS for card in deck) / span)
    outs, sheriff, seat = knife + more + 1, rules.sheriff != "none", Seat(12)

    def won(count: Headcount) -> bool:
        pack, gods_in, villagers_in = count
        good = gods_in + villagers_in
        goals = {
            "side": bool((gods and not gods_in) or (villagers and not villagers_in)),
            "parity": pack >= good,
            "outnumber": pack > good,
        }
        return not (pack and good) or goals.get(rules.victory, False)

    @cache
    def round_of(number: int) -> Round:
        players = max(3, len(deck) - outs * number + 1)
        elects = sheriff and number == 1
        candidates = _STANDING * len(deck) if elects else 0
        last_words = outs if number == 1 or rules.last_words == "all" else 1
        votes = (2 if elects else 1) * (1 + _TIED)
        turns = players + candidates + 2 * _TIED
        said = (
            (outs - 1, line(seat, "wolfsay-out-night")),
            (outs, line(seat, "wolfsay-any-power")),
            (last_words, line(seat, "wolfsay-last-words")),
            (1, line("wolfsay-discussion")),
            (turns, line(seat, "say-your-turn")),
            (votes, line("wolfsay-vote")),
            # The ballots are read out, in one language.
            (votes * players, question(seat, rest=0, once=True)),
            (1, line(seat, "wolfsay-exiled")),
        )
        waits = (_SHERIFF if sheriff else 0) + (_ELECTION if elects else 0)
        called = players / len(deck) if rules.reveal else 1
        return Round(players, called, turns + last_words, 0, votes, said, outs, waits)

    night = Blow(knife, _A_GOOD_PLAYER), Blow(more, _A_SUSPECT)
    chances = chances_of((wolves, gods, villagers), night, Blow(1, _A_SUSPECT), won)
    return Course(script.sections(setup), chances, round_of)
