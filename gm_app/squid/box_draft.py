"""A box's values while they are being confirmed or changed, on the laptop and on the remote."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from engine.questions import Refused
from engine.squid.box import COLOURS, CRACK, DOLL_CARDS, SHAPES, Box

from ..text.words import refusal, tr


@dataclass(frozen=True)
class BoxDraft:
    """The fields as they are typed, by their names in the file.

    If the series `starts` once they are confirmed, Start has asked for them.
    """

    texts: Mapping[str, str]
    starts: bool = False

    @classmethod
    def of(cls, box: Box, *, starts: bool = False) -> Self:
        lists = {
            "hand": box.hand,
            "red_light_finish": (box.red_light_finish,),
            "triangle_first": (box.triangle_first,),
            **{f"doll_cards.{at}": card for at, card in enumerate(box.doll_cards, 1)},
            **{f"dalgona_cards.{shape}": (box.dalgona_cards[shape],) for shape in SHAPES},
            **{f"dalgona_steps.{shape}": (box.dalgona_steps[shape],) for shape in SHAPES},
            **{f"numbers.{colour}": box.numbers.get(colour, ()) for colour in COLOURS},
        }
        texts = {name: ", ".join(map(str, numbers)) for name, numbers in lists.items()}
        return cls(texts | {"dalgona_moves": box.dalgona_moves}, starts)

    def box(self) -> Box:
        """Raises `Refused`, naming the value."""
        teams = {colour: self._numbers(f"numbers.{colour}") for colour in COLOURS}
        cards = {shape: self._number(f"dalgona_cards.{shape}") for shape in SHAPES}
        box = Box(
            hand=self._numbers("hand"),
            doll_cards=tuple(self._numbers(f"doll_cards.{at + 1}") for at in range(DOLL_CARDS)),
            red_light_finish=self._number("red_light_finish"),
            dalgona_cards=cards | {CRACK: 1},
            dalgona_steps={shape: self._number(f"dalgona_steps.{shape}") for shape in SHAPES},
            dalgona_moves=self.texts["dalgona_moves"],
            triangle_first=self._number("triangle_first"),
            numbers={colour: numbers for colour, numbers in teams.items() if numbers},
        )
        box.check_whole()
        return box

    def fault(self) -> str:
        """Why this is no box, if it is none."""
        try:
            self.box()
        except Refused as error:
            return refusal(Refused(error.reason, **error.facts | {"name": _called(error)}))
        return ""

    def shown(self, name: str) -> tuple[int, ...]:
        """A field's numbers for its picture, whatever else has been typed among them."""
        return tuple(int(word) for word in self._words(name) if word.isdecimal())

    def _words(self, name: str) -> list[str]:
        return re.findall(r"[^\s,;、·]+", unicodedata.normalize("NFKC", self.texts.get(name, "")))

    def _numbers(self, name: str) -> tuple[int, ...]:
        words = self._words(name)
        for word in words:
            if not word.isdecimal():
                raise Refused("squid-box-number", name=name, value=word)
        return tuple(map(int, words))

    def _number(self, name: str) -> int:
        numbers = self._numbers(name)
        if len(numbers) != 1:
            raise Refused("squid-box-number", name=name, value=self.texts[name])
        return numbers[0]


def _called(error: Refused) -> str:
    """A value by its label on this page, rather than by its name in the file."""
    name, _, part = str(error.facts["name"]).partition(".")
    if name == "doll_cards":
        return tr("squidbox-doll-card", number=part) if part else tr("squidbox-doll")
    if name == "numbers":
        return tr(f"squid-team-{part}") if part else tr("squidbox-members")
    return " · ".join(filter(None, (tr(f"squidbox-{name}"), part and tr(f"squid-word-{part}"))))
