"""Tries one mutant against some tests, in a forked process. No file is ever changed."""

import gc
import mmap
import os
import resource
import signal
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, FunctionType

from .mutants import ENGINE
from .suite import find, tests_of

MOST_MEMORY = 2 << 30


def live_functions():
    """The engine's functions, by the place of their code."""
    return {
        _place(each.__code__): each
        for each in gc.get_objects()
        if isinstance(each, FunctionType) and each.__code__.co_filename.startswith(str(ENGINE))
    }


def verdict(mutant, tests, traces, functions):
    """What became of it, and the test that was running. The first failure ends the trial."""
    with mmap.mmap(-1, 4) as running:
        if not (child := os.fork()):
            try:
                resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
                _plant(mutant, functions)
                for at, test in enumerate(tests):
                    running[:] = at.to_bytes(4)
                    signal.setitimer(signal.ITIMER_PROF, 5)
                    call = find(test)
                    # Tracing had already made the test several times slower.
                    signal.setitimer(signal.ITIMER_PROF, 0.25 + 2 * traces[test].seconds)
                    call()
                os._exit(0)
            except _Unplanted:
                os._exit(2)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        outcome = {0: "survived", 1: "killed", -signal.SIGPROF: "timed out"}.get(status)
        if outcome is None:
            sys.exit(f"{mutant.name}: could not be tried ({status})")
        return outcome, tests[int.from_bytes(running[:])] if status else ""


class _Unplanted(Exception):
    """A fault of this runner, which must not pass for a kill."""


def _plant(mutant, functions):
    try:
        code = mutant.compiled()
        if not (mutant.function and _swap_function(mutant, code, functions)):
            _import_afresh(mutant, code)
    except Exception as error:
        raise _Unplanted from error


def _swap_function(mutant, module_code, functions):
    node = mutant.function
    place = (str(mutant.path), node.name, min(each.lineno for each in (node, *node.decorator_list)))
    code = next(each for each in _codes(module_code) if _place(each) == place)
    fits = code.co_freevars == functions[place].__code__.co_freevars
    if fits:
        functions[place].__code__ = code
    return fits


def _import_afresh(mutant, code):
    stored = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        code if loader.path == str(mutant.path) else stored(loader, name)
    )
    for name in list(sys.modules):
        if name.partition(".")[0] in ("engine", "gm_app", "tests"):
            del sys.modules[name]
    tests_of.cache_clear()


def _codes(code):
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield each
            yield from _codes(each)


def _place(code):
    return code.co_filename, code.co_name, code.co_firstlineno
