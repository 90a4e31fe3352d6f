"""What the table has been told, in words: the latest dawn or verdict, and every day before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.fox.table import Tallied
from engine.fox.views import View
from engine.game import Event

from ...play.page import Item, fold, texts
from ...text.words import tr
from ..wording import Wording

_DAWN = ("out", "nobody_eaten", "back", "silenced", "vanished", "new_fox", "prize_days")
_VERDICT = ("only_the_verdict", "tie", "exiled", "nobody_exiled")
_OTHER = ("accused", "left", "put_out", "put_back", "unsilenced", "replaced", "cultist")


@dataclass
class _Day:
    """`headline` is its dawn, and then the latest verdict, which has its `counts`."""

    number: int
    sentences: list[str] = field(default_factory=list)
    headline: list[str] = field(default_factory=list)
    counts: list[str] = field(default_factory=list)

    def in_brief(self) -> str:
        paragraphs = (tr("seat-gap").join(each) for each in (self.headline, self.counts) if each)
        return "\n".join(paragraphs)


def news(view: View, heard: Sequence[Event]) -> tuple[list[Item], list[Item]]:
    """What goes above the seats, and the fold that goes below them."""
    days = _days(view, heard)
    if not days:
        return [], []
    inside = []
    for day in reversed(days):
        inside += [
            *texts("heading", tr("fox-day", round=day.number)),
            *texts("news", *day.sentences),
        ]
    headline = "" if view.outcome else days[-1].in_brief()
    return texts("headline", headline), [fold(tr("phone-news"), *inside, art="icons/history")]


def _days(view: View, heard: Sequence[Event]) -> list[_Day]:
    wording, days, runoff = Wording.at(view), list[_Day](), False
    tallies = {(each.round, each.runoff): each for each in view.tallies}
    for event in heard:
        if event.kind == "daybreak":
            days.append(_Day(event["round"]))
        if not days:
            continue
        day = days[-1]
        if event.kind == "vote":
            runoff = event["runoff"]
        if event.kind in ("tally", "only_the_verdict"):
            day.headline, day.counts = [], []
        # The view has only those tallies that the table may know.
        if event.kind == "tally" and (tally := tallies.get((day.number, runoff))):
            day.sentences += _ballots(tally, wording)
            day.counts += _counts(tally, view, wording)
        if event.kind in (*_DAWN, *_VERDICT, *_OTHER):
            day.sentences.append(wording.sentence(event))
        if event.kind in (*_DAWN, *_VERDICT):
            day.headline.append(day.sentences[-1])
    return days


def _counts(tally: Tallied, view: View, wording: Wording) -> Iterator[str]:
    if backed := _most_first(tally):
        yield tr("event-tally", counts=wording.counts(backed))
        # The Egg may have raised a hand, so the verdict may not be what the counts suggest.
        if any(view.cards.trait_of(card) == "voteless" for card in view.reminders):
            yield tr("phone-egg-not-counted")


def _ballots(tally: Tallied, wording: Wording) -> Iterator[str]:
    for suspect, count in _most_first(tally):
        voters = sorted(voter for voter, backed in tally.ballots if backed == suspect)
        votes = wording.counts([(suspect, count)])
        numbers = wording.numbers(voters) if voters else ""
        yield tr(
            "phone-ballots-for",
            runoff=tally.runoff,
            votes=votes,
            named=bool(voters),
            voters=numbers,
        )


def _most_first(tally: Tallied) -> list[tuple[int, int]]:
    return sorted((each for each in tally.counts if each[1]), key=lambda each: -each[1])
