"""Fixed habits against three bots in each game, and how long the bots think.

python -m tests.squid.habits [--runs N] [--games GAME…]
"""

import argparse
import json
import statistics
import time

from engine.match import Match
from engine.squid.bots import random_bot, sensible_bot
from engine.squid.box import ACTIONS, LAST_SPACE, SHAPES
from engine.squid.final import zone
from engine.squid.game import SquidGame
from engine.squid.table import ANY, GAMES

from .tables import catch_up, setup_of

# About as many members as a team brings to each game of a series. The finals take these in turn.
SIZES = dict(zip(GAMES, ((7,), (6,), (5,), (3,), (3,), (1, 2, 3, 4)), strict=True))


def habit(**rules):
    """Answers these kinds of question by `rule(view, question)`, and the rest as a bot would."""

    def player(view, question, rng):
        rule = rules.get(question.kind)
        return rule(view, question) if rule else sensible_bot(view, question, rng)

    return player


def always(answer):
    return lambda view, question: answer


def by_rank(pick):
    def rule(view, question):
        return pick((card for card in question.options if card is not None), default=None)

    return rule


def stop_after(cards):
    def rule(view, question):
        return (
            "stop" if "stop" in question.options and len(view.facts["turned"]) >= cards else "turn"
        )

    return rule


def place_at(index):
    return lambda view, question: (ANY, question.shape.parts[1].options[index])


def spread(view, question):
    own, _ = sides(view, question)
    return ANY, (SHAPES[own.count(None) % len(SHAPES)], 0)


def sides(view, question):
    """The places of the team's members, and of its rivals'."""
    active = view.those("active")
    own = [member.place for member in active if member.team == question.actor]
    return own, [member.place for member in active if member.team != question.actor]


def in_reach(own, rivals):
    return bool(set(map(zone, own)) & set(map(zone, rivals)) - {"oval"})


def in_triangle(own, rivals):
    return "triangle" in map(zone, rivals)


def both_in_triangle(own, rivals):
    return in_triangle(own, rivals) and in_triangle(rivals, own)


def whenever(condition, *cards):
    """These cards in turn while it holds, or else Move. From the last space it always moves."""

    def rule(view, question):
        own, rivals = sides(view, question)
        wanted = condition(own, rivals) and (LAST_SPACE not in own or in_reach(own, rivals))
        return cards[view.round % len(cards)] if wanted else "move"

    return habit(card=rule)


_HANDS = {"highest card": by_rank(max), "lowest card": by_rank(min)}
HABITS = {
    "red_light": {f"always {card}": habit(card=always(card)) for card in range(5)},
    "dalgona": {
        **{f"stop after {n}": habit(dare=stop_after(n)) for n in (1, 3, 5, 7)},
        "never stop": habit(dare=always("turn")),
        "spread evenly": habit(place=spread),
        **{f"all on the {shape}": habit(place=always((ANY, (shape, 0)))) for shape in SHAPES[::2]},
    },
    "tug_of_war": {
        **{f"{name} first": habit(lay=rule) for name, rule in _HANDS.items()},
        "first free place": habit(place=place_at(0)),
        "last free place": habit(place=place_at(-1)),
    },
    "marbles": {
        "hide one, guess odd": habit(contest=always("guess"), hide=always(1), guess=always("odd")),
        "hide two, guess even": habit(
            contest=always("guess"), hide=always(2), guess=always("even")
        ),
        "always roll": habit(contest=always("roll")),
    },
    "bridge": {
        **{name: habit(card=rule) for name, rule in _HANDS.items()},
        "leftmost place": habit(place=place_at(0)),
        "left pane": habit(pane=always("left")),
    },
    "final": {
        **{f"always {card}": habit(card=always(card)) for card in ACTIONS},
        **{
            f"{card} whenever {when}": whenever(condition, card)
            for card in ACTIONS[:3]
            for when, condition in (
                ("a rival is in the triangle", in_triangle),
                ("it shares the triangle", both_in_triangle),
                ("a rival is in reach", in_reach),
            )
        },
        "block and stab in turn, in reach": whenever(in_reach, "block", "stab"),
        "stab and push in turn, in reach": whenever(in_reach, "stab", "push"),
    },
}


def share(game, player, runs, bot=sensible_bot):
    """Its share of the wins in the final, or else of the survivors, from each seat in turn."""
    own = everyone = 0
    for seed in range(runs):
        size = SIZES[game][seed // 4 % len(SIZES[game])]
        match = Match(SquidGame, setup_of(4, [game], size=size, deals=True, seed=seed))
        seats = match.game.table.seats
        team = seats[seed % 4]
        while not catch_up(match, dict.fromkeys(seats, bot) | {team: player}).over:
            match.answer(match.questions[0].key)
        if game == "final":
            own, everyone = own + (match.game.winner == team), everyone + 1
        else:
            own += len(match.game.table.those("safe", team=team))
            everyone += len(match.game.table.those("safe"))
    return own / everyone


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.squid.habits", description=__doc__)
    parser.add_argument("--runs", type=int, default=240, help="games for each habit")
    parser.add_argument("--games", nargs="+", default=GAMES, choices=GAMES)
    options, figures = parser.parse_args(), {}
    for game in options.games:
        took = []

        def timed(*asked, took=took):
            start = time.process_time()
            answer = sensible_bot(*asked)
            took.append((time.process_time() - start) * 1000)
            return answer

        shares = {}
        for name, player in {**HABITS[game], "at random": random_bot}.items():
            shares[name] = share(game, player, options.runs, timed)
            print(f"{game:11}{name:45}{shares[name]:6.1%}", flush=True)
        best = max(shares, key=shares.get)
        figures[game] = {
            "best_habit": best,
            "share": round(shares[best], 3),
            "median_ms": round(statistics.median(took), 2),
            "p99_ms": round(statistics.quantiles(took, n=100)[-1], 2),
            "most_ms": round(max(took), 1),
        }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
