"""The words by which a list's other lines, and what follows a name, are told from names."""

import re

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"

_WAITS = r"[候後后][補补]|[備备]取|wait(ing)?[ -]?list(ed)?|standby|reserves?"
_CANCELS = (
    r"[請请]假|取消|缺席|退出|不克(參加|出席|前往)?|(不能?|[無无]法|沒辦法)([來来去到]|[參参]加|出席)"
    r"|cancel+ed|cancel|absent|withdrawn|withdrew|dropped out|not (coming|going|attending)"
    r"|(can.?t|cannot|can not|won.?t) (come|go|attend|make it|make)"
)
WAITS = re.compile(rf"(?<![a-z])({_WAITS})(?![a-z])", re.I)
CANCELS = re.compile(rf"(?<![a-z])({_CANCELS})(?![a-z])|❌", re.I)
_AWAY = rf"(?<![a-z])(?:{_WAITS}|{_CANCELS})(?![a-z])"
# A cell that says no more than that.
AWAY = re.compile(rf"已?{_AWAY}[了中]?", re.I)
# The heading of those who do not play, with or without their names on the same line.
AWAY_HEADING = re.compile(
    rf"\W*(?:以下[為是]?)?{_AWAY}(?:名[單单]|人[員员]|[區区的者]|順序| list)?"
    r"(?: ?[(（][^)）]*[)）])?(?:[\W_]*$| ?[:：】\]](?P<names>.*)| ?\d[.、．)）].*)",
    re.I,
)
# What people say of themselves. Each is too long or too odd to be part of a name.
ASIDE = re.compile(
    rf"已?{_AWAY}|(可能|應該|大概|會|要|想)*(晚[點点到]|晚一[點点些]|[遲迟]到|早[退走]|先走|提早)"
    r"|(可能|會|可以?|自)*[帶带][^\W\d]|[開开騎骑搭][車车]|吃素|素食|不吃|新手|第一次|已[付繳匯]"
    r"|未[付繳]|可能|待定|不確定|暫定|下[班課]|加班|臨時|有事"
    r"|[\d一二三四五六七八九十]+ ?([點点]|[:：]\d\d|[ap]m\b)"
    r"|(?-i:\b(running|late|will|might|maybe|bring(s|ing)?|driving|arriv\w+|leav\w+|paid"
    r"|veg(an|etarian|gie)|first time|sorry)\b)",
    re.I,
)
_LABELS = (
    r"(活動|集合|遊戲|報名|截止|開始)?([時时][間间]|日期|地[點点址]|[場场]地|[費费]用|人[數数]|名額)"
    r"|主[題题辦揪]|主持人?|[備备][註注]|注意(事項)?|[電电][話话]|聯絡人?|活[動动]|遊戲|集合|班[級级]|導師"
    r"|time|date|when|where|place|venue|location|address|cost|fee|price|host|notes?|contact|game"
    r"|event|class|teacher|rsvp"
)
LABELLED = re.compile(
    rf"\W*({_LABELS}) ?[:：｜】\]]|\W*([時时][間间]|地[點点]) |[📍📅🗓⏰🕖💰]\W*\w", re.I
)
# What a line above the names may be.
TITLE = re.compile(
    r"名[單单冊]|接[龍龙]|[報报]名|狼人[殺杀]|桌[遊游]|狐狸與雞|\d[/月]\d|\d[:：]\d\d|\d ?[ap]m\b"
    r"|([週周]|星期|禮拜)[一二三四五六日天末]($|[\W晚早上下])|([早晚]上|[上中下]午).{1,3}[點点]"
    r"|教室|[\d一二三四五六七八九][樓楼]|年.{1,3}班"
    r"|\b(list|roster|sign.?ups?|game night|(room|class) \d+\w?)\b",
    re.I,
)
# A sentence to the whole group.
NOTICE = re.compile(
    r"https?://|^[※*＊].*[。！!]|[請请].{2}|[謝谢]{2}|[歡欢]迎|[記记]得|截止|[額额][滿满]|大家|各位"
    r"|\b(please|thank you|thanks|see you|let me know)\b",
    re.I,
)
