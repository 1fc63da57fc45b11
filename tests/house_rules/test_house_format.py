"""What a house-rules file may say, and what it is told when it cannot."""

import errno
import re
from pathlib import Path

import pytest

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.files.house_rules import writing
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.outline import sections
from lonehand.files.house_rules.reading import from_data, from_text, in_force, path_in_force
from lonehand.files.house_rules.writing import as_data, exported, keep
from lonehand.files.rulebooks import DATA, notes_of

from support.house_rules import MUSKET, house, put_in_force
from support.random_house_rules import an_evening

RELOAD = "musket, reload: 1 (ours: 2)"
PLATE = "sword, kills plate: 9 (ours: 10)"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("[Weapons]\nMUSKET = { Reload = 1, rank = 2 }", RELOAD),
        ('weapons."musket and bayonet".reload = "1"', RELOAD),
        ("[costs]\naimed-shot = 3", "cost, aimed shot: 3 (ours: 2)"),
        ('[distances]\ncommand = "2 L"', "distance, command: 2 long (ours: 1 long)"),
        ('[terrain.forest]\ncover = "none"', "wood, cover: none (ours: light)"),
        ('[options]\n"Spare actions" = "Repeat"', "spare actions: repeat (ours: lost)"),
        ("[special.Zeal]\nmorale = +2", "Zeal, a new special rule: morale 2"),
        ("[special.Elite]\nmorale = 1", "Elite, a new special rule: morale 1"),
        ('version = "1"\nweapons.musket.reload = 1', RELOAD),
        ('[weapons.sabres]\nlike = "lance"', "sabres, a new weapon: rank 3; rank on foot 2"),
        (
            '[profiles]\nZouave = "French chasseur, Fear"',
            "Zouave, a new profile: French chasseur, Fear",
        ),
        (
            '["Lone Shako".behaviors]\nmounted.Q1.C1 = "aim-shot; MOVE"',
            "Lone Shako's behaviours, mounted, Q1 C1: Aim shot, Move (ours: Shoot)",
        ),
    ],
)
def test_keys_and_values_are_read_as_people_write_them(text, line):
    assert house(text).lines() == [line]


