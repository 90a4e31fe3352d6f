"""A finished series in brief: the teams, and how many of each lived through each game."""

from collections.abc import Mapping, Sequence

from engine.game import Event
from engine.squid.table import SquidSetup
from engine.squid.views import Member, members_of

from ..play.digest import Beat, Digest, Passage, Portrait
from ..text.words import tr
from .wording import Wording

# A team's art is its colour after this. `SquidTableView.paint_art` draws it.
TEAM_ART = "team/"
# With more teams than this, a line has room only for their shapes.
_MOST_NAMED = 3


def team_names(setup: SquidSetup, events: Sequence[Event]) -> dict[str, str]:
    names = {team.colour: team.name for team in setup.teams}
    return names | {event["team"]: event["name"] for event in events if event.kind == "renamed"}


def digest(setup: SquidSetup, events: Sequence[Event]) -> Digest:
    names = team_names(setup, events)
    winner = next(event["team"] for event in reversed(events) if event.kind == "won")
    words = Wording(names, members_of(setup), "")
    boards = {event["game"]: event for event in events if event.kind == "board"}
    passages, members = [], {}
    for game, board in boards.items():
        members = members_of(setup, board["members"])
        if counts := _survivors(names, members):
            passages.append(_passage(game, counts, words))
    portraits = tuple(
        Portrait(
            label=words.team(team),
            name=words.team(team),
            number="",
            art=TEAM_ART + team,
            card=tr(f"squid-team-{team}") if name else "",
            fate="",
            won=team == winner,
        )
        for team, name in names.items()
    )
    out = sum(member.fate == "out" for member in members.values())
    why = tr("recap-series", out=out, prize=words.prize(out)) if out else ""
    if winner is None:
        return Digest(tr("recap-no-winner"), why, "squid/doll-looking", portraits, tuple(passages))
    won = tr("squidlog-won", team=words.team(winner))
    return Digest(won, why, TEAM_ART + winner, portraits, tuple(passages))


def _survivors(
    names: Mapping[str, str], members: Mapping[int, Member]
) -> dict[str, tuple[int, int]]:
    """By team that played: how many are left, and how many started."""
    counts = {}
    for team in names:
        if fates := [m.fate for m in members.values() if m.team == team and m.in_this_game]:
            counts[team] = len(fates) - fates.count("out"), len(fates)
    return counts


def _passage(game: str, counts: Mapping[str, tuple[int, int]], words: Wording) -> Passage:
    left, started = map(sum, zip(*counts.values(), strict=True))
    results = []
    for team, (lived, played) in counts.items():
        name = words.team(team) if len(words.names) <= _MOST_NAMED else ""
        results.append(Beat(f"{name} {lived}/{played}".strip(), TEAM_ART + team))
    survived = tr("recap-survived", left=left, started=started)
    return Passage(tr(f"squid-short-{game}"), False, "", results, [survived])
