"""The prompts while eyes are shut: the opening and the night."""

from engine.fox.cards import PACK
from engine.fox.game import FoxGame
from engine.fox.night import Night, targets
from engine.fox.opening import Opening
from engine.fox.table import ids
from engine.match import Match
from engine.questions import Question, Some, Value

from ..play.commands import Answer, Command, Correct, Fix, Remark, Repeat, Stay
from ..play.prompt import Cue, Option, Prompt, players, toggled
from ..text.words import interface_first, tr, tr_in
from .box_cards import pull_list
from .commands import Recite, Show
from .pacing import Pacer
from .wording import Wording, art_of, finding_about, letter

# Only an overruled dawn can leave more to revive, and they are clicked on the board.
_MOST_NODS = 4


def _role_prompt(role: str, step: str = "") -> Prompt:
    names = list(dict.fromkeys(tr_in(each, f"card-{role}") for each in interface_first()))
    title = f"{letter(step)} · {names[0]}" if step else names[0]
    return Prompt(title, art_of(role), " ".join(names[1:]))


def opening_prompt(match: Match[FoxGame], opening: Opening, *, on_phones: bool) -> Prompt:
    now = opening.now
    if now in ("draw", "look"):
        prompt = Prompt(tr(f"fox-phase-{now}"), "icons/dice", hint=tr(f"fox-hint-{now}"))
        prompt.options = [Option("teach", tr("fox-teach"), Recite("teach"), "book")]
        if now == "look":
            prompt.main = Option("next", tr("fox-pass-round"), Show("look"))
            prompt.scripted = False
            if on_phones:
                who = Wording.of(match.game).in_brief(opening.yet_to_look)
                prompt.hint, prompt.notes = (
                    tr("phone-hint-look"),
                    [tr("phone-waiting-for", who=who)],
                )
            return prompt
        prompt.notes = pull_list(opening.table.deck, opening.table.cards)
        if match.offering("latecomer"):
            late = Option("latecomer", tr("fox-menu-join"), Fix("join"), "plus")
            prompt.options.append(late)
        return prompt
    if now in ("story", "shut", "begin"):
        return Prompt(tr(f"fox-phase-{now}"), "icons/book", hint=tr(f"fox-hint-{now}"))

    prompt = _role_prompt(now)
    question = match.asking("pack", "holder")
    if question is None:
        prompt.awake = ids(opening.table.pack()) if now == PACK else ()
        prompt.hint = tr("fox-hint-meet")
        return prompt
    if now == PACK:
        prompt.picked = opening.pack
        prompt.hint = tr("fox-hint-pack", count=len(opening.pack), wanted=opening.pack_size)
        too_many = Remark("fox-too-many-woke", {"wanted": opening.pack_size})
        for seat in players(question.options):
            pack = toggled(opening.pack, seat)
            fits = len(pack) <= opening.pack_size
            prompt.targets[seat] = Answer(question.key, pack) if fits else too_many
        prompt.options = _if_nobody_wakes()
    else:
        _ask_holder(prompt, question, "next")
    return prompt


def _ask_holder(prompt: Prompt, question: Question, then: str = "") -> None:
    prompt.hint, prompt.options = tr("fox-hint-holder"), _if_nobody_wakes()
    prompt.targets = {p: Answer(question.key, p, then) for p in players(question.options)}


def _if_nobody_wakes() -> list[Option]:
    return [
        Option("call-again", tr("fox-call-again"), Repeat(), "repeat"),
        Option("redeal", tr("fox-menu-redeal"), Correct("redeal"), "dice"),
    ]


def unknown_card_prompt(question: Question, wording: Wording) -> Prompt:
    """Somebody has gone, or the game is ended, before the first night has shown every card."""
    if isinstance(question.actor, int):
        prompt = Prompt(wording.who(question.actor), "cards/back", hint=tr("fox-hint-look-at"))
        prompt.picked = (question.actor,)
        prompt.main = Option("next", tr("fox-enter-card"), Fix("look"))
    else:
        prompt = _role_prompt(str(question.actor))
        prompt.hint = tr("fox-hint-look-for")
        prompt.targets = {seat: Answer(question.key, seat) for seat in players(question.options)}
    prompt.scripted = False
    return prompt


