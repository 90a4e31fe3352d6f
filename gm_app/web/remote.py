"""The moderator's page, around what the game puts on it: the controls, the menu and the forms."""

from contextlib import suppress
from typing import Any, Protocol

from engine.questions import One, Refused, Text

from ..play.host import GameHost
from ..play.page import Item, Page, doing, fold, group, looks, texts
from ..play.prompt import OPEN, REDO, REPEAT, UNDO, Command, Form
from ..play.registry import GAMES
from ..storage.library import LibraryError
from ..text.names import typed_line
from ..text.summaries import result
from ..text.words import interface_language, refusal, tr
from .guest_pages import claim_banner
from .seating import Seating

_MOST_LISTED = 3


class Navigator(Protocol):
    """The laptop goes wherever the remote does."""

    def go_home(self) -> None: ...
    def set_up(self, game: str, previous: Any = None) -> None: ...
    def start(self, game: str, setup: Any) -> None: ...
    def open_game(self, game_id: str) -> None: ...


class Remote:
    def __init__(self, host: GameHost, go: Navigator, seating: Seating) -> None:
        self._host, self._go, self._seating = host, go, seating

    def fill(self, page: Page) -> None:
        host = self._host
        if host.playing:
            self._in_play(page)
        elif host.lobby.draft:
            self._setting_up(page)
        else:
            self._at_home(page)

    def send(self, page: Page, command: Command) -> None:
        host = self._host
        session, page.mine["chosen"] = host.state.session, ()
        page.mine["form"] = command if host.state.form_for(command) else None
        if command == OPEN.given("again"):
            self._go.set_up(session.saved.game, session.kind.again(session.match))
        elif not page.mine["form"]:
            host.send(command)
        # A cover left on the laptop does not mean that the moderator is busy there.
        if host.held:
            host.hold(False)

    def _at_home(self, page: Page) -> None:
        page.title.note, page.key = tr("phone-remote"), "home"
        names = [guest.name for guest in self._seating.joined]
        here = tr("phone-here", count=len(names), names=tr("app-comma").join(names))
        page.body += [Item("picture", art="cover"), *texts("note", here if names else "")]
        with suppress(LibraryError):
            for each in self._host.library.games(over=False, limit=_MOST_LISTED):
                text = tr("phone-fact", about=tr("home-resume"), what=tr(f"home-{each.game}"))
                resume = page.button(
                    f"resume-{each.id}",
                    text,
                    doing(self._go.open_game, each.id),
                    "entry",
                    "icons/play",
                )
                resume.note = result(each.game, each.summary)
                page.body.append(resume)
        for game in GAMES:
            text = tr("phone-fact", about=tr("home-new"), what=tr(f"home-{game}"))
            page.foot.append(
                page.button(f"new-{game}", text, doing(self._go.set_up, game), "primary")
            )

    def _setting_up(self, page: Page) -> None:
        host, game, lobby = self._host, self._seating.game, self._host.lobby
        assert game
        game.setting_up(page, host, lobby.draft, self._seating.joined)
        page.key, start = f"{lobby.game}/{page.key}", None
        try:
            game.check(host, lobby.draft)
            start = doing(lambda: self._go.start(lobby.game, game.setup(host, lobby.draft)))
        except Refused as error:
            page.foot += texts("hint", refusal(error))
        back = page.button("home", tr("app-back"), doing(self._go.go_home))
        page.foot.append(
            group("last", back, page.button("start", tr("setup-start"), start, "main primary"))
        )

    def _in_play(self, page: Page) -> None:
        game, state = self._seating.game, self._host.state
        assert game
        prompt, match = state.prompt(), state.match
        asking: Command | None = page.mine.get("form")
        if form := asking and state.form_for(asking):
            _form(page, form)
        else:
            game.remote(page, state, prompt)
            self._around(page, scripted=prompt.scripted and not match.over)
        shown = prompt.private or prompt
        step = (shown.title, shown.awake, shown.main and shown.main.command, state.own_undo())
        record = (state.session.saved.id, len(match.entries), len(match.undone))
        page.key = repr((record, step, form and asking, page.mine.get("team")))

    def _around(self, page: Page, *, scripted: bool) -> None:
        host, state, voice = self._host, self._host.state, self._host.voice
        if page.shown_to_a_player or state.closed:
            return
        seating = self._seating
        page.banners += [
            claim_banner(page, seating, each, doing(seating.allow, each)) for each in seating.claims
        ]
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

        undo, redo = host.caption("undo"), host.caption("redo")
        pausing, muting = (
            doing(voice.set_paused, not voice.paused),
            doing(voice.set_muted, not voice.muted),
        )
        tools = [
            page.button(
                "undo",
                undo or tr("app-refused-nothing-to-undo"),
                UNDO if undo else None,
                "tool",
                "icons/undo",
            ),
            tool("repeat", REPEAT),
            tool("speak-on", pausing, "play", on=True) if voice.paused else tool("pause", pausing),
            tool("skip", doing(voice.skip)),
            *page.tools,
            Item("cover", tr("phone-cover"), art="icons/cover", look="tool"),
        ]
        more = [
            page.button(
                "redo",
                redo or tr("app-refused-nothing-to-redo"),
                REDO if redo else None,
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
        assert seating.game
        menu = (each for each in state.menu() if each and seating.game.on_remote(state, each))
        more += [page.option(each, "entry", "menu:") for each in menu]
        more.append(
            page.button("home", tr("app-home"), doing(self._go.go_home), "entry", "icons/home")
        )
        page.body += [
            *texts("small", undo),
            fold(tr("app-more"), *more, art="icons/more"),
            self._seats(page),
        ]
        last = bool(page.foot) and page.foot[-1].look == "last"
        page.foot.insert(len(page.foot) - last, group("tools", *tools))

    def _seats(self, page: Page) -> Item:
        seating, rows = self._seating, []
        held, code = set(seating.held.values()), seating.code
        for seat, name in seating.seats.items():
            digits = code.digits if code and code.seat == seat else tr("phone-get-code")
            free = doing(seating.free, seat) if seat in held else None
            buttons = (
                page.button(f"code-{seat}", digits, doing(seating.show_code, seat)),
                page.button(f"free-{seat}", tr("phone-free"), free),
            )
            rows.append(group("count", *buttons, text=name))
        return fold(tr("phone-title"), *rows, art="icons/phone")


def _form(page: Page, form: Form) -> None:
    page.title = Item("title", form.title, art="icons/edit")
    last = [page.button("cancel", tr("app-cancel"), page.keep(form=None))]
    if isinstance(form.shape, Text):
        limit = form.shape.limit
        page.body.append(
            page.field(
                "text",
                form.title,
                tr("app-done"),
                lambda text: form.command.given(typed_line(text, limit)),
                form.value,
            )
        )
    else:
        chosen, buttons = page.mine.get("chosen", ()), []
        for at, (value, text) in enumerate(form.texts.items()):
            if isinstance(form.shape, One):
                buttons.append(page.button(f"choose-{at}", text, form.command.given(value)))
            elif value in chosen:
                fewer = page.keep(chosen=tuple(each for each in chosen if each != value))
                buttons.append(page.button(f"drop-{at}", text, fewer, "on"))
                buttons[-1].note = str(chosen.index(value) + 1)
            else:
                buttons.append(
                    page.button(f"choose-{at}", text, page.keep(chosen=(*chosen, value)))
                )
        page.body.append(group("options", *buttons))
        if not isinstance(form.shape, One):
            done = form.command.given(chosen) if form.shape.fits(chosen) else None
            last.append(page.button("done", tr("app-done"), done, "main primary"))
    page.foot.append(group("last", *last))
