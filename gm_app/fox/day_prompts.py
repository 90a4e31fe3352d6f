"""The prompts while eyes are open. They are made from a viewer's view and questions alone."""

from collections.abc import Sequence, Set
from functools import partial

from engine.fox.floor import may_speak
from engine.fox.views import View, VoteView
from engine.questions import Question, Tally, Viewer

from ..play.commands import AddTime, Answer, Count, Fix, ToggleTimer
from ..play.prompt import Cue, Option, Prompt, Row, players, toggled
from ..text.words import tr
from .commands import (
    Cast,
    ChooseSpeaker,
    CountDown,
    NextSpeaker,
    Recite,
    SkipSpeeches,
    StartSpeeches,
    Unseal,
    VoteBy,
)
from .floor import Floor
from .recitals import with_ballots
from .wording import DAY_ICONS, Wording

_EXTRA_SECONDS = 30
AS_COUNTS, BY_VOTER, ON_PHONES = WAYS = ("as-counts", "by-voter", "on-phones")
# In place of whose turn it is: the moderator is about to pick a voter.
ANY_VOTER = 0


def day_prompt(
    view: View, asked: Sequence[Question], floor: Floor | None, *, timing: bool
) -> Prompt:
    """There is no `floor` while an amend asks about an earlier day."""
    phase, kinds = view.phase, {question.kind: question for question in asked}
    prompt = Prompt(tr(f"fox-phase-{phase}"), f"icons/{DAY_ICONS[phase]}")
    prompt.hint = tr(f"fox-hint-{phase}")
    if phase == "dusk":
        prompt.main = Option("next", tr("fox-to-night"), None)
    if (accuse := kinds.get("accuse")) and view.speaker is not None:
        prompt.holder, prompt.hint = Wording.at(view).who(view.speaker), tr("fox-hint-last_words")
        prompt.picked = players((view.accused,))
        for seat in players(accuse.options):
            prompt.targets[seat] = Answer(accuse.key, None if seat == view.accused else seat)
    if listing := kinds.get("suspects"):
        legal, prompt.picked = players(listing.options), view.suspects
        prompt.targets = {seat: Answer(listing.key, toggled(view.suspects, seat)) for seat in legal}
        if phase == "discussion":
            prompt.passing = Option("everyone", tr("fox-suspect-all"), Answer(listing.key, legal))
            prompt.main = Option("next", tr("fox-to-vote"), None)
    if phase == "discussion":
        prompt.notes = reminders(view)
        prompt.hint = prompt.hint if listing else tr("fox-hint-no-vote")
    if floor and floor.waiting:
        _give_floor(prompt, view, floor, kinds.get("next"), timing=timing)
    elif floor and phase == "discussion":
        order = Option("order", tr("fox-speaking-order"), ChooseSpeaker(True), "people")
        ballots = Option("ballots", tr("fox-ballots"), Recite("ballots"), "vote")
        prompt.options = [*_timer(timing), order, *[ballots] * bool(with_ballots(view))]
    return prompt


def _timer(timing: bool) -> list[Option]:
    way, icon = ("pause", "pause") if timing else ("start", "play")
    more = tr("fox-timer-more", seconds=_EXTRA_SECONDS)
    return [
        Option("timer", tr(f"fox-timer-{way}"), ToggleTimer(), icon),
        Option("more-time", more, AddTime(_EXTRA_SECONDS), "timer"),
    ]


def _give_floor(
    prompt: Prompt, view: View, floor: Floor, go_on: Question | None, *, timing: bool
) -> None:
    """The last defence, and last words, end with the Next that the rules ask for."""
    wording, (speaker, *later) = Wording.at(view), floor.waiting
    prompt.awake, prompt.options = (speaker,), _timer(timing)
    if view.speaker is None:
        after = (
            tr("fox-speaks-next", player=wording.who(later[0]), count=len(later)) if later else ""
        )
        prompt.cue = Cue("", wording.who(speaker), after)
    ends = go_on if view.phase != "discussion" else None
    if later or not ends:
        text = tr("fox-next-speaker" if later else "fox-speeches-over")
        prompt.main = Option("next", text, NextSpeaker())
        skip = Answer(ends.key) if ends else SkipSpeeches()
        prompt.passing = Option("skip-speeches", tr("fox-skip-speeches"), skip) if later else None


