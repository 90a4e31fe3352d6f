"""The cards of the box, and the steps of the night that call them."""

from dataclasses import dataclass

PACK = "pack"
SOLO_PAIR = ("hen_solo", "chewbocka")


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

    @property
    def special(self) -> bool:
        return self.id not in ("fox", "chicken")


CARDS = {
    card.id: card
    for card in (
        Card("fox", fox=True),
        Card("chicken"),
        Card("gypsy_woman", fox=True, step="B", deed="forecast"),
        Card("wesley_clucker", step="C", deed="inspect", signals=("nod", "shake")),
        Card("little_chick", step="D", deed="inspect", signals=("nod", "shake")),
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
        Card("cunning_fox", fox=True),
        Card("fox_cub", fox=True),
        Card("jammer", fox=True),
        Card("pivot", fox=True),
        Card("vegan_fox", fox=True),
        Card("companion_egg", by_day=True),
        Card("egg"),
        Card("obi_hen"),
        Card("prize_chicken"),
        Card("fox_suit", by_day=True),
        Card("cultist", by_day=True),
        Card("hen_solo"),
        Card("chewbocka"),
    )
}
SPECIALS = tuple(card.id for card in CARDS.values() if card.special)

HARMS = ("bite", "chase", "destroy", "unmask", "drag", "silence", "vanish")

# Who is called in each step; A and O are said to everyone.
CALLED_IN = {"J": PACK} | {card.step: card.id for card in CARDS.values() if card.step}
STEPS = tuple(sorted({"A", "O", *CALLED_IN}))
FREE_GROUPS = (tuple("CDEFGHI"), tuple("KL"), tuple("MN"))


def deed_of(role: str) -> str:
    """What a card's holder, or the pack, does at night."""
    return "bite" if role == PACK else CARDS[role].deed


def counts_as_fox(card: str) -> bool:
    """Which side the card is counted on, and wins with."""
    return CARDS[card].fox and card != "vegan_fox"


def starts_in_pack(card: str) -> bool:
    return card == "fox_suit" or (CARDS[card].fox and card != "fox_cub")


def signal(role: str, card: str) -> bool:
    """What `role` learns about a card: that it is special, or that it is a fox."""
    if role == "wesley_clucker":
        return CARDS[card].special
    return CARDS[card].fox and card != "cunning_fox"


def gesture(role: str, yes: bool) -> str:
    signals = CARDS[role].signals
    assert signals
    return signals[0] if yes else signals[1]
