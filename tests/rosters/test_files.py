"""Workbooks, encodings, limits and export."""

import csv
import io
import zipfile

import pytest
from openpyxl import Workbook

from lonehand.core.errors import BadInput
from lonehand.files.rosters.reading import text_of
from lonehand.files.rosters.writing import as_csv, as_text

from support.rosters import everything, profiles, read

HEADER = ["Qty", "Name", "Q", "C", "Weapons", "Each", "Total"]


def workbook(merged=None, **sheets):
    book, output = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        if merged:
            sheet.merge_cells(merged)
    book.save(output)
    return output.getvalue()


def opened(content):
    return read(text_of(content, "list"))


def test_a_workbook_may_have_a_merged_title_and_formulas():
    rows = [["Border patrol"], [], HEADER, [5, "Grenzer", "4+", 2, "musket", 26, "=A4*F4"]]
    roster = opened(workbook("A1:G1", List=[*rows, [None, "Total", *[None] * 4, "=SUM(G4:G4)"]]))
    assert profiles(roster) == "5 Q4 C2 musket, 26 points"
    assert (roster.squads[0].name, roster.questions()) == ("Border patrol", [])


def test_each_sheet_is_a_squad():
    sheets = {"Red": [HEADER, [3, "Jäger", 4, 2, "rifle", 40]], "Blue": [["2 Highlanders"]]}
    assert [(squad.name, squad.echo) for squad in opened(workbook(**sheets)).squads] == [
        ("Red", "3 men, 120 points"),
        ("Blue", "2 men, 100 points"),
    ]


def test_a_sheet_that_is_too_wide_is_refused_and_not_cut_short():
    with pytest.raises(BadInput, match="list: has a sheet with over 200 filled columns"):
        opened(workbook(List=[["Highlander"] * 201]))


def test_half_of_a_character_is_not_kept():
    assert read("Al \ud83d: Q4 C2").text.encode() == b"Al  : Q4 C2"


def test_a_count_that_was_never_worked_out_is_a_question():
    roster = opened(workbook(List=[HEADER, ["=2+2", "Jäger", 4, 2, "rifle", 40]]))
    assert 'not "=2+2"' in roster.questions()[0].echo


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_accents_survive_any_usual_encoding(encoding):
    man = opened("Name;Q;C;Rules\r\nRené;4+;2;Élan\r\n".encode(encoding)).men()[0]
    assert (man.name, man.profile) == ("René", "Q4 C2 Elan")


def test_500_figures_are_allowed():
    assert len(read("300 Highlanders\n200 chasseurs").men()) == 500


@pytest.mark.parametrize(
    ("start", "filler", "times", "cause"),
    [
        (b"300 Highlanders\n201 chasseurs", b"", 0, "500 figures at most"),
        (b"999999999 Highlanders", b"", 0, "500 figures at most"),
        (b"", b"a", 2_000_001, "limit of 2 MB"),
        (b"PK\x03\x04", b"0", 20_000_000, "limit of 20 MB"),
        (b"", b"// note\n", 20_001, "20,000 lines"),
        (b"", b"word\n", 4001, "4,000 lines"),
        (b"", b"word " * 20 + b"\n", 1501, "150,000 characters"),
        (b"PK\x03\x04 broken", b"", 0, "not a workbook"),
        (b"%PDF-1.7", b"", 0, "is a PDF"),
    ],
)
def test_a_file_beyond_a_limit_or_of_another_kind_is_refused(start, filler, times, cause):
    with pytest.raises(BadInput, match=cause):
        opened(start + filler * times)


def test_a_workbook_is_limited_by_its_unpacked_size_too():
    content = io.BytesIO(workbook(List=[["2 Highlanders"]]))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding", bytes(20_000_000))
    with pytest.raises(BadInput, match="unpacks to more than the limit of 20 MB"):
        opened(content.getvalue())


@pytest.mark.parametrize("name", ["Note: him", "// Al", "Al // Bo", "3 Lancers", "~~Al~~", "Al,"])
def test_a_name_in_quotes_is_only_a_name(name):
    assert [man.name for man in read(f'"{name}": Q4 C2').men()] == [name]


def test_exported_text_groups_like_men_and_reads_back_the_same():
    roster = read("Picket\nLt Ash Q3 C2 Leader 60 pts\n2 Privates Q4 C2 musket, Iron Lungs @26")
    assert as_text(roster) == (
        'Squad: "Picket"\n'
        '"Lt Ash": Q3 C2, unarmed, Leader, 60 points\n'
        '2 x "Private": Q4 C2, musket, "Iron Lungs", 26 points each\n'
        "Total: 112 points\n"
    )
    assert everything(read(as_text(roster))) == everything(roster)


@pytest.mark.parametrize("name", ["=1+1", "+Al", "-Bo", "@Cy"])
def test_exported_csv_keeps_a_name_like_a_formula_as_text(name):
    roster = read(f'Squad: "{name}"\n"{name}": Q4 C2 musket')
    row = next(csv.DictReader(io.StringIO(as_csv(roster))))
    assert row["Name"] == row["Squad"] == f"'{name}"
    again = opened(as_csv(roster).encode())
    assert (again.squads[0].name, again.men()[0].name) == (name, name)
