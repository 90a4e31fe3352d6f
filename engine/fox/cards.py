"""The cards of the box, and the steps of the night that call them.

A card's id stands only here. Every rule asks for a deed or a trait.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

PACK = "pack"
HARMS = ("bite", "chase", "destroy", "unmask", "drag", "silence", "vanish")
FREE_GROUPS = (tuple("CDEFGHI"), tuple("KL"), tuple("MN"))
NOD = ("nod", "shake")


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    fox: bool = False
    step: str = ""
    # What pointing at a player does. One of HARMS is settled at dawn.
    deed: str = ""
    once: bool = False
    picks_self: bool = False
    # The moderator's answer for yes and for no.
    signals: tuple[str, str] | None = None
    # Eyes shut, the one who will bear the harm is tapped on the shoulder.
    taps: bool = False
    # The table must be reminded by day of what this card may or may not do.
    by_day: bool = False
    # A rule that holds without anybody pointing.
    trait: str = ""
    # The card without which it is not dealt.
    needs: str = ""
    # How many the box holds. A card of the table's own has none.
    in_box: int = 1

    @property
    def special(self) -> bool:
        return self.in_box <= 1

    @property
    def own(self) -> bool:
        return not self.in_box


class Catalogue(Mapping[str, Card]):
    """The cards that a game knows, in the box's order.

    `called_in` says who is called in each step; A and O are said to everyone. Where cards share a
    letter, the later ones' steps are numbered: G, G2, G3.
    """

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = {card.id: card for card in cards}
        self.place = {card: at for at, card in enumerate(self._cards)}
        self.specials = tuple(card.id for card in self.values() if card.special)
        self.called_in = {"J": PACK}
        self._plain = {card.fox: card.id for card in self.values() if not card.special}
        self._by_power: dict[str, tuple[str, ...]] = {}
        for card in self.values():
            for power in filter(None, (card.deed, card.trait)):
                self._by_power[power] = (*self.with_power(power), card.id)
            if card.step:
                steps = (f"{card.step}{number if number > 1 else ''}" for number in count(1))
                self.called_in[next(s for s in steps if s not in self.called_in)] = card.id
        self.steps = tuple(sorted(("A", "O", *self.called_in), key=letter_of))
        self.free_groups = tuple(
            tuple(step for step in self.steps if letter_of(step) in group) for group in FREE_GROUPS
        )
        called = (self.called_in[step] for step in self.steps if step not in ("A", "J", "O"))
        self.harmful = (PACK, *(role for role in called if self.deed_of(role) in HARMS))
        self._hash = hash(frozenset(self.values()))

    def __getitem__(self, card: str) -> Card:
        return self._cards[card]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __hash__(self) -> int:
        return self._hash

    def plain(self, *, fox: bool) -> str:
        return self._plain[fox]

    def with_power(self, power: str) -> tuple[str, ...]:
        """The cards that have this deed or trait."""
        return self._by_power.get(power, ())

    def among(self, deck: Iterable[str], power: str) -> tuple[str, ...]:
        """Those of them that are in a deck."""
        return tuple(card for card in deck if card in self.with_power(power))

    def deed_of(self, role: str) -> str:
        """What a card's holder, or the pack, does at night."""
        return "bite" if role == PACK else self._cards[role].deed if role else ""

    def trait_of(self, role: str) -> str:
        """The pack has none, and neither has a card that is not known yet."""
        return self._cards[role].trait if role and role != PACK else ""

    def counts_as_fox(self, card: str) -> bool:
        """Which side the card is counted on, and wins with."""
        found = self._cards[card]
        return found.fox and found.trait != "turncoat"

    def starts_in_pack(self, card: str) -> bool:
        found = self._cards[card]
        return found.trait == "infiltrator" or (found.fox and found.trait != "young")

    def signal(self, role: str, card: str) -> bool:
        """What `role` learns about a card: that it is special, or that it is a fox."""
        if self.trait_of(role) == "asks_special":
            return self._cards[card].special
        return self._cards[card].fox and self.trait_of(card) != "disguised"

    def gesture(self, role: str, yes: bool) -> str:
        signals = self._cards[role].signals
        assert signals
        return signals[0] if yes else signals[1]


def letter_of(step: str) -> str:
    return step.rstrip("0123456789")


PRINTED = Catalogue(
    (
        Card("fox", fox=True, in_box=5),
        Card("chicken", in_box=7),
        Card("gypsy_woman", fox=True, step="B", deed="forecast"),
        Card("wesley_clucker", step="C", deed="inspect", signals=NOD, trait="asks_special"),
        Card("little_chick", step="D", deed="inspect", signals=NOD),
        Card("metal_hen", step="E", deed="inspect", signals=("teeth", "wings")),
        Card("rooster", step="F", deed="chase"),
        Card("mother_hen", step="G", deed="shield", picks_self=True),
        Card("doctor", step="H", deed="companion"),
        Card("pollo_loco", step="I", deed="unmask", once=True),
        Card("mad_scientist", step="I'", deed="revive", once=True),
        Card("zombie_chicken", step="J'", deed="drag"),
        Card("den_mother", fox=True, step="K", deed="bite", once=True),
        Card("vulpatine", fox=True, step="L", deed="destroy", once=True),
        Card("furlicia", fox=True, step="M", deed="silence", picks_self=True, taps=True),
        Card("illusionist", step="N", deed="vanish", once=True, picks_self=True, taps=True),
        Card("darth_vixen", fox=True, step="N'", deed="cancel", once=True),
        Card("cunning_fox", fox=True, trait="disguised"),
        Card("fox_cub", fox=True, trait="young"),
        Card("jammer", fox=True, trait="second_bite"),
        Card("pivot", fox=True, trait="second_bite", needs="jammer"),
        Card("vegan_fox", fox=True, trait="turncoat"),
        Card("companion_egg", by_day=True, trait="voteless"),
        Card("egg", trait="shell"),
        Card("obi_hen", trait="trick"),
        Card("prize_chicken", trait="prized"),
        Card("fox_suit", by_day=True, trait="infiltrator"),
        Card("cultist", by_day=True, trait="spoiler"),
        Card("hen_solo", trait="paired", needs="chewbocka"),
        Card("chewbocka", trait="paired", needs="hen_solo"),
    )
)

# The box's catalogue, for programs that know no other.
CARDS, SPECIALS, SOLO_PAIR = dict(PRINTED), PRINTED.specials, PRINTED.with_power("paired")
CALLED_IN, STEPS = PRINTED.called_in, PRINTED.steps
deed_of, signal, gesture = PRINTED.deed_of, PRINTED.signal, PRINTED.gesture
counts_as_fox, starts_in_pack = PRINTED.counts_as_fox, PRINTED.starts_in_pack
