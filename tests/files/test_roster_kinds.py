"""Each kind of list that people really have, and what is said of how it was read."""

import tomllib
import zipfile
from pathlib import Path

import pytest

from gm_app import cli
from gm_app.roster import RosterError, Source, as_text, names_in, read_text
from gm_app.roster.limits import MOST_LINES, MOST_UNPACKED

SAMPLES = Path(__file__).parents[1] / "samples/rosters"
CASES = tomllib.loads((SAMPLES / "cases.toml").read_text(encoding="utf-8"))["case"]
CLUB = ["陳小華", "Lee, Ann", "林志明", "7"]


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def command(data, *flags):
        path = data if isinstance(data, Path) else tmp_path / "list.txt"
        if path is not data:
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        status = cli.main(["roster", str(path), *flags])
        out, err = capsys.readouterr()
        assert bool(status) == (not out)
        return out.splitlines(), err

    return command


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_a_real_list_reads_alike_from_a_file_and_pasted(command, case):
    assert command(case["text"].encode(case.get("encoding", "utf-8")))[0] == case["names"]
    pasted = read_text(case["text"])
    assert (pasted.names, bool(pasted.doubt)) == (case["names"], not case["names"])
    assert names_in(as_text(case["names"])) == case["names"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        # Notices
        ("1. Ann\nCan't come? Tell me first\n2. Bo", "Ann|Bo"),
        ("1. Ann\n候補的人我會再通知\n2. Bo\n晚上七點開始\n3. Cy\n取消請提前說", "Ann|Bo|Cy"),
        ("1. Ann\n請假：阿志\n2. Bo", "Ann|Bo"),
        ("1. Ann\n2. Bo\n—— 候補名單 ——\n3. Cy\n阿華", "Ann|Bo"),
        ("1. Ann\nBo\n女生組\n3. Cy", "Ann|Bo|Cy"),
        ("小美\n請大家準時\n阿志\nPlease bring snacks\n候補：\n怡君", "小美|阿志"),
        ("1. Ann\n2. Bo\n接龍\n1. Ann\n2. Bo\n3. Cy", "Ann|Bo|Cy"),
        # Remarks
        ("1. Ann - will be late\n2. Bo (driving, 2 seats)\n3. Cy, vegetarian", "Ann|Bo|Cy"),
        (
            "1. 小美 晚點到\n2. 阿志：帶飲料\n3. 怡君，我八點才會到\n4. 阿華晚到",
            "小美|阿志|怡君|阿華",
        ),
        ("1. 小美，阿志\n2. Ann, Bo\n3. cy, di", "小美|阿志|Ann|Bo|cy|di"),
        ("小美，晚點到\n阿志（帶飲料）\nBen, running late", "小美|阿志|Ben"),
        ("小美，晚點到\n阿志，帶飲料\n怡君，開車", "小美|阿志|怡君"),
        ("1. Ann (Lee)\n2. Ann (Wu) (late)\n3. Bo [host]", "Ann (Lee)|Ann (Wu)|Bo"),
        ("1. 小美\n2. 小美（小）", "小美|小美（小）"),
        ("1. Will\n2. May Late\n3. 小不點\n4. Reserved Rita", "Will|May Late|小不點|Reserved Rita"),
        # Those who do not play
        ("1. Ann (cancelled)\n2. Bo - can't make it\n3. ~~Cy~~\n4. Di\n5. Ed, waitlist", "Di"),
        ("1. 阿志取消\n2. (請假)小美\n3. 怡君，不能來了\n4. 候補 阿華\n5. 志明", "志明"),
        ("姓名,備註\n小美,\n阿志,請假\n怡君（取消）,\n阿華（大）,", "小美|阿華（大）"),
        # Guests
        ("1. Ann +2\n2. Bo x2\n3. 小美（+1）", "Ann|Ann +1|Ann +2|Bo|Bo +1|小美|小美 +1"),
        ("1. 小美\n2. 小美＋1\n3. 阿志 2人\n4. 怡君+1（取消）", "小美|小美 +1|阿志|阿志 +1"),
        ("小美 +1\n阿志 +1\n怡君+1", "小美|阿志|怡君"),
        # Numbers
        ("（一）小美\n（二）阿志\n十、怡君\n十一、阿華\n二十一. 一心", "小美|阿志|怡君|阿華|一心"),
        ("一心\n三郎\n十三", "一心|三郎|十三"),
        ("2026 聖誕班\nB11203051 Ann Lee\nB11203052 Bo Chen", "Ann Lee|Bo Chen"),
        ("學號 姓名\n11203051陳小華\n11203052 林志明 男", "陳小華|林志明"),
        ("陳小華 11203051\n林志明 11203052", "陳小華|林志明"),
        ("7年2班\n3 陳小華\n7 林志明\n21 黃怡君", "陳小華|林志明|黃怡君"),
        ("01 11203051 陳小華 男\n04 11203052 林志明 男", "陳小華|林志明"),
        ("5號 陳小華\n9號 林志明\n22號 黃怡君", "陳小華|林志明|黃怡君"),
        # Columns, whatever parts them
        ("資管二 林小禾\n企管三 何雨晴", "林小禾|何雨晴"),
        ("A01-林小禾\nA02-周大川\nB01-何雨晴", "林小禾|周大川|何雨晴"),
        ("1A Ann Lee\n1B Bo Chen\n2A Cy", "Ann Lee|Bo Chen|Cy"),
        ("| 7A | Ann Lee |\n| 7B | Bo Chen |", "Ann Lee|Bo Chen"),
        ("林小禾/資管二/0912345678\n周大川/企管三/0922333444（取消）", "林小禾"),
        ("1. 林小禾, 0912345678\n2. 周大川 +1, 0922333444", "林小禾|周大川|周大川 +1"),
        ("1. Name: Ann\n2. Name: Bo\n3. Cy", "Ann|Bo|Cy"),
        ("1. 姓名：林小禾 電話：0912345678\n2. 姓名：阿志 電話：0922333444", "林小禾|阿志"),
        ("21 黃怡君\n01 陳小華\n02 林志明\n03 王\u3000一", "黃怡君|陳小華|林志明|王\u3000一"),
        ("01陳小華\n04林志明\n女生組\n21黃怡君\n22", "陳小華|林志明|黃怡君"),
        ("Math Class\nB11203051 Ann Lee\nB11203052 Bo Chen", "Ann Lee|Bo Chen"),
        ("電話,負責人\n0912345678,林小禾\n0922333444,周大川", "林小禾|周大川"),
        ("1. 王小明 我不能來了\n2. 陳小華 準時", "陳小華"),
        ("03 J\n06 小美\n09 大雄 Nobi\n12 林小禾", "J|小美|大雄 Nobi|林小禾"),
        # What only looks like columns
        ("小美 怡君 志明\n阿志 淑芬 家豪", "小美|怡君|志明|阿志|淑芬|家豪"),
        ("陳小華,怡君\n王小明,志明", "陳小華|怡君|王小明|志明"),
        ("小美 Amy\n阿志 Ben", "小美 Amy|阿志 Ben"),
        ("Player 1\nPlayer 2\nPlayer 3", "Player 1|Player 2|Player 3"),
        ("Amy 1\nAmy 2\nBo\nCy", "Amy 1|Amy 2|Bo|Cy"),
        ("1 Ann\n2 Bo\n1 Ann\n2 Bo\n3 Cy", "Ann|Bo|Cy"),
        # What stands above the names
        ("When: Friday, 7pm\nWhere: Room 3\nAnn\nBo", "Ann|Bo"),
        ("週五狼人殺\n📍 三樓\n【費用】100 元\n晚上七點\n小美\n阿志", "小美|阿志"),
        # Spaces
        ("小美\u3000阿志 Ben 怡君\n志明 淑芬", "小美|阿志|Ben|怡君|志明|淑芬"),
        ("名單：小美 阿志(晚到) 怡君 +1", "小美|阿志|怡君|怡君 +1"),
        ("陳 小華\n歐陽 子晴\n山田 太郎\n小美 Amy", "陳 小華|歐陽 子晴|山田 太郎|小美 Amy"),
        # Headings
        ("Class 7B\nPupils\nAnn Lee\nBo Chen", "Ann Lee|Bo Chen"),
        ("學生,家長\n小美,陳先生\n阿志,林小姐", "小美|阿志"),
        ("Surname;Given;Form\nLee;Ann;7\nChen;Bo;8", "Ann Lee|Bo Chen"),
        ("姓,名\n陳,小華\n林,志明", "陳小華|林志明"),
        ("Time,Parent's name?,What should we call you?\n1/2,Di,Ann\n1/3,Ed,Bo", "Ann|Bo"),
        ("姓名,座號\n小美,1\n阿志,2\n2,合計", "小美|阿志"),
        ("Student,Nickname\n1001,Ann\n1002,Bo", "Ann|Bo"),
        ("請留下姓名，謝謝\n1. 小美\n2. 阿志", "小美|阿志"),
    ],
)
def test_others_of_the_same_kinds(text, names):
    assert names_in(text) == names.split("|")


