from random import Random

import pytest

from gm_app import cli
from gm_app.roster import RosterError, Source, as_text, names_in, read_text
from gm_app.roster.limits import LARGEST
from gm_app.text import words

from ..test_names import INVISIBLE

THREE = ["Ann", "王小明", "Mary Ann"]
AWKWARD = ["<b>A</b>", "{ $x }", "-v", "007", "Player 2", "Mary Ann", "🦊", "👩‍👩‍👧", "x" * 60]
AWKWARD += ["50 Cent", "2Pac", "O'Neil", 'Al "Ace" Li', "R2-D2", "王　明", "J.R.", "7號", "=1"]
AWKWARD += ["A&amp;B", "#1"]

SPELLINGS = {
    "lines": "Ann\n王小明\nMary Ann\n",
    "stray spaces": "  Ann \r\n\r\n\u3000王小明\xa0\r\n\u200bMary Ann\t\r\n",
    "old Mac": "Ann\r王小明\rMary Ann",
    "commas": "Ann, 王小明,Mary Ann,",
    "full width": "Ann，王小明；Mary Ann",
    "mixed": "Ann、王小明\nMary Ann;",
    "a row of cells": "Ann\t王小明\tMary Ann",
    "quoted": '"Ann", "王小明"\n"Mary Ann"',
    "bullets": "Friday:\n- Ann\n• 王小明\n* Mary Ann\n-----",
    "no-break space": "Ann\n王小明\nMary\xa0Ann",
    "fenced": "```csv\n# Exported: 2026-12-25\nAnn\n王小明\nMary Ann\n```",
    "titled": "12/25 桌遊\n\nAnn\n王小明\nMary Ann",
    "a cell of two lines": 'Ann\r\n王小明\r\n"Mary\nAnn"\r\n',
    "labelled": "名單：Ann、王小明、Mary Ann",
    "sign-up": "週五狼人殺 接龍\n1. Ann\n2.王小明\n3、Mary Ann\n4.\n5.\n6",
    "dated heading": "12/25 狼人殺\n12.25 (五)\n7:30 集合\n2 小時\n1.Ann\n2 王小明\n3Mary Ann\n4.",
    "a day of the month": "1/2 桌遊\n1月2日\n1 Ann\n2 王小明\n3 Mary Ann\n4\n5",
    "heading that says names": "名單\n1. Ann\n2. 王小明\n3. Mary Ann\n4.",
    "numbers under a header": "姓名：\n1. Ann\n2. 王小明\n3. Mary Ann\n4.",
    "full-width numbers": "１．Ann\n２．王小明\n３．Mary Ann",
    "brackets": "(1) Ann\n（2）王小明\n3) Mary Ann",
    "circled": "① Ann\n②王小明\n③ Mary Ann\n④",
    "keycaps": "1️⃣ Ann\n2️⃣王小明\n3️⃣ Mary Ann\n🔟",
    "gaps and repeats": "1. Ann\n2. ___\n4. 王小明\n4. Mary Ann",
    "two to a number": "1. Ann、王小明\n2. Mary Ann",
    "one line": "1.Ann 2.王小明 3.Mary Ann 4.",
    "one line with a heading": "週五接龍：1.Ann 2.王小明 3.Mary Ann 4.",
    "remarks": "1. Ann\n2. 王小明\n-----\n3. Mary Ann\n請準時到！\n地點：我家\n👍",
    "waiting list": "1. Ann\n2. 王小明\n3. Mary Ann\n\n候補：\n1. Zed",
    "numbered waiting list": "1. Ann\n2. 王小明\n3. Mary Ann\n候補1. Zed",
    "one column": "Game night\n\nNAME\nAnn\n王小明\nMary Ann",
    "sheet": "Club,,\n,,\nNo.,name ,Phone\n1,Ann,0912\n2,王小明,\n3,Mary Ann,7\n4,,\nTotal,3,",
    "semicolons": "sep=;\n編號;姓 名;備註\n1;Ann;a, b\n2;王小明;\n3;Mary Ann;\n合計;3;",
    "tabs": "座號\t姓名\t暱稱\n1\tAnn\tA\n2\t王小明\t明\n3\tMary Ann\tM",
    "a form": '時間戳記,您的姓名（必填）,備註\n1/2,Ann,"x\ny"\n1/2,王小明,\n1/3,Mary Ann,',
    "markdown": "| # | Name |\n|---|---|\n| 1 | Ann |\n| 2 | 王小明 |\n| 3 | Mary Ann |",
    "first and last": "First name,Last name\nAnn,\n王小明,\nMary,Ann",
    "header repeated": "Name,Paid\nAnn,y\nName,Paid\n王小明,n\nMary Ann,y",
    "numbers and phones": "1,Ann,0912-345-678\n2,王小明,0922333444\n3,Mary Ann,",
    "numbers by tab": "1\tAnn\t0912\n2\t王小明\t0922\n3\tMary Ann\t0933",
    "phones": "Ann,0912-345-678\n王小明,0922333444\nMary Ann,",
}


