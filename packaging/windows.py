"""What run.bat and test.bat do: make .venv, install what is missing, then run or test."""

import subprocess
import sys
import venv
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe"
DETACHED_PROCESS = 8


def install(*files):
    """Nothing is done twice, unless the pins, Python or the checkout's place have changed."""
    for name in files:
        pins, stamp = ROOT / "packaging" / name, VENV / f"{name}.installed"
        facts = f"{sys.version}{ROOT}".encode() + (ROOT / "pyproject.toml").read_bytes()
        fingerprint = str(zlib.crc32(facts + pins.read_bytes()))
        if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
            continue
        print(f"Installing the Python packages of packaging/{name}", file=sys.stderr)
        venv.create(VENV, with_pip=True)
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "-r", pins, "-e", ROOT]):
            sys.exit("They could not be installed. This step needs the network.")
        stamp.write_text(fingerprint)


def main(task, *arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Nightcall needs Python 3.11 or newer.")
    if task == "test":
        install("requirements.txt", "requirements-test.txt")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT)
    install("requirements.txt")
    if arguments:
        return subprocess.call([PYTHON, "-P", "-m", "gm_app", *arguments])
    # It is not waited for, so the console of a double click closes.
    window = [PYTHON.with_name("pythonw.exe"), "-P", "-m", "gm_app"]
    subprocess.Popen(window, creationflags=DETACHED_PROCESS)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
