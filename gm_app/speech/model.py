"""The Kokoro model's files, for the `neural` extra."""

from importlib.util import find_spec
from pathlib import Path

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
NARRATORS = {"zh-TW": "zm_yunyang", "en": "af_heart"}
WEIGHTS = "onnx/model.onnx"
FILES = ("tokenizer.json", *(f"voices/{name}.bin" for name in NARRATORS.values()), WEIGHTS)
SIZE = 327_000_000


def extra_installed() -> bool:
    return all(find_spec(name) for name in ("onnxruntime", "misaki", "opencc", "huggingface_hub"))


def missing_files(folder: Path) -> list[str]:
    return [name for name in FILES if not (folder / name).is_file()]


def usable(folder: str) -> bool:
    return bool(folder) and not missing_files(Path(folder)) and extra_installed()