@pytest.mark.parametrize("form", SPELLINGS)
def test_every_spelling_gives_the_same_names(form):
    assert names_in(SPELLINGS[form]) == THREE


@pytest.mark.parametrize(
    "write",
    [
        "\n".join,
        ", ".join,
        "、".join,
        lambda names: "\n".join(f"{at}. {name}" for at, name in enumerate(names, 1)),
        lambda names: "\n".join(f"{at}.{name}" for at, name in enumerate(names, 1)),
        lambda names: "Seat,Name\n" + "\n".join(f"{at},{name}" for at, name in enumerate(names)),
    ],
)
def test_awkward_names_survive_in_any_place(write):
    for start in range(len(AWKWARD)):
        names = AWKWARD[start:] + AWKWARD[:start]
        assert names_in(write(names)) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        (" \n,\n", []),
        ("1.\n2.\n3.", []),
        ("Ann\nAnn", ["Ann", "Ann"]),
        ("1\n2\n3", ["1", "2", "3"]),
        ("1, 2, 3", ["1", "2", "3"]),
        ("Ann\nPlayer\nBo", ["Ann", "Player", "Bo"]),
        ("Ann, Player, Bo", ["Ann", "Player", "Bo"]),
        ("Ann, Bo, Cy\nDi, Ed, Flo", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]),
        ("Ann,007\nBo,Cy", ["Ann", "007", "Bo", "Cy"]),
        ('Name,Age\n"Chen, Ann",3', ["Chen, Ann"]),
        ('Name\n"Chen, Ann"\n"Lin, Bo"', ["Chen, Ann", "Lin, Bo"]),
        ("Name\nAnn, Bo, Cy", ["Ann", "Bo", "Cy"]),
        ("Players:\nAnn, Bo\nCy", ["Ann", "Bo", "Cy"]),
        ("1. 小明（晚到）\n2. Bo", ["小明", "Bo"]),
    ],
)
def test_what_only_looks_special(text, names):
    assert names_in(text) == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Chen, Ann\nLin, Bo\nWu, Cy", "no-header"),
        ("Ann\tTaipei\nBo\tTainan", "no-header"),
        ("Here,Phone\nAnn,0912\nBo,0922", "no-header"),
        ("1,Ann,Taipei\n2,Bo,Tainan", "no-header"),
        ("Club\nAnn,0912-345-678\nBo,0922-333-444", "no-header"),
        ("Name\nChen, Ann\nLin, Bo", "ragged"),
        ("Name,Age,Name\nAnn,3,Bo", "two-columns"),
        ("Age,Name\n3,Chen, Ann", "ragged"),
        ('Name,Age\n"Ann,3\nBo,4\nCy,5', "open-quote"),
        ("Name,Age\n,3", "empty-column"),
        ("Ann\nBo\nCy\nDi\nName\nEd", "late-header"),
        ("注意：\n1. 準時\n2. 帶水\n報名：\n1. Ann\n2. Bo", "two-lists"),
        ("Ann\0Bo", "binary"),
    ],
)
@pytest.mark.parametrize("language", words.LANGUAGES)
def test_what_is_ambiguous_is_never_guessed(text, cause, language):
    words.use_language(language)
    with pytest.raises(RosterError) as caught:
        names_in(text)
    assert caught.value.cause == cause


def test_names_written_back_read_the_same():
    names = ["Chen, Ann", "1. Bo", "2 Cy", "- Di", "Ed:", '"Flo"', "甲、乙", *AWKWARD]
    assert names_in(as_text(names)) == names
    assert as_text(["Ann", "007"]).split() == ["Ann", "007"]


# Each of these could be a heading, a number, a date, a remark or a notice.
TRICKY = ["Name", "姓名", "Players", "名單", "Name:", "Name, Age", "Who are you?", "Total", "合計"]
TRICKY += ["1", "2", "1.", "1. Bo", "2、阿志", "③", "三", "04 陳小華", "1.A 2.B", "11203051 林志明"]
TRICKY += [
    "12/25",
    "7:30",
    "週五",
    "接龍",
    "候補",
    "候補：",
    "Waitlist",
    "取消",
    "請假：阿志",
    "+1",
]
TRICKY += [
    "Ann +1",
    "小美（晚到）",
    "小美 阿志",
    "Thanks",
    "大家好",
    "時間：七點",
    "---",
    "# A",
    "```",
]
TRICKY += ["sep=;", ",", '"', '"Ann', 'Bo"', '"Name"', "~Cy~", "- Di", "\u200bEd", "A\xa0B", "a|b"]


