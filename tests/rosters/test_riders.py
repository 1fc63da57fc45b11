"""Lists for the sides of a Chainmail battle."""

import pytest

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.core.recruiter import Levy
from lonehand.files import scenarios
from lonehand.files.rosters.reading import read_roster
from lonehand.files.rosters.writing import as_csv, as_text

from support.rosters import HOUSES, answered, everything, profiles, read

KNIGHT = "knight, lance, sword, plate, shield"
SERGEANT = "medium horse, lance, sword, leather, shield"
AS_TYPED = {
    "Sir Hugh, knight, lance, plate, shield, leader": "1 knight, lance, plate, shield, leader",
    "Sir Guy (leader) - knight, barded, lance": "1 knight, lance, plate, barded horse, leader",
    "Leader: Sir Walter, knight": f"1 {KNIGHT}, leader",
    "Sir Ralph, leader, knight, heavy horse": f"1 {KNIGHT}, leader",
    '"Sir Odo the Leader", knight': f"1 {KNIGHT}",
    "2 knights on barded horses": f"2 {KNIGHT}, barded horse",
    "2 hvy cav, maces, plate, horse armor": "2 heavy horse, mace, plate, barded horse",
    "3 light horse with bows": "3 light horse, horse bow, dagger, no armor",
    "3 horse archers, swords": "3 light horse, horse bow, sword, no armor",
    "mounted sergeant": f"1 {SERGEANT}",
    "2 mounted sergeants with lances and mail": "2 medium horse, lance, chain",
    "2 mounted crossbowmen": "2 crossbowman, light crossbow, dagger, no armor, medium horse",
    "Sir John, knight on foot, halberd": "1 armored foot, halberd, plate",
    "3 dismounted heavy cavalry": "3 armored foot, sword, chain, shield",
    "Black Horse Tom, heavy foot, mace, chain": "1 heavy foot, mace, chain",
    "2 Viking berserkers, battle axe": "2 light foot, battle axe, no armor, berserker",
    "Bjorn, heavy foot, berserker": "1 heavy foot, sword, no armor, berserker",
    "10 peasants": "10 peasant, spear, no armor",
}
TABLE = """Name,Qty,Troop type,Weapon,Armor,Horse,Leader
Sir Hugh,1,knight,lance,plate,barded,yes
Odo,1,mounted sergeant,spear,chain,,no
Scout,2,archer,bow,leather,light,
"""
BATTLE = """ruleset = "chainmail"
table = { width = 30, depth = 30 }
[[squads]]
name = "Red"
roster = "mounted sergeant\\n2 peasants"
[[squads]]
name = "Blue"
figures = [{ name = "Wat", troop = "archer" }]
"""


def chainmail(text):
    return read(text, "chainmail")


def men_of(prepared):
    return [(m.side, m.name) for m in prepared.ruleset.figures(prepared.scenario.start(0))]


@pytest.mark.parametrize("line", AS_TYPED)
def test_horse_and_rank_are_read_wherever_they_stand(line):
    assert profiles(chainmail(line)) == AS_TYPED[line]


def test_words_of_horse_and_rank_are_no_part_of_a_man_s_name():
    lines = "Sir Guy (leader), knight\nLeader: Sir Tor, knight\nSir Kay on a barded horse, knight"
    assert [man.name for man in chainmail(lines).men()] == ["Sir Guy", "Sir Tor", "Sir Kay"]


def test_a_table_may_have_columns_for_horse_and_leader():
    assert profiles(chainmail(TABLE)).split(" | ") == [
        "1 knight, lance, plate, barded horse, leader",
        "1 medium horse, spear, chain",
        "2 archer, horse bow, dagger, leather, light horse",
    ]


@pytest.mark.parametrize("write", [as_text, as_csv])
def test_an_export_reads_back_as_the_same_men(write):
    roster = chainmail("\n".join(AS_TYPED))
    assert everything(chainmail(write(roster))) == everything(roster)


@pytest.mark.parametrize("line", ["Wat: heavy foot, lance", "Sir Kay, knight on foot, lance"])
def test_a_lance_on_foot_is_a_question(line):
    roster = chainmail(line)
    assert "The lance needs a horse" in roster.questions()[0].echo
    assert chainmail(answered(roster, "spear")).men()[0].facts["weapons"] == ["spear"]


def test_only_a_list_that_may_be_for_the_arena_is_told_its_size():
    def warnings(text, side=""):
        return read_roster(text, house=HOUSES["chainmail"], side=side).warnings

    assert "12 to 20 men" in warnings("3 archers")[0]
    assert not warnings("3 archers", "Red")
    assert not warnings("3 archers\nSir Hugh, knight")
    assert not warnings("Squad: Red\n3 archers\nSquad: Blue\n3 peasants")


def test_a_side_has_a_roster_in_its_file_or_is_taken_over_by_one(tmp_path):
    path = tmp_path / "battle.toml"
    path.write_text(BATTLE)
    red = [("Red", "mounted sergeant"), ("Red", "Peasant 1"), ("Red", "Peasant 2")]
    assert men_of(scenarios.load(str(path), {})) == [*red, ("Blue", "Wat")]
    own = scenarios.load(str(path), {}, rosters=[("blue", "Hob: archer")])
    assert men_of(own) == [*red, ("Blue", "Hob")]
    assert not any("arena" in warning for warning in own.warnings)
    path.write_text('roster = "3 archers"\n' + BATTLE)
    with pytest.raises(BadInput, match=r"each \[\[squads\]\] entry has its own"):
        scenarios.load(str(path), {})


def test_a_random_list_for_the_arena_has_no_riders_or_peasants():
    recruiter = catalog.ruleset("chainmail").recruiter
    men = chainmail(recruiter.raised(HOUSES["chainmail"].tables(), Levy(1, men=40))).men()
    assert len(men) == 40
    assert not [man for man in men if man.facts["horse"] or man.facts["troop"] == "peasant"]


def test_the_builder_s_usual_picks_read_as_a_man_of_each_type():
    depot = catalog.ruleset("chainmail").recruiter.depot(HOUSES["chainmail"].tables())
    lines = [", ".join(filter(None, [troop, *usual])) for troop, usual in depot.usual.items()]
    assert [man.facts["troop"] for man in chainmail("\n".join(lines)).men()] == list(depot.usual)
    assert {len(usual) for usual in depot.usual.values()} == {len(depot.picks) - 1}
