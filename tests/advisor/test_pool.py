import subprocess
import sys
from concurrent.futures import CancelledError

import pytest

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import HouseRules
from engine.fox.simulation import Trial, simulate
from gm_app.fox.advisor import pool
from gm_app.workers import WorkerFailed, command

TRIAL = Trial(
    filled(("little_chick", "mother_hen"), 2, 9, PRINTED), HouseRules(hen_repeats=False), seed=3
)


@pytest.fixture
def workers():
    workers = pool.Pool(1)
    yield workers
    workers.close()
    assert not workers.workers


def test_the_answer_does_not_depend_on_the_number_of_workers(workers):
    three = pool.Pool(3)
    answers = [each.play([TRIAL], 150) for each in (workers, three)]
    three.close()
    assert answers == [[simulate(TRIAL, range(150))]] * 2


def test_a_cancelled_question_makes_way_for_the_next(workers):
    def stop(odds):
        raise CancelledError

    with pytest.raises(CancelledError):
        workers.play([TRIAL], 10**9, stop)
    started = set(workers.workers)
    assert workers.play([TRIAL], 10)[0].games == 10
    assert workers.workers == started


def test_a_worker_that_dies_is_replaced(workers):
    before = workers.play([TRIAL], 40)
    [worker] = workers.workers
    worker.kill()
    assert workers.play([TRIAL], 40) == before
    assert worker not in workers.workers


@pytest.mark.parametrize("instead", [["no-such-program"], [sys.executable, "-c", "exit(3)"]])
def test_a_worker_that_cannot_run_is_reported(monkeypatch, instead):
    monkeypatch.setattr("gm_app.workers.command", lambda _: instead)
    broken = pool.Pool(1)
    with pytest.raises(WorkerFailed):
        broken.play([TRIAL], 10)
    broken.close()


def test_a_worker_imports_no_qt_and_ends_with_its_input():
    python, *arguments = command("--advisor-worker")
    timed = [python, "-X", "importtime", *arguments]
    done = subprocess.run(timed, input=b"", capture_output=True, timeout=60, check=True)
    assert b"engine.fox.game" in done.stderr
    assert b"PySide6" not in done.stderr


def test_workers_end_when_the_app_is_killed():
    # The workers are handed the app's own stderr, which closes only when the last of them ends.
    app = (
        "import subprocess; subprocess.DEVNULL = None\n"
        "from engine.fox.simulation import Trial\n"
        "from gm_app.fox.advisor.pool import shared\n"
        f"shared().play([Trial({TRIAL.deck})], 10**9, lambda odds: print('busy', flush=True))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", app], **pipes) as process:
        assert process.stdout.readline().strip() == b"busy"
        process.kill()
        process.communicate(timeout=30)
