"""What one player is asked on their own phone. It is made from their own view and turn."""

from collections.abc import Sequence

from engine.hidden.game import HiddenGame
from engine.hidden.roles import PACK
from engine.hidden.turn import Turn
from engine.hidden.views import View
from engine.questions import Question, Value

from ..play.commands import Answer, Command, OwnAnswer
from ..play.prompt import Option, Prompt, players
from ..text.words import tr
from .commands import Spoken
from .day_prompts import offer_accusation
from .wording import Wording


def look_prompt(asked: Sequence[Question]) -> Prompt:
    for look in (each for each in asked if each.kind == "look"):
        return Prompt(
            hint=tr("phone-look"), main=Option("seen", tr("phone-seen"), Answer(look.key))
        )
    return Prompt()


def ballot_prompt(game: HiddenGame, view: View, seat: int) -> Prompt:
    vote, ballot = view.vote, game.mask_for("envelope", seat)
    assert vote
    count = tr("hidden-votes-of", count=len(vote.handed_in), voters=len(vote.voters))
    if ballot is None:
        return Prompt(hint=count)
    prompt = Prompt(hint=f"{tr('phone-ballot-in' if vote.envelopes else 'phone-ballot')}\n{count}")
    prompt.targets = {each: OwnAnswer(ballot.key, each) for each in view.suspects}
    prompt.picked = players(tuple(vote.envelopes.values()))
    if view.may_abstain:
        abstains = vote.envelopes == {seat: None}
        prompt.passing = Option(
            "abstain", tr("phone-abstain"), OwnAnswer(ballot.key, None), on=abstains
        )
    return prompt


def floor_prompt(
    game: HiddenGame, view: View, asked: Sequence[Question], seat: int, *, speaks: bool
) -> Prompt:
    """With no moderator, players accuse, and end their own speeches and the discussion."""
    prompt, last_words = Prompt(), next((each for each in asked if each.kind == "accuse"), None)
    if last_words and speaks:
        offer_accusation(prompt, last_words, view.accused, Answer)
    elif (speaks or view.phase == "discussion") and (finger := game.mask_for("finger", seat)):
        offer_accusation(prompt, finger, view.fingers.get(seat), OwnAnswer)
    prompt.hint = tr("phone-accuse") if prompt.targets else tr("phone-speak") if speaks else ""
    if speaks:
        prompt.main = Option("spoken", tr("phone-spoken"), Spoken(seat))
    elif readiness := game.mask_for("ready", seat):
        ready = seat in view.ready
        name = "not-ready" if ready else "ready"
        prompt.passing = Option(
            name, tr(f"phone-{name}"), OwnAnswer(readiness.key, not ready), on=ready
        )
    return prompt


def dark_prompt(game: HiddenGame, view: View, seat: int) -> Prompt:
    """With no moderator. Every player has the same options, whether or not their pick counts.

    Only the hint, and in `aims` the pack's picks, depend on who is awake.
    """
    turn, words = game.turn_for(seat), Wording.at(view)
    if turn.doing != "step":
        awake = tr("phone-with-you", who=words.all_of(turn.awake)) if turn.awake else ""
        return Prompt(hint=awake or tr("phone-eyes-shut"))
    asked, own = game.mask_for("pick", seat), turn.picks.get(seat, "")

    def pick(value: Value) -> Command | None:
        return OwnAnswer(asked.key, value) if asked else None

    prompt = Prompt(subtitle=words.book.name(turn.role), hint=_in_the_step(turn, own, words))
    names = {each.id: each.name for each in view.seats}
    for value in turn.on_offer:
        text = names[value] if isinstance(value, int) else words.option_label(str(value))
        prompt.options.append(Option(f"pick-{value}", text, pick(value), value, on=value == own))
    prompt.passing = Option("pass", tr("hidden-pass"), pick(None), on=own is None)
    if turn.role == PACK:
        prompt.aims = {by: prey for by, prey in turn.picks.items() if prey in turn.options}
    return prompt


def _in_the_step(turn: Turn, own_pick: Value, words: Wording) -> str:
    if turn.signalling:
        given = turn.signal
        return (
            words.signal(given.about, given.player, yes=given.yes)
            if given
            else tr("phone-no-signal")
        )
    if not turn.awake:
        return tr("phone-not-awake")
    if own_pick not in ("", None, *turn.options):
        return tr("phone-cannot-pick")
    if turn.role == PACK:
        return tr("phone-ask-pack", who=words.numbers(turn.awake), bites=turn.wanted)
    things = [words.option(each) for each in turn.options if isinstance(each, str)]
    among = tr("app-comma").join(things) if things else words.numbers(players(turn.options))
    return tr(f"phone-ask-{turn.ability.deed}", among=among, about=turn.ability.about)
