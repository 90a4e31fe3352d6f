"""What Werewolf adds to the prompt of a night step."""

from collections.abc import Callable

from engine.hidden.roles import PACK
from engine.hidden.turn import Turn
from engine.hidden.views import View
from engine.questions import Value

from ..hidden.wording import Wording
from ..play.commands import Command
from ..play.prompt import Cue, Option, Prompt
from ..text.words import tr


def dress(prompt: Prompt, turn: Turn, view: View, choose: Callable[[Value], Command]) -> None:
    words, step = Wording.at(view), turn.when.step
    if turn.to_learn:
        _ask_who_woke(prompt, turn, view, words)
        return
    if turn.doing != "step" or turn.dummy:
        return
    # The Witch and the Machine Wolf choose a deed and a player. A click on a seat is enough.
    deeds = [each for each in turn.options if isinstance(each, tuple)]
    for deed, seat in deeds:
        if deed != "antidote" and isinstance(seat, int):
            prompt.targets[seat] = choose((deed, seat))
            if not turn.chosen:
                prompt.hint = tr(f"werewolf-hint-{deed}")
    if step == "witch":
        _offer_potions(prompt, turn, view, words, choose)
    elif turn.ability.picks == 2 and len(turn.picked) < 2 and turn.choice != ():
        prompt.hint = tr("werewolf-hint-pair", count=len(turn.picked))
    elif step == "hidden_wolf" and view.round == 1:
        prompt.hint = tr("werewolf-hint-thumbs")
    elif not (turn.options or turn.signal):
        idle = {"show": "seen", "meet": "lovers"}.get(turn.ability.deed, "no-sign")
        prompt.cue = Cue("", tr(f"werewolf-cue-{idle}"), tr(f"werewolf-cue-{idle}-note"))


def _ask_who_woke(prompt: Prompt, turn: Turn, view: View, words: Wording) -> None:
    card = turn.to_learn
    known = sum(each.sure and each.card == card for each in view.secrets.values())
    wanted = view.deck.count(card)
    note = tr("werewolf-woke-so-far", count=known, wanted=wanted) if wanted > 1 else ""
    who = tr("werewolf-who-is", card=words.book.name(card), wanted=wanted)
    prompt.cue = Cue(words.book.art(card), who, note)
    prompt.awake = turn.awake if turn.role == PACK else ()


def _offer_potions(
    prompt: Prompt, turn: Turn, view: View, words: Wording, choose: Callable[[Value], Command]
) -> None:
    marks = dict(view.secrets[turn.awake[0]].marks)
    antidote, poison = "has_antidote" in marks, "has_poison" in marks
    left = [tr("werewolf-antidote-left", has=antidote), tr("werewolf-poison-left", has=poison)]
    prompt.holder = " · ".join([prompt.holder, *left])
    victim = turn.signal.player if turn.signal else None
    if victim is None:
        why = "no-victim" if antidote else "no-antidote"
        prompt.cue = Cue(
            "gestures/shake", tr(f"werewolf-cue-{why}"), tr(f"werewolf-cue-{why}-note")
        )
    elif (cure := ("antidote", victim)) in turn.options:
        text = tr("werewolf-use-antidote", player=words.numbers([victim]))
        prompt.options = [Option("antidote", text, choose(cure), "antidote", turn.choice == cure)]
        if not (poison or turn.chosen):
            prompt.hint = ""
    else:
        prompt.hint = "\n".join(filter(None, (tr("werewolf-hint-not-herself"), prompt.hint)))
    if prompt.passing:
        prompt.passing = prompt.passing._replace(text=tr("werewolf-no-potion"))
