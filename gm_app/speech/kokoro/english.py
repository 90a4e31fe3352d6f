"""English text as Kokoro's phonemes: misaki's lexicon, and spelling rules for what it lacks.

misaki's own English front end needs espeak, which is under the GPL. Capitals in phonemes are its
diphthongs: A as in day, I my, O go, W how, Y boy.
"""

import json
import re
import unicodedata
from functools import cache
from importlib.resources import files

_VOWELS = "AIOWYaiuæɐɑɔəɛɜɪʊʌᵻᵊ"
# Small words as they are said inside a sentence, and the games' names.
_OURS = {
    "a": "ɐ",
    "an": "ɐn",
    "i": "ˌI",
    "in": "ɪn",
    "the": "ðə",
    "to": "tə",
    "chewbocka": "ʧubˈɑkə",
    "clucker": "klˈʌkəɹ",
    "dalgona": "dɑlɡˈOnə",
    "darth": "dˈɑɹθ",
    "dreamweaver": "dɹˈimwˌivəɹ",
    "furlicia": "fɜɹlˈiʃə",
    "gravekeeper": "ɡɹˈAvkˌipəɹ",
    "kenobi": "kənˈObi",
    "obi": "ˈObi",
    "pollo": "pˈOjO",
    "vulpatine": "vˈʌlpətˌin",
    "wesley": "wˈɛsli",
}
# "Close" and "use" are verbs at the start of a clause and after one of these.
_BEFORE_VERB = re.compile(r"|[,.!?;:]|to|you|may|will|must|can|please|now|and|not|then|who|they")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
# Tried in order at each letter. Names from outside English mostly have Latin vowels.
_SPELLING = (
    "tch:ʧ sch:ʃ ch:ʧ sh:ʃ zh:ʤ ph:f th:θ ck:k ^ts:ts ^hs:ʃ ^x:ʃ x:ks qu:kw q:ʧ ng(?![aeiou]):ŋ"
    " igh:I eigh:A ee:i ea:i ie$:i oo:u ou:O oa:O ai:I ay:A ey$:i ei:A ey:A ao:W au:ɔ aw:ɔ oi:Y"
    " oy:Y ew:u ui:wA [eiu]r(?![aeiouyr]):ɜɹ or:ɔɹ ar(?!r):ɑɹ"
    " a(?=[^aeiou]e$):A i(?=[^aeiou]e$):I (?<=[aeiou][^aeiou])e$: (?<=[aeiou])h$:"
    " a$:ə a(?=[^aeiouh]{2}|[^aeiouh]$):æ a:ɑ e$:i e:ɛ [iy](?=[^aeiou]{2}|[^aeiou]$):ɪ"
    " y(?=[aeiou]):j [iy]:i o(?=[^aeiou]{2}|[^aeiou]$):ɑ o:O u:u"
    " c(?=[eiy]):s c:k j:ʤ g:ɡ r:ɹ"
)
_RULES = [(re.compile(rule.split(":")[0]), rule.split(":")[1]) for rule in _SPELLING.split()]


def phonemes(text: str) -> str:
    text = unicodedata.normalize("NFKD", text.replace("’", "'"))
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    tokens = re.findall(r"[A-Za-z]+(?:'[A-Za-z]+)?|[,.!?;:]", spelled_out(text))
    said = [
        _word(token, before.lower()) if token[0].isalpha() else token
        for before, token in zip(["", *tokens], tokens, strict=False)
    ]
    sentence = re.sub(r" ([,.!?;:])", r"\1", " ".join(said))
    sentence = re.sub(f"(?<!\\S)ðə(?= [ˈˌ]?[{_VOWELS}])", "ði", sentence)
    sentence = re.sub(f"(?<!\\S)tə(?= [ˈˌ]?[{_VOWELS}]|[,.!?;:]|$)", "tu", sentence)
    sentence = re.sub(r"(?<!\S)ɐ(?=[,.!?;:]|$)", "ˈA", sentence)
    return sentence.replace("ɾ", "T").replace("ʔ", "t")


def spelled_out(text: str) -> str:
    """The text with its numbers as words."""
    return re.sub("[0-9]+", _number, text)


def known(word: str) -> str | None:
    """A word's phonemes, if the lexicon has it or its stem."""
    return _entry(word, verb=False) or _inflected(word)


def _word(word: str, before: str) -> str:
    verb = bool(_BEFORE_VERB.fullmatch(before))
    if found := _entry(word, verb=verb) or _inflected(word):
        return found
    if not re.search("[aeiouy]", word.lower()):
        return " ".join(str(_lexicon()[letter]) for letter in word.upper() if letter != "'")
    return _guessed(word.lower().replace("'", ""))


def _entry(word: str, *, verb: bool) -> str | None:
    if word.lower() in _OURS:
        return _OURS[word.lower()]
    forms = (word, word.lower(), word.capitalize())
    entry = next((_lexicon()[form] for form in forms if form in _lexicon()), None)
    if isinstance(entry, dict):
        return (verb and entry.get("VERB")) or entry["DEFAULT"]
    return entry


def _inflected(word: str) -> str | None:
    for ending, restored in (("'s", ""), ("s", ""), ("es", ""), ("ies", "y")):
        if stem := _stem(word, ending, restored):
            return stem + ("ᵻz" if stem[-1] in "szʃʒʧʤ" else "s" if stem[-1] in "ptkfθ" else "z")
    for restored in ("e", ""):
        if stem := _stem(word, "ed", restored):
            return stem + ("ᵻd" if stem[-1] in "td" else "t" if stem[-1] in "pkfθsʃʧ" else "d")
        if stem := _stem(word, "ing", restored):
            return stem + "ɪŋ"
    return None


def _stem(word: str, ending: str, restored: str) -> str | None:
    stem = word.removesuffix(ending)
    if stem == word or (len(stem) < 3 and ending != "'s"):
        return None
    return _entry(stem + restored, verb=ending in ("ed", "ing"))


def _guessed(word: str) -> str:
    sounds, at = "", 0
    while at < len(word):
        if at and word[at] == word[at - 1] and word[at] not in "aeiou":
            at += 1
            continue
        matches = ((rule.match(word, at), sound) for rule, sound in _RULES)
        sound, at = next(((s, m.end()) for m, s in matches if m), (word[at], at + 1))
        sounds += sound
    vowels = [at for at, sound in enumerate(sounds) if sound in _VOWELS]
    # Most names are stressed on the last syllable but one.
    stress = vowels[-2:][0] if vowels else 0
    return f"{sounds[:stress]}ˈ{sounds[stress:]}"


def _number(match: re.Match[str]) -> str:
    digits, small = match[0], _SMALL.split()
    if len(digits) > 2 or digits.startswith("0"):
        return f" {' '.join(small[int(digit)] for digit in digits)} "
    if int(digits) < 20:
        return f" {small[int(digits)]} "
    tens, ones = divmod(int(digits), 10)
    return f" {_TENS.split()[tens - 2]} {small[ones] if ones else ''} "


@cache
def _lexicon() -> dict[str, str | dict[str, str]]:
    lexicon = {}
    for name in ("us_silver.json", "us_gold.json"):
        lexicon.update(json.loads((files("misaki.data") / name).read_bytes()))
    return lexicon
