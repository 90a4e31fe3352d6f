"""Characters that sound different as surnames, and what any voice will read as they should be."""

import re

# Each with a character that has only the surname's sound, as it is said in Taiwan.
_SOUNDS = {
    "曾": "增",
    "單单": "善",
    "區区": "歐",
    "仇": "求",
    "解": "謝",
    "查": "渣",
    "朴": "瓢",
    "翟": "宅",
    "任": "仁",
    "繆缪": "妙",
    "覃": "秦",
    "沈": "審",
    "卜": "補",
    "柏": "博",
    "種种": "蟲",
}
# These also begin nicknames, such as 樂樂 and 華仔, so they count only in a whole name.
_IN_FULL_NAMES = {
    "樂乐": "月",
    "華华": "化",
    "蓋盖": "舸",
    "應应": "英",
    "燕": "煙",
    "都": "督",
    "過过": "郭",
}
_DOUBLE = {"尉遲": "玉遲", "尉迟": "玉遲", "万俟": "莫其", "長孫": "掌孫", "长孙": "掌孫"}
_NAME = re.compile(
    r"(?<![\u3400-\u9fff])([小老阿](?=.(?![\u3400-\u9fff])))?([\u3400-\u9fff]{1,4})(?![\u3400-\u9fff])"
)


def with_its_surname(name: str) -> str:
    """曾志明 becomes 增志明, and 小單 小善."""
    return _NAME.sub(lambda found: (found[1] or "") + _respelt(found[2]), name, count=1)


def _respelt(name: str) -> str:
    if name[:2] in _DOUBLE:
        return _DOUBLE[name[:2]] + name[2:]
    sounds = _SOUNDS | _IN_FULL_NAMES if len(name) == 3 else _SOUNDS
    sound = next((sound for written, sound in sounds.items() if name[0] in written), None)
    return sound + name[1:] if sound and name[0] != name[1:2] else name
