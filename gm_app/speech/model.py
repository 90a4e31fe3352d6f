"""The Kokoro model's files, for the `neural` extra."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Pinned(NamedTuple):
    size: int
    sha256: str


REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
NARRATORS = {"zh-TW": "zm_yunyang", "en": "af_heart"}
WEIGHTS = "onnx/model.onnx"
FILES = {
    "tokenizer.json": Pinned(
        3497, "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34"
    ),
    "voices/zm_yunyang.bin": Pinned(
        522_240, "261e2c89470534dbbcb8fd98b8fdc495ec94063d9bb6c8277f7be43cccba3f42"
    ),
    "voices/af_heart.bin": Pinned(
        522_240, "d583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b"
    ),
    WEIGHTS: Pinned(
        325_532_232, "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"
    ),
}
SIZE = sum(pinned.size for pinned in FILES.values())


def extra_installed() -> bool:
    return all(find_spec(name) for name in ("onnxruntime", "misaki", "opencc", "truststore"))


def missing_files(folder: Path) -> list[str]:
    """Those of the wrong size too. Hashes take too long to check before every line."""
    return [name for name, pinned in FILES.items() if size_of(folder / name) != pinned.size]


def unfinished(file: Path) -> Path:
    """Where it is kept until it is whole and checked."""
    return file.with_name(f"{file.name}.part")


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return 0


def usable(folder: str) -> bool:
    return bool(folder) and not missing_files(Path(folder)) and extra_installed()
