"""Lists as players type them, and the men that each one means."""

import pytest

from lonehand.files.rosters.reading import read_roster

from support.rosters import answered, profiles, read

OFFICER = "Officer Q3 C2 Leader, 60 points\n"


@pytest.mark.parametrize(
    ("line", "count"),
    [
        *((f"{who} Q4 C2 lance", 4) for who in (
            "4 Cossacks", "4x Cossack", "Cossacks x 4", "Cossack *4", "Cossacks (4)", "4Cossacks",
            "Cossacks (four)", "four Cossacks", "quatre Cossacks", "and 4 Cossacks",
            "- plus four Cossacks",
        )),
        ("Cossack Q4 C2 lance (4 of these)", 4),
        ("A couple of Cossacks Q4 C2 lance", 2),
        ("half a dozen Cossacks Q4 C2 lance", 6),
        ("twenty-two Cossacks Q4 C2 lance", 22),
        ("two dozen Cossacks Q4 C2 lance", 24),
    ],
)  # fmt: skip
def test_a_count_may_be_written_in_many_ways(line, count):
    roster = read(line)
    assert [man.name for man in roster.men()] == [f"Cossack {n + 1}" for n in range(count)]
    assert profiles(roster) == f"{count} Q4 C2 lance"


@pytest.mark.parametrize("name", ["Dix", "Otto Braun", "Dos Santos", "95th Rifles sergeant"])
def test_a_name_is_no_count(name):
    assert [man.name for man in read(f"{name} Q4 C2 rifle").men()] == [name]


@pytest.mark.parametrize(
    "price",
    ["@26", "26 pts each", "130 points in all", "5 x 26 = 130", "5 @ 26 = 130", "26 punti cad.",
     "je 26 Punkte", "26 pts chacun"],
)  # fmt: skip
def test_a_price_is_for_the_man_or_the_line_as_it_says(price):
    roster = read(f"{OFFICER}5 Privates Q4 C2 musket {price}")
    assert [man.points for man in roster.men()] == [60, 26, 26, 26, 26, 26]
    assert roster.warnings == []


@pytest.mark.parametrize(
    ("total", "each"),
    [("Total: 140", 40), ("That comes to 100 points.", 20), ("140pts all told", 40)],
)
def test_the_total_settles_how_a_price_is_meant(total, each):
    roster = read(f"{OFFICER}2 Privates Q4 C2 musket 40 pts\n{total}")
    assert [man.points for man in roster.men()] == [60, each, each]
    assert roster.warnings == []


def test_a_price_that_nothing_settles_is_supposed_aloud():
    assert read(f"{OFFICER}5 Privates Q4 C2 musket 130 pts").warnings == [
        'Line 2: 130 points is taken as the price of the whole line. If not, write "130 points each".'
    ]


def test_a_wrong_total_and_unequal_squads_are_warned_of():
    roster = read(f"French\n{OFFICER}Total 70\n\nBritish\n{OFFICER}2 riflemen")
    assert [(squad.name, squad.echo) for squad in roster.squads] == [
        ("French", "1 man, 60 points"),
        ("British", "3 men, 154 points"),
    ]
    assert roster.warnings[0].startswith("Line 3: the total says 70 points, but the list has 1 man")
    assert "unequal" in roster.warnings[1]


@pytest.mark.parametrize(
    "text",
    [
        "[b]28th[/b]\n[list]\n[*]Lt Ash - Q3 C2 Leader (60)\n[*]3 x Private - Q4 C2 musket (26 each)",
        "Lt Ash\nPoints 60 Quality 3+ Combat 2\nRules: Leader\n\nPrivate (x3)\nQ4+ C2, @26\nWeapons: musket",
        "| Figure | # | Q | C | Rules | Pts |\n|-|-|\n| Lt | 1 | 3+ | 2 | Leader | 60 |\n|Men|3|4|2|musket|26|",
        "Nome;Quantità;Q;C;Armi;Punti\nTenente;1;3+;2;Leader;60\n;;;;;\nFuciliere;3;4+;2;moschetto;26",
        "Officer\tQ3+\tC2\tLeader\t60 pts\t1\nPrivates\tQ4+\tC2\tBrown Bess\t26 pts\t3",
        "```text\nofficer q3 c2 leader 60; 3 privates q4 c2 mousquet 26 each // unpainted\n```",
        f"{OFFICER}~~2 Cossacks Q4 C2 lance~~\nMen x3 Q4 C2 musket @26\n12 points spare",
    ],
)  # fmt: skip
def test_any_layout_gives_the_same_squad(text):
    roster = read_roster(text)
    assert profiles(roster) == "1 Q3 C2 Leader, 60 points | 3 Q4 C2 musket, 26 points"
    assert not roster.questions()