@pytest.mark.parametrize(
    ("text", "cause", "first_try"),
    [
        ("Phone\n0912345678\n0922333444", "no-people", []),
        ("Phone,Age\n0912345678,3", "no-people", []),
        ("No,Phone\n1,0912345678\n2,0922333444", "no-people", []),
        ("No,Phone\n1,0912-345-678\n2,0922-333-444", "no-people", []),
        ("座號,班級\n1,七年一班\n2,七年一班\n3,七年二班", "no-people", []),
        ("No\tPaid\n1\tyes\n2\tno\n3\tyes", "no-people", []),
        ("No;Paid\n1;yes\n2;no\n3;yes", "no-people", []),
        ("Phone,In charge\n0912345678,Ann\n0922333444,Bo", "no-header", ["Ann", "Bo"]),
        ("Club,,\nSeat,Phone,Kiddo\n1,0912345678,Ann\n2,0922333444,Bo", "no-header", ["Ann", "Bo"]),
    ],
)
def test_a_heading_that_is_not_known_is_no_name(text, cause, first_try):
    reading = read_text(text)
    assert (reading.doubt.cause, reading.names) == (cause, first_try)


def test_no_line_goes_without_a_name_or_a_reason():
    reading = read_text("週五\n1. 小美 +1\n2. 阿志（取消）\n請準時\n3. Ben, running late\n4.")
    assert [(row.line, row.name, row.why, row.taken) for row in reading.rows] == [
        (1, "週五", "title", False),
        (2, "小美", "", True),
        (2, "小美 +1", "guest", True),
        (3, "阿志", "cancelled", False),
        (4, "請準時", "notice", False),
        (5, "Ben", "remark", True),
    ]


