"""When garbage is collected: on the window's thread alone, and never during the launch.

Left alone, Python collects on whichever thread happens to allocate. A Qt object that it destroys
on the studio's thread leaves its timers running, and the next tick crashes the process.
"""

import gc
from collections.abc import Callable

EVERY_MS = 500


def hold() -> Callable[[], None]:
    """Leave it to `collect_what_is_due`. Call the result once the other threads have ended."""
    restore = gc.enable if gc.isenabled() else gc.disable
    gc.disable()
    return restore


def keep_what_is_loaded() -> None:
    """Nothing that the launch made is garbage, so no later collection need walk through it."""
    gc.freeze()


def collect_what_is_due() -> None:
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation in range(3) if due[generation]))
