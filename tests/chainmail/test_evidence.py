"""What is ours, or unconfirmed, does not pass under a sourced rule's tag."""

from lonehand.files import scenarios

from support.arenas import bots_play
from support.side_scripts import SideScript
from support.small_battles import battle, figure


def test_a_berserkers_blow_says_that_his_bonus_is_unconfirmed():
    sides = battle([figure("Ulf", 10, 20, "sword, berserker")], [figure("Bob", 20, 20, facing=270)])
    blows = SideScript(sides, ["charge Bob"]).until("blow", 2)
    assert [blow["evidence"] for blow in blows] == [
        "2+ sources; 8.7 in part unconfirmed",
        "2+ sources",
    ]


def test_a_parapet_and_a_ladder_are_told_as_ours():
    events = list(bots_play(scenarios.load("gatehouse", {}), "fighter", 11).record.events())
    covered = [
        each
        for each in events
        if each["event"] == "shot" and any(one["reason"] == "cover" for one in each["modifiers"])
    ]
    climbs = [each for each in events if each["event"] == "move" and "ladder" in each["text"]]
    assert {each["evidence"].rpartition("; ")[2] for each in covered} == {"10.8 in part ours"}
    assert {(each["rule"], each["evidence"]) for each in climbs} == {("R26", "ours")}
