"""What the table has been told, in words: the latest dawn or verdict, and every day before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.game import Event
from engine.hidden.table import Tallied
from engine.hidden.views import View

from ...play.page import Item, fold, texts
from ...text.words import tr
from ..ballots import most_first
from ..wording import Wording

_VERDICT = ("only_the_verdict", "tie", "exiled", "nobody_exiled")
_OTHER = ("accused", "left", "put_out", "put_back", "replaced")
# Longer ones go by seat numbers alone, or they would push the seats out of sight.
_LONGEST_COUNTS = 32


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
    days, inside = _days(view, words, heard), []
    for day in reversed(days):
        if day.sentences:
            inside += texts("heading", tr("hidden-day", round=day.number))
            inside += texts("news", *day.sentences)
    if not inside:
        return [], []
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
        # The view has only those tallies that the table may know. An election's are soon old news.
        tally = tallies.get((day.number, *poll)) if event.kind == "tally" else None
        if tally and not tally.election:
            day.counts += _counts(tally, view, words)
        if event.kind in (*in_the_headline, *_OTHER, *words.other_news):
            day.sentences.append(words.sentence(event))
        if event.kind in in_the_headline:
            day.headline.append(day.sentences[-1])
    return days


def _counts(tally: Tallied, view: View, words: Wording) -> Iterator[str]:
    if backed := most_first(tally):
        counts = words.counts(backed)
        if len(counts) > _LONGEST_COUNTS:
            counts = tr("app-comma").join(
                tr("hidden-count", player=words.numbers([each]), count=count)
                for each, count in backed
            )
        yield tr("event-tally", counts=counts)
        yield from words.caveats_on_a_tally(view)