def night_prompt(match: Match[FoxGame], night: Night, pacer: Pacer) -> Prompt:
    wording = Wording.of(match.game)
    if night.step == "A":
        hint = "" if pacer.goes_on_by_itself else tr("fox-hint-nightfall")
        return Prompt(f"A · {tr('fox-step-A')}", "icons/moon", hint=hint)
    if night.step == "O":
        return _dawn_prompt(night, wording)

    prompt = _role_prompt(night.role, night.step)
    if question := match.asking("holder"):
        _ask_holder(prompt, question)
        return prompt
    prompt.holder, card = wording.in_brief(ids(night.actors())), night.table.cards.get(night.role)
    # Not every moderator knows the table's own cards by heart.
    prompt.notes = [tr(f"power-{card.id}")] if card and card.own else []
    if night.walking:
        shoulder = night.shoulder()
        prompt.cue = Cue("gestures/walk", tr("fox-walk"), tr("fox-walk-note"))
        if shoulder is not None:
            prompt.cue = Cue("gestures/tap", wording.who(shoulder), tr("fox-tap-note"))
            prompt.picked = (shoulder,)
    elif night.dummy:
        why = tr(f"fox-dummy-{night.why_dummy()}")
        prompt.cue = Cue("icons/timer", tr("fox-dummy", seconds=pacer.seconds), why)
        prompt.lit = pacer.nearly_over
    elif question := match.asking("choice"):
        # The sleep call comes before the tap on the shoulder, so the click itself brings it on.
        taps = card and card.taps and not pacer.hands_free
        _offer_choice(prompt, night, question, wording, "next" if taps else "")
    prompt.hint = "\n".join(map(wording.meeting, night.meetings())) or prompt.hint
    if night.deed == "cancel":
        prompt.options = [Option("vixen", tr("fox-show-vixen"), Show("vixen"), "peek")]
    return prompt


def _offer_choice(
    prompt: Prompt, night: Night, question: Question, wording: Wording, then: str
) -> None:
    role, chosen = night.role, night.choices.get(night.role)

    def choose(value: Value) -> Command:
        same = role in night.choices and value == chosen
        return Stay() if same else Answer(question.key, value, then)

    legal = players(question.options)
    prompt.awake, prompt.picked = ids(night.actors()), targets(chosen)
    prompt.hint = tr("fox-hint-choose") if legal else tr("fox-hint-answer")
    passed = role in night.choices and not chosen
    prompt.passing = Option("pass", tr("fox-pass"), choose(() if role == PACK else None), on=passed)
    if isinstance(question.shape, Some):
        most = question.shape.most
        prompt.hint = tr("fox-hint-bites", count=most)
        prompt.targets = {p: choose(toggled(prompt.picked, p)[-most:] or (p,)) for p in legal}
    else:
        prompt.targets = {seat: choose(seat) for seat in legal}
    if night.deed == "forecast":
        prompt.options = [
            Option(str(side), tr(f"fox-forecast-{side}"), choose(side), on=side == chosen)
            for side in question.options
            if side
        ]
    if night.deed == "revive":
        prompt.passing = prompt.passing._replace(text=tr("fox-gesture-shake"))
        prompt.hint = tr("fox-hint-revive", count=len(legal))
        for seat in legal[:_MOST_NODS]:
            text = tr("fox-revive", player=wording.who(seat))
            prompt.options.append(Option(f"nod-{seat}", text, choose(seat), on=seat == chosen))
    if role in night.choices:
        prompt.hint = tr("fox-hint-chosen", choice=wording.value(question, chosen))
    if (yes := night.signal()) is not None:
        cards = night.table.cards
        sign, meaning = cards.gesture(role, yes), finding_about(role, cards)
        note = tr(f"fox-signal-{meaning}", player=wording.who(prompt.picked[0]), yes=yes)
        prompt.cue, prompt.hint = Cue(f"gestures/{sign}", tr(f"fox-gesture-{sign}"), note), ""


def _dawn_prompt(night: Night, wording: Wording) -> Prompt:
    dawn = night.result()
    prompt = Prompt(f"O · {tr('fox-step-O')}", "icons/sun", tr("fox-private"), scripted=False)
    # What the moderator has to rule on comes first.
    reasons = sorted(dawn.reasons, key=lambda reason: reason.kind != "by_hand")
    prompt.notes = [wording.sentence(reason) for reason in reasons] or [tr("fox-quiet-night")]
    prompt.hint = tr("fox-hint-by-hand") if reasons and reasons[0].kind == "by_hand" else ""
    fates = [wording.fate(*fate) for fate in dawn.fates]
    ruled = night.ruling is not None
    prompt.cue = Cue("", tr("fox-dawn-result", ruled=ruled), "\n".join(fates) or tr("fox-all-safe"))
    prompt.picked = tuple(player for player, _ in dawn.fates)
    prompt.passing = Option("overrule", tr("fox-overrule"), Fix("rule_dawn"))
    return prompt
