"""`python -m tests.mutation [PATH...]`: fails unless survivors.toml lists just the survivors."""

import argparse
import gc
import shelve
import sys
import tomllib
from collections import Counter
from itertools import accumulate
from pathlib import Path

from .mutants import ENGINE, mutants_of
from .suite import FIRST, MODULES, PLAYTHROUGHS, tests_of, traces_of
from .trial import live_functions, verdict

MEMORY = ENGINE.parent / "build" / "mutation"
# The lines of the engine that the other tests may execute, before and after the playthroughs.
BEFORE, AFTER = 150_000, 900_000


def tests_for(mutant, traces):
    """Those that reach it, shortest first. What import runs is reached by all who use its file."""
    path, own, playthroughs, others = str(mutant.path), [], [], []
    for test, trace in traces.items():
        lines, module = trace.lines.get(path, set()), test.partition(":")[0]
        reaches = not lines.isdisjoint(mutant.lines) if mutant.function else bool(lines)
        if module == PLAYTHROUGHS or module not in FIRST:
            (playthroughs if module == PLAYTHROUGHS else others).extend([test] * reaches)
        # Reading a table executes no line.
        elif reaches or not mutant.function:
            own.append(test)
    spent = list(accumulate(traces[test].steps for test in others))
    first, last = (sum(steps <= most for steps in spent) for most in (BEFORE, BEFORE + AFTER))
    return own + others[:first] + playthroughs + others[first:last]


def judged(mutant, tests, traces, functions):
    """A time-out proves less than a failure, so the playthroughs get their turn after one."""
    first = verdict(mutant, tests, traces, functions)
    if first[0] != "timed out":
        return first
    rest = [test for test in tests if test.startswith(PLAYTHROUGHS) and test != first[1]]
    second = verdict(mutant, rest, traces, functions)
    return second if second[0] == "killed" else first


def trace_all():
    traces = {}
    with shelve.open(str(MEMORY / "traces")) as memory:
        for module in MODULES:
            # Loaded here once, and not again in every trial.
            tests_of(module)
            traces |= traces_of(module, memory)
    kept = [test for test in traces if traces[test]]
    return {test: traces[test] for test in sorted(kept, key=lambda test: traces[test].steps)}


def excused():
    text = Path(__file__).with_name("survivors.toml").read_text(encoding="utf-8")
    groups = tomllib.loads(text).get("survivors", ())
    return {name for group in groups if group["reason"] for name in group["mutants"]}


def report(results, files):
    counts = Counter(outcome for outcome, _ in results.values())
    for outcome in ("killed", "timed out", "survived"):
        print(
            f"{outcome}: {counts[outcome]} of {len(results)} ({counts[outcome] / len(results):.1%})"
        )
    late = sum(how == "killed" and by.startswith(PLAYTHROUGHS) for how, by in results.values())
    print(f"killed by a playthrough: {late}")
    survivors = {name for name, (outcome, _) in results.items() if outcome == "survived"}
    listed = {name for name in excused() if ENGINE / name.split()[0] in files}
    for name in sorted(survivors - listed):
        print(f"needs a test or a reason: {name}")
    for name in sorted(listed - survivors):
        print(f"listed, but no survivor: {name}")
    return survivors != listed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation")
    parser.add_argument("paths", nargs="*", type=Path, default=[ENGINE], help="within engine/")
    parser.add_argument("--survivors", action="store_true", help="take earlier kills on trust")
    options = parser.parse_args()
    places = [path.resolve() for path in options.paths]
    files = [path for path in sorted(ENGINE.rglob("*.py")) if any(map(path.is_relative_to, places))]
    if not files:
        parser.error("no file of engine/ is there")
    MEMORY.mkdir(parents=True, exist_ok=True)
    traces, functions, results = trace_all(), live_functions(), {}
    listed = excused()
    with shelve.open(str(MEMORY / "verdicts")) as earlier:
        for path in files:
            print(path.relative_to(ENGINE), file=sys.stderr)
            mutants = mutants_of(path)
            gc.freeze()
            for mutant in mutants:
                outcome, killer = earlier.get(mutant.name, ("survived", ""))
                if outcome == "survived" or not options.survivors:
                    tests = tests_for(mutant, traces)
                    tests.sort(key=lambda test: test != killer)
                    outcome, killer = judged(mutant, tests, traces, functions)
                results[mutant.name] = earlier[mutant.name] = outcome, killer
                if outcome == "survived" and mutant.name not in listed:
                    print(f"  line {mutant.lines.start}: {mutant.name}", file=sys.stderr)
    return report(results, files)


if __name__ == "__main__":
    sys.exit(main())
