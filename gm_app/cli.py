"""The `nightcall` command. Each sub-command imports only what it needs."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from . import __version__


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments[:1] == ["--speech-worker"]:
        from .speech import worker

        return worker.main(arguments[1:])
    if arguments == ["--advisor-worker"]:
        from .fox.advisor.worker import main as play_games

        return play_games()
    # With stderr closed, print would fall back on stdout.
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe, or LANG=C, would otherwise choke on the Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Qt's player reports each optional library that it does not find.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia.*=false")
    from .text.words import system_language, use_language

    use_language(system_language())
    if not arguments:
        return _window()
    parser = _parser()
    if len(arguments) == 1 and _is_file(arguments[0], parser.get_default("commands")):
        return _window(Path(arguments[0]))
    # Written in one place, since argparse would hide a failure to print its help.
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            options = parser.parse_args(arguments)
            return int(options.run(options))
    finally:
        if text := printed.getvalue():
            _put_out(text)


def _put_out(text: str) -> None:
    from .storage.database import system_reason
    from .text.words import tr

    if sys.stdout is None:
        sys.exit(tr("cli-no-output", reason=tr("file-reason", code="EBADF")))
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A closed pipe, as after `| head`, is no fault.
        if not isinstance(error, BrokenPipeError):
            sys.exit(tr("cli-no-output", reason=system_reason(error)))


def _parser() -> argparse.ArgumentParser:
    from .fox.advisor import command as balance
    from .text.words import LANGUAGES, tr

    parser = argparse.ArgumentParser(
        prog="nightcall", description=tr("cli-about"), epilog=tr("cli-file")
    )
    parser.add_argument("--version", action="version", version=f"nightcall {__version__}")
    commands = parser.add_subparsers(title=tr("cli-commands"), metavar="COMMAND", required=True)

    script = commands.add_parser("script", help=tr("cli-script"), description=tr("cli-script"))
    script.add_argument("--cards", type=_cards, metavar="ID,ID", help=tr("cli-script-cards"))
    script.add_argument(
        "--lang", type=_languages, default=LANGUAGES, metavar="zh-TW,en", help=tr("cli-script-lang")
    )
    script.add_argument("--audio", type=Path, metavar="DIR", help=tr("cli-script-audio"))
    script.set_defaults(run=_script)

    about = tr("advisor-command")
    balance.add_to(commands.add_parser("balance", help=about, description=about))

    roster = commands.add_parser("roster", help=tr("cli-roster"), description=tr("cli-roster"))
    roster.add_argument("file", type=Path, metavar="FILE", help=tr("cli-roster-file"))
    roster.set_defaults(run=_roster)

    games = commands.add_parser("games", help=tr("cli-games"), description=tr("cli-games"))
    games.add_argument("--check", action="store_true", help=tr("cli-games-check"))
    games.add_argument("--json", action="store_true", help=tr("cli-games-json"))
    games.set_defaults(run=_games)

    commands.add_parser("doctor", help=tr("cli-doctor")).set_defaults(run=_doctor)
    parser.set_defaults(commands=tuple(commands.choices))
    return parser


def _is_file(argument: str, commands: Sequence[str]) -> bool:
    """A bare word that names no file is a mistyped command."""
    if argument in commands or argument.startswith("-"):
        return False
    return not argument.isalpha() or os.path.lexists(argument)


def _parts(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.replace("，", ",").split(",")))))


def _cards(text: str) -> tuple[str, ...]:
    from engine.fox.cards import CARDS, SOLO_PAIR
    from engine.fox.deck import in_box_order

    from .text.words import tr

    cards = {card.lower() for card in _parts(text)}
    for card in sorted(cards - CARDS.keys()):
        raise argparse.ArgumentTypeError(tr("cli-unknown-card", card=card, known=", ".join(CARDS)))
    return in_box_order(cards.union(SOLO_PAIR) if cards.intersection(SOLO_PAIR) else cards)


def _languages(text: str) -> tuple[str, ...]:
    from .text.words import LANGUAGES, tr

    known = {language.lower(): language for language in LANGUAGES}
    wanted = [language.lower().replace("_", "-") for language in _parts(text)]
    if not wanted or not known.keys() >= set(wanted):
        message = tr("cli-unknown-language", given=text, known=", ".join(LANGUAGES))
        raise argparse.ArgumentTypeError(message)
    return tuple(known[language] for language in wanted)


def _window(game_file: Path | None = None) -> int:
    from .text.words import tr

    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        print((game_file and _fault_in(game_file)) or tr("cli-no-display"), file=sys.stderr)
        return 1
    # Nothing that is loaded now is garbage. The narrator collects from here on, at safe moments.
    gc.disable()
    try:
        from .app import run
    except ImportError as error:
        print(tr("cli-no-qt", detail=str(error)), file=sys.stderr)
        return 1
    return run(game_file)


def _fault_in(game_file: Path) -> str:
    from .play.exchange import GameFileError, read_game

    try:
        read_game(game_file)
    except GameFileError as error:
        return str(error)
    return ""


def _roster(options: argparse.Namespace) -> int:
    from .roster import RosterError, read_roster

    try:
        names = read_roster(options.file)
    except RosterError as error:
        print(error, file=sys.stderr)
        return 1
    print(*names, sep="\n")
    return 0


def _script(options: argparse.Namespace) -> int:
    from engine.fox.cards import CARDS

    from .folders import data_folder
    from .fox import script
    from .speech.preferences import VoiceSettings
    from .storage.database import system_reason
    from .storage.library import Library
    from .storage.settings import Settings
    from .text.words import tr, use_wording

    with Library.reading(data_folder() / "library.sqlite3") as library:
        voice = Settings(library, "voice", VoiceSettings).now
    if fault := library.fault or library.damage:
        print(tr("cli-script-no-wording", cause=fault.message), file=sys.stderr)
    use_wording(voice.wording)
    scripted = tuple(card.id for card in CARDS.values() if card.step)
    deck = scripted if options.cards is None else options.cards
    if options.audio is None:
        print(script.as_text(deck, options.lang))
        return 0

    from .speech.export import write_audio

    steps = (step for section in script.sections(deck) for step in section.steps.values())
    try:
        write_audio([line for step in steps for line in step], options.lang, voice, options.audio)
    except OSError as error:
        reason = system_reason(error)
        print(tr("cli-cannot-write", path=str(options.audio), reason=reason), file=sys.stderr)
        return 1
    return 0


def _games(options: argparse.Namespace) -> int:
    from .games_command import run

    return run(check=options.check, as_json=options.json)


def _doctor(options: argparse.Namespace) -> int:
    from .doctor import report

    return report()
