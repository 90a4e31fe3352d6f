"""A hidden-role game that is being set up: who sits where, the cards, and who deals."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, ClassVar

from engine.hidden.roles import Catalogue, Deck, Role
from engine.hidden.setup import FEWEST, MOST, OwnCard, Setup
from engine.questions import Refused

from ..play.draft import Draft
from ..play.fields import Choice, Count, Note, Part, Section, Switch
from ..play.moderator_state import Host
from ..play.page import Guest
from ..play.people import new_person
from ..play.preferences import TIMERS, timer_options
from ..roster import as_text
from ..speech.preferences import ORDERS, VoiceSettings, order_text
from ..storage.library import Library
from ..text.names import name_key
from ..text.words import refusal, tr
from .card_book import CardBook
from .length import wording
from .length.estimate import Estimate
from .length.own_pace import estimate_for
from .own import shelf
from .own.workshop import Workshop


@dataclass(frozen=True, eq=False)
class HiddenDraft(Draft):
    """`people` has an id for each of the `names`, so that a seat stays its person's when it moves.

    `text` is the list as it was typed. `deal` is "box", "app" or, with no moderator, "alone".
    `own` are all the table's own cards, in the deck or not. The last one `deleted` can come back.
    """

    game: ClassVar[str]
    workshop: ClassVar[Workshop]

    names: Sequence[str] = field(default_factory=list)
    people: Sequence[str] = field(default_factory=list)
    text: str = ""
    deal: str = "box"
    at_once: bool = False
    # Whether the remote has the question of the first Start open.
    asking_languages: bool = False
    # The window's tab.
    page: str = "players"
    # By person: the names that were typed over, which may be typed or pasted in again.
    typed_over: Mapping[str, str] = field(default_factory=dict)
    # Who lost their seat to a lower count, as (name, person), in the order of their seats.
    counted_out: tuple[tuple[str, str], ...] = ()
    # The people who took a seat that was already listed. It stays listed if they give it up.
    borrowers: frozenset[str] = frozenset()
    # Of a deck that was made by hand.
    specials: Deck = ()
    own: tuple[OwnCard, ...] = field(default=(), repr=False)
    deleted: OwnCard | None = field(default=None, repr=False)

    @property
    @abstractmethod
    def deck(self) -> Deck: ...

    @abstractmethod
    def use_deck(self, deck: Deck) -> None:
        """A saved deck may name an own card that has been deleted since, which is left out."""

    @abstractmethod
    def toggle(self, card: str) -> None:
        """A special card takes the place of a plain one of its side, where there is one."""

    @property
    def catalogue(self) -> Catalogue[Role]:
        return self.workshop.catalogue_with(self.own)

    @property
    def book(self) -> CardBook:
        return CardBook(self.workshop.faces, self.own)

    @property
    def dealt(self) -> tuple[OwnCard, ...]:
        deck = self.deck
        return tuple(card for card in self.own if card.id in deck)

    def take_over(self, previous: Setup) -> None:
        """The people, the cards and the deal of the last game."""
        self.offer(previous.own_cards)
        self.seat(previous.names)
        self.use_deck(previous.deck)
        deal = "alone" if not previous.moderated else "app" if previous.app_deals else "box"
        people = list(previous.people) or self.people
        self.change(people=people, deal=deal, at_once=previous.at_once)

    def offer(self, own: Iterable[OwnCard]) -> None:
        cards = tuple(sorted(own, key=lambda card: card.id))
        known = self.workshop.catalogue_with(cards)
        self.change(own=cards, specials=tuple(card for card in self.specials if card in known))

    def look_in(self, library: Library) -> None:
        """Offer its cards. The last game's that it does not have are offered too, but not kept."""
        own, ids = list(shelf.kept_cards(library, self.workshop)), {}
        for card in self.own:
            edited = (e for e in own if e.id == card.id and e.name.items() & card.name.items())
            found = next(edited, None) or shelf.placed(card, own, self.workshop)
            if found not in own:
                own.append(found)
            ids[card.id] = found.id
        specials = tuple(ids.get(card, card) for card in self.specials)
        self.change(own=tuple(sorted(own, key=lambda card: card.id)), specials=specials)

    def problem(self, host: Host) -> str:
        problem = super().problem(host)
        lacking = sum(person not in host.lobby.people for person in self.people)
        if lacking and self.deal == "alone" and not problem:
            return refusal(Refused("phone-lacking", count=lacking))
        return problem

    def seat_count(self) -> Count:
        return Count(
            "seats",
            tr("setup-count"),
            len(self.names),
            self.set_count,
            least=FEWEST,
            most=MOST,
            fewer=tr("setup-one-fewer"),
            more=tr("setup-one-more"),
            full_title=tr("setup-seats"),
        )

    def how_it_is_run(self) -> dict[str, Any]:
        """The parts of a set-up that say who deals, and who runs the night."""
        alone = self.deal == "alone"
        at_once = alone and self.at_once
        return {"app_deals": self.deal != "box", "moderated": not alone, "at_once": at_once}

    def who_runs_it(self) -> list[Switch]:
        """With no moderator the app deals anyway, so the choice of night takes that one's place."""
        alone = self.deal == "alone"
        return [
            Switch(
                "alone",
                tr("setup-alone"),
                alone,
                lambda on: self.change(deal="alone" if on else "app"),
            ),
            Switch(
                "app-deals",
                tr("setup-app-deals"),
                self.deal != "box",
                lambda on: self.change(deal="app" if on else "box"),
                shown=not alone,
            ),
            Switch(
                "at-once",
                tr("setup-at-once"),
                self.at_once,
                lambda on: self.change(at_once=on),
                shown=alone,
            ),
        ]

    def card_tiles(self) -> Section:
        deck, book = self.deck, self.book

        def tile(card: str) -> Switch:
            name, art = book.name(card), book.art(card)
            return Switch(f"card-{card}", name, card in deck, lambda _: self.toggle(card), art=art)

        return Section("tiles", [tile(card) for card in self.catalogue.specials])

    def estimate(self, host: Host) -> Estimate | None:
        """There is none while the players and the cards make no game."""
        try:
            return estimate_for(host, self.game, self.setup())
        except Refused:
            return None

    def time(self, host: Host, night: Choice, *fitting: Part) -> list[Part]:
        """How long the game will take, and all that decides it besides the deck."""

        def whole() -> str:
            estimate = self.estimate(host)
            return tr("time-whole", about=wording.in_brief(estimate)) if estimate else ""

        def parts() -> str:
            estimate = self.estimate(host)
            return wording.in_full(estimate) if estimate else ""

        def timer(name: str) -> Choice:
            def choose(seconds: int) -> None:
                host.preferences.change(**{name: seconds})
                self.change()

            now = getattr(host.preferences.now, name)
            title, options = tr(f"settings-{name}"), timer_options(name)
            return Choice(name, title, now, choose, options, shown=self.uses_timer(name))

        inside = [Note("estimate-parts", "", parts, look="small"), *fitting, *map(timer, TIMERS)]
        return [
            Note("estimate", "", whole),
            Section("fold", [*inside, night, self.languages(host)], tr("time-fold"), "icons/timer"),
        ]

    def uses_timer(self, name: str) -> bool:
        return name != "pick_seconds" or self.deal == "alone"

    def languages(self, host: Host) -> Choice:
        settings, orders = host.voice.settings, {"+".join(order): order for order in ORDERS}

        def speak(order: str) -> None:
            self.speak_in(host, orders[order])

        texts = {name: order_text(order) for name, order in orders.items()}
        now = "+".join(settings.now.languages)
        return Choice("spoken", tr("voice-languages"), now, speak, texts)

    def speak_in(self, host: Host, languages: Sequence[str]) -> None:
        host.preferences.change(languages_asked=True)
        host.voice.settings.change(languages=tuple(languages))
        self.change(asking_languages=False)

    def must_ask_languages(self, host: Host) -> bool:
        """A host who has changed them in the settings has answered already."""
        untouched = host.voice.settings.now.languages == VoiceSettings().languages
        return untouched and not host.preferences.now.languages_asked

    def start(self, host: Host, begin: Callable[[Any], object]) -> None:
        if self.must_ask_languages(host):
            self.change(asking_languages=True)
        else:
            super().start(host, begin)

    def listed(self) -> Mapping[str, str]:
        return {person: name for name, person in self._seats()[:MOST] if name}

    def leaves_out(self, person: str) -> bool:
        return person not in self.people[:MOST]

    def welcome(self, guest: Guest) -> None:
        """A seat that has no name yet is taken before one is added."""
        if guest.person in self.people:
            return
        for listed in self.names:
            if name_key(listed) == name_key(guest.name):
                raise Refused("phone-name-in-use", name=listed)
        seats = self._seats()
        if "" in self.names:
            seats[self.names.index("")] = guest.name, guest.person
        elif len(seats) < MOST:
            seats.append((guest.name, guest.person))
        else:
            raise Refused("phone-full", most=MOST)
        self._reseat(seats)

    def hand_over(self, person: str, to: str) -> None:
        if person in self.people:
            people = [to if each == person else each for each in self.people]
            self.change(people=people, borrowers=self.borrowers | {to})

    def give_up(self, person: str) -> None:
        if person in self.borrowers:
            self.change(borrowers=self.borrowers - {person})
            self.hand_over(person, new_person())
        elif person in self.people:
            self.remove(self.people.index(person))

    def seat(self, names: Sequence[str]) -> None:
        self.read(names, as_text(filter(None, names)))

    def read(self, names: Sequence[str], text: str) -> None:
        """Take a list that was typed or loaded. A line keeps its person while it keeps its name."""
        old, new = list(map(name_key, self.names)), list(map(name_key, names))
        people = [""] * len(names)
        # Of two namesakes, each stays the one that their neighbours say they are.
        for was, at, lines in SequenceMatcher(None, old, new, False).get_matching_blocks():
            people[at : at + lines] = self.people[was : was + lines]
        known = {**dict(zip(self.people, old, strict=True)), **self.typed_over}
        spare = {person: key for person, key in known.items() if key and person not in people}
        for at, key in enumerate(new):
            if not people[at]:
                people[at] = next((each for each in spare if spare[each] == key), new_person())
                spare.pop(people[at], None)
        self.change(names=list(names), people=people, text=text, typed_over=spare, counted_out=())

    def set_count(self, players: int) -> None:
        """Seats without names go first, then the last names. A higher count brings those back."""
        named = [seat for seat in self._seats() if seat[0]]
        out = [seat for seat in self.counted_out if seat[1] not in self.people]
        if players < len(named):
            self.change(counted_out=(*named[players:], *out))
            self._reseat(named[:players])
        elif out and (more := players - len(self.names)) > 0:
            self.change(counted_out=tuple(out[more:]))
            self._reseat(self._seats() + out[:more])
        self.resize(players)

    def resize(self, players: int) -> None:
        """Add seats without names, or take away the last of those."""
        names, people = list(self.names), list(self.people)
        while len(names) < players:
            names.append("")
            people.append(new_person())
        for at in reversed(range(len(names))):
            if len(names) > players and not names[at]:
                del names[at], people[at]
        self.change(names=names, people=people)

    def move(self, origin: int, to: int) -> None:
        seats = self._seats()
        seats.insert(to, seats.pop(origin))
        self._reseat(seats)

    def remove(self, at: int) -> None:
        seats = self._seats()
        del seats[at]
        self._reseat(seats)

    def _seats(self) -> list[tuple[str, str]]:
        return list(zip(self.names, self.people, strict=True))

    def _reseat(self, seats: Sequence[tuple[str, str]]) -> None:
        names, people = [name for name, _ in seats], [person for _, person in seats]
        self.change(names=names, people=people, text=as_text(filter(None, names)))
