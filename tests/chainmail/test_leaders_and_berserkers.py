"""Leaders (8.6, R25) and berserkers (8.7)."""

import pytest

from support.side_scripts import SideScript, added
from support.small_battles import battle, figure


def anns_blow(ann, bob, bobs_troop="heavy foot", dice="1 1"):
    sides = battle(
        [figure("Ann", 10, 20, ann)], [figure("Bob", 20, 20, bob, bobs_troop, facing=270)]
    )
    return SideScript(sides, ["charge Bob"], dice={"blow": [dice]}).until("blow")[0]


def anns_shot(ann, bob, dice="1 1"):
    sides = battle([figure("Ann", 10, 20, f"short bow, {ann}")], [figure("Bob", 15, 20, bob)])
    script = SideScript(sides, answers={"Ann shot": ["short bow at #1"]}, dice={"shot": [dice]})
    return script.until("shot")[0]


@pytest.mark.parametrize(
    ("rank", "dice", "result"),
    [
        ("leader", "3 3", "kill"),
        ("leader", "2 3", "miss"),
        ("berserker", "2 3", "kill"),
        ("berserker", "2 2", "miss"),
        ("berserker, leader", "2 2", "kill"),
    ],
)
def test_a_leader_strikes_at_plus_1_and_a_berserker_at_plus_2(rank, dice, result):
    blow = anns_blow(f"sword, {rank}", "sword", dice=dice)
    assert (blow["needs"], blow["result"]) == (7, result)


@pytest.mark.parametrize(("dice", "kills"), [("2 3", True), ("2 2", False)])
def test_a_leader_shoots_at_plus_1(dice, kills):
    shot = anns_shot("leader", "sword", dice)
    assert (shot["needs"], shot["kills"]) == (6, kills)


def test_a_berserker_shoots_like_any_man():
    assert added(anns_shot("berserker", "sword")) == 0


@pytest.mark.parametrize(
    ("troop", "kit", "dagger_needs"),
    [
        ("light foot", "dagger", 7),
        ("heavy foot", "dagger", 9),
        ("heavy foot", "dagger, shield", 10),
        ("armored foot", "dagger, leather", 12),
        ("light foot", "dagger, chain", 9),
    ],
)
def test_a_leader_counts_as_in_the_best_armor_of_his_type_or_his_own(troop, kit, dagger_needs):
    assert anns_blow("dagger", f"{kit}, leader", troop)["needs"] == dagger_needs


@pytest.mark.parametrize("kit", ["sword, berserker", "sword, shield, berserker"])
def test_a_berserker_counts_as_leather_and_shield_against_blows_and_shots(kit):
    assert anns_blow("sword", kit)["needs"] == 9
    assert anns_shot("dagger", kit)["needs"] == 7
