"""The moderator's prompts during a vote."""

from collections.abc import Sequence, Set
from functools import partial

from engine.hidden.views import View, VoteView
from engine.questions import Question, Tally, Viewer

from ..play.commands import Answer, Count, Fix
from ..play.prompt import Cue, Option, Prompt, Row, players
from ..text.words import tr
from .ballots import backers, by_target, most_first, so_far
from .commands import Cast, CountDown, Unseal, VoteBy
from .wording import Wording

AS_COUNTS, BY_TARGET, BY_VOTER, ON_PHONES = "as-counts", "by-target", "by-voter", "on-phones"
# In place of whose turn it is: the moderator is about to pick a voter.
ANY_VOTER = 0


def ballot_prompt(view: View, phones: Set[Viewer], voter: int | None) -> Prompt:
    """While ballots are sealed. Those with no phone are asked in turn, and anyone else can be."""
    vote, words = view.vote, Wording.at(view)
    assert vote
    waiting = vote.yet_to_hand_in
    prompt = Prompt(words.phase(view), "icons/vote")
    prompt.holder = tr("hidden-votes-of", count=len(vote.handed_in), voters=len(vote.voters))
    prompt.notes = [tr("hidden-yet-to-vote", players=words.in_brief(waiting))] if waiting else []
    prompt.main = Option("next", tr("hidden-announce"), None if waiting else Unseal())
    prompt.scripted = False
    if voter is None:
        voter = next((each for each in waiting if each not in phones), ANY_VOTER)
    if voter == ANY_VOTER:
        prompt.hint = tr("phone-hint-ballots" if waiting else "phone-hint-all-in")
        prompt.targets = {each: VoteBy(ON_PHONES, each) for each in vote.voters}
        prompt.passing = Option("overrule", tr("hidden-overrule"), Fix("rule_vote"))
        if waiting and view.may_abstain:
            prompt.options.append(Option("close-vote", tr("phone-unseal"), Unseal()))
        return prompt
    prompt.awake, prompt.cue = (
        (voter,),
        Cue("icons/vote", words.who(voter), tr("hidden-whose-vote")),
    )
    prompt.targets = {suspect: Cast(voter, suspect) for suspect in view.suspects}
    another = VoteBy(ON_PHONES, ANY_VOTER)
    prompt.options.append(Option("another-voter", tr("phone-another-voter"), another))
    if view.may_abstain:
        prompt.passing = Option("abstain", tr("hidden-abstains"), Cast(voter, None))
    return prompt


def vote_prompt(
    view: View, asked: Sequence[Question], way: str, seat: int | None, *, called: bool
) -> Prompt:
    """Until a vote is in, or hands have been `called` for, the next thing is the 3-2-1."""
    vote, words = view.vote, Wording.at(view)
    assert vote
    prompt = Prompt(words.phase(view), "icons/vote")
    prompt.hint = tr("hidden-hint-vote")
    cast, abstain = sum(count for _, count in view.counts), view.may_abstain
    if vote.missing is None or vote.missing < 0:
        prompt.holder = tr("hidden-votes-entered", count=cast)
    elif abstain:
        prompt.holder = tr("hidden-votes-of", count=cast, voters=vote.expected)
    else:
        prompt.holder = tr("hidden-votes-missing", count=vote.missing, voters=vote.expected)
    prompt.passing = Option("overrule", tr("hidden-overrule"), Fix("rule_vote"))
    begun = (
        called
        or cast
        or (seat and way == BY_TARGET)
        or vote.sealed
        or vote.leaders
        or (vote.verdict and not abstain)
    )
    prompt.main = Option("next", tr("hidden-announce"), None)
    if not begun:
        prompt.main = Option("next", tr("hidden-count-down"), CountDown())
    if vote.sealed and way == ON_PHONES:
        prompt.holder, prompt.hint, prompt.scripted = tr("phone-ballots-open"), "", False
        prompt.notes = [words.counts([count]) for count in most_first(so_far(view))]
    elif way == BY_VOTER:
        _ballots(prompt, view, vote, asked, seat)
    elif way == BY_TARGET:
        _by_target(prompt, view, vote, asked, seat)
    else:
        _counts(prompt, view, {question.kind: question for question in asked})
    if not (vote.verdict and begun):
        return prompt
    leaders, election = words.in_brief(vote.leaders), view.part == "election"
    result = words.tr(f"result-{vote.verdict}", players=leaders, election=election)
    if way == BY_TARGET and not vote.ruled:
        # Seats still take ballots, so the hint stays until every one is in.
        if not _yet_to_vote(vote, besides=seat):
            prompt.hint = result
        if seat is None and vote.ballots:
            prompt.cue, prompt.picked = Cue("", result), vote.leaders
    elif (seat is None or vote.ruled) and not (abstain and prompt.awake):
        prompt.cue, prompt.hint = Cue("", result), tr("hidden-private")
        prompt.picked, prompt.scripted = vote.leaders, False
    return prompt