def order_prompt(view: View, *, clockwise: bool) -> Prompt:
    prompt = Prompt(tr("fox-speaking-order"), "icons/people", hint=tr("fox-hint-first-speaker"))
    prompt.targets = {seat: StartSpeeches(seat) for seat in may_speak(view)}
    prompt.options = [
        Option(name, tr(f"fox-{name}"), ChooseSpeaker(way), icon, on=way == clockwise)
        for name, way, icon in (("clockwise", True, "redo"), ("anticlockwise", False, "undo"))
    ]
    prompt.passing = Option("cancel", tr("app-cancel"), ChooseSpeaker(None))
    prompt.main = Option("next", tr("fox-draw-speaker"), StartSpeeches(None))
    prompt.scripted = False
    return prompt


def speeches_prompt(view: View, floor: Floor, *, timing: bool) -> Prompt:
    """Before a runoff. No seat takes a click, which would be taken for a vote."""
    prompt = Prompt(tr("fox-phase-speeches"), "icons/people", hint=tr("fox-hint-speeches"))
    _give_floor(prompt, view, floor, None, timing=timing)
    return prompt


def reminders(view: View) -> list[str]:
    notes, rules = [], view.rules
    for mark in ("silenced", "vanished"):
        if marked := [seat.id for seat in view.seats if getattr(seat, mark) and not seat.out]:
            who = Wording.at(view).all_of(marked)
            notes.append(tr(f"fox-remind-{mark}", players=who, gone=rules.vanished_is_gone))
    if view.prize_days is not None:
        notes.append(tr("event-prize_days", days=view.prize_days))
    return notes + [tr(f"fox-remind-{card}") for card in view.reminders]


def way_option(way: str, chosen: str) -> Option:
    return Option(way, tr(f"fox-{way}"), VoteBy(way), on=way == chosen)


def ballot_prompt(view: View, phones: Set[Viewer], voter: int | None) -> Prompt:
    """While ballots are sealed. Those with no phone are asked in turn, and anyone else can be."""
    vote, wording = view.vote, Wording.at(view)
    assert vote
    waiting = vote.yet_to_hand_in
    prompt = Prompt(tr("fox-phase-runoff" if view.runoff else "fox-phase-vote"), "icons/vote")
    prompt.holder = tr("fox-votes-of", count=len(vote.handed_in), voters=len(vote.voters))
    prompt.notes = [tr("fox-yet-to-vote", players=wording.in_brief(waiting))] if waiting else []
    prompt.options = [way_option(each, ON_PHONES) for each in WAYS]
    prompt.main = Option("next", tr("fox-announce"), None if waiting else Unseal())
    prompt.scripted = False
    if voter is None:
        voter = next((each for each in waiting if each not in phones), ANY_VOTER)
    if voter == ANY_VOTER:
        prompt.hint = tr("phone-hint-ballots" if waiting else "phone-hint-all-in")
        prompt.targets = {each: VoteBy(ON_PHONES, each) for each in vote.voters}
        prompt.passing = Option("overrule", tr("fox-overrule"), Fix("rule_vote"))
        if waiting and view.rules.abstain:
            prompt.options.append(Option("close-vote", tr("phone-unseal"), Unseal()))
        return prompt
    prompt.awake, prompt.cue = (voter,), Cue("icons/vote", wording.who(voter), tr("fox-whose-vote"))
    prompt.targets = {suspect: Cast(voter, suspect) for suspect in view.suspects}
    another = VoteBy(ON_PHONES, ANY_VOTER)
    prompt.options.append(Option("another-voter", tr("phone-another-voter"), another))
    if view.rules.abstain:
        prompt.passing = Option("abstain", tr("fox-abstains"), Cast(voter, None))
    return prompt


