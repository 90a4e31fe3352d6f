"""The prompts while eyes are open. They are made from a viewer's view and questions alone."""

from collections.abc import Sequence

from engine.fox.table import HouseRules
from engine.fox.victory import Outcome
from engine.fox.views import View, VoteView
from engine.questions import Question, Tally

from ..play.prompt import FIX, OPEN, Command, Cue, Option, Prompt, Row, answer, players, toggled
from ..text.words import tr
from .board_state import who_won
from .wording import DAY_ICONS, Wording

_EXTRA_SECONDS = 30
# They are given whether to go voter by voter, and from whom; and a question, suspect and count.
BY_VOTER, COUNT = Command("by-voter"), Command("count")


def _wording(view: View) -> Wording:
    return Wording((seat.id, seat.name) for seat in view.seats)


def day_prompt(view: View, asked: Sequence[Question], rules: HouseRules, *, timing: bool) -> Prompt:
    phase, kinds = view.phase, {question.kind: question for question in asked}
    prompt = Prompt(tr(f"fox-phase-{phase}"), f"icons/{DAY_ICONS[phase]}")
    prompt.hint = tr(f"fox-hint-{phase}")
    if phase == "dusk":
        prompt.main = Option("next", tr("fox-to-night"), None)
    if (accuse := kinds.get("accuse")) and view.speaker is not None:
        prompt.holder, prompt.hint = _wording(view).who(view.speaker), tr("fox-hint-last_words")
        prompt.picked = players((view.accused,))
        for seat in players(accuse.options):
            prompt.targets[seat] = answer(accuse.key, None if seat == view.accused else seat)
    if listing := kinds.get("suspects"):
        legal, prompt.picked = players(listing.options), view.suspects
        prompt.targets = {seat: answer(listing.key, toggled(view.suspects, seat)) for seat in legal}
        if phase == "discussion":
            prompt.passing = Option("everyone", tr("fox-suspect-all"), answer(listing.key, legal))
            prompt.main = Option("next", tr("fox-to-vote"), None)
    if phase == "discussion":
        prompt.notes, timer = _reminders(view, rules), Command("timer")
        way, icon = ("pause", "pause") if timing else ("start", "play")
        more = tr("fox-timer-more", seconds=_EXTRA_SECONDS)
        prompt.options = [
            Option("timer", tr(f"fox-timer-{way}"), timer, icon),
            Option("more-time", more, timer.given(_EXTRA_SECONDS), "timer"),
        ]
        prompt.hint = prompt.hint if listing else tr("fox-hint-no-vote")
    return prompt


def _reminders(view: View, rules: HouseRules) -> list[str]:
    notes = []
    for mark in ("silenced", "vanished"):
        if marked := [seat.id for seat in view.seats if getattr(seat, mark) and not seat.out]:
            who = _wording(view).all_of(marked)
            notes.append(tr(f"fox-remind-{mark}", players=who, gone=rules.vanished_is_gone))
    if view.prize_days is not None:
        notes.append(tr("event-prize_days", days=view.prize_days))
    return notes + [tr(f"fox-remind-{card}") for card in view.reminders]


def vote_prompt(view: View, asked: Sequence[Question], by_voter: bool, voter: int | None) -> Prompt:
    vote, wording = view.vote, _wording(view)
    assert vote
    prompt = Prompt(tr("fox-phase-runoff" if view.runoff else "fox-phase-vote"), "icons/vote")
    prompt.hint = tr("fox-hint-vote")
    if vote.missing is None or vote.missing < 0:
        prompt.holder = tr("fox-votes-entered", count=sum(count for _, count in view.counts))
    else:
        prompt.holder = tr("fox-votes-missing", count=vote.missing, voters=vote.expected)
    prompt.options = [
        Option(name, tr(f"fox-{name}"), BY_VOTER.given(way, None), on=way == by_voter)
        for name, way in (("as-counts", False), ("by-voter", True))
    ]
    prompt.passing = Option("overrule", tr("fox-overrule"), FIX.given("rule_vote"))
    prompt.main = Option("next", tr("fox-announce"), None)
    if by_voter:
        _ballots(prompt, view, vote, asked, voter)
    else:
        _counts(prompt, view, {question.kind: question for question in asked})
    if vote.verdict and voter is None:
        result = tr(f"fox-result-{vote.verdict}", players=wording.in_brief(vote.leaders))
        prompt.cue, prompt.hint = Cue("", result), tr("fox-private")
        prompt.picked, prompt.scripted = vote.leaders, False
    return prompt


