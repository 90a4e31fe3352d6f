"""The prompts while eyes are shut: the opening and the night."""

from functools import partial

from engine.fox.cards import CARDS, PACK, gesture
from engine.fox.night import Night, targets
from engine.fox.opening import Opening
from engine.fox.table import ids
from engine.questions import Question, Some, Value

from ..text.words import interface_first, tr, tr_in
from .box_cards import pull_list
from .moderator_state import Sitting
from .prompt import Cue, Option, Prompt, players, toggled
from .qt import corrections, private_cards
from .qt.step_list import art_of
from .script import letter
from .wording import Wording


def _role_prompt(role: str, step: str = "") -> Prompt:
    names = [tr_in(language, f"card-{role}") for language in interface_first()]
    title = f"{letter(step)} · {names[0]}" if step else names[0]
    return Prompt(art_of(role), title, names[1])


def opening_prompt(sitting: Sitting, opening: Opening) -> Prompt:
    session, now = sitting.session, opening.now
    if now == "draw":
        late = partial(corrections.seat_latecomer, sitting)
        prompt = Prompt("icons/dice", tr("fox-phase-draw"), notes=pull_list(opening.table.deck))
        prompt.hint = tr("fox-hint-draw")
        if session.match.offering("join"):
            prompt.options = [Option("latecomer", tr("fox-menu-join"), late, icon="plus")]
        return prompt
    if now == "look":
        prompt = Prompt(
            "icons/dice", tr("fox-phase-look"), hint=tr("fox-hint-look"), scripted=False
        )
        prompt.go_on = partial(private_cards.pass_round, sitting)
        prompt.go_on_text = tr("fox-pass-round")
        return prompt
    if now in ("story", "begin"):
        return Prompt("icons/book", tr(f"fox-phase-{now}"), hint=tr(f"fox-hint-{now}"), gate=True)

    prompt = _role_prompt(now)
    question = session.match.asking("pack", "holder")
    if question is None:
        prompt.awake = ids(opening.table.pack()) if now == PACK else ()
        prompt.hint = tr("fox-hint-meet")
        return prompt
    prompt.legal = players(question.options)
    if now == PACK:
        prompt.picked = opening.pack
        prompt.hint = tr("fox-hint-pack", count=len(opening.pack), wanted=opening.pack_size)

        def mark(player: int) -> None:
            if question.shape.fits(pack := toggled(opening.pack, player)):
                session.answer(question.key, pack)
            else:
                sitting.shell.mention(tr("fox-too-many-woke", wanted=opening.pack_size))

        prompt.pick = mark
    else:
        prompt.hint = tr("fox-hint-holder")
        prompt.pick = partial(session.answer, question.key, then="next")
    prompt.options = [
        Option("call-again", tr("fox-call-again"), sitting.shell.repeat, icon="repeat"),
        Option("redeal", tr("fox-menu-redeal"), partial(session.correct, "redeal"), icon="dice"),
    ]
    return prompt


def night_prompt(sitting: Sitting, night: Night) -> Prompt:
    wording = Wording.of(sitting.session.game)
    if night.step == "A":
        hint = "" if sitting.pacer.goes_on_by_itself else tr("fox-hint-nightfall")
        return Prompt("icons/moon", f"A · {tr('fox-step-A')}", hint=hint, gate=True)
    if night.step == "O":
        return _dawn_prompt(sitting, night, wording)

    prompt = _role_prompt(night.role, night.step)
    prompt.holder = wording.in_brief(ids(night.actors()))
    if night.walking:
        shoulder = night.shoulder()
        prompt.cue = Cue("gestures/walk", tr("fox-walk"), tr("fox-walk-note"))
        if shoulder is not None:
            prompt.cue = Cue("gestures/tap", wording.who(shoulder), tr("fox-tap-note"))
            prompt.picked = (shoulder,)
    elif night.dummy:
        why = tr(f"fox-dummy-{night.why_dummy()}")
        prompt.cue = Cue("icons/timer", tr("fox-dummy", seconds=sitting.pacer.pause.seconds), why)
        prompt.lit = not sitting.pacer.waiting
    elif question := sitting.session.match.asking("choice"):
        _offer_choice(prompt, sitting, night, question, wording)
    if night.role == "darth_vixen":
        show = partial(private_cards.show_vixen, sitting)
        prompt.options = [Option("vixen", tr("fox-show-vixen"), show, icon="peek")]
    return prompt


def _offer_choice(
    prompt: Prompt, sitting: Sitting, night: Night, question: Question, wording: Wording
) -> None:
    role, chosen = night.role, night.choices.get(night.role)
    # The sleep call comes before the tap on the shoulder, so the click itself brings it on.
    taps = role != PACK and CARDS[role].taps and not sitting.shell.preferences.now.hands_free

    def choose(value: Value) -> None:
        if role not in night.choices or value != chosen:
            sitting.session.answer(question.key, value, then="next" if taps else "")

    prompt.awake = ids(night.actors())
    prompt.legal, prompt.picked = players(question.options), targets(chosen)
    prompt.pick = choose
    prompt.hint = tr("fox-hint-choose") if prompt.legal else tr("fox-hint-answer")
    passed = role in night.choices and not chosen
    passing = partial(choose, () if role == PACK else None)
    prompt.passing = Option("pass", tr("fox-pass"), passing, passed)
    if isinstance(question.shape, Some):
        most = question.shape.most
        prompt.hint = tr("fox-hint-bites", count=most)
        prompt.pick = lambda player: choose(toggled(prompt.picked, player)[-most:] or (player,))
    if role == "gypsy_woman":
        prompt.options = [
            Option(str(side), tr(f"fox-forecast-{side}"), partial(choose, side), side == chosen)
            for side in question.options
            if side
        ]
    if role in night.choices:
        prompt.hint = tr("fox-hint-chosen", choice=wording.value(question, chosen))
    if (yes := night.signal()) is not None:
        sign = gesture(role, yes)
        meaning = "special" if role == "wesley_clucker" else "fox"
        note = tr(f"fox-signal-{meaning}", player=wording.who(prompt.picked[0]), yes=yes)
        prompt.cue, prompt.hint = Cue(f"gestures/{sign}", tr(f"fox-gesture-{sign}"), note), ""


def _dawn_prompt(sitting: Sitting, night: Night, wording: Wording) -> Prompt:
    dawn = night.result()
    prompt = Prompt("icons/sun", f"O · {tr('fox-step-O')}", tr("fox-private"))
    prompt.notes = [wording.sentence(reason) for reason in dawn.reasons] or [tr("fox-quiet-night")]
    fates = [wording.fate(*fate) for fate in dawn.fates]
    ruled = night.ruling is not None
    prompt.cue = Cue("", tr("fox-dawn-result", ruled=ruled), "\n".join(fates) or tr("fox-all-safe"))
    prompt.picked = tuple(player for player, _ in dawn.fates)
    overrule = partial(corrections.overrule_dawn, sitting, night)
    prompt.passing = Option("overrule", tr("fox-overrule"), overrule)
    return prompt