def test_a_built_in_profile_may_be_added_to_or_taken_from():
    roster = read("French chasseur without Elan\nFrench line officer, no pistol, Strong")
    assert profiles(roster) == (
        "1 Q4 C2 musket, Light, 42 points | 1 Q3 C2 sword, Leader, Strong, 60 points"
    )
    assert "statistics from the built-in French chasseur" in roster.lines[0].echo


def test_an_unknown_rule_stays_on_the_card():
    roster = read("Bosun (q4 c2, cutlass, Iron Lungs)")
    assert profiles(roster) == '1 Q4 C2 sword, "Iron Lungs"'
    assert "not enforced: Iron Lungs" in roster.lines[0].echo


@pytest.mark.parametrize(
    ("line", "answer", "meant"),
    [
        ("Tom Q4 C2 muskit", "musket", "1 Q4 C2 musket"),
        ("I also took 4 Cossacks Q4 C2 lance", "4 men", "4 Q4 C2 lance"),
        ("95 Rifles sergeant Q4 C2 rifle", "A name", "1 Q4 C2 rifle"),
        ("1812 hussar Q4 C2 sword", "A name", "1 Q4 C2 sword"),
        ("Highlanders", "3", "3 Q3 C3 musket, Steadfast, 50 points"),
    ],
)
def test_a_doubtful_line_is_a_question_with_answers(line, answer, meant):
    roster = read(line)
    assert not roster.men()
    assert profiles(read(answered(roster, answer))) == meant


@pytest.mark.parametrize("line", ["qwerty 77 uiop", "5 French line infantry (1 is a drummer)"])
def test_a_line_that_cannot_be_read_does_not_vanish(line):
    roster = read(OFFICER + line)
    assert ([each.number for each in roster.questions()], len(roster.men())) == ([2], 1)


@pytest.mark.parametrize(
    ("heading", "numbers", "men", "questions"),
    [
        ("No.", [1, 2, 3, 4], 4, 0),
        ("No.", [1, 1, 6, 2], 10, 0),
        ("No.", [1, 2, 4, 5], 1, 3),
        ("Qty", [1, 2, 3, 4], 10, 0),
        ("ID", [11, 12, 13, 14], 4, 0),
    ],
)
def test_a_column_of_numbers_counts_men_or_lines(heading, numbers, men, questions):
    rows = [f"{number},{name},4,2" for number, name in zip(numbers, "ABDE", strict=True)]
    roster = read("\n".join([f"{heading},Name,Q,C", *rows]))
    assert (len(roster.men()), len(roster.questions())) == (men, questions)


def test_an_arena_list_is_known_by_its_words():
    roster = read_roster("2x Hvy Foot (mail + shield, morning-star)\nRobin - longbowman - longbow")
    assert roster.ruleset == "chainmail"
    assert profiles(roster) == (
        "2 heavy foot, morning star, chain, shield | 1 longbowman, longbow, dagger, no armor"
    )


@pytest.mark.parametrize(
    ("line", "name", "profile"),
    [
        ("Odo, mace", "Odo", "light foot, mace, no armor"),
        ("Gaston: épée, cotte de mailles", "Gaston", "heavy foot, sword, chain"),
        ("Gunther wears plate and carries a flail", "Gunther", "armored foot, flail, plate"),
        ("Wat, leather, heavy crossbow, sword", "Wat", "heavy crossbowman, heavy crossbow, sword, leather"),
        ("mace, plate", "Armored foot", "armored foot, mace, plate"),
    ],
)  # fmt: skip
def test_a_man_with_no_troop_type_gets_one_by_his_kit_and_the_player_is_told(line, name, profile):
    roster = read(f"{line}\nArcher", "chainmail")
    assert (roster.men()[0].name, roster.men()[0].profile) == (name, profile)
    assert f"he is taken as {profile.split(',')[0]}," in roster.warnings[0]


def test_a_supposed_troop_type_can_be_changed():
    fixes = {fix.label: fix.text for fix in read("Odo, mace", "chainmail").lines[0].fixes}
    assert profiles(read(fixes["heavy foot"], "chainmail")) == "1 heavy foot, mace, no armor"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("haevy foot, sword", "Is it heavy foot?"),
        ("3 goblins on wolves", "Which troop type"),
        ("Odo, mace, <halo>", '"<halo>"'),
        ("3 heavy foot, 2 with swords and 1 with a mace", "not all alike"),
    ],
)
def test_an_unclear_arena_man_is_asked_about(line, words):
    assert words in read(line, "chainmail").questions()[0].echo


@pytest.mark.parametrize(
    ("name", "warned"), [("Fusiliers", True), ("Cossacks", True), ("Piers", False)]
)
def test_a_plural_with_no_count_is_one_man_with_a_warning(name, warned):
    roster = read(f"{name} Q4 C2 Leader")
    assert (len(roster.men()), bool(roster.warnings)) == (1, warned)