@pytest.mark.parametrize(
    "text",
    [
        "[melee.sword]\nkills.plate = 9",
        '[melee.Sword.kills]\n"No armour" = 7\nplate = 9.0',
        "[melee.sword]\nkills = [7, 8, 8, 9, 8, 9, 9, 11]",
    ],
)
def test_a_line_of_chainmail_s_table_is_given_by_its_columns_or_whole(text):
    assert house(text, "chainmail").lines() == [PLATE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[wepons.musket]", 'line 2: .* nearest is "weapons"'),
        ("[weapons.musket]\n\nrelaod = 1", 'line 4: .* nearest is "reload"'),
        ("[weapons.muskit]\nrank = 1", 'line 2: .* nearest is "musket". If it is a new'),
        ("[special]\nStedfast.morale = 2", 'line 3: .* nearest is "Steadfast"'),
        ("[special]\nFera.morale = 2", 'line 3: .* nearest is "Fear"'),
        ('[profiles]\n"Highlander" = "Q4 C3"', 'line 3: .* nearest is "British Highlander"'),
        ("[weapons.grenade]\nrank = 1\nbands = [1]", "also needs: stick, reload"),
        ("[musket]\nreload = 1", r"belongs under the heading \[weapons\]"),
        ("[weapons.sword]\nreload = 1", 'line 3: .* no effect without "bands"'),
        ("[weapons]\nsabre.rank = 3\nsword.rank = 1", "line 4: .* given twice"),
        ("[weapons.sabre]\nnew = true\nrank = 3", "already a name of sword"),
        ("[weapons.Leader]\nrank = 3", "would mean something else"),
        ("[weapons.musket]\nreload = true", "whole number from 0 to 9, not true"),
        ("[costs]\nshoot = 3", r"line 3: .* more than aimed shot \(2\)"),
        ('[modifiers.leader]\nreason = "mine"', "cannot change this"),
        ('[profiles]\ndrummer = "Q4 C2 muskit"', 'line 3: .* nearest is "musket"'),
        ('[profiles]\ndrummer = "ensign"\nensign = "drummer"', "built only on another"),
        ('[lone_shako.behaviours]\nmounted = [["Move"]]', "3 rows, not 1"),
        ('[lone_shako.behaviours]\nmounted.Q1 = ["Move"]', "Q1: should list 4 cells"),
        ('[lone_shako.behaviours]\nmounted.Q2.C0 = "Shot"', 'Q2, C0: .* nearest is "Shoot"'),
        ("[lone_shako.dice]\nquality_4 = [0, 1, 2, 3]", "from 1 to 5, not 0"),
        ("version = 2", "from a newer Lonehand"),
        (f"[weapons.musket]\nbands = {[0] * 6000}", "5000 values"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_the_way_to_mend_it(text, message):
    with pytest.raises(BadInput, match=rf"mine\.toml.*{message}"):
        house(text)


def test_a_change_that_spoils_another_cell_names_that_cell():
    with pytest.raises(BadInput, match=r"light_foot, arms: no room .* must change it too"):
        house("[carry]\nshort = 1", "chainmail")


@pytest.mark.parametrize("ruleset", catalog.RULESETS)
def test_neither_an_untouched_export_nor_our_own_tables_change_anything(ruleset):
    ours = HouseRules(ruleset)
    assert from_text(exported(ours), "export") == ours
    assert from_text((DATA / ruleset / "tables.toml").read_text("utf-8"), "ours", ruleset) == ours


@pytest.mark.parametrize("ruleset", catalog.RULESETS)
def test_every_cell_has_its_evidence_and_a_listed_rule(ruleset):
    rules = {rule.id for rule in notes_of(ruleset).rules}
    for section in sections(HouseRules(ruleset)):
        for row in section.rows:
            for cell in row.cells:
                assert cell.evidence, cell.path
                assert cell.rule in {*rules, row.label} or cell.path[-1] == "also", cell.path


def test_the_export_says_what_ours_was():
    text = exported(house(MUSKET))
    assert "reload = 1  # 7.8 [house rule] ours: 2 [range 1 source;" in text
    assert "reload = 3  # 7.8 [range 1 source;" in text


def test_a_modifier_makes_a_special_rule_count_and_a_bare_name_does_not():
    rows = house("[special]\nHero.shooting = 1\nZeal = {}").tables()["special"]
    assert (rows["Hero"]["enforced"], rows["Zeal"]["enforced"]) == (True, False)


def test_only_the_changes_are_kept_with_the_player_s_comments():
    path = put_in_force('[weapons.Musket]\nrank = 2\n# page 12\nreload = 1 # "sic" #2\n')
    data = as_data(in_force("shako")) | {"costs": {"stand_up": 2}}
    for _ in range(2):
        keep(from_data("shako", data))
    text = path.read_text()
    assert '# page 12\n# "sic" #2\nreload = 1 ' in text
    assert "rank" not in text
    assert text.count("ours: 2") == 1
    assert in_force("shako").lines() == [RELOAD, "cost, stand up: 2 (ours: 1)"]
    keep(HouseRules("shako"))
    assert not path.exists()
    assert "page 12" in path.with_suffix(".old.toml").read_text()


def test_house_rules_that_cannot_be_written_leave_the_last_in_force(monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left")

    path = put_in_force(MUSKET)
    monkeypatch.setattr(Path, "write_bytes", full_disk)
    with pytest.raises(BadInput, match="No space left"):
        writing.put_in_force(house("[costs]\nstand_up = 2"), "")
    assert in_force("shako") == house(MUSKET)
    assert list(path.parent.iterdir()) == [path]


def test_a_damaged_file_in_force_says_how_to_go_on():
    put_in_force("[weapons.musket\n")
    with pytest.raises(BadInput, match=r"shako\.toml, line 2.* --house-rules none.* --clear"):
        in_force("shako")
    assert in_force("shako", "None") == HouseRules("shako")
    with pytest.raises(BadInput, match="for chainmail, not shako"):
        in_force("shako", str(put_in_force("", "chainmail")))
    assert path_in_force("shako").exists()


@pytest.mark.parametrize("ruleset", catalog.RULESETS)
def test_whatever_is_accepted_can_be_played_reckoned_and_printed(ruleset):
    assert sum(an_evening(ruleset, seed, changes=10, questions=6) for seed in range(3)) >= 2


def test_the_manual_s_examples_are_read():
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert [len(from_text(each, "manual").lines()) for each in examples] == [14, 3]