@pytest.mark.parametrize("seed", range(4))
def test_a_written_name_reads_back_whatever_lines_are_added_around_it(seed):
    rng, pool = Random(seed), [*TRICKY, *AWKWARD, *THREE]
    typed = [*pool, "", *"\n".join(SPELLINGS.values()).splitlines()]
    for _ in range(150):
        names = rng.choices(pool, k=rng.randint(1, 8))
        assert names_in(as_text(names)) == names
        lines = [(line, True) for line in as_text(names).split("\n")]
        for line in rng.choices(typed, k=rng.randint(1, 6)):
            lines.insert(rng.randint(0, len(lines)), (line, False))
        try:
            rows = read_text("\n".join(line for line, _ in lines)).rows
        except RosterError as error:
            # The added lines are unreadable by themselves, and the box then changes no seat.
            assert error.cause == "open-quote"
            continue
        assert [row.name for row in rows if row.taken and lines[row.line - 1][1]] == names


@pytest.mark.parametrize(
    ("written", "typed", "added"),
    [
        (["Ann", "Bo", "Name"], "\nCy\nDi", ["Cy", "Di"]),
        (["姓名", "小美"], "\n阿志", ["阿志"]),
        (["Ann", "Bo"], "\nName\nCy", ["Cy"]),
        (["Ann", "Bo"], "\n1. Cy\n2. Di", ["Cy", "Di"]),
        (["Ann"], "\nKid\nBo", ["Kid", "Bo"]),
        (["Ann", "Bo"], ", Cy", ["Cy"]),
    ],
)
def test_names_typed_after_written_ones_join_them(written, typed, added):
    assert names_in(as_text(written) + typed) == written + added


def test_a_written_line_can_be_edited():
    assert names_in(as_text(["Ann", "Bo"]).replace("Ann", "Anne, Cy")) == ["Anne", "Cy", "Bo"]
    assert names_in(as_text(["Mary"]) + "Ann") == ["Mary Ann"]


@pytest.mark.parametrize("blank", INVISIBLE, ids=ascii)
def test_an_invisible_name_is_blank(blank):
    for form in ("Ann\n{}\nBo", "Ann, {}, Bo", "1. Ann\n2. {}\n3. Bo", 'Ann\n"{}"\nBo'):
        assert names_in(form.format(blank)) == ["Ann", "Bo"]
    assert names_in(f"No,Name\n1,Ann\n2,{blank}\n3,Bo") == ["Ann", "Bo"]


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "roster.txt").write_bytes(data)
        reading = Source(tmp_path / "roster.txt").read()
        if reading.doubt:
            raise reading.doubt
        return reading.names

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "big5"]
)
@pytest.mark.parametrize("names", [THREE, ["許功蓋", "陳怡君", "林淑芬"]])
def test_encodings(read, encoding, names):
    assert read("\r\n".join(names).encode(encoding)) == names


def test_western_accents_are_not_taken_for_big5(read):
    assert read("Renée\nAndrés".encode("cp1252")) == ["Renée", "Andrés"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"{\\rtf1 Ann}", "document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"Name\nAnn\0\nBo\nMary Ann\n", "binary"),
        (bytes(range(256)), "binary"),
        ("王小明\n李大華".encode()[:-1], "encoding"),
        (b"a" * (LARGEST + 1), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_not_rosters(read, data, cause):
    with pytest.raises(RosterError) as caught:
        read(data)
    assert caught.value.cause == cause


def test_fuzz_gives_tidy_names_or_a_message(read):
    rng = Random(1)
    scraps = [*',;，、\t\n\r"|.:(1２①² \0', "Name", "姓名", "1.", "\ufeff", "🔟", "候補"]
    read_some = 0
    for _ in range(800):
        text = list(rng.choice(list(SPELLINGS.values())))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.randint(0, 2)] = rng.choice(scraps)
        data = bytearray("".join(text).encode(rng.choice(["utf-8", "utf-16", "big5"]), "ignore"))
        if data and rng.random() < 0.3:
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            names = read(data)
        except RosterError:
            continue
        read_some += 1
        assert all(name == name.strip() and len(name.splitlines()) == 1 for name in names), data
    assert read_some > 300


def test_the_command_prints_names_and_nothing_else(tmp_path, capsys):
    path = tmp_path / "名單.csv"
    path.write_bytes(SPELLINGS["sheet"].encode("big5"))
    assert cli.main(["roster", str(path)]) == 0
    assert capsys.readouterr().out == "Ann\n王小明\nMary Ann\n"
    for bad in (tmp_path / "absent.txt", tmp_path):
        assert cli.main(["roster", str(bad)]) == 1
        out, err = capsys.readouterr()
        assert not out
        assert str(bad) in err
