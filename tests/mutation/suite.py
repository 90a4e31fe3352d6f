"""The tests that need no window, called directly: pytest's start would cost more than they do."""

import hashlib
import inspect
import os
import pickle
import sys
import time
from collections import defaultdict
from functools import cache, partial
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import NamedTuple

from .mutants import ENGINE

PLAYTHROUGHS = "tests.engine.test_playthroughs"
OWN = sorted(f"tests.engine.{path.stem}" for path in ENGINE.parent.glob("tests/engine/test*.py"))
# Few and short, so each that reaches a mutant is always run.
FIRST = [*OWN, *(f"tests.fox.test_{name}" for name in ("corrections", "amending", "deck"))]
MODULES = [
    *FIRST,
    "tests.test_scenarios",
    "tests.fox.test_random_play",
    *(f"tests.squid.test_{name}" for name in ("series", "random_play")),
    *(f"tests.advisor.test_{name}" for name in ("bots", "simulation", "swaps")),
]
# In lines of the engine executed, which unlike seconds are the same on every run.
LONGEST_TEST = 400_000
# Of a test that differs only in its seed. Every survivor would have to sit through the rest.
MOST_SEEDS, MOST_SEEDS_FIRST = 60, 12


class Trace(NamedTuple):
    lines: dict[str, set[int]]
    steps: int
    seconds: float


@cache
def tests_of(module_name):
    """By name. Those that need one of pytest's own fixtures are left out."""
    module, tests = vars(import_module(module_name)), {}
    most_seeds = MOST_SEEDS_FIRST if module_name in FIRST else MOST_SEEDS
    for name, function in module.items():
        if not name.startswith("test_"):
            continue
        marks = [mark for mark in getattr(function, "pytestmark", ()) if mark.name == "parametrize"]
        for number, parts in enumerate(product(*(_cases(*mark.args) for mark in marks))):
            given = {key: value for part in parts for key, value in part.items()}
            if list(given) == ["seed"] and number >= most_seeds:
                break
            fixtures = [key for key in inspect.signature(function).parameters if key not in given]
            if all(key in module for key in fixtures):
                made = {key: inspect.unwrap(module[key]) for key in fixtures}
                tests[f"{module_name}:{name}[{number}]"] = partial(_call, function, given, made)
    return tests


def _cases(names, values):
    if isinstance(names, str):
        return [{names: value} for value in values]
    return [dict(zip(names, value, strict=True)) for value in values]


def _call(function, given, fixtures):
    function(**given, **{key: make() for key, make in fixtures.items()})


def find(test):
    return tests_of(test.partition(":")[0])[test]


def traces_of(module_name, memory):
    """Kept in `memory` until the module changes, or anything that tests share."""
    checksum = _shared_checksum(), _checksum([Path(import_module(module_name).__file__)])
    if memory.get(module_name, (None,))[0] != checksum:
        memory[module_name] = checksum, {test: traced(test) for test in tests_of(module_name)}
    return memory[module_name][1]


@cache
def _shared_checksum():
    return _checksum(
        path
        for folder in ("engine", "gm_app", "tests")
        for path in sorted((ENGINE.parent / folder).rglob("*"))
        if path.suffix in (".py", ".toml", ".txt")
        and not path.name.startswith(("test_", "survivors"))
    )


def _checksum(paths):
    return hashlib.sha256(b"".join(bytes(path) + path.read_bytes() for path in paths)).digest()


def traced(test):
    """What a test executes, or None if it is too long. A fork keeps this process's caches cold."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writer, "wb") as pipe:
                pipe.write(pickle.dumps(_trace(find(test))))
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    if not result:
        sys.exit(f"{test} fails with no mutant")
    return pickle.loads(result)


class _TooLong(BaseException):
    pass


def _trace(test):
    lines, steps, engine = defaultdict(set), 0, str(ENGINE)

    def on_line(frame, *_):
        nonlocal steps
        steps += 1
        lines[frame.f_code.co_filename].add(frame.f_lineno)

    def on_call(frame, *_):
        if steps > LONGEST_TEST:
            raise _TooLong
        return on_line if frame.f_code.co_filename.startswith(engine) else None

    start = time.process_time()
    sys.settrace(on_call)
    try:
        test()
    except _TooLong:
        return None
    finally:
        sys.settrace(None)
    return Trace(dict(lines), steps, time.process_time() - start)
