"""What the table has been told, in words: the latest dawn or verdict, and every day before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.game import Event
from engine.hidden.table import Tallied
from engine.hidden.views import View

from ...play.page import Item, fold, texts
from ...text.words import tr
from ..ballots import backers, most_first
from ..wording import Wording

_VERDICT = ("only_the_verdict", "tie", "exiled", "nobody_exiled")
_OTHER = ("accused", "left", "put_out", "put_back", "replaced")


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


def news(view: View, words: Wording, heard: Sequence[Event]) -> tuple[list[Item], list[Item]]:
    """What goes above the seats, and the fold that goes below them."""
    days = _days(view, words, heard)
    if not days:
        return [], []
    inside = []
    for day in reversed(days):
        inside += [
            *texts("heading", tr("hidden-day", round=day.number)),
            *texts("news", *day.sentences),
        ]
    headline = "" if view.outcome else days[-1].in_brief()
    return texts("headline", headline), [fold(tr("phone-news"), *inside, art="icons/history")]


def _days(view: View, words: Wording, heard: Sequence[Event]) -> list[_Day]:
    days, poll = list[_Day](), (False, False)
    in_the_headline = ("out", "back", *words.dawn_news, *_VERDICT)
    tallies = {(each.round, each.runoff, each.election): each for each in view.tallies}
    for event in heard:
        if event.kind == "daybreak":
            days.append(_Day(event["round"]))
        if not days:
            continue
        day = days[-1]
        if event.kind == "vote":
            poll = event["runoff"], event.facts.get("election", False)
        if event.kind in ("tally", "only_the_verdict"):
            day.headline, day.counts = [], []
        # The view has only those tallies that the table may know.
        if event.kind == "tally" and (tally := tallies.get((day.number, *poll))):
            day.sentences += _ballots(tally, words)
            day.counts += _counts(tally, view, words)
        if event.kind in (*in_the_headline, *_OTHER, *words.other_news):
            day.sentences.append(words.sentence(event))
        if event.kind in in_the_headline:
            day.headline.append(day.sentences[-1])
    return days


def _counts(tally: Tallied, view: View, words: Wording) -> Iterator[str]:
    if backed := most_first(tally):
        yield tr("event-tally", counts=words.counts(backed))
        yield from words.caveats_on_a_tally(view)


def _ballots(tally: Tallied, words: Wording) -> Iterator[str]:
    for suspect, count in most_first(tally):
        voters = backers(suspect, tally.ballots)
        votes = words.counts([(suspect, count)])
        numbers = words.numbers(voters) if voters else ""
        yield tr(
            "phone-ballots-for",
            runoff=tally.runoff,
            votes=votes,
            named=bool(voters),
            voters=numbers,
        )
