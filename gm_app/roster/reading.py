"""What was made of a list: a name or a reason for each line, and all that was guessed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..text.decoding import ENCODINGS
from ..text.words import tr


class RosterError(Exception):
    """Its `str()` says, in the interface language, what is wrong and how to put it right."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(tr(f"roster-{cause}", **facts))
        self.cause = cause


class ListLine(NamedTuple):
    number: int
    text: str


@dataclass
class Row:
    """One seat, or something that was left out. `name` is what it gives if it is ticked."""

    line: int
    text: str
    name: str
    why: str = ""
    taken: bool = True

    @property
    def reason(self) -> str:
        return tr(f"roster-why-{self.why}") if self.why else ""


@dataclass
class Reading:
    """With a `doubt`, the rows are only a first try, for somebody to check."""

    rows: list[Row] = field(default_factory=list)
    doubt: RosterError | None = None
    # What each column of a sheet is called, by its index, and the one that was read.
    columns: dict[int, str] = field(default_factory=dict)
    column: int | None = None
    encoding: str = ""
    sheets: tuple[str, ...] = ()
    sheet: str = ""

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.rows if row.taken]

    def leave_out(self, line: ListLine, why: str) -> None:
        text = " ".join(line.text.split()).strip(",;| ")
        self.rows.append(Row(line.number, text, text, why, taken=False))

    def doubts(self, cause: str, **facts: object) -> None:
        self.doubt = self.doubt or RosterError(cause, **facts)

    def remarks(self) -> Iterator[str]:
        """All that was guessed or left out, in sentences."""
        if self.encoding:
            yield tr("roster-said-encoding", name=ENCODINGS.get(self.encoding, self.encoding))
        if len(self.sheets) > 1:
            yield tr("roster-said-sheet", name=self.sheet)
        if self.column is not None:
            name = self.columns[self.column]
            yield tr("roster-said-column", number=self.column + 1, name=name)
        for row in self.rows:
            if row.why:
                facts = {"text": row.text[:80], "name": row.name[:80], "why": row.reason}
                key = "roster-said-taken" if row.taken else "roster-said-left-out"
                yield tr(key, line=str(row.line), **facts)
