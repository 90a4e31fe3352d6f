"""The sub-commands. Each imports only what it needs."""

import argparse
import codecs
import errno
import io
import ipaddress
import os
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from . import __version__
from .launch import Launch
from .text.decoding import ENCODINGS
from .text.terminal import printable, warn
from .text.words import LANGUAGES, system_reason, tr, use_wording

if TYPE_CHECKING:
    from .hidden.script import Section

_STYLES = ("brisk", "book")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def run(arguments: Sequence[str]) -> int | Launch:
    """Returns the exit status, or how the window should open."""
    parser = _parser()
    if len(arguments) == 1 and _is_file(arguments[0], parser.get_default("commands")):
        return Launch(Path(arguments[0]))
    # Written in one place, since argparse would hide a failure to print its help.
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            options = parser.parse_args(arguments)
            return _outcome(parser, options)
    finally:
        if text := printed.getvalue():
            _put_out(printable(text))


def _outcome(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int | Launch:
    about_phones = options.listen or options.name or options.port is not None
    if options.run and not (options.phones or about_phones):
        return int(options.run(options))
    if options.run or not options.phones:
        parser.error(tr("cli-phones-alone"))
    names = tuple(options.name) if options.name else None
    return Launch(None, True, options.listen or "", options.port, names)


def _put_out(text: str) -> None:
    if sys.stdout is None:
        sys.exit(tr("cli-no-output", reason=tr("file-reason", code="EBADF")))
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A closed pipe, as after `| head`, is no fault. Windows calls it an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            sys.exit(tr("cli-no-output", reason=system_reason(error)))


def _parser() -> argparse.ArgumentParser:
    from .fox.advisor import command as balance
    from .hidden.own.command import add_set_to
    from .play.registry import GAMES, HIDDEN_ROLE_GAMES

    parser = _Parser(prog="nightcall", description=tr("cli-about"), epilog=tr("cli-file"))
    parser.add_argument("--version", action="version", version=f"nightcall {__version__}")
    parser.add_argument("--phones", action="store_true", help=tr("cli-phones"))
    parser.add_argument("--listen", type=_address, metavar="ADDRESS", help=tr("cli-listen"))
    parser.add_argument("--port", type=_port, metavar="N", help=tr("cli-port"))
    parser.add_argument(
        "--name", type=_host_name, action="append", metavar="HOST", help=tr("cli-name")
    )
    commands = parser.add_subparsers(title=tr("cli-commands"), metavar="COMMAND")

    script = commands.add_parser("script", help=tr("cli-script"), description=tr("cli-script"))
    script.add_argument(
        "--game",
        type=str.lower,
        choices=HIDDEN_ROLE_GAMES,
        default="fox",
        help=tr("cli-script-game"),
    )
    script.add_argument("--cards", metavar="ID,ID", help=tr("cli-script-cards"))
    add_set_to(script)
    script.add_argument(
        "--lang", type=_languages, default=LANGUAGES, metavar="zh-TW,en", help=tr("cli-script-lang")
    )
    script.add_argument(
        "--style", type=str.lower, choices=_STYLES, default="book", help=tr("cli-script-style")
    )
    script.add_argument("--audio", type=Path, metavar="DIR", help=tr("cli-script-audio"))
    script.set_defaults(run=_script)

    about = tr("advisor-command")
    balance.add_to(commands.add_parser("balance", help=about, description=about))

    roster = commands.add_parser("roster", help=tr("cli-roster"), description=tr("cli-roster"))
    roster.add_argument("file", type=Path, metavar="FILE", help=tr("cli-roster-file"))
    roster.add_argument("--encoding", type=_encoding, help=tr("cli-roster-encoding"))
    roster.add_argument("--column", default="", help=tr("cli-roster-column"))
    roster.add_argument("--sheet", default="", help=tr("cli-roster-sheet"))
    roster.set_defaults(run=_roster)

    games = commands.add_parser("games", help=tr("cli-games"), description=tr("cli-games"))
    games.add_argument("--check", action="store_true", help=tr("cli-games-check"))
    games.add_argument("--json", action="store_true", help=tr("cli-games-json"))
    games.set_defaults(run=_games)

    about = tr("cli-standings")
    standings = commands.add_parser("standings", help=about, description=about)
    standings.add_argument(
        "--game", type=str.lower, choices=GAMES, default="fox", help=tr("cli-standings-game")
    )
    standings.add_argument("--since", type=_date, metavar="DATE", help=tr("cli-standings-since"))
    standings.add_argument("--csv", action="store_true", help=tr("cli-standings-csv"))
    standings.set_defaults(run=_standings)

    commands.add_parser("doctor", help=tr("cli-doctor")).set_defaults(run=_doctor)
    parser.set_defaults(commands=tuple(commands.choices), run=None)
    return parser


def _is_file(argument: str, commands: Sequence[str]) -> bool:
    """A bare word that names no file is a mistyped command."""
    if argument in commands or argument.startswith("-"):
        return False
    return not argument.isalpha() or os.path.lexists(argument)


def _address(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(tr("cli-not-an-address", given=text)) from None


def _port(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,5}", text) and int(text) <= 65535):
        raise argparse.ArgumentTypeError(tr("cli-not-a-port", given=text))
    return int(text)


def _date(text: str) -> date:
    if found := re.fullmatch("([0-9]{4})[-/]([0-9]{1,2})[-/]([0-9]{1,2})", text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise argparse.ArgumentTypeError(tr("cli-not-a-date", given=text))


def _host_name(text: str) -> str:
    if not re.fullmatch("[a-z0-9][a-z0-9.-]{0,252}", text.lower()):
        raise argparse.ArgumentTypeError(tr("cli-not-a-name", given=text))
    return text.lower()


def _parts(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.replace("，", ",").split(",")))))


