"""Marks for what a system cannot do."""

import ctypes
import sys

import pytest

WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
needs_voices = pytest.mark.skipif(WINE, reason="Wine's speech voices are stubs")
