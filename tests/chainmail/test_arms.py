"""Kits as they are written, carried and taken."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lonehand.chainmail.arms import Arm
from lonehand.chainmail.bearing import bearing_of
from lonehand.chainmail.kit import packed
from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.core.errors import BadInput, Refused

from support.arenas import Script, bots_play, man, of, rulebook, scenario

BOOK = rulebook()
ARMS = list(dict.fromkeys(item for item in BOOK.items.values() if isinstance(item, Arm)))


@pytest.mark.parametrize(
    ("typed", "kit"),
    [
        ("Sword, Leather Armour", "sword, leather"),
        ("two daggers, no armor", "two daggers, no armor"),
        ("plate mail & shield, Morningstar", "morning star, plate, shield"),
        ("long bow, dagger", "longbow, dagger, no armor"),
        ("chainmail; 2-handed sword", "two-handed sword, chain"),
        ("TWO HANDED SWORD", "two-handed sword, no armor"),
        ("2 handed sword, splint", "two-handed sword, chain"),
        ("battle_axe and padded armour", "battle axe, leather"),
        ("Pole-arm, unarmoured,", "pole arm, no armor"),
        ("heavy crossbow", "heavy crossbow, dagger, no armor"),
        ("short bow, no dagger", "short bow, no dagger, no armor"),
        ("2x hand axe", "two hand axes, no armor"),
    ],
)
def test_names_match_regardless_of_case_spacing_hyphens_and_spelling(typed, kit):
    assert write_kit(read_kit(BOOK, typed)) == kit


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("swrod", 'The nearest is "sword"'),
        ("two-handed sword, shield", "two-handed sword leaves no hand for a shield"),
        ("shield, longbow", "longbow leaves no hand for a shield"),
        ("lance", "needs a horse"),
        ("sword, chain, plate", "one armor"),
        ("three daggers", "no room for the dagger"),
        ("sword, mace, flail", "no room for the flail"),
        ("spear, pike", "no room for the pike"),
        ("plate", "names no weapon"),
    ],
)
def test_an_impossible_kit_is_refused_with_its_cause(typed, message):
    with pytest.raises(BadInput, match=message):
        read_kit(BOOK, typed)


@given(st.sampled_from(BOOK.armors), st.lists(st.sampled_from(ARMS), max_size=12))
def test_any_kit_that_can_be_carried_reads_back_from_its_text(armor, arms):
    kit = packed(bearing_of(armor), arms)
    again = read_kit(BOOK, write_kit(kit))
    assert (again.armor, again.weapon) == (kit.armor, kit.weapon)
    assert sorted(arm.name for arm in again.arms) == sorted(arm.name for arm in kit.arms)


def victory(d12="12", **options):
    men = man("Ann", 10, 10, "sword, mace"), man("Bob", 13, 10, "flail, shield"), man("Cal", 55, 35)
    return Script(scenario(*men, **options), dice={"blow": ["1 1", "6 6"], "found weapon": [d12]})


@pytest.mark.parametrize(
    ("d12", "found"),
    [
        *enumerate(
            [
                "dagger",
                "hand axe",
                "mace",
                "sword",
                "battle axe",
                "morning star",
                "flail",
                "spear",
                None,
            ],
            start=1,
        ),
        (12, None),
    ],
)
def test_the_d12_finds_a_weapon_on_one_to_eight(d12, found):
    script = victory(str(d12))
    lying = [arm.name for arm in script.to("Ann take").lying]
    assert lying == ["flail", "shield"] + [found] * bool(found)


def test_the_d12_can_be_switched_off():
    assert "Ann roll found weapon" not in victory(found_weapons=False).through(1).asked


def test_a_victor_carries_within_reason_and_the_rest_stays_on_the_field():
    script = victory()
    question = script.to("Ann take")
    for load, why in (
        ("sword, mace, flail", "no room"),
        ("spear", "not to be had"),
        ("sword, plate", "not armor"),
    ):
        with pytest.raises(Refused, match=why):
            question.read(load)
    script.answers["Ann take"] = ["flail, sword, shield"]
    script.through(1)
    assert write_kit(script.arena.men[0].kit) == "flail, sword, no armor, shield"
    assert [arm.name for arm in script.arena.heaps[0].arms] == ["mace"]


def test_two_men_who_have_thrown_their_only_weapons_break_off_and_can_fetch_them():
    men = man("Ann", 10, 10, "spear"), man("Bob", 13, 10, "spear", facing=270)
    answers = {
        "Ann throw": ["spear at #1"],
        "Bob throw": ["spear at #0"],
        "Ann move": ["fetch 2"],
        "Ann take": ["spear"],
    }
    script = Script(scenario(*men), answers, {"blow": ["6 6"]}).through(2)
    assert len(script.events("break_off")) == 1
    assert script.events("end")[0]["winner"] == "Ann"


@pytest.mark.parametrize("kind", ["fighter", "rush"])
def test_a_bot_with_no_weapon_fetches_one(kind):
    men = (
        man("Ann", 10, 10, "flail, plate"),
        man("Bob", 14, 10, "dagger", facing=90),
        man("Cal", 22, 10, "unarmed"),
    )
    events = bots_play(
        scenario(*men, must_charge=False, found_weapons=False), "idle", Cal=kind
    ).events()
    assert next(each["taken"] for each in of(events, "takes") if each["figure"] == 2) == ["dagger"]


def test_standing_on_a_weapon_is_no_excuse_for_not_closing():
    script = victory()
    script.answers["Ann move"] = ["fetch 1"]
    with pytest.raises(Refused, match="nearer to some enemy"):
        script.to("Ann move", turn=3).read("fetch 1")


def test_a_shield_that_lies_alone_can_be_fetched():
    men = man("Ann", 10, 10), man("Bob", 13, 10, "mace, shield", facing=270), man("Cal", 55, 35)
    answers = {"Ann take": ["sword, mace", "sword, shield"], "Ann move": ["fetch 1"]}
    script = Script(scenario(*men, must_charge=False), answers, {"blow": ["6 6"]}).through(2)
    assert script.arena.men[0].kit.shield is not None