def _sections(options: argparse.Namespace) -> "list[Section]":
    from .hidden.own.command import card_called, set_for
    from .play.registry import game_part

    workshop = game_part(options.game, "workshop")
    own, named = set_for(options, workshop), None
    if options.cards is not None:
        try:
            named = {card_called(card, own, workshop) for card in _parts(options.cards)}
        except argparse.ArgumentTypeError as error:
            options.refuse_cards(error)
    sections: list[Section] = game_part(options.game, "script")(named, own, options.style)
    return sections


def _languages(text: str) -> tuple[str, ...]:
    known = {language.lower(): language for language in LANGUAGES}
    wanted = [language.lower().replace("_", "-") for language in _parts(text)]
    if not wanted or not known.keys() >= set(wanted):
        message = tr("cli-unknown-language", given=text, known=", ".join(LANGUAGES))
        raise argparse.ArgumentTypeError(message)
    return tuple(known[language] for language in wanted)


def _encoding(name: str) -> str:
    try:
        # Unlike a look-up, this also refuses a codec that is not for text.
        "".encode(name)
    except (LookupError, ValueError):
        known = ", ".join(dict.fromkeys(ENCODINGS.values()))
        message = tr("cli-unknown-encoding", given=name, known=known)
        raise argparse.ArgumentTypeError(message) from None
    return codecs.lookup(name).name


def _roster(options: argparse.Namespace) -> int:
    from .roster.command import run

    return run(options.file, options.encoding or "", options.sheet, options.column)


def _script(options: argparse.Namespace) -> int:
    from .folders import data_folder
    from .hidden.script import as_text
    from .speech.preferences import VoiceSettings
    from .storage.library import Library
    from .storage.settings import Settings

    sections = _sections(options)
    with Library.reading(data_folder() / "library.sqlite3") as library:
        voice = Settings(library, "voice", VoiceSettings).now
    if fault := library.fault or library.damage:
        warn(tr("cli-script-no-wording", cause=fault.message))
    use_wording(voice.wording)
    if options.audio is None:
        print(as_text(sections, options.lang))
        return 0

    from .speech.export import write_audio

    steps = (step for section in sections for step in section.steps.values())
    try:
        write_audio([line for step in steps for line in step], options.lang, voice, options.audio)
    except OSError as error:
        reason = system_reason(error)
        warn(tr("cli-cannot-write", path=str(options.audio), reason=reason))
        return 1
    return 0


def _games(options: argparse.Namespace) -> int:
    from .games_command import run

    return run(check=options.check, as_json=options.json)


def _standings(options: argparse.Namespace) -> int:
    from .standings_command import run

    return run(options.game, options.since, as_csv=options.csv)


def _doctor(options: argparse.Namespace) -> int:
    from .doctor import report

    return report()
