"""The moderator's page, around what the game puts on it: the controls, the menu and the cover."""

from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from engine.questions import Refused

from ..play.commands import Command, PlayAgain, Redo, Repeat, Undo
from ..play.draft import Draft
from ..play.host import GameHost
from ..play.page import Item, Page, doing, fold, group, looks, texts
from ..play.prompt import MENU_GROUPS
from ..play.registry import GAMES
from ..play.sight import Device, sight
from ..play.summaries import game_name, result
from ..storage.library import LibraryError
from ..text.words import interface_language, tr
from . import form, seat_list, sheets
from .claims import Claims
from .seating import Seating

_MOST_LISTED = 3


class Navigator(Protocol):
    """The laptop goes wherever the remote does."""

    def go_home(self) -> None: ...
    def set_up(self, game: str, previous: Any = None) -> None: ...
    def start(self, game: str, setup: Any) -> None: ...
    def open_game(self, game_id: str) -> None: ...


class Remote:
    def __init__(self, host: GameHost, go: Navigator, seating: Seating, claims: Claims) -> None:
        self._host, self._go, self._seating, self._claims = host, go, seating, claims

    def fill(self, page: Page, device: Device) -> None:
        host = self._host
        if sight(device, host.playing).covered:
            _cover(page, device, self._cover_art())
        elif host.playing:
            self._in_play(page, device)
        elif host.lobby.draft:
            self._setting_up(page)
        else:
            self._at_home(page)

    def send(self, page: Page, command: Command, device: Device) -> None:
        host = self._host
        state, session = host.state, host.state.session
        before = page.mine.pop("sheet", None)
        if command == PlayAgain():
            self._go.set_up(session.saved.game, session.kind.again(session.match))
        elif sheet := sheets.sheet_for(command, state):
            page.mine.update(sheet=sheet, chosen=None, made=None)
        else:
            host.send(command, device)
            # What was typed stays, to be mended.
            if host.last_remark:
                page.mine["sheet"] = before
        # A cover left on the laptop does not mean that the moderator is busy there.
        if host.held:
            host.hold(False)

    def _cover_art(self) -> str:
        playing = self._host.playing
        return playing.session.kind.cover if playing else "cover"

    def _at_home(self, page: Page) -> None:
        page.title.note, page.key = tr("phone-remote"), "home"
        names = [guest.name for guest in self._seating.joined]
        here = tr("phone-here", count=len(names), names=tr("app-comma").join(names))
        page.body += [Item("picture", art="cover"), *texts("note", here if names else "")]
        with suppress(LibraryError):
            for each in self._host.library.games(over=False, limit=_MOST_LISTED):
                text = tr("phone-fact", about=tr("home-resume"), what=game_name(each.game))
                resume = page.button(
                    f"resume-{each.id}",
                    text,
                    doing(self._go.open_game, each.id) if each.game in GAMES else None,
                    "entry",
                    "icons/play",
                )
                resume.note = result(each.game, each.summary)
                resume.why = "" if resume.tap else resume.note
                page.body.append(resume)
        page.body += self._phones(page)
        for game in GAMES:
            text = tr("phone-fact", about=tr("home-new"), what=tr(f"home-{game}"))
            page.foot.append(
                page.button(f"new-{game}", text, doing(self._go.set_up, game), "primary")
            )

    def _setting_up(self, page: Page) -> None:
        host, game, lobby = self._host, self._seating.game, self._host.lobby
        assert game
        draft: Draft = lobby.draft
        begin = partial(self._go.start, lobby.game)
        if game.in_place_of_set_up(page, draft, host, begin):
            return
        game.setting_up(page, draft, lobby.people)
        page.body += [*form.drawn(page, draft.fields(host)), *self._phones(page)]
        page.key, problem = f"{lobby.game}/{page.key}", draft.problem(host)
        page.foot += texts("hint", problem)
        start = None if problem else doing(draft.start, host, begin)
        back = page.button("home", tr("app-back"), doing(self._go.go_home))
        page.foot.append(
            group("last", back, page.button("start", tr("setup-start"), start, "main primary"))
        )

    def _in_play(self, page: Page, device: Device) -> None:
        game, state = self._seating.game, self._host.state
        assert game
        if self._sheet(page, device):
            return
        prompt, match = state.prompt(device), state.match
        game.remote(page, state, prompt, sight(device, state).viewer)
        shown = prompt.private or prompt
        step = (shown.title, shown.awake, shown.main and shown.main.command)
        if state.closed:
            # How long the record is would tell a real step from a dummy.
            page.key = repr(step)
            return
        if not page.shown_to_a_player:
            self._around(page, device, scripted=prompt.scripted and not match.over)
        record = (state.session.saved.id, match.actions, len(match.undone), state.own_undo())
        page.key = repr((record, step, page.mine.get("team")))

    def _sheet(self, page: Page, device: Device) -> bool:
        state, sheet = self._host.state, page.mine.get("sheet")
        if sheet and not (state.closed or state.is_handed_over(device)):
            try:
                sheet(page, state)
            except Refused:
                page.mine["lapsed"] = True
            else:
                page.look = "sheet"
                return True
        page.mine["sheet"] = None
        return False

    def _around(self, page: Page, device: Device, *, scripted: bool) -> None:
        host, state, voice = self._host, self._host.state, self._host.voice
        page.banners += [
            _listed(page, line, "last claim") for line in seat_list.asking(self._claims)
        ]
        page.banners += texts("warning", tr("phone-lapsed") if page.mine.get("lapsed") else "")
        if closing := state.closing():
            page.banners.append(
                group("last claim", page.option(closing, "on"), text=tr("phone-board-is-open"))
            )
        if unsaved := host.library.unsaved:
            page.banners += texts("warning", tr("app-not-saved", cause=unsaved[-1].error.message))
        said = (line.text(interface_language()) for line in host.room.script if scripted)
        page.body[:0] = texts("script", " ".join(said))

        def tool(name: str, action: Any, art: str = "", on: bool = False) -> Item:
            return page.button(
                name, tr(f"phone-{name}"), action, looks("tool", on=on), f"icons/{art or name}"
            )

        undo, redo = host.caption("undo", device), host.caption("redo", device)
        pausing, muting = (
            doing(voice.set_paused, not voice.paused),
            doing(voice.set_muted, not voice.muted),
        )
        tools = [
            page.button(
                "undo",
                undo or tr("app-refused-nothing-to-undo"),
                Undo() if undo else None,
                "tool",
                "icons/undo",
            ),
            tool("repeat", Repeat()),
            tool("speak-on", pausing, "play", on=True) if voice.paused else tool("pause", pausing),
            tool("skip", doing(voice.skip)),
            *page.tools,
            Item("cover", tr("phone-cover"), "", "icons/cover", "tool", value=self._cover_art()),
        ]
        more = [
            page.button(
                "redo",
                redo or tr("app-refused-nothing-to-redo"),
                Redo() if redo else None,
                "entry",
                "icons/redo",
            ),
            page.button(
                "unmute" if voice.muted else "mute",
                tr("phone-unmute" if voice.muted else "phone-mute"),
                muting,
                "entry",
                "icons/voice" if voice.muted else "icons/mute",
            ),
        ]
        game, viewer = self._seating.game, sight(device, state).viewer
        assert game
        history = sheets.opening(page, partial(sheets.history, viewer))
        more.append(page.button("history", tr("phone-history"), history, "entry", "icons/history"))
        if state.notes_in_words():
            notes = sheets.opening(page, sheets.notes)
            more.append(page.button("notes", tr("phone-notes"), notes, "entry", "icons/peek"))
        menu = [each for each in state.menu() if game.on_remote(state, each)]
        for name, icon in {"": "", **MENU_GROUPS}.items():
            entries = [page.option(each, "entry", "menu:") for each in menu if each.group == name]
            # A fold is worth its tap only for several.
            if name and len(entries) > 2:
                entries = [fold(tr(f"app-menu-{name}"), *entries, art=f"icons/{icon}")]
            more += entries
        more.append(
            page.button("home", tr("app-home"), doing(self._go.go_home), "entry", "icons/home")
        )
        page.body += [
            *texts("small", undo),
            fold(tr("app-more"), *more, art="icons/more"),
            *self._phones(page),
        ]
        last = bool(page.foot) and page.foot[-1].look == "last"
        page.foot.insert(len(page.foot) - last, group("tools", *tools))

    def _phones(self, page: Page) -> list[Item]:
        seating = self._seating
        rows = [_listed(page, line, "count") for line in seat_list.people(seating, self._claims)]
        present = (phone for phone, guest in seating.guests.items() if guest.present)
        away = len({*present, *seating.held} - seating.here)
        phones = fold(tr("phone-title"), *rows, art="icons/phone")
        return (
            [*texts("small", tr("phone-away", count=away) if away else ""), phones] if rows else []
        )


def _listed(page: Page, line: seat_list.Listed, look: str) -> Item:
    buttons = (
        page.button(way.name, way.text, doing(way.action), looks(on="allow" in way.name))
        for way in line.ways
    )
    return group(looks(look, "wordy"), *buttons, text=line.text)


def _cover(page: Page, device: Device, art: str) -> None:
    """A player may have it in their hands, so it takes a long press to lift."""
    page.key, page.look, page.shown_to_a_player = "covered", "night", True
    page.mine["sheet"] = None
    lift = page.button(
        "lift",
        tr("phone-hold-to-lift"),
        doing(setattr, device, "covered", False),
        "slow",
        "icons/peek",
    )
    page.title.note = tr("phone-covered")
    page.body += [Item("picture", art=art), *texts("large", tr("phone-hand-back")), lift]
