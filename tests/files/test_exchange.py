import json
import re
from contextlib import closing
from random import Random

import msgspec
import pytest

from engine.game import Summary
from gm_app import cli
from gm_app.play import exchange
from gm_app.play.exchange import exported, game_in, take_in
from gm_app.play.labelled import DEEPEST, LARGEST, FileRefused
from gm_app.play.registry import GAMES, game_kind
from gm_app.play.session import Session
from gm_app.storage.library import Library
from gm_app.text import words

from .games import AWKWARD, NAMES, played


@pytest.fixture(scope="module")
def finished():
    return exported(played().saved)


def edited(data, path, value):
    """The file with the value at a dotted path replaced."""
    document = inner = json.loads(data)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return json.dumps(document).encode()


def cause_of(data):
    with pytest.raises(FileRefused) as caught:
        game_in(data)
    return caught.value.cause


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moves", [0, 25, 10_000])
def test_a_game_travels_whole(game, moves):
    session = played(game, moves=moves, names=AWKWARD[:4] + AWKWARD[5:])
    if moves == 25:
        session.undo()
    there = Session.resume(Library(None), game_in(exported(session.saved)))
    assert not there.diverged
    assert there.match.game.events == session.match.game.events
    assert there.match.undone == session.match.undone
    assert there.saved.summary == session.match.game.summary()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor(finished, encoding):
    text = json.dumps(json.loads(finished), indent=2, sort_keys=True, ensure_ascii=False)
    again = game_in(text.replace("\n", "\r\n").encode(encoding))
    library = Library(None)
    assert take_in(library, game_in(finished))
    assert not take_in(library, again)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", "other", "not-a-game"),
        ("version", "1", "damaged"),
        ("version", 5, "newer"),
        ("saved", None, "damaged"),
        ("saved.game", "..os", "unknown-game"),
        ("saved.rules_version", 99, "newer-rules"),
        ("saved.cursor", -1, "cursor"),
        ("saved.cursor", 10**6, "cursor"),
        ("saved.updated", 1e300, "date"),
        ("saved.setup", [], "damaged"),
        ("saved.setup.deck", ["fox"], "setup"),
        ("saved.first_events", [], "setup"),
        ("saved.steps.3.key", "never/asked", "step"),
        ("saved.steps.3.value", 0.5, "odd-value"),
        ("saved.steps.3.kind", "amend", "step"),
        ("saved.steps.3.events", [{"kind": "x", "audience": "table", "facts": {}}], "step"),
    ],
)
@pytest.mark.parametrize("language", words.LANGUAGES)
def test_damage_is_named(finished, path, value, cause, language):
    words.use_language(language)
    assert cause_of(edited(finished, path, value)) == cause


def test_what_is_no_game_at_all(finished):
    assert cause_of(b"") == cause_of(b"Ann\nBo") == cause_of(b"\x89PNG\xff") == "not-a-game"
    assert cause_of(finished[: finished.index(b"\n") + 1]) == "damaged"
    assert cause_of(finished + b" " * LARGEST) == "too-large"
    assert cause_of(b"[" * 100_000) == "not-a-game"


def nested(data, path, depth):
    return edited(data, path, "HERE").replace(b'"HERE"', b"[" * depth + b"]" * depth)


@pytest.mark.parametrize(
    "path",
    ["saved.aside", "saved.setup.extra", "saved.steps.0.value", "saved.first_events.0.facts.extra"],
)
def test_nothing_deep_is_kept_whether_or_not_it_can_be_decoded(finished, path):
    for depth in (DEEPEST, 300, *range(850, 1000, 10), 100_000):
        assert cause_of(nested(finished, path, depth)) == "too-deep"


def test_the_deepest_that_is_taken_can_be_stored_and_exported(finished):
    saved = game_in(nested(finished, "saved.aside", DEEPEST - 2))
    with closing(Library(None)) as library:
        assert take_in(library, saved)
        assert game_in(exported(library.load(saved.id))).aside == saved.aside


def test_an_unknown_field_is_ignored_unless_it_is_too_deep_to_skip(finished):
    assert game_in(nested(finished, "note", 300))
    assert game_in(edited(finished, "saved.aside", ["\\", '"' + "[" * 99]))
    assert cause_of(nested(finished, "note", 100_000)) == "too-deep"


def test_an_edited_result_does_not_count(finished):
    saved = game_in(edited(finished, "saved.summary.winners", ["Zed"]))
    assert saved.summary == game_in(finished).summary


