"""The moderator's own wording: any line or role name, rewritten, heard and reset."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QWidget

from ...play.registry import GAMES, every_phrase, phrases_of
from ...speech.narrator import Narrator
from ...text.lines import Phrase, line
from ...text.words import LANGUAGES, headings_in, interface_language, stock, tr, tr_in
from ..widgets.art import icon
from ..widgets.kit import STRETCH, button, column, frame, grow, label, named, relabel, row
from ..widgets.theme import colours

# They stand for a role's name and a seat's number, in a line that is said of any.
ROLE, NUMBER = "{role}", "{number}"
LONGEST_LINE, LONGEST_NAME = 200, 30

# The parts of the list, each with the catalogues' headings that it gathers.
_PARTS = {
    "names": (),
    "opening": ("The opening", "The first night"),
    "night": ("The night", "The night's questions by the book, by step"),
    "brisk": ("The brisk night's questions",),
    "dawn": ("The dawn", "Who goes out"),
    "day": ("The day", "The election", "The timer"),
    "end": ("The end", "A limit on rounds"),
    "phones": ("With no moderator",),
    "own": ("The table's own cards, by deed",),
    "lessons": (),
    "squid": (),
    "other": (),
}
_headings = cache(headings_in)


@dataclass(frozen=True)
class Entry:
    """A key that can be rewritten, and a phrase in which to hear it."""

    key: str
    example: Phrase

    @property
    def is_name(self) -> bool:
        return self.key == self.example.role

    @property
    def part(self) -> str:
        file = self.key.partition("-")[0]
        if self.is_name or self.key in ("say-wake", "say-sleep"):
            return "names"
        if file == "squidsay":
            return "squid"
        if file.endswith("teach"):
            return "lessons"
        heading = _headings(file).get(self.key)
        return next((part for part, headings in _PARTS.items() if heading in headings), "other")

    @property
    def blank(self) -> str:
        """What a rewritten text must keep, if anything."""
        if self.example.number:
            return NUMBER
        return ROLE if self.example.role and not self.is_name else ""

    def stock(self, language: str) -> str:
        return stock(language, self.key, role=ROLE, number=NUMBER)


def entries() -> list[Entry]:
    """The lines that many roles share, then the roles' names, then the other lines."""
    found: dict[str, Entry] = {}
    phrases = dict.fromkeys(every_phrase())
    for phrase in phrases:
        for key in filter(None, (phrase.key, phrase.role)):
            found.setdefault(key, Entry(key, phrase))
    uses = Counter(phrase.key for phrase in phrases if phrase.role)
    return sorted(found.values(), key=lambda entry: (uses[entry.key] < 2, not entry.is_name))


def _keys_in(game: str) -> set[str | None]:
    return {key for phrase in phrases_of(game) for key in (phrase.key, phrase.role)}


class WordingPage(QWidget):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self._narrator = narrator
        self._entries = entries()
        self._search = QLineEdit(placeholderText=tr("voice-wording-search"))
        named(self._search, "wording-search", tr("voice-wording-search"))
        self._search.textChanged.connect(self._filter)
        self._game = named(QComboBox(), "wording-game", tr("voice-wording-game"))
        self._game.addItem(tr("voice-wording-all-games"), "")
        for game in GAMES:
            self._game.addItem(tr(f"home-{game}"), game)
        self._part = named(QComboBox(), "wording-part", tr("voice-wording-parts"))
        self._part.setMaxVisibleItems(len(_PARTS))
        self._offer_parts()
        self._game.currentIndexChanged.connect(self._offer_parts)
        self._part.currentIndexChanged.connect(self._filter)
        self._list = named(QListWidget(), "wording-list", tr("voice-wording-title"))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.addItems([""] * len(self._entries))
        self._editors = [_Editor(narrator, language) for language in LANGUAGES]
        editing = column(
            label(tr("voice-wording-title"), "heading"),
            label(tr("voice-wording-about"), "muted"),
            *self._editors,
            STRETCH,
            gap=14,
            margin=20,
        )
        finding = column(self._search, row(self._game, grow(self._part)), self._list, margin=12)
        panels = (frame(finding, width=420), frame(editing, width=548))
        self.setLayout(row(STRETCH, *panels, STRETCH, gap=12))
        narrator.state_changed.connect(self._show_list)
        self._show_list()
        self._list.currentRowChanged.connect(self._open)
        self._list.setCurrentRow(0)
        self._filter()

    def _open(self, at: int) -> None:
        for editor in self._editors:
            editor.open(self._entries[at])

    def _own(self, entry: Entry) -> dict[str, str]:
        wording = self._narrator.settings.now.wording
        return {each: texts[entry.key] for each, texts in wording.items() if entry.key in texts}

    def _show_list(self) -> None:
        language, mark = interface_language(), icon("edit", colours().accent)
        for at, entry in enumerate(self._entries):
            own, item = self._own(entry), self._list.item(at)
            item.setText(own.get(language) or entry.stock(language))
            item.setData(Qt.ItemDataRole.DecorationRole, mark if own else None)

    def _of_the_game(self) -> list[Entry]:
        game = self._game.currentData()
        keys = _keys_in(game) if game else None
        return [entry for entry in self._entries if keys is None or entry.key in keys]

    def _offer_parts(self) -> None:
        before, parts = self._part.currentData(), {entry.part for entry in self._of_the_game()}
        self._part.clear()
        for part in _PARTS:
            if part in parts:
                self._part.addItem(tr("voice-wording-part", part=part), part)
        self._part.setCurrentIndex(max(0, self._part.findData(before)))

    def _filter(self) -> None:
        """A search looks in every part."""
        wanted, part = self._search.text().strip().casefold(), self._part.currentData()
        keys = {entry.key for entry in self._of_the_game() if wanted or entry.part == part}
        self._part.setEnabled(not wanted)
        for at, entry in enumerate(self._entries):
            texts = (*map(entry.stock, LANGUAGES), *self._own(entry).values())
            found = entry.key in keys and any(wanted in text.casefold() for text in texts)
            self._list.setRowHidden(at, not found)


