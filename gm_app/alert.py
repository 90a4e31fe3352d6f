"""A message box of the system's own, for when there is neither a console nor Qt."""

import subprocess
import sys


def alert(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text[-3000:], "Nightcall", 0)
    elif sys.platform == "darwin":
        script = 'on run {told}\ndisplay alert "Nightcall" message told\nend run'
        subprocess.run(["/usr/bin/osascript", "-e", script, "--", text], check=False)
