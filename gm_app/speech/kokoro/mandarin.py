"""Mandarin text as Kokoro's phonemes, read as in Taiwan."""

import logging
import re
from functools import cache

import cn2an
import jieba
from misaki.zh import ZHG2P
from opencc import OpenCC
from pypinyin import Style, lazy_pinyin

jieba.setLogLevel(logging.ERROR)

# Words, in simplified characters, whose reading the dictionary gets wrong for these games.
_READINGS = {
    "长大": "zhang3 da4",
    "重新": "chong2 xin1",
    "弹珠": "dan4 zhu1",
    "椪糖": "peng4 tang2",
    "玻璃": "bo1 li2",
    "得票": "de2 piao4",
    "听得": "ting1 de5",
    "睡得": "shui4 de5",
    "说中": "shuo1 zhong4",
    "猜中": "cai1 zhong4",
    "刺中": "ci4 zhong4",
    "刺倒": "ci4 dao3",
    "推倒": "tui1 dao3",
    "娃娃": "wa2 wa5",
    "期限": "qi2 xian4",
    "西亚": "xi1 ya3",
    "农场主人": "nong2 chang3 zhu3 ren2",
    "两只": "liang3 zhi1",
    "谁": "shei2",
    "中枪": "zhong4 qiang1",
    "当晚": "dang1 wan3",
    "当天": "dang1 tian1",
    # The first of two third tones rises. Left low, this word is heard as 警場.
    "警长": "jing2 zhang3",
    "血月": "xue3 yue4",
    "混血儿": "hun4 xue3 er2",
    # Listed so that they are not split.
    "狼人": "lang2 ren2",
    "狼美人": "lang2 mei3 ren2",
    "白狼王": "bai2 lang2 wang2",
    "狼王": "lang2 wang2",
    "机械狼": "ji1 xie4 lang2",
    "猎魔人": "lie4 mo2 ren2",
    "守墓人": "shou3 mu4 ren2",
    "邱比特": "qiu1 bi3 te4",
    "解药": "jie3 yao4",
    # Listed so that it is never joined to the end of a role's name.
    "请": "qing3",
}
_HAN = "\u3400-\u9fff"
_simplified = cache(lambda: OpenCC("tw2s"))


def words(text: str) -> list[list[str] | str]:
    """Each word as a list of numbered pinyin syllables, and whatever lies between as text."""
    text = _simplified().convert(cn2an.transform(text, "an2cn"))
    found: list[list[str] | str] = []
    for stretch in re.findall(f"[{_HAN}]+|[^{_HAN}]+", text):
        if not re.match(f"[{_HAN}]", stretch):
            found.append(stretch)
            continue
        for piece in filter(None, re.split(f"({'|'.join(_READINGS)})", stretch)):
            found += [_READINGS[piece].split()] if piece in _READINGS else _looked_up(piece)
    return found


def _looked_up(text: str) -> list[list[str]]:
    return [
        lazy_pinyin(word, Style.TONE3, errors="ignore", neutral_tone_with_five=True)
        for word in jieba.lcut(text)
    ]


def syllables(pinyin: list[str]) -> str:
    # Kokoro has no symbol for the mark under a glide.
    return "".join(map(ZHG2P.py2ipa, pinyin)).replace("\u032f", "")


def phonemes(text: str) -> str:
    said = (
        syllables(word) if isinstance(word, list) else ZHG2P.map_punctuation(word)
        for word in words(text)
    )
    return re.sub(r" ([,.!?:;])", r"\1", " ".join(filter(None, said)))
