"""The prompts while eyes are open. They are made from a viewer's view and questions alone."""

from collections.abc import Callable, Sequence

from engine.hidden.floor import may_speak
from engine.hidden.views import View
from engine.questions import Question, Value

from ..play.commands import AddTime, Answer, Command, ToggleTimer
from ..play.prompt import Cue, Option, Prompt, players, toggled
from ..text.words import tr
from .commands import ChooseSpeaker, NextSpeaker, Recite, SkipSpeeches, StartSpeeches
from .floor import Floor
from .recitals import with_ballots
from .wording import Wording

_EXTRA_SECONDS = 30


def day_prompt(
    view: View, asked: Sequence[Question], floor: Floor | None, *, timing: bool
) -> Prompt:
    """There is no `floor` while an amend asks about an earlier day."""
    phase, kinds = view.phase, {question.kind: question for question in asked}
    words = Wording.at(view)
    prompt = Prompt(words.tr(f"phase-{phase}"), f"icons/{words.day_icons[phase]}")
    prompt.hint = words.tr(f"hint-{phase}")
    if phase == "dusk":
        prompt.main = Option("next", tr("hidden-to-night"), None)
    if view.speaker is not None:
        prompt.holder, prompt.hint = words.who(view.speaker), words.tr("hint-last_words")
    if accuse := kinds.get("accuse"):
        offer_accusation(prompt, accuse, view.accused, Answer)
    if listing := kinds.get("suspects"):
        legal, prompt.picked = players(listing.options), view.suspects
        prompt.targets = {seat: Answer(listing.key, toggled(view.suspects, seat)) for seat in legal}
        if phase == "discussion":
            prompt.passing = Option(
                "everyone", tr("hidden-suspect-all"), Answer(listing.key, legal)
            )
            prompt.main = Option("next", tr("hidden-to-vote"), None)
    if phase == "discussion":
        prompt.notes = words.reminders(view)
    free = words.is_free_discussion(phase)
    if free:
        prompt.hint = prompt.hint if listing else tr("hidden-hint-no-vote")
    if floor and floor.waiting:
        _give_floor(prompt, view, floor, kinds.get("next"), timing=timing)
    elif floor and free:
        order = Option("order", tr("hidden-speaking-order"), ChooseSpeaker(True), "people")
        prompt.options = [*_timer(timing), order]
        prompt.options += earlier_ballots(view)
    return prompt


def earlier_ballots(view: View) -> list[Option]:
    option = Option("ballots", tr("hidden-ballots"), Recite("ballots"), "vote")
    return [option] if with_ballots(view) else []


def offer_accusation(
    prompt: Prompt, asked: Question, accused: int | None, enter: Callable[[str, Value], Command]
) -> None:
    """A second click takes the accusation back."""
    prompt.picked = players((accused,))
    for seat in players(asked.options):
        prompt.targets[seat] = enter(asked.key, None if seat == accused else seat)


def _timer(timing: bool) -> list[Option]:
    way, icon = ("pause", "pause") if timing else ("start", "play")
    more = tr("hidden-timer-more", seconds=_EXTRA_SECONDS)
    return [
        Option("timer", tr(f"hidden-timer-{way}"), ToggleTimer(), icon),
        Option("more-time", more, AddTime(_EXTRA_SECONDS), "timer"),
    ]


def _give_floor(
    prompt: Prompt, view: View, floor: Floor, go_on: Question | None, *, timing: bool
) -> None:
    """Unless the phase goes on after them, the last speech ends with the rules' own Next."""
    words, (speaker, *later) = Wording.at(view), floor.waiting
    prompt.awake, prompt.options = (speaker,), _timer(timing)
    if view.speaker is None:
        after = (
            tr("hidden-speaks-next", player=words.who(later[0]), count=len(later)) if later else ""
        )
        prompt.cue = Cue("", words.who(speaker), after)
    ends = None if view.phase in words.after_speeches else go_on
    if later or not ends:
        text = tr("hidden-next-speaker" if later else "hidden-speeches-over")
        prompt.main = Option("next", text, NextSpeaker())
        skip = Answer(ends.key) if ends else SkipSpeeches()
        prompt.passing = (
            Option("skip-speeches", tr("hidden-skip-speeches"), skip) if later else None
        )


def order_prompt(view: View, *, clockwise: bool) -> Prompt:
    prompt = Prompt(
        tr("hidden-speaking-order"), "icons/people", hint=tr("hidden-hint-first-speaker")
    )
    prompt.targets = {seat: StartSpeeches(seat) for seat in may_speak(view)}
    prompt.options = [
        Option(name, tr(f"hidden-{name}"), ChooseSpeaker(way), icon, on=way == clockwise)
        for name, way, icon in (("clockwise", True, "redo"), ("anticlockwise", False, "undo"))
    ]
    prompt.passing = Option("cancel", tr("app-cancel"), ChooseSpeaker(None))
    prompt.main = Option("next", tr("hidden-draw-speaker"), StartSpeeches(None))
    prompt.scripted = False
    return prompt


def speeches_prompt(view: View, floor: Floor, *, timing: bool) -> Prompt:
    """Before a runoff. No seat takes a click, which would be taken for a vote."""
    prompt = Prompt(tr("hidden-phase-speeches"), "icons/people", hint=tr("hidden-hint-speeches"))
    _give_floor(prompt, view, floor, None, timing=timing)
    return prompt
