"""What a judge needs on paper besides the night's calls: the signs, the dawn and the day."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.werewolf.boards import rules_met
from engine.werewolf.cards import EXPLODES, GUN, LONE_WOLF
from engine.werewolf.setup import WerewolfSetup

from ..text.lines import Line, line
from .cards import book_of


class Remark:
    """A sentence for the judge alone. It is printed if the board has all that it `needs`."""

    def __init__(self, name: str, *needs: str) -> None:
        self.key, self.needs = f"wolfprint-{name}", frozenset(needs)


class Passage(NamedTuple):
    """Lines and remarks beside one picture. It is left out if the board lacks what it `needs`."""

    art: str
    items: tuple[Line | Remark, ...]
    needs: str = ""


_SEAT, _ASKED, _SEATS = "wolfprint-seat", "wolfprint-seat-asked", "wolfprint-seats"
# What a remark can need, besides a card or a tag.
_ELECTS, _FEAR, _FEW_LAST_WORDS, _TAKES_ALONG = "elects", "fear", "few_last_words", "takes_along"
_KING_SHOOTS, _TAKEN_SHOOT, _IDIOT_STAYS = "king_shoots", "taken_shoot", "idiot_stays"
_DEAD_HEAT, _OTHER_CAUSES = "dead_heat", "other_causes"
_FIRST_NIGHT, _LATER_NIGHT = "first_night", "later_night"

_IN_STEP = {
    "nightfall": (
        Remark("legend", _FIRST_NIGHT),
        Remark("learn-holders", _FIRST_NIGHT),
        Remark("dummies", _LATER_NIGHT),
        Remark("no-numbers"),
        Remark("sealed", "blood_moon", _LATER_NIGHT),
    ),
    "cupid": (Remark("cupid"),),
    "nightmare": (Remark("nightmare"),),
    "magician": (Remark("magician"),),
    "hidden_wolf": (Remark("knife-sign"),),
    "machine_wolf": (
        Remark("knife-sign"),
        Remark("learns"),
        *(
            Remark(f"learns-{card}", card)
            for card in ("hunter", "seer", "psychic", "witch", "guard")
        ),
    ),
    "gargoyle_knife": (Remark("knife-sign"),),
    "guard": (Remark("guard"),),
    "pack": (
        Remark("not-the-beauty", "wolf_beauty"),
        Remark("not-the-rider", "ghost_rider"),
        Remark("last-knife", "blood_moon", _LATER_NIGHT),
    ),
    "wolf_beauty": (Remark("beauty", _LATER_NIGHT),),
    "witch": (Remark("witch"), Remark("saves-self"), Remark("antidote-swapped", "magician")),
    "seer": (Remark("seer"), Remark("looks-good", "hidden_wolf")),
    "gravekeeper": (Remark("gravekeeper"),),
    "hunter": (Remark("gun-sign"),),
    "wolf_king": (Remark("gun-sign"),),
    "psychic": (Remark("show-card"), Remark("passes-for", "machine_wolf")),
    "gargoyle": (Remark("show-card"),),
    "machine_wolf_again": (Remark("result"),),
    "dawn": (Remark("before-daybreak"),),
}

_DAWN = (
    Passage(
        "icons/poison",
        (
            Remark("poisoned"),
            Remark("poison-proof", "demon_hunter"),
            Remark("poison-guarded", "machine_wolf", "guard"),
        ),
        "witch",
    ),
    Passage("icons/dream", (Remark("dreamt"),), "dreamer"),
    Passage("icons/reflect", (Remark("reflected"),), "ghost_rider"),
    Passage("icons/hunt", (Remark("hunted"),), "demon_hunter"),
    Passage(
        "icons/knife",
        (
            Remark("knifed"),
            Remark("guarded", "guard"),
            Remark("saved", "witch"),
            Remark("guarded-and-saved", "guard", "witch"),
        ),
    ),
    Passage("", (Remark("first-cause", GUN, _OTHER_CAUSES),)),
)
_ELECTION = (
    Passage(
        "werewolf/sheriff",
        (
            Remark("elect-first"),
            line("wolfsay-election"),
            line("wolfsay-candidates", _SEATS),
            Remark("candidates-speak"),
            line("wolfsay-call-withdrawals"),
        ),
        _ELECTS,
    ),
    Passage(
        "icons/vote",
        (
            Remark("one-candidate"),
            line("wolfsay-vote-for-sheriff"),
            line("say-count-down"),
            line(_SEAT, "wolfsay-elected"),
            Remark("tie"),
            line("wolfsay-runoff"),
            Remark("election-fails"),
            line("wolfsay-badge-lost"),
        ),
        _ELECTS,
    ),
    Passage(
        "icons/explode",
        (Remark("election-blast", EXPLODES), Remark("badge-after-blast", EXPLODES)),
        _ELECTS,
    ),
)
_DAY = (
    Passage(
        "icons/sun",
        (
            Remark("news"),
            line(_SEAT, "wolfsay-out-night"),
            Remark("nobody-out"),
            line("wolfsay-peaceful"),
        ),
    ),
    Passage(
        "werewolf/bear",
        (
            Remark("growl"),
            Remark("looks-good", "hidden_wolf"),
            Remark("no-growl-in-fear", _FEAR),
            line(book_of(()).phrase("wolfsay-growl", "bear")),
            line(book_of(()).phrase("wolfsay-no-growl", "bear")),
        ),
        "bear",
    ),
    Passage("icons/badge", (line("wolfsay-which-side"), Remark("sheriff-leads")), _ELECTS),
    Passage("icons/people", (line("wolfsay-discussion"), Remark("first-speaker"))),
    Passage(
        "icons/explode",
        (
            Remark("blast"),
            Remark("lone-no-blast", LONE_WOLF),
            Remark("beauty-no-blast", "wolf_beauty"),
            Remark("rider-no-blast", "ghost_rider"),
            Remark("takes", "white_wolf_king"),
            line(_SEAT, "wolfsay-out-exploded"),
        ),
        EXPLODES,
    ),
    Passage("werewolf/knight", (Remark("duel"),), "knight"),
    Passage(
        "icons/vote",
        (
            line("wolfsay-vote"),
            line("say-count-down"),
            Remark("half-vote", _ELECTS),
            line(_SEAT, "wolfsay-exiled"),
            Remark("tie"),
            line("wolfsay-runoff"),
            Remark("tied-vote"),
            Remark("vote-fails"),
            line("say-nobody-exiled"),
        ),
    ),
    Passage(
        "werewolf/idiot", (Remark("idiot"), Remark("idiot-badge", _ELECTS, _IDIOT_STAYS)), "idiot"
    ),
    Passage("werewolf/blood_moon", (Remark("blood-moon"),), "blood_moon"),
)
_GOING_OUT = (
    Passage(
        "icons/follow",
        (
            Remark("link-dreamer", "dreamer"),
            Remark("link-beauty", "wolf_beauty"),
            Remark("link-duelled", "wolf_beauty", "knight"),
            Remark("link-lovers", "cupid"),
            Remark("link-rider", "ghost_rider", _TAKES_ALONG),
        ),
    ),
    Passage("icons/out", (Remark("check-victory"), Remark("reveal"))),
    Passage(
        "icons/gun",
        (
            line(_ASKED, "wolfsay-any-power"),
            Remark("gun"),
            Remark("king-on-blast", _KING_SHOOTS),
            Remark("taken-shoots", _TAKEN_SHOOT),
            Remark("gun-in-fear", _FEAR),
            Remark("gun-on-rider", "ghost_rider"),
        ),
        GUN,
    ),
    Passage(
        "icons/accuse",
        (
            line(_ASKED, "wolfsay-last-words"),
            Remark("last-words"),
            Remark("last-words-knight", _FEW_LAST_WORDS, "knight"),
            Remark("last-words-shot", _FEW_LAST_WORDS, GUN),
        ),
    ),
    Passage("icons/badge", (line(_ASKED, "wolfsay-badge-asked"), Remark("badge")), _ELECTS),
)
_END = (
    Passage("werewolf/villager", (Remark("good-win"), line("wolfsay-win-good"))),
    Passage(
        "werewolf/werewolf",
        (Remark("wolves-win"), line("wolfsay-win-wolves"), Remark("both-win", _DEAD_HEAT)),
    ),
    Passage("werewolf/lovers", (Remark("lovers-win"), line("wolfsay-win-lovers")), "cupid"),
    Passage("werewolf/half_blood", (Remark("half-blood-wins"),), "half_blood"),
    Passage("icons/flag", (Remark("stalemate"),)),
)
_CHAPTERS = {
    "wolfprint-dawn": _DAWN,
    "wolfprint-election": _ELECTION,
    "wolfprint-day": _DAY,
    "wolfprint-going-out": _GOING_OUT,
    "wolfprint-end": _END,
}


def remarks_in(step: str, night: int, setup: WerewolfSetup) -> list[Remark]:
    has = _what_it_has(setup) | {_FIRST_NIGHT if night == 1 else _LATER_NIGHT}
    remarks = [remark for remark in _IN_STEP.get(step, ()) if remark.needs <= has]
    role = setup.catalogue.called_in.get(step, "")
    if any(own.id == role and own.deed and own.once for own in setup.own_cards):
        remarks.append(Remark("once"))
    return remarks


def chapters(setup: WerewolfSetup) -> dict[str, list[Passage]]:
    """By the key of its title, each with only what this board can meet."""
    has = _what_it_has(setup)
    met = {title: list(_passages_met(passages, has)) for title, passages in _CHAPTERS.items()}
    return {title: passages for title, passages in met.items() if passages}


def _passages_met(passages: tuple[Passage, ...], has: set[str]) -> Iterator[Passage]:
    for passage in passages:
        items = tuple(item for item in passage.items if isinstance(item, Line) or item.needs <= has)
        if items and (not passage.needs or passage.needs in has):
            yield Passage(passage.art, items)


def _what_it_has(setup: WerewolfSetup) -> set[str]:
    """An own card gives only its tags, since its id could be anything."""
    deck, cards, rules = setup.deck, setup.catalogue, setup.rules
    printed = {card for card in deck if not cards[card].own}
    tags = {tag for card in deck for tag in cards[card].tags}
    more = {
        _ELECTS: rules.sheriff != "none",
        _FEAR: "nightmare" in deck or "blood_moon" in deck,
        _TAKES_ALONG: "dreamer" in deck or "wolf_beauty" in deck,
        _FEW_LAST_WORDS: rules.last_words == "usual",
        _KING_SHOOTS: rules.king_shoots_on_blast and "wolf_king" in deck,
        _TAKEN_SHOOT: rules.taken_may_shoot and "white_wolf_king" in deck,
        _IDIOT_STAYS: rules.idiot != "leaves",
        _OTHER_CAUSES: bool(printed & {"witch", "dreamer", "ghost_rider", "demon_hunter"}),
        _DEAD_HEAT: "knife_first" in rules_met(deck, cards),
    }
    return printed | tags | {name for name, holds in more.items() if holds}
