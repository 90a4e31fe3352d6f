"""What one player is asked on their own phone. It is made from their own view and turn."""

from collections.abc import Sequence

from engine.hidden.game import HiddenGame
from engine.hidden.roles import PACK
from engine.hidden.turn import Turn, targets
from engine.hidden.views import View
from engine.questions import Question, Value

from ..play.commands import Answer, Command, OwnAnswer
from ..play.prompt import Option, Prompt, players, toggled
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
    prompt.hint = tr("phone-accuse") if prompt.targets else ""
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

    Only the hint depends on who is awake, and with eyes shut the pack's picks in `aims`.
    """
    turn, words = game.turn_for(seat), Wording.at(view)
    if turn.doing not in ("step", "wave"):
        awake = tr("phone-with-you", who=words.all_of(turn.awake)) if turn.awake else ""
        return Prompt(hint=awake or tr("phone-wait" if view.setup.at_once else "phone-eyes-shut"))
    asked, own = game.mask_for("pick", seat), turn.picks.get(seat, "")
    prompt = Prompt(subtitle=_heading(turn, words), hint=_in_the_dark(turn, own, words))
    if not turn.on_offer:
        return prompt
    in_pairs = turn.ability.picks > 1 and turn.doing == "step"
    lit = targets(own) if in_pairs else (own,)

    def pick(value: Value) -> Command | None:
        if in_pairs:
            value = toggled(targets(own), value)[-2:] if isinstance(value, int) else ()
        return OwnAnswer(asked.key, value) if asked else None

    names = {each.id: each.name for each in view.seats}
    for value in turn.on_offer:
        text = names[value] if isinstance(value, int) else words.option_label(str(value))
        prompt.options.append(Option(f"pick-{value}", text, pick(value), value, on=value in lit))
    prompt.passing = Option("pass", tr("hidden-pass"), pick(None), on=own in (None, ()))
    if turn.role == PACK and turn.doing == "step":
        prompt.aims = {by: prey for by, prey in turn.picks.items() if prey in turn.pickable}
    return prompt


def _heading(turn: Turn, words: Wording) -> str:
    if turn.doing == "step":
        return words.book.name(turn.role)
    at, count = turn.wave
    return tr("phone-reading") if turn.signalling else tr("phone-wave", at=at, count=count)


def _in_the_dark(turn: Turn, own_pick: Value, words: Wording) -> str:
    told = list(map(words.finding, turn.findings))
    if turn.signalling:
        nothing = "phone-quiet-night" if turn.doing == "wave" else "phone-no-signal"
        return " ".join(told) or tr(nothing)
    if not turn.pickable:
        idle = "phone-suspect" if turn.doing == "wave" else "phone-not-awake"
        return " ".join(told) or tr(idle)
    picked = own_pick if isinstance(own_pick, tuple) else (own_pick,)
    if set(picked) - {"", None, *turn.pickable} or set(picked) & set(turn.picked):
        return tr("phone-cannot-pick")
    # The pack's question says who they are.
    return " ".join([*(told if turn.role != PACK else ()), _question(turn, words)])


def _question(turn: Turn, words: Wording) -> str:
    if turn.role != PACK:
        things = [words.option(each) for each in turn.pickable if isinstance(each, str)]
        among = tr("app-comma").join(things) if things else words.numbers(players(turn.pickable))
        return words.question_on_phone(turn, among)
    question = words.shared("phone-ask-pack", who=words.numbers(turn.awake), bites=turn.wanted)
    # With eyes open, marks on the tiles could be seen from the next chair, so these are words.
    picks = turn.picks if turn.doing == "wave" else {}
    arrows = []
    for prey in players(tuple(dict.fromkeys(picks.values()))):
        mates = sorted(words.number(by) for by, pick in picks.items() if pick == prey)
        arrows.append(tr("phone-arrow", by=",".join(map(str, mates)), prey=words.number(prey)))
    return " ".join([question, *arrows])
