"""Make a card: the form, and beside it the card with what it will do."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QLineEdit, QWidget

from engine.hidden.setup import BY_HAND, LONGEST_NAME, LONGEST_TEXT, OwnCard
from engine.questions import Refused

from ....play.host import GameHost
from ....play.labelled import FileRefused
from ....storage.library import LibraryError
from ....text.words import LANGUAGES, interface_language, refusal, tr
from ....ui.widgets import art, kit
from ....ui.widgets.art import Picture
from ....ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ....ui.widgets.theme import px
from ....ui.widgets.titled_screen import TitledScreen
from ....ui.window.files import PICTURES, ask_to_open
from ....ui.window.stage import Stage
from ...draft import HiddenDraft
from ...looks import name_of, picture_of
from ...own import shelf, unsaved
from ...own.making import Making
from .pictures import picture_in
from .sets import keep

# The id of the card while its call is heard. No other card can have it.
_HEARD = "look"
_DEEDS_A_ROW = 5
_ICONS = {"": "moon", "inspect_special": "peek"}


def edit_card(
    stage: Stage, host: GameHost, draft: HiddenDraft, card: OwnCard | None = None
) -> None:
    card = card or draft.workshop.blank
    try:
        shelf.check_room(len({each.id for each in (*draft.own, card)}))
    except Refused as error:
        stage.notify(refusal(error))
        return
    making = Making(draft, card, unsaved.as_left(host.library, draft.workshop, card))
    stage.visit(partial(CardEditor, stage, host, making))


class CardEditor(TitledScreen):
    takes = "picture"

    def __init__(self, stage: Stage, host: GameHost, making: Making, back: kit.Action) -> None:
        saved = making.card.id
        title = tr("own-edit", name=making.draft.book.name(saved)) if saved else tr("own-make")
        super().__init__(title, self._leave_unsaved)
        self._to_the_deck = back
        self._stage, self._host, self._making = stage, host, making
        self._workshop = making.draft.workshop
        # By the part of the card that they set, and then by its value.
        self._choices: dict[str, dict[str, QAbstractButton]] = {}
        self._switches = {
            part: kit.switch(tr(key), False, partial(self._switch, part), name=key)
            for part, key in (("once", "own-once"), ("picks_self", "own-picks-self"))
        }
        self._face, self._name = Picture("", 150), label("", "title", centre=True)
        self._does, self._problem = label("", centre=True), label("", "muted", centre=True)
        self._does.setObjectName("does")
        self._text = label("", "muted", centre=True)
        self._hear = button(tr("own-hear"), self._call, icon="voice", name="hear")
        self._save = button(tr("own-save"), self._finish, "primary", name="save-card")
        self._discard = button(
            tr("own-discard"), self._start_over, "quiet", icon="undo", name="discard-changes"
        )
        kit.add(self.bar, self._discard)
        if saved:
            kit.add(
                self.bar,
                button(tr("own-delete"), self._delete, "quiet", icon="trash", name="delete-card"),
            )
        kit.add(
            self.bar,
            button(tr("app-other-language"), stage.switch_language, "quiet", icon="language"),
        )
        kit.add(self.body, grow(frame(self._form())), frame(self._card(), width=374))
        self._refresh()

    def take_file(self, path: Path) -> None:
        try:
            self._set(picture=picture_in(path))
        except FileRefused as error:
            self._stage.notify(str(error))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in kit.ENTER_KEYS and kit.with_ctrl(event):
            self._save.click()
        else:
            super().keyPressEvent(event)

    def _form(self) -> QLayout:
        making, workshop = self._making, self._workshop
        sides, allowed = workshop.side_names(), workshop.rules.deeds
        deeds = {deed: tr("own-deed-name", deed=deed or "none") for deed in ("", *allowed)}
        last_of = {workshop.step_name(step): step for step in allowed[BY_HAND]}
        steps = {step: name for name, step in last_of.items()}
        pictures = {
            name: _pictured(
                name, self._picture_name(name), partial(self._set, picture=name), f"picture-{name}"
            )
            for name in workshop.pictures()
        }
        for each in pictures.values():
            each.setCheckable(True)
        self._choices["picture"] = dict(pictures)
        of_deeds = self._choose("deed", deeds, making.give_deed)
        rows: dict[str, QLayout] = {
            "name": row(*self._fields("name", LONGEST_NAME)),
            **({"start-from": row(*self._models(), STRETCH, gap=6)} if workshop.models else {}),
            "side": row(
                *self._choose("side", sides, lambda side: making.change(side=side)), STRETCH, gap=6
            ),
            "deed": column(
                kit.grid(of_deeds, _DEEDS_A_ROW)
                if len(deeds) >= _DEEDS_A_ROW
                else row(*of_deeds, STRETCH, gap=6),
                row(*self._switches.values(), STRETCH, gap=24),
            ),
            "step": row(*self._choose("step", steps, making.call_around), STRETCH, gap=6),
            "text": column(*self._fields("text", LONGEST_TEXT), gap=6),
            "picture": kit.grid(pictures.values(), 18, gap=0),
        }
        for deed, control in self._choices["deed"].items():
            control.setIcon(art.icon(_ICONS.get(deed, deed)))
            control.setText(f" {control.text()}")
        form = kit.grid((), 2, gap=14)
        form.setColumnStretch(1, 1)
        for at, (part, controls) in enumerate(rows.items()):
            heading = label(tr(f"own-{part}"), "muted", wrap=False)
            heading.setFixedHeight(px(38))
            form.addWidget(heading, at, 0, Qt.AlignmentFlag.AlignTop)
            form.addLayout(controls, at, 1)
        return column(form, STRETCH, margin=18)

    def _models(self) -> list[QWidget]:
        book, blank = self._making.draft.book, partial(self._start_from, self._workshop.blank)
        models: list[QWidget] = [button(tr("own-nothing"), blank, name="from-nothing")]
        for card, model in self._workshop.models.items():
            start = partial(self._start_from, model)
            models.append(_pictured(model.picture, book.name(card), start, f"from-{card}"))
        return models

    def _picture_name(self, picture: str) -> str:
        folder, _, name = picture.partition("/")
        if folder == self._workshop.faces.art:
            return self._making.draft.book.name(name)
        return tr(f"own-picture-{name}")

    def _card(self) -> QLayout:
        patterns = [f"*{suffix}" for suffix in PICTURES]
        ask = partial(ask_to_open, self._stage, tr("own-picture"), patterns, self.take_file)
        from_file = button(tr("own-from-file"), ask, "quiet", icon="import", name="picture-file")
        face = column(
            row(STRETCH, self._face, STRETCH),
            from_file,
            self._name,
            self._does,
            self._text,
            STRETCH,
            gap=8,
        )
        return column(grow(kit.scrolled(face)), self._problem, self._hear, self._save, margin=16)

    def _fields(self, part: str, limit: int) -> list[QWidget]:
        """One for each language, the screen's first."""

        def typed(language: str, text: str) -> None:
            self._set(**{part: {**getattr(self._making.card, part), language: text}})

        made: list[QWidget] = []
        for language in sorted(LANGUAGES, key=interface_language().__ne__):
            hint, text = tr(f"own-{part}-{language}"), getattr(self._making.card, part)
            field = QLineEdit(text.get(language, ""), placeholderText=hint, maxLength=limit)
            field.setCursorPosition(0)
            field.textChanged.connect(partial(typed, language))
            made.append(kit.named(field, f"{part}-{language}", f"{tr(f'own-{part}')}: {hint}"))
        if part == "name":
            self.setFocusProxy(made[0])
        return made

    def _choose(
        self, part: str, texts: Mapping[str, str], use: Callable[[str], None]
    ) -> list[QAbstractButton]:
        def choose(value: str) -> None:
            use(value)
            self._edited()

        self._choices[part] = {
            value: kit.toggle(text, partial(choose, value), name=f"{part}-{value or 'none'}")
            for value, text in texts.items()
        }
        return list(self._choices[part].values())

    def _set(self, **parts: object) -> None:
        self._making.change(**parts)
        self._edited()

    def _switch(self, part: str, on: bool) -> None:
        self._set(**{part: on})

    def _start_from(self, model: OwnCard) -> None:
        self._making.start_from(model)
        self._edited()

    def _edited(self) -> None:
        """Remembered at once, so that no way of leaving the editor loses anything."""
        unsaved.remember(
            self._host.library, self._workshop, self._making.original, self._making.card
        )
        self._refresh()

    def _start_over(self) -> None:
        unsaved.forget(self._host.library, self._workshop, self._making.original)
        self._making.card = self._making.original
        self._stage.rebuild()

    def _leave_unsaved(self) -> None:
        if self._making.changed:
            self._stage.mention(tr("own-left-unsaved", new=not self._making.original.id))
        self._to_the_deck()

    def _refresh(self) -> None:
        making = self._making
        card, problem = making.tidy, making.problem()
        for part, controls in self._choices.items():
            for value, control in controls.items():
                control.setChecked(value == getattr(card, part))
        for step, control in self._choices["step"].items():
            control.setEnabled(bool(making.steps_like(step)))
            control.setChecked(card.step in making.steps_like(step))
        for part, switch in self._switches.items():
            switch.setEnabled(bool(card.deed))
            with QSignalBlocker(switch):
                switch.setChecked(getattr(card, part))
        self._face.show_art(picture_of(card))
        kit.relabel(
            self._name, name_of(card, interface_language()) if card.name else tr("own-unnamed")
        )
        kit.relabel(self._does, "\n".join(making.in_words()))
        kit.relabel(self._text, card.text.get(interface_language(), ""))
        kit.relabel(self._problem, problem)
        kit.restyle(self._problem, "warning" if card.name else "muted")
        self._hear.setEnabled(bool(card.name))
        self._save.setEnabled(not problem)
        self._discard.setEnabled(making.changed)

    def _call(self) -> None:
        card, voice = replace(self._making.tidy, id=_HEARD), self._host.voice
        call = self._workshop.call_of(card, self._making.draft.setup())
        voice.audition(call, voice.settings.now.languages or [interface_language()])

    def _finish(self) -> None:
        try:
            keep(self._stage, self._host, self._workshop, self._making.finish())
        except Refused as error:
            self._stage.notify(refusal(error))
        else:
            unsaved.forget(self._host.library, self._workshop, self._making.original)
            self._to_the_deck()

    def _delete(self) -> None:
        draft, card = self._making.draft, self._making.card.id
        try:
            self._host.library.forget(self._workshop.shelf, card)
        except LibraryError as error:
            self._stage.notify(error.message)
        unsaved.forget(self._host.library, self._workshop, self._making.original)
        draft.change(deleted=next(each for each in draft.own if each.id == card))
        draft.offer(self._making.others)
        self._to_the_deck()


def _pictured(picture: str, text: str, action: kit.Action, name: str) -> kit.Button:
    made = button("", action, "picture", name=name)
    made.setIcon(QIcon(art.pixmap(picture, px(72), px(72))))
    made.setIconSize(QSize(px(36), px(36)))
    kit.describe(made, text)
    return made
