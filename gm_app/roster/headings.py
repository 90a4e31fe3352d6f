"""Which line of a sheet is its header, and which of the headings stand over names."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .cells import tidy
from .reading import ListLine, RosterError

_DELIMITERS = "\t,;，；|"
# The header is looked for this far down.
_TOP_ROWS = 20
_LONGEST_HEADER = 10_000
_GIVEN_NAME = re.compile("(first|given|fore)(name)?|名")
_FAMILY_NAME = re.compile("(last|family)(name)?|surname|姓氏?")
# The best first: a sheet with both "Name" and "Nickname" is read by "Name".
_HEADINGS = (
    r"names?|姓名|name姓名|姓名name",
    r"(full|your|players?|participant|guest|students?|pupil|member)names?|名字|大名"
    r"|(中文|玩家|[學学][生員员]|[參参]加者|真實|[你您]的)(姓名|名字|名稱)",
    r"students?|pupils?|[學学][生員员]|同[學学]|attendees?|participants?|[參参]加(者|人員)|報名者",
    r"nickname|displayname|[暱昵][稱称]|綽號|稱呼|名[稱称]|firstname|givenname|forename",
    r"(player|guest|member|employee|person|friend|kid)s?|people|child(ren)?|who"
    r"|玩家|[成人][員员]|[員员]工|名[單单]",
)
# From this rank on, a heading could also be somebody's name, or a part of a sentence.
UNSURE = 3
_FIRST, _QUESTION = len(_HEADINGS), len(_HEADINGS) + 1
_ASKS = re.compile(
    r"名字|姓名|大名|[稱称]呼|[暱昵][稱称]|叫什[麼么]|你是誰|name\b|call you|who are you", re.I
)
_ASKS_ANOTHER = re.compile(
    r"家長|父|母|聯絡人|[老導]師|隊|公司|parent|guardian|teacher|contact|team|company|school|user|file"
    r"|last|family|surname",
    re.I,
)


@dataclass(frozen=True)
class Header:
    """The line with index `at`. `ranks` are of the columns that may hold names: lowest is best."""

    at: int
    delimiter: str
    cells: list[str]
    ranks: dict[int, int]

    @property
    def rank(self) -> int:
        return min(self.ranks.values())

    def family_name_for(self, column: int) -> int | None:
        """Where the surnames are, if that column has only given names."""
        plain = list(map(_plain, self.cells))
        family = next((at for at, cell in enumerate(plain) if _FAMILY_NAME.fullmatch(cell)), None)
        given = _GIVEN_NAME.fullmatch(plain[column]) or plain[column] == "名字"
        return family if given else None


def is_heading(text: str) -> bool:
    return _rank(text) is not None


def header_of(lines: Sequence[ListLine]) -> Header | None:
    found = []
    for at, (_, text) in enumerate(lines[:_TOP_ROWS]):
        below = [line.text for line in lines[at + 1 : at + 1 + _TOP_ROWS]]
        for delimiter in _DELIMITERS if len(text) < _LONGEST_HEADER else "":
            _, row = next(rows([ListLine(0, text)], delimiter))
            if not (ranks := _ranks(row)):
                continue
            header = Header(at, delimiter, row, ranks)
            if sum(map(bool, row)) > 1:
                fits = 2 * sum(delimiter in line for line in below) > len(below)
            else:
                asks = text.rstrip('" ').endswith(("?", "？"))
                fits = not at and (header.rank < _FIRST or asks)
            if header.rank < UNSURE or fits:
                found.append(header)
    return min(
        found,
        key=lambda each: (each.rank, -sum(map(bool, each.cells)), each.at, -len(each.cells)),
        default=None,
    )


def rows(lines: Sequence[ListLine], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of the line on which it starts."""
    texts = (f"{line.text}\n" for line in lines)
    reader, start = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for row in reader:
            yield lines[start].number, [tidy(cell) for cell in row]
            start = reader.line_num
    except csv.Error:
        raise RosterError("open-quote") from None


def _ranks(row: Sequence[str]) -> dict[int, int]:
    short = {at: cell for at, cell in enumerate(row) if 0 < len(cell) < 80}
    has_family = any(_FAMILY_NAME.fullmatch(_plain(cell)) for cell in short.values())
    ranks = {}
    for at, cell in short.items():
        if (rank := _rank(cell)) is not None:
            ranks[at] = rank
        elif has_family and _GIVEN_NAME.fullmatch(_plain(cell)):
            ranks[at] = _FIRST
        elif _ASKS.search(cell) and not _ASKS_ANOTHER.search(cell):
            ranks[at] = _QUESTION
    return ranks


def _plain(heading: str) -> str:
    """A heading without case, spaces or a note in brackets."""
    text = unicodedata.normalize("NFKC", heading).casefold()
    return re.sub(r"\(.*?\)|[\s_:*/'’-]", "", text)


def _rank(text: str) -> int | None:
    plain = _plain(text) if len(text) < 80 else ""
    return next((at for at, known in enumerate(_HEADINGS) if re.fullmatch(known, plain)), None)
