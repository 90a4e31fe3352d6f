"""What a card is: an id, a side, tags and abilities. A catalogue has all that a game knows."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import ClassVar, Literal, TypeAlias, TypeVar

# Those who wake together and pick one victim. It stands wherever a card's id could.
PACK = "pack"
# What an ability is `about` if its holder is shown a card on the moderator's screen.
A_CARD = "card"
Deck: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ability:
    # What pointing at a player does.
    deed: str = ""
    # The step of the night that calls it.
    step: str = ""
    when: Literal["night", "day"] = "night"
    # How many players its holder points at. With none, they are only seen or shown something.
    picks: int = 1
    # How often it can be used in a game, if there is a limit.
    uses: int | None = None
    picks_self: bool = False
    # The moderator's gesture for yes and for no, and what that is an answer about.
    signals: tuple[str, str] | None = None
    about: str = ""
    # Eyes shut, the one who will bear it is tapped on the shoulder.
    taps: bool = False
    # Its holder must be shown something on the moderator's screen, and picks there.
    on_screen: bool = False


NO_ABILITY = Ability()


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    side: str
    abilities: tuple[Ability, ...] = ()
    # Rules that hold without anybody pointing.
    tags: tuple[str, ...] = ()
    in_pack: bool = False
    # The table must be reminded by day of what this card may or may not do.
    reminder: bool = False
    # The card without which it is not dealt.
    needs: str = ""
    # How many the box holds. A card of the table's own has none.
    in_box: int = 1
    # The first of its abilities, which for most cards is the only one.
    ability: Ability = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "ability", self.abilities[0] if self.abilities else NO_ABILITY)

    @property
    def special(self) -> bool:
        return self.in_box <= 1

    @property
    def own(self) -> bool:
        return not self.in_box


R = TypeVar("R", bound=Role, covariant=True)


class Catalogue(Mapping[str, R]):
    """The cards that a game knows, in the box's order. A rule set names the steps of its night.

    `called_in` says who is called in each step. The first and the last are said to everyone. Where
    cards share a step, the later ones' steps are numbered: G, G2, G3.
    """

    night_order: ClassVar[tuple[str, ...]]
    pack_ability: ClassVar[Ability]
    # Any others who are called together, and are no card.
    other_groups: ClassVar[Mapping[str, Ability]] = {}
    # The moderator may call the steps of one such group in any order.
    free_steps: ClassVar[tuple[tuple[str, ...], ...]] = ()

    def __init__(self, cards: Iterable[R]) -> None:
        self._cards = {card.id: card for card in cards}
        self.place = {card: at for at, card in enumerate(self._cards)}
        self.specials = tuple(card.id for card in self.values() if card.special)
        groups = self.groups = {PACK: self.pack_ability, **self.other_groups}
        self.called_in = {ability.step: group for group, ability in groups.items()}
        self._in_step: dict[str, tuple[Ability, ...]] = {
            ability.step: (ability,) for ability in groups.values()
        }
        self._abilities = {"": NO_ABILITY, **groups}
        self._plain = {card.in_pack: card.id for card in self.values() if not card.special}
        self._by_power: dict[str, tuple[str, ...]] = {}
        for card in self.values():
            self._abilities[card.id] = card.ability
            for power in (*(each.deed for each in card.abilities), *card.tags):
                self._by_power[power] = (*self.with_power(power), card.id)
            for letter in dict.fromkeys(each.step for each in card.abilities if each.step):
                numbered = (f"{letter}{number if number > 1 else ''}" for number in count(1))
                step = next(each for each in numbered if each not in self.called_in)
                self.called_in[step] = card.id
                self._in_step[step] = tuple(each for each in card.abilities if each.step == letter)
        self.nightfall, self.dawn = self.night_order[0], self.night_order[-1]
        called = sorted(self.called_in, key=lambda step: self.night_order.index(letter_of(step)))
        self.steps = (self.nightfall, *called, self.dawn)
        self.free_groups = tuple(
            tuple(step for step in self.steps if letter_of(step) in group)
            for group in self.free_steps
        )
        self._hash = hash(frozenset(self.values()))

    def __getitem__(self, card: str) -> R:
        return self._cards[card]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __hash__(self) -> int:
        return self._hash

    def plain_card(self, *, in_pack: bool) -> str:
        return self._plain[in_pack]

    def in_box_order(self, cards: Iterable[str]) -> Deck:
        """The order says nothing about who holds what."""
        return tuple(sorted(cards, key=self.place.__getitem__))

    def with_power(self, power: str) -> tuple[str, ...]:
        """The cards that have this deed or tag."""
        return self._by_power.get(power, ())

    def among(self, deck: Iterable[str], power: str) -> tuple[str, ...]:
        """Those of them that are in a deck."""
        having = self.with_power(power)
        return tuple([card for card in deck if card in having])

    def ability_of(self, role: str) -> Ability:
        """The first of a card's, or the pack's."""
        return self._abilities[role]

    def abilities_in(self, step: str) -> tuple[Ability, ...]:
        return self._in_step[step]


def letter_of(step: str) -> str:
    """A step without its number."""
    return step.rstrip("0123456789")