def vote_prompt(
    view: View, asked: Sequence[Question], way: str, voter: int | None, *, called: bool
) -> Prompt:
    """Until a vote is in, or hands have been `called` for, the next thing is the 3-2-1."""
    vote, wording = view.vote, Wording.at(view)
    assert vote
    prompt = Prompt(tr("fox-phase-runoff" if view.runoff else "fox-phase-vote"), "icons/vote")
    prompt.hint = tr("fox-hint-vote")
    cast, abstain = sum(count for _, count in view.counts), view.rules.abstain
    if vote.missing is None or vote.missing < 0:
        prompt.holder = tr("fox-votes-entered", count=cast)
    elif abstain:
        prompt.holder = tr("fox-votes-of", count=cast, voters=vote.expected)
    else:
        prompt.holder = tr("fox-votes-missing", count=vote.missing, voters=vote.expected)
    prompt.options = [way_option(each, way) for each in (AS_COUNTS, BY_VOTER)]
    prompt.passing = Option("overrule", tr("fox-overrule"), Fix("rule_vote"))
    begun = called or cast or vote.sealed or vote.leaders or (vote.verdict and not abstain)
    prompt.main = Option("next", tr("fox-announce"), None)
    if not begun:
        prompt.main = Option("next", tr("fox-count-down"), CountDown())
    if vote.sealed and way == ON_PHONES:
        prompt.holder, prompt.hint, prompt.scripted = tr("phone-ballots-open"), "", False
        prompt.notes = [wording.counts([count]) for count in view.counts if count[1]]
    elif way == BY_VOTER:
        _ballots(prompt, view, vote, asked, voter)
    else:
        _counts(prompt, view, {question.kind: question for question in asked})
    if vote.verdict and begun and voter is None and not (abstain and prompt.awake):
        result = tr(f"fox-result-{vote.verdict}", players=wording.in_brief(vote.leaders))
        prompt.cue, prompt.hint = Cue("", result), tr("fox-private")
        prompt.picked, prompt.scripted = vote.leaders, False
    return prompt


def _counts(prompt: Prompt, view: View, kinds: dict[str, Question]) -> None:
    tally, rest, wording = kinds["counts"], kinds.get("rest"), Wording.at(view)
    assert isinstance(tally.shape, Tally)
    left = tally.shape.total - sum(count for _, count in view.counts)
    for suspect, count in view.counts:
        who, to = wording.who(suspect), partial(Count, tally.key, suspect)
        prompt.targets[suspect], prompt.back[suspect] = to(count + 1), to(count - 1)
        all_left = Answer(rest.key, suspect) if rest else to(count + left)
        options = (
            Option("minus", tr("fox-one-fewer", player=who), prompt.back[suspect]),
            Option("plus", tr("fox-one-more", player=who), prompt.targets[suspect]),
            Option(f"rest-{suspect}", tr("fox-rest-to", player=who), all_left if left else None),
        )
        prompt.rows.append(Row(suspect, who, options, typed=to(count)))


def _ballots(
    prompt: Prompt, view: View, vote: VoteView, asked: Sequence[Question], voter: int | None
) -> None:
    voters, wording = vote.voters, Wording.at(view)
    waiting = [each for each in voters if each not in vote.ballots]
    # Someone who was passed over may not be voting at all, so the turn goes on round the ring.
    after = voters[voters.index([*vote.ballots][-1]) :] if vote.ballots else ()
    voter = voter or next((each for each in (*after, *waiting) if each in waiting), None)
    prompt.scripted = False
    prompt.notes = [tr("fox-yet-to-vote", players=wording.in_brief(waiting))] if waiting else []
    at = voters.index(voter) if voter else 0
    for name, turn in (("earlier-voter", -1), ("later-voter", 1)):
        turn_to = VoteBy(BY_VOTER, voters[(at + turn) % len(voters)])
        abstains = view.rules.abstain and turn > 0 and voter in waiting
        prompt.options.append(
            Option(name, tr("fox-abstains" if abstains else f"fox-{name}"), turn_to)
        )
    if voter is None:
        prompt.notes = [wording.counts([count]) for count in view.counts if count[1]]
        return
    prompt.awake, prompt.picked = (voter,), players((vote.ballots.get(voter),))
    prompt.cue, prompt.hint = Cue("icons/vote", wording.who(voter), tr("fox-whose-vote")), ""
    key = next(question.key for question in asked if question.actor == voter)
    prompt.targets = {suspect: Answer(key, suspect) for suspect in view.suspects}
