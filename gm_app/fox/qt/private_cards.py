"""Screens that a player is shown. They fill the window, and the only way out is the cover."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.questions import Value

from ...text.words import LANGUAGES, tr, tr_in
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import ENTER_KEYS, STRETCH, add, button, column, label, row
from ...ui.widgets.theme import px
from ...ui.window.overlays import PlayersScreen
from ..moderator_state import Sitting
from ..wording import Wording


def _both(key: str, between: str = "  ") -> str:
    """The player may read either language."""
    return between.join(tr_in(language, key) for language in LANGUAGES)


def show_vixen(sitting: Sitting) -> None:
    """A dummy gets the same card, so that nobody can tell from the laptop's glow or travels."""
    session = sitting.session
    question = session.match.asking("choice")
    harms = [harm for harm in question.options if harm] if question else []
    screen = PlayersScreen(sitting.shell, sitting.shell.cover)

    def choose(harm: Value) -> None:
        # Her sleep call comes with the choice, so her eyes are shut before the cover lifts.
        screen.dismiss()
        if question:
            session.answer(question.key, harm, then="next")
        elif go_on := session.match.asking("next"):
            session.answer(go_on.key)

    offers = row(STRETCH, gap=16)
    for harm in harms:
        text = _both(f"fox-harm-{harm}", "\n")
        offer = button(text, partial(choose, harm), "large", icon=str(harm), name=f"cancel-{harm}")
        offer.setIconSize(offer.iconSize() * 2)
        offer.setMinimumSize(px(140), px(96))
        add(offers, offer)
    add(offers, STRETCH)
    keep = button(_both("fox-vixen-keep"), partial(choose, None), "large", name="keep-power")
    screen.setLayout(
        column(
            STRETCH,
            row(STRETCH, Picture("cards/darth_vixen", 150), STRETCH),
            label(_both("card-darth_vixen"), "display", centre=True),
            label(
                _both("fox-vixen-aimed" if harms else "fox-vixen-safe", "\n"), "large", centre=True
            ),
            offers,
            row(STRETCH, keep, STRETCH),
            STRETCH,
            label(tr("fox-vixen-hint"), "small", centre=True),
            gap=16,
            margin=16,
        )
    )
    sitting.shell.lay_over(screen)


def pass_round(sitting: Sitting) -> None:
    sitting.shell.lay_over(CardViewer(sitting))


class CardViewer(PlayersScreen):
    """A card shows only while a button is held, so a double click cannot give one away."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.shell, sitting.shell.cover)
        self._session = sitting.session
        self._card = ""
        self._who, self._name = label("", "display", centre=True), label("", "title", centre=True)
        self._power = label("", "large", centre=True)
        self._power.setFixedHeight(px(64))
        self._art = Picture("cards/back", 190)
        self._hold = button(_both("fox-look-hold"), None, "large", icon="peek", name="hold")
        self._hold.pressed.connect(partial(self._turn, face_up=True))
        self._hold.released.connect(partial(self._turn, face_up=False))
        self._seen = button(_both("fox-look-seen"), self._pass_on, "large", name="seen")
        for control in (self._hold, self._seen):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(
            column(
                STRETCH,
                self._who,
                row(STRETCH, self._art, STRETCH),
                self._name,
                self._power,
                row(STRETCH, self._hold, 40, self._seen, STRETCH),
                STRETCH,
                label(tr("app-moderator-leaves"), "small", centre=True),
                margin=16,
            )
        )
        self._call_next()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Space:
            self._turn(face_up=True)
        elif (
            event.key() in ENTER_KEYS
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self._seen.click()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._turn(face_up=False)

    def _call_next(self) -> None:
        question = self._session.match.asking("look")
        if question is None or not isinstance(question.actor, int):
            self.dismiss()
            return
        self._card = self._session.game.table.players[question.actor].card
        self._who.setText(Wording.of(self._session.game).who(question.actor))
        self._turn(face_up=False)
        self._seen.setEnabled(False)

    def _turn(self, *, face_up: bool) -> None:
        self._art.show_art(f"cards/{self._card if face_up else 'back'}")
        self._name.setText(_both(f"card-{self._card}" if face_up else "fox-look-alone"))
        self._power.setText(_both(f"power-{self._card}", "\n") if face_up else "")
        if face_up:
            self._seen.setEnabled(True)

    def _pass_on(self) -> None:
        if question := self._session.match.asking("look"):
            self._session.answer(question.key)
        self._call_next()