def _counts(prompt: Prompt, view: View, kinds: dict[str, Question]) -> None:
    tally, rest, wording = kinds["counts"], kinds.get("rest"), _wording(view)
    assert isinstance(tally.shape, Tally)
    left = tally.shape.total - sum(count for _, count in view.counts)
    for suspect, count in view.counts:
        who, to = wording.who(suspect), COUNT.given(tally.key, suspect)
        prompt.targets[suspect], prompt.back[suspect] = to.given(count + 1), to.given(count - 1)
        all_left = answer(rest.key, suspect) if rest else to.given(count + left)
        options = (
            Option("minus", tr("fox-one-fewer", player=who), prompt.back[suspect]),
            Option("plus", tr("fox-one-more", player=who), prompt.targets[suspect]),
            Option(f"rest-{suspect}", tr("fox-rest-to", player=who), all_left if left else None),
        )
        prompt.rows.append(Row(suspect, who, options, number=count, command=to))


def _ballots(
    prompt: Prompt, view: View, vote: VoteView, asked: Sequence[Question], voter: int | None
) -> None:
    voters, wording = vote.voters, _wording(view)
    waiting = [each for each in voters if each not in vote.ballots]
    # Someone who was passed over may not be voting at all, so the turn goes on round the ring.
    after = voters[voters.index([*vote.ballots][-1]) :] if vote.ballots else ()
    voter = voter or next((each for each in (*after, *waiting) if each in waiting), None)
    prompt.scripted = False
    prompt.notes = [tr("fox-yet-to-vote", players=wording.in_brief(waiting))] if waiting else []
    at = voters.index(voter) if voter else 0
    for name, turn in (("earlier-voter", -1), ("later-voter", 1)):
        turn_to = BY_VOTER.given(True, voters[(at + turn) % len(voters)])
        prompt.options.append(Option(name, tr(f"fox-{name}"), turn_to))
    if voter is None:
        prompt.notes = [wording.counts([count]) for count in view.counts if count[1]]
        return
    prompt.awake, prompt.picked = (voter,), players((vote.ballots.get(voter),))
    prompt.cue, prompt.hint = Cue("icons/vote", wording.who(voter), tr("fox-whose-vote")), ""
    key = next(question.key for question in asked if question.actor == voter)
    prompt.targets = {suspect: answer(key, suspect) for suspect in view.suspects}


def outcome_prompt(view: View, outcome: Outcome) -> Prompt:
    won = who_won(outcome.side, outcome.forecast)
    if view.outcome is None:
        # Players may glance at the screen, so the winners' names wait for the announcement too.
        cue = Cue("", won, tr(f"say-end-{outcome.reason}"))
        return Prompt(tr("fox-decided"), "icons/gavel", tr("fox-private"), cue=cue)
    art = {"foxes": "cards/fox", "chickens": "cards/chicken"}.get(outcome.side, "cards/back")
    prompt = Prompt(won, "cards/gypsy_woman" if outcome.forecast == "right" else art, gate=True)
    winners = _wording(view).all_of(outcome.winners)
    prompt.notes = [tr("fox-winners", players=winners, count=len(outcome.winners))]
    prompt.passing = Option("recap", tr("app-recap"), OPEN.given("recap"))
    prompt.main = Option("next", tr("app-play-again"), OPEN.given("again"))
    return prompt
