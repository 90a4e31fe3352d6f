"""Proves from outside that an installed Nightcall opens, speaks and plays.

    python packaging/smoke.py NIGHTCALL [--no-window] [--wine] [--model KOKORO_FOLDER]

NIGHTCALL is the executable, from a wheel, a git URL or the bundle. It runs in an empty folder, with
a home of its own. The window is tried on Linux only, and needs Xvfb, xdotool and PulseAudio.
"""

import argparse
import json
import os
import random
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import wave
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

SAMPLES = Path(__file__).resolve().parents[1] / "tests/samples/rosters"
NAMES = ("Ada", "Ben", "Cleo", "Dov", "Eve", "Finn")
# Where each game's picture is, on the first screen.
BANNERS = {"fox": (250, 300), "squid": (600, 300), "werewolf": (950, 300)}
TO_THE_DECK = (200, 660)
# Seconds that anything may take, on a busy machine.
PATIENCE = 120
RATE = 8000
# Of 32,767. The hiss that keeps a speaker awake reaches 2.
LOUD = 1000


class Failed(Exception):
    pass


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Failed(what)
    print(f"ok: {what}", flush=True)


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    expect(holds, what)


def output(*command: object, given: str = "") -> str:
    words = list(map(str, command))
    done = subprocess.run(
        words, input=given, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    if done.returncode:
        raise Failed(f"{words} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


@contextmanager
def running(*command: object, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def commands(nightcall: str) -> None:
    expect(output(nightcall, "--version").startswith("nightcall "), "--version")
    script = output(nightcall, "script")
    expect("母雞請睜眼" in script and "Mother Hen, open your eyes" in script, "script")
    expect("狼人請睜眼" in output(nightcall, "script", "--game", "werewolf"), "Werewolf's script")

    output(nightcall, "script", "--cards", "doctor", "--audio", "audio")
    rows = [row.split("\t") for row in Path("audio/lines.tsv").read_text("utf-8").splitlines()]
    recorded = all(Path("audio", name).read_bytes().startswith(b"OggS") for name, *_ in rows)
    expect(recorded and {row[1] for row in rows} == {"zh-TW", "en"}, "script --audio")

    deck = "fox=2,little_chick,doctor,chicken=6"
    odds = json.loads(output(nightcall, "balance", "--cards", deck, "--games", 100, "--json"))
    expect(odds["games"] == 100 and odds["foxes"] and odds["chickens"], "balance, in its workers")

    Path("big5.csv").write_bytes("座號,姓名\n1,陳怡君\n2,林志明\n".encode("big5"))
    shutil.copy(SAMPLES / "club.xlsx", "club.xlsx")
    read = [output(nightcall, "roster", file).split()[0] for file in ("big5.csv", "club.xlsx")]
    expect(read == ["陳怡君", "陳小華"], "roster, from Big5 and from a workbook")


def neural(nightcall: str, model: Path) -> None:
    request = {"model": str(model), "text": "陳怡君 Priya", "language": "zh-TW", "rate": 100}
    asked = json.dumps({**request, "file": str(Path("name.wav").resolve())})
    output(nightcall, "--speech-worker", "neural", given=asked + "\n")
    with wave.open("name.wav") as sound:
        heard = seconds_of_sound(sound.readframes(sound.getnframes()), sound.getframerate())
    expect(heard > 0.5, "the neural voice says a name")


def doctor(nightcall: str, *, wine: bool) -> None:
    report = output(nightcall, "doctor")
    print(report, end="")
    if not wine:
        expect("[ok] System voice (en)" in report, "doctor's speech worker makes a sound")
    expect("[ok] Built-in narrator" in report, "doctor finds every recording")


def start_desktop(stack: ExitStack) -> Path:
    """A screen and a speaker of our own. Returns the file that records the speaker."""
    quiet = {"stderr": subprocess.DEVNULL}
    screen = ("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, "1280x720x24")
    xvfb = stack.enter_context(running(*screen, stdout=subprocess.PIPE, **quiet))
    assert xvfb.stdout
    socket, tape = Path("socket").resolve(), Path("tape.raw")
    os.environ.update(
        DISPLAY=f":{int(xvfb.stdout.readline())}",
        QT_QPA_PLATFORM="xcb",
        PULSE_SERVER=f"unix:{socket}",
        QT_AUDIO_BACKEND="pulseaudio",
    )
    server = ("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no")
    speaker = ("-L", "module-null-sink sink_name=speaker norewinds=1")
    protocol = ("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}")
    stack.enter_context(running(*server, *speaker, *protocol, **quiet))
    wait_for(socket.exists, "a screen and a speaker")
    shape = ("--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=100")
    ear = ("parec", "-d", "speaker.monitor", *shape)
    stack.enter_context(running(*ear, stdout=stack.enter_context(tape.open("wb"))))
    return tape


def seconds_of_sound(samples: bytes, rate: int) -> float:
    sound, tenth = array("h", samples[: len(samples) // 2 * 2]), rate // 10
    return sum(max(sound[at : at + tenth]) > LOUD for at in range(0, len(sound), tenth)) / 10


def spoken_names() -> int:
    count = 0
    for file in Path("home/cache/speech").glob("*.wav"):
        if not file.name.startswith("draft"):
            with wave.open(str(file)) as sound:
                samples = sound.readframes(sound.getnframes())
                count += seconds_of_sound(samples, sound.getframerate()) > 0
    return count


def has_advisor(process: subprocess.Popen[bytes]) -> bool:
    for file in Path("/proc", str(process.pid), "task").glob("*/children"):
        with suppress(OSError):
            for child in file.read_text().split():
                if b"advisor" in Path("/proc", child, "cmdline").read_bytes():
                    return True
    return False


def saved(query: str) -> Any:
    """0 until the library has been made."""
    try:
        with closing(sqlite3.connect("file:home/library.sqlite3?mode=ro", uri=True)) as library:
            return library.execute(query).fetchone()[0]
    except sqlite3.OperationalError:
        return 0


@contextmanager
def opened(nightcall: str) -> Iterator[subprocess.Popen[bytes]]:
    with running(nightcall) as process:
        found = output("xdotool", "search", "--sync", "--onlyvisible", "--pid", process.pid)
        # There is no window manager to do this.
        window = found.split()[0]
        output("xdotool", "windowmove", window, 0, 0, "windowfocus", "--sync", window)
        yield process
        expect(process.poll() is None, "the window stayed open")


def press(*keys: str) -> None:
    output("xdotool", "key", "--delay", 80, *keys)


def click(x: int, y: int) -> None:
    output("xdotool", "mousemove", x, y, "click", 1)


def fox_and_chicken(nightcall: str, tape: Path, *, wine: bool) -> None:
    with opened(nightcall) as process:
        click(*BANNERS["fox"])
        output("xdotool", "type", "\r".join(NAMES))
        click(*TO_THE_DECK)
        # Wine's processes are not each other's children, and it has no voices.
        if not wine:
            wait_for(lambda: has_advisor(process), "the deck builder starts the advisor's workers")
            wait_for(lambda: spoken_names() >= len(NAMES), "the speech worker says each name")
        expect(seconds_of_sound(tape.read_bytes(), RATE) == 0, "silence before the game")
        # The first Start asks which language to speak.
        press("Next", "Return")
        wait_for(lambda: saved("SELECT count(*) FROM games"), "the game is saved")
        wait_for(lambda: seconds_of_sound(tape.read_bytes(), RATE) > 2, "the narrator is heard")

        play_to_the_end("fox")
        expect(NAMES[-1] in saved("SELECT head FROM games"), "the players are saved")


def play_to_the_end(game: str) -> None:
    """Picking any seats and going on is enough."""
    over = f"SELECT count(*) FROM games WHERE game = '{game}' AND over"
    chance, deadline = random.Random(1), time.monotonic() + 5 * PATIENCE
    while not saved(over) and time.monotonic() < deadline:
        # A ballot takes two picks: of the candidate, and of a voter.
        for _ in range(chance.randint(1, 2)):
            press(*["Right"] * chance.randint(1, 3), "Return")
        # Backspace passes, as most must when they are asked for a power, and skips the speeches.
        press(*chance.choice([["Next"], ["Next", "BackSpace"]]))
        # A second step that came sooner would be taken for a double click.
        time.sleep(0.7)
        press("Next")
    expect(saved(over), f"{game} is played to the end, in {answers(game)} saved answers")


def answers(game: str) -> int:
    return saved(f"SELECT count(*) FROM steps JOIN games ON id = game_id WHERE game = '{game}'")


def start(game: str) -> None:
    click(*BANNERS[game])

    def go_on() -> bool:
        press("Next")
        return answers(game) > 0

    wait_for(go_on, f"{game} opens, and saves an answer")


def werewolf(nightcall: str, tape: Path) -> None:
    with opened(nightcall):
        before = seconds_of_sound(tape.read_bytes(), RATE)
        start("werewolf")
        play_to_the_end("werewolf")
        expect(seconds_of_sound(tape.read_bytes(), RATE) > before + 2, "it is narrated")


def squid_game(nightcall: str) -> None:
    with opened(nightcall):
        start("squid")


def phones(nightcall: str) -> None:
    flags = ("--phones", "--listen", "127.0.0.1", "--port", 0)
    with running(nightcall, *flags, stdout=subprocess.PIPE) as process:
        assert process.stdout
        site = process.stdout.readline().decode().partition("/?")[0]
        phone = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        files = (phone.open(site + path, timeout=PATIENCE).read() for path in ("/", "/main.js"))
        expect(b"art-cards-fox" in next(files) and next(files), "a phone is served its page")
        phone.open(Request(f"{site}/hello", b"{}", {"Content-Type": "application/json"}))
        with phone.open(f"{site}/events?lang=zh-TW", timeout=PATIENCE) as stream:
            page = next(line for line in stream if line.startswith(b'data: {"key"'))
        expect("名字" in page.decode(), "a phone is asked for its name")


def own_cards(nightcall: str) -> None:
    shutil.copy(SAMPLES.parent / "format-3/cards.json", "cards.json")
    with running(nightcall, "cards.json"):
        cards = "SELECT count(*) FROM kept WHERE shelf = 'cards'"
        wait_for(lambda: saved(cards) == 3, "a set of cards, with a picture, joins the library")


def through_wine(program: Path, ending: str) -> str:
    script = Path(f"nightcall{ending}").resolve()
    target = shlex.quote(str(program.with_stem(script.name)))
    script.write_text(f'#!/bin/sh\nexec wine {target} "$@"\n')
    script.chmod(0o755)
    return str(script)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("nightcall", help="the executable to try")
    parser.add_argument("--no-window", action="store_true", help="try only the commands")
    parser.add_argument(
        "--wine", action="store_true", help="it is a Windows bundle's nightcall.exe"
    )
    parser.add_argument("--model", type=Path, help="also try the neural voice, with this model")
    options = parser.parse_args()
    model = options.model and options.model.resolve()
    # The doctor's report may hold letters that a Windows pipe cannot take.
    sys.stdout.reconfigure(errors="replace")
    tools = () if options.no_window else ("Xvfb", "xdotool", "pulseaudio", "parec")
    if missing := [name for name in (options.nightcall, *tools) if not shutil.which(name)]:
        parser.error(f"not found: {', '.join(missing)}")
    nightcall = str(Path(shutil.which(options.nightcall) or "").absolute())

    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="smoke"))
        stack.enter_context(chdir(folder))
        for name in ("PYTHONPATH", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"):
            os.environ.pop(name, None)
        os.environ.update(NIGHTCALL_HOME=str(Path(folder, "home")), LC_ALL="C.UTF-8")
        window = nightcall
        if options.wine:
            os.environ["NIGHTCALL_HOME"] = f"Z:{folder}/home"
            nightcall, window = (through_wine(Path(nightcall), each) for each in ("", "w"))
        try:
            if not options.no_window:
                os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, XDG_CONFIG_HOME=folder)
                tape = start_desktop(stack)
                fox_and_chicken(window, tape, wine=options.wine)
                werewolf(window, tape)
                squid_game(window)
                phones(nightcall)
                own_cards(window)
                expect(not Path("home/errors.log").exists(), "no error was logged")
            commands(nightcall)
            doctor(nightcall, wine=options.wine)
            if model:
                neural(nightcall, model)
        except (Failed, subprocess.TimeoutExpired) as error:
            print(f"FAILED: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
