"""Keeps its own account of who holds each device and what they may know, and checks every page.

It goes by what people saw and did, and never asks the app whose seat is whose.
"""

from engine.questions import MODERATOR, TABLE
from engine.squid.views import FACE_DOWN
from gm_app.hidden.wording import Wording
from gm_app.play.sight import sight
from gm_app.text.words import LANGUAGES, reading, tr

from ..phones.hands import among

_PRIVATE = ("handed", "seen", "keep-power")


def _in_any_language(*keys):
    texts = set()
    for language in LANGUAGES:
        with reading(language):
            texts |= set(map(tr, keys))
    return texts


class Witness:
    """A sitting is one person's time in one seat: from the start, or since an entry began it."""

    def __init__(self, table):
        self.table = table
        # The phones that were given the moderator's code, and those that may show secrets now.
        self.moderators, self._unlocked = set(), set()
        self.laptop_may_show = True
        self._phone_of, self._newcomer = {}, None
        self._asked, self._opener, self._was_day, self._was_closed = {}, None, False, False

    def between_games(self):
        self._phone_of = {}

    def sees_everyone_sit_down(self):
        for name, phone in self.table.handsets.items():
            for item in phone.items():
                looks = item.get("look", "").split()
                if item["kind"] == "tile" and "me" in looks:
                    self._phone_of[int(item["value"]), None] = name
                elif item["kind"] == "tile" and "on" in looks:
                    self._phone_of[looks[0].removeprefix("team-"), None] = name

    def starts(self):
        self._unlocked = self.moderators - set(self._phone_of.values())
        self.laptop_may_show, self._was_day, self._was_closed = True, False, False

    def expect_newcomer(self, phone):
        self._newcomer = phone

    def gives(self, seat, phone):
        self._phone_of[self._sittings()[seat]] = phone

    def before_tap(self, phone, name):
        asked = self._asked.get(phone.name) if name == "sure" else name
        self._asked[phone.name] = name
        if name == "lift" or (name, asked) == ("sure", "to-remote"):
            self._unlocked.add(phone.name)
        if name == "to-remote" and self.table.host.playing and self.table.match.over:
            self._unlocked.add(phone.name)
        self._opener = phone.name if (name, asked) == ("sure", "open-board") else None

    def before_laptop(self, command):
        self._opener = "laptop"

    def before_restart(self):
        self._lock_all()

    def look_round(self):
        host = self.table.host
        if not host.playing:
            return
        self._follow_the_game()
        holders = {self._phone_of.get(sitting): seat for seat, sitting in self._sittings().items()}
        holders.pop(None, None)
        assert self.table.board.seating.held == holders, f"the seats should be {holders}"
        check = self._check_squid if host.room.game == "squid" else self._check_hidden_roles
        for name in self.table.board.seating.here:
            phone = self.table.handsets[name]
            remote = "remote" in phone.page["look"]
            assert name in self.moderators or not remote, f"{name} has the remote"
            if remote and among(phone.offers(), *_PRIVATE) and "undo" not in phone.offers():
                # It is in a player's hands, and stays so for all that anyone knows.
                self._unlocked.discard(name)
                assert not [item for item in phone.items() if item["kind"] == "tile"]
            elif not (remote and name in self._unlocked and not host.state.closed):
                check(phone, holders.get(name))
        seen = sight(host.laptop, host.state)
        has_secrets = host.room.game != "squid" and not self.table.match.over
        if has_secrets and (host.state.closed or not self.laptop_may_show):
            assert seen.covered or seen.viewer == TABLE or host.prompt.private, "the laptop is open"

    def _lock_all(self):
        self._unlocked, self.laptop_may_show = set(), False

    def _follow_the_game(self):
        state, match = self.table.host.state, self.table.match
        if self.table.host.room.game == "squid":
            return
        for entry in match.entries:
            if entry.key in ("latecomer", "substitute"):
                self._phone_of.setdefault(("newcomer", entry.value), self._newcomer)
        self._newcomer = None
        view = match.game.public_view()
        in_the_dark = view.phase == "night" and not (match.game.eyes_open or state.closed)
        if in_the_dark and self._was_day and (match.behind or self._was_day >= view.round):
            self._lock_all()
        if self._was_closed and not (state.closed or match.over):
            self._lock_all()
            self.laptop_may_show = self._opener == "laptop"
            self._unlocked |= {self._opener}
        self._was_day = view.round if view.phase not in ("opening", "night", "over") else 0
        self._was_closed = state.closed

    def _sittings(self):
        match = self.table.match
        if self.table.host.room.game == "squid":
            return {team.colour: (team.colour, None) for team in match.setup.teams if not team.bot}
        sittings = {seat.id: (seat.id, None) for seat in match.view_for(TABLE).seats}
        for move in match.seen_moves:
            for event in move.events if move.entry.kind == "correction" else ():
                if event.kind in ("joined", "replaced") and event["player"] in sittings:
                    sittings[event["player"]] = ("newcomer", move.entry.value)
        return sittings

    def _check_hidden_roles(self, phone, seat):
        game, view = self.table.match.seen, self.table.match.view_for(TABLE)
        items = phone.items()
        if game.over:
            return
        book = Wording.at(view).book
        shown = {str(each.number): each.card for each in view.seats}
        for item in items:
            assert item.get("look") != "peeked", f"{phone.name} can peek"
            own_guess = "claimed" in item.get("look", "").split()
            if item["kind"] == "tile" and item.get("art", book.back) != book.back and not own_guess:
                card = shown[item["value"]]
                assert card and item["art"] == book.art(card), f"{phone.name} sees a card"
        held = [item["items"][0]["art"] for item in items if item["kind"] == "held"]
        own = [book.art(card)] if seat and (card := game.table.players[seat].card) else []
        assert held in ([], own), f"{phone.name} has another's card"
        assert "sheet" not in phone.page["look"], f"{phone.name} has one of the remote's sheets"
        tiles = [item for item in items if item["kind"] == "tile"]
        turn = game.turn_for(MODERATOR)
        awake = turn.awake if turn.dummy in ("", "frightened") and turn.doing != "walk" else ()
        if turn.doing == "wave":
            # Whoever has a plain card, and no lover, has nothing to do in any wave.
            plain, secrets = view.cards.plain_card(in_pack=False), game.view_for(MODERATOR)
            lovers = [aim.target for aim in secrets.aims if aim.deed == "love"]
            awake = [*lovers, *(p for p, each in secrets.secrets.items() if each.card != plain)]
        if "night" in phone.page["look"] and seat not in awake:
            idle = _in_any_language(
                *("phone-eyes-shut", "phone-not-awake", "phone-no-signal"),
                *("phone-wait", "phone-suspect", "phone-quiet-night"),
            )
            assert {item["text"] for item in items if item.get("look") == "line"} <= idle
            assert not any(tile.get("note") for tile in tiles if "art" not in tile)
        self._check_ballots(phone, seat, view, tiles)

    def _check_ballots(self, phone, seat, view, tiles):
        """A sealed ballot shows only to its voter, and with the Egg about, so it stays."""
        game = self.table.match.seen
        vote = game.stage.vote if view.vote and seat else None
        if vote and not any(dict(view.counts).values()) and among(phone.offers(), "seat-"):
            lit = [
                int(t["tap"][5:]) for t in tiles if "on" in t.get("look", "").split() and "tap" in t
            ]
            assert lit in ([], [vote.envelopes.get(seat)]), f"{phone.name} sees another's ballot"
        secret = sum(event.kind == "only_the_verdict" for event in game.events)
        told = sum(event.kind == "tally" for event in game.events)
        assert len(view.tallies) == told - secret, "a secret tally is in the table's view"

    def _check_squid(self, phone, team):
        match = self.table.match
        if not match.setup.deals:
            return
        # After an amend the room may still have a later round before it, with its cards turned up.
        room = match.seen.view_for(MODERATOR)
        hidden = set(match.game.view_for(MODERATOR).face_down)
        if match.behind:
            hidden = (hidden - set(room.cards)) | set(room.face_down)
        theirs = {each for each in hidden if match.game.table.team_of.get(each, each) != team}
        for name in phone.offers():
            actor = name.partition("/card:")[0].rpartition("/")[2] if "/card:" in name else team
            owner = room.members[int(actor)].team if actor and actor.isdigit() else actor
            assert owner == team, f"{phone.name} sees a hand"
        # A round that is being read is over, and its cards were turned.
        if not any(item.get("look") == "latest" for item in phone.items()):
            return
        for item in phone.items():
            if item["kind"] == "side" and item["id"] in theirs:
                cards = [each["id"] for each in item.get("items", ()) if each["kind"] == "playing"]
                assert cards in ([], [FACE_DOWN]), f"{phone.name} sees the card of {item['id']}"
            member, _, card = item.get("id", "").partition("/")
            if item["kind"] == "playing" and card and int(member) in theirs:
                assert card == FACE_DOWN, f"{phone.name} sees the card of {member}"