def test_older_rules_may_differ_but_must_retell(finished):
    older = edited(finished, "saved.rules_version", 0)
    assert game_in(edited(older, "saved.steps.3.key", "once/asked")).summary.over
    assert cause_of(edited(older, "saved.first_events.0.facts", {})) == "events"


@pytest.mark.parametrize("rules_version", [0, 1])
@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize(
    ("field", "value"),
    [("progress", 10**30), ("progress", -1), ("players", ["Zed"] * 9999), ("side", "nobody")],
)
def test_a_summary_is_made_anew_from_the_record(finished, rules_version, over, field, value):
    data = edited(edited(finished, "saved.summary.over", over), f"saved.summary.{field}", value)
    saved = game_in(edited(data, "saved.rules_version", rules_version))
    assert saved.summary == game_in(finished).summary


@pytest.mark.parametrize(
    ("field", "value"),
    [("progress", 10**30), ("progress", -1), ("winners", ["Zed"]), ("side", "x" * 10**5)],
    ids=["huge", "negative", "stranger", "long"],
)
def test_an_ending_under_older_rules_is_believed_only_within_reason(finished, field, value):
    older = edited(edited(finished, "saved.rules_version", 0), "saved.steps.3.key", "once/asked")
    assert game_in(older).summary == game_in(finished).summary
    saved = game_in(edited(older, f"saved.summary.{field}", value))
    assert saved.summary == Summary(NAMES, 0, over=True)


def test_a_chinese_user_is_told_the_fault_in_chinese(finished, tmp_path):
    words.use_language("zh-TW")
    said = []
    for data in (
        finished[:-9],
        edited(finished, "saved.cursor", "x"),
        edited(finished, "saved.setup.deck", 1),
    ):
        with pytest.raises(FileRefused) as caught:
            game_in(data)
        said.append(re.findall(r"[$.\w]+", str(caught.value), re.ASCII))
    assert said == [[], ["$.saved.cursor"], ["$.saved.setup.deck"]]
    with pytest.raises(FileRefused) as caught:
        exchange.read_game(tmp_path)
    assert not re.search("[A-Za-z]", str(caught.value).replace(str(tmp_path), ""))


def test_an_import_never_overwrites_a_different_game():
    library = Library(None)
    session = played(library=library, moves=20)
    earlier = exported(session.saved)
    assert not take_in(library, game_in(earlier))
    session.undo()
    ours = library.load(session.saved.id)

    theirs = game_in(earlier)
    assert take_in(library, theirs)
    assert not take_in(library, game_in(earlier))
    assert library.load(ours.id) == ours
    assert library.load(theirs.id).cursor > ours.cursor
    assert library.count(over=False) == 2


def _places(value, path=""):
    inner = value.items() if isinstance(value, dict) else ()
    for key, part in enumerate(value) if isinstance(value, list) else inner:
        yield f"{path}{key}"
        yield from _places(part, f"{path}{key}.")


@pytest.mark.parametrize("game", GAMES)
def test_fuzz_gives_a_playable_game_or_a_message(game):
    rng, kind = Random(2), game_kind(game)
    whole = exported(played(game, moves=30).saved)
    places = list(_places(json.loads(whole)))
    head = [place for place in places if ".steps." not in place]
    values = [None, True, -1, 0, 1, 3, 10**30, 0.5, "", "fox", [], [[]], [1, 1], {}, "\ud800"]
    accepted = 0
    for _ in range(400):
        if rng.random() < 0.25:
            at = rng.randrange(len(whole))
            data = whole[:at] + rng.randbytes(rng.randint(0, 2)) + whole[at + rng.randint(0, 9) :]
        else:
            data = edited(whole, rng.choice(rng.choice([places, head])), rng.choice(values))
        try:
            saved = game_in(data)
        except FileRefused:
            continue
        accepted += 1
        library = Library(None)
        take_in(library, saved)
        session = Session.resume(library, library.load(saved.id))
        kind.retell(msgspec.convert(saved.setup, kind.setup_type), session.saved.events())
    assert 0 < accepted < 200


def test_without_a_display_the_command_still_names_the_fault(
    finished, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LC_ALL", "C")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    path = tmp_path / "game.json"
    for data, said in ((edited(finished, "version", 7), "format 7"), (finished, "no display")):
        path.write_bytes(data)
        assert cli.main([str(path)]) == 1
        assert said in capsys.readouterr().err
    assert cli.main([str(tmp_path / "absent.json")]) == 1
    assert "no file at" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        cli.main(["scrpit"])