def test_the_command_says_what_it_guessed_and_left_out(command):
    names, said = command("座號,姓名\n1,陳怡君\n2,林志明（請假）\n".encode("big5"))
    assert names == ["陳怡君"]
    assert all(part in said for part in ("Big5", "column 2", "Line 3", "林志明", "Not coming"))


def test_another_encoding_or_column_can_be_named(command):
    rare = "Ann\n璿\n婕\nBo".encode("big5")
    assert command(rare, "--encoding", "Big5")[0] == ["Ann", "璿", "婕", "Bo"]
    assert "not valid UTF-8" in command(rare, "--encoding", "utf8")[1]
    for unknown in ("klingon", "hex"):
        with pytest.raises(SystemExit, match="2"):
            command(rare, "--encoding", unknown)
    pairs = "Ann\tTaipei\nBo\tTainan"
    assert "--column" in command(pairs)[1]
    assert command(pairs, "--column", "2")[0] == ["Taipei", "Tainan"]
    assert command("Name,Nick\nAnn,A", "--column", "nick")[0] == ["A"]
    for absent in ("3", "0", "age"):
        assert f"no column “{absent}”" in command("Name,Nick\nAnn,A", "--column", absent)[1]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_is_read_from_the_sheet_with_the_names(command, tmp_path, kind):
    names, said = command(SAMPLES / f"club.{kind}")
    assert (names, "“名單”" in said) == (CLUB, True)
    assert command((SAMPLES / f"club.{kind}").read_bytes(), "--sheet", "Notes")[0] == ["Snacks"]
    assert "Notes, 名單" in command(SAMPLES / f"club.{kind}", "--sheet", "Old")[1]


def changed_workbook(path, old, new):
    with zipfile.ZipFile(SAMPLES / "club.xlsx") as sample, zipfile.ZipFile(path, "w", 8) as copy:
        for name in sample.namelist():
            copy.writestr(name, sample.read(name).replace(old, new))
    return path


def test_a_workbook_whose_timestamps_differ_is_not_damaged(tmp_path):
    data = bytearray((SAMPLES / "club.xlsx").read_bytes())
    with zipfile.ZipFile(SAMPLES / "club.xlsx") as sample:
        for member in sample.infolist():
            # The time in the entry's own header, which the directory at the end repeats.
            data[member.header_offset + 10] ^= 1
    (tmp_path / "club.xlsx").write_bytes(data)
    assert Source(tmp_path / "club.xlsx").read().names == CLUB


@pytest.mark.parametrize(
    ("last_cell", "padding", "cause"),
    [("A80000", 0, "too-long"), ("XFD1048576", 0, "workbook|too-long"), ("A9", 1, "unpacked")],
)
def test_a_workbook_past_a_limit_is_refused(tmp_path, last_cell, padding, cause):
    more = f'<row><c r="{last_cell}"><v>1</v></c></row>{" " * MOST_UNPACKED * padding}</sheetData>'
    with pytest.raises(RosterError) as refused:
        Source(changed_workbook(tmp_path / "big.xlsx", b"</sheetData>", more.encode()))
    assert refused.value.cause in cause.split("|")


@pytest.mark.parametrize("between", ["\n", ",", " "])
def test_a_list_past_the_limit_is_refused(command, between):
    assert len(command(between.join(["小美"] * MOST_LINES))[0]) == MOST_LINES
    assert "10,000" in command(between.join(["小美"] * 80_000))[1]