class _Editor(QWidget):
    """One entry in one language. It is stored when the typing ends, however that happens."""

    def __init__(self, narrator: Narrator, language: str) -> None:
        super().__init__()
        self._narrator = narrator
        self._language = language
        self._entry: Entry | None = None
        title = tr_in(language, "voice-language")
        self._text = named(QLineEdit(), f"wording-{language}", title)
        self._text.editingFinished.connect(self._store)
        self._text.textEdited.connect(self._explain)
        self._note = label("", "muted")
        self._trouble = label("", "warning")
        hear = button(tr("voice-wording-hear"), self._hear, icon="voice", name=f"hear-{language}")
        self._reset = button(
            tr("voice-wording-reset"), self._restore, icon="undo", name=f"reset-{language}"
        )
        top = row(label(title, "accent", wrap=False), STRETCH, hear, self._reset)
        self.setLayout(column(top, self._text, self._note, self._trouble, gap=6))

    def open(self, entry: Entry) -> None:
        self._store()
        self._entry = entry
        own = self._narrator.settings.now.wording.get(self._language, {})
        self._text.setText(own.get(entry.key) or entry.stock(self._language))
        self._text.setCursorPosition(0)
        self._explain()

    def hideEvent(self, event: QHideEvent) -> None:
        self._store()

    def _typed(self) -> str:
        return " ".join(self._text.text().split())

    def _fault(self) -> str:
        assert self._entry
        most = LONGEST_NAME if self._entry.is_name else LONGEST_LINE
        if len(self._typed()) > most:
            return tr("voice-wording-too-long", most=most)
        blank = self._entry.blank
        if self._typed() and blank not in self._typed():
            return tr(f"voice-wording-needs-{blank.strip('{}')}", blank=blank)
        return ""

    def _explain(self) -> None:
        assert self._entry
        ours, fault = self._entry.stock(self._language), self._fault()
        changed = self._typed() != ours
        self._reset.setEnabled(changed)
        blank = self._entry.blank
        hint = tr(f"voice-wording-{blank.strip('{}')}", blank=blank) if blank else ""
        self._note.setText(tr("voice-wording-was", text=ours) if changed else hint)
        self._note.setVisible(not fault)
        relabel(self._trouble, fault)

    def _store(self) -> None:
        if self._entry is None or self._fault():
            return
        settings, key = self._narrator.settings, self._entry.key
        before = settings.now.wording.get(self._language, {})
        own = {other: text for other, text in before.items() if other != key}
        if self._typed() not in ("", self._entry.stock(self._language)):
            own[key] = self._typed()
        if own != before:
            settings.change(wording={**settings.now.wording, self._language: own})

    def _hear(self) -> None:
        assert self._entry
        self._store()
        self._narrator.audition(line(self._entry.example), (self._language,))

    def _restore(self) -> None:
        assert self._entry
        self._text.setText(self._entry.stock(self._language))
        self.open(self._entry)