def _by_target(
    prompt: Prompt, view: View, vote: VoteView, asked: Sequence[Question], target: int | None
) -> None:
    """First a target is clicked, and then all who point at them."""
    words = Wording.at(view)
    prompt.notes, prompt.scripted = by_target(so_far(view), words), not vote.ballots
    prompt.targets = {suspect: VoteBy(BY_TARGET, suspect) for suspect in view.suspects}
    prompt.hint = tr("hidden-hint-target")
    if vote.ballots:
        prompt.hint = tr("hidden-hint-next-target", abstain=view.may_abstain)
    if target is None:
        return
    behind = backers(target, vote.ballots.items())
    prompt.awake, prompt.picked, prompt.hint = (target,), tuple(behind), tr("hidden-hint-backers")
    heading = tr("hidden-who-votes-for", player=words.numbers([target]))
    prompt.cue = Cue("", heading, words.numbers(behind) if behind else "")
    for ballot in (each for each in asked if each.kind == "ballot"):
        assert isinstance(ballot.actor, int)
        prompt.targets[ballot.actor] = Answer(
            ballot.key, None if ballot.actor in behind else target
        )
    done = VoteBy(BY_TARGET)
    if not _yet_to_vote(vote, besides=target):
        prompt.passing = Option("cancel", tr("hidden-another-target"), done)
        return
    others = next(each for each in asked if each.kind == "others")
    prompt.passing = Option("the-others", tr("hidden-the-others"), Answer(others.key, target))
    prompt.main = Option("next", tr("hidden-that-is-all"), done)


def _yet_to_vote(vote: VoteView, *, besides: int | None) -> list[int]:
    return [each for each in vote.voters if each not in vote.ballots and each != besides]


def _counts(prompt: Prompt, view: View, kinds: dict[str, Question]) -> None:
    tally, rest, words = kinds["counts"], kinds.get("rest"), Wording.at(view)
    assert isinstance(tally.shape, Tally)
    left = tally.shape.total - sum(count for _, count in view.counts)
    for suspect, count in view.counts:
        who, to = words.who(suspect), partial(Count, tally.key, suspect)
        prompt.targets[suspect], prompt.back[suspect] = to(count + 1), to(count - 1)
        all_left = Answer(rest.key, suspect) if rest else to(count + left)
        options = (
            Option("minus", tr("hidden-one-fewer", player=who), prompt.back[suspect]),
            Option("plus", tr("hidden-one-more", player=who), prompt.targets[suspect]),
            Option(f"rest-{suspect}", tr("hidden-rest-to", player=who), all_left if left else None),
        )
        prompt.rows.append(Row(suspect, who, options, typed=to(count)))


def _ballots(
    prompt: Prompt, view: View, vote: VoteView, asked: Sequence[Question], voter: int | None
) -> None:
    voters, words = vote.voters, Wording.at(view)
    waiting = _yet_to_vote(vote, besides=None)
    # Someone who was passed over may not be voting at all, so the turn goes on round the ring.
    after = voters[voters.index([*vote.ballots][-1]) :] if vote.ballots else ()
    voter = voter or next((each for each in (*after, *waiting) if each in waiting), None)
    prompt.scripted = voter is not None
    at = voters.index(voter) if voter else 0
    for name, turn in (("earlier-voter", -1), ("later-voter", 1)):
        turn_to = VoteBy(BY_VOTER, voters[(at + turn) % len(voters)])
        abstains = view.may_abstain and turn > 0 and voter in waiting
        prompt.options.append(
            Option(name, tr("hidden-abstains" if abstains else f"hidden-{name}"), turn_to)
        )
    if voter is None:
        prompt.notes = [words.counts([count]) for count in view.counts if count[1]]
        return
    prompt.awake, prompt.picked = (voter,), players((vote.ballots.get(voter),))
    prompt.cue = Cue("icons/vote", words.who(voter), tr("hidden-whose-vote"))
    prompt.hint = tr("hidden-yet-to-vote", players=words.in_brief(waiting)) if waiting else ""
    key = next(question.key for question in asked if question.actor == voter)
    prompt.targets = {suspect: Answer(key, suspect) for suspect in view.suspects}
