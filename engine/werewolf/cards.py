"""The 25 cards, and the steps of the night that call them."""

from typing import ClassVar

from ..hidden.roles import PACK, Ability, Catalogue, Role

# A card is one of the `WOLVES` or `GOOD`. The `LOVERS` can become a third side.
GOOD, WOLVES, LOVERS = SIDES = ("good", "wolves", "lovers")
# Tags: the classes of the cards that are not in the pack, and the powers that need no step.
GOD, VILLAGER, LONE_WOLF = "god", "villager", "lone_wolf"
GUN, EXPLODES = "gun", "explodes"
THUMBS = ("thumb_up", "thumb_down")
# Where a card of the table's own is called: before the pack, or after the Seer.
EARLY, LATE = "early", "late"
OWN_SHOWS = "own_shows"


class Cards(Catalogue[Role]):
    night_order = (
        "nightfall",
        "cupid",
        "lovers",
        "half_blood",
        "nightmare",
        "magician",
        "hidden_wolf",
        "machine_wolf",
        "gargoyle_knife",
        "dreamer",
        "guard",
        EARLY,
        PACK,
        "wolf_beauty",
        "witch",
        "seer",
        "demon_hunter",
        "gravekeeper",
        LATE,
        "idiot_shows",
        "knight_shows",
        "demon_hunter_shows",
        "gravekeeper_shows",
        "bear_shows",
        OWN_SHOWS,
        "hunter",
        "wolf_king",
        "psychic",
        "gargoyle",
        "machine_wolf_again",
        "dawn",
    )
    pack_ability = Ability("knife", PACK)
    other_groups: ClassVar = {LOVERS: Ability("meet", LOVERS, picks=0)}

    def is_wolf(self, card: str) -> bool:
        return self[card].side == WOLVES

    def gives_a_gun(self, card: str, learnt: str) -> bool:
        """`learnt` is the card that the Machine Wolf has learnt."""
        return self.has(card, GUN) or (card == "machine_wolf" and learnt == "hunter")

    def has(self, card: str, tag: str) -> bool:
        return tag in self[card].tags


def shows(step: str) -> Ability:
    """With real cards, a card that has no step in the first night is called to be seen."""
    return Ability("show", step, picks=0)


def _check(step: str) -> Ability:
    """The Seer's: is a player good, or a wolf?"""
    return Ability("check", step, signals=THUMBS, about="good")


def _read(step: str) -> Ability:
    """The Psychic's: which card has a player?"""
    return Ability("read", step, about="card")


def _sign(about: str, step: str) -> Ability:
    """Its holder picks nobody, and is shown a thumb."""
    return Ability("sign", step, picks=0, signals=THUMBS, about=about)


def _in_pack(card: str, *abilities: Ability, tags: tuple[str, ...] = ()) -> Role:
    return Role(card, WOLVES, abilities, tags, in_pack=True)


def _lone_wolf(card: str, *abilities: Ability) -> Role:
    return Role(card, WOLVES, abilities, (LONE_WOLF,))


def _god(card: str, *abilities: Ability, tags: tuple[str, ...] = ()) -> Role:
    return Role(card, GOOD, abilities, (GOD, *tags))


_ANY_NUMBER = 40
PRINTED = Cards(
    (
        Role("werewolf", WOLVES, tags=(EXPLODES,), in_pack=True, in_box=_ANY_NUMBER),
        _in_pack("wolf_king", _sign("gun", "wolf_king"), tags=(GUN, EXPLODES)),
        _in_pack("white_wolf_king", tags=(EXPLODES,)),
        _in_pack("wolf_beauty", Ability("charm", "wolf_beauty")),
        _in_pack("nightmare", Ability("fear", "nightmare"), tags=(EXPLODES,)),
        _in_pack("blood_moon", tags=(EXPLODES,)),
        _in_pack("ghost_rider"),
        _lone_wolf("gargoyle", _read("gargoyle"), _sign("knife", "gargoyle_knife")),
        _lone_wolf("hidden_wolf", _sign("knife", "hidden_wolf")),
        _lone_wolf(
            "machine_wolf",
            Ability("learn", "machine_wolf", uses=1, signals=THUMBS, about="knife"),
            _check("machine_wolf"),
            _read("machine_wolf"),
            Ability("poison", "machine_wolf", uses=1),
            Ability("guard", "machine_wolf", picks_self=True),
            Ability("sign", "machine_wolf_again", picks=0, about="card"),
        ),
        _god("seer", _check("seer")),
        _god("psychic", _read("psychic")),
        _god(
            "witch",
            Ability("antidote", "witch", uses=1, about="victim"),
            Ability("poison", "witch", uses=1),
        ),
        _god("hunter", _sign("gun", "hunter"), tags=(GUN,)),
        _god("guard", Ability("guard", "guard", picks_self=True)),
        _god("idiot", shows("idiot_shows")),
        _god("knight", shows("knight_shows")),
        _god("magician", Ability("swap", "magician", picks=2, picks_self=True)),
        _god("dreamer", Ability("dream", "dreamer")),
        _god("demon_hunter", Ability("hunt", "demon_hunter"), shows("demon_hunter_shows")),
        _god("gravekeeper", _sign("good", "gravekeeper"), shows("gravekeeper_shows")),
        _god("bear", shows("bear_shows")),
        _god("cupid", Ability("love", "cupid", picks=2, picks_self=True, taps=True)),
        Role("villager", GOOD, tags=(VILLAGER,), in_box=_ANY_NUMBER),
        Role("half_blood", GOOD, (Ability("model", "half_blood"),), (VILLAGER,)),
    )
)
