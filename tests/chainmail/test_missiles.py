import pytest

from lonehand.chainmail.duel_report import at_the_start, order_of_blows
from lonehand.chainmail.kit_text import read_kit
from lonehand.chainmail.measured.fire import shots_from
from lonehand.core.errors import Refused

from support.arenas import Script, column, man, rulebook, scenario

HIT = "6 6"


def shot_at(x, y, weapon="short bow", kit="sword", others=(), terrain=()):
    prepared = scenario(man("Ann", 10, 10, weapon), man("Bob", x, y, kit), *others, terrain=terrain)
    arena = prepared.scenario.start(1)
    shots = shots_from(arena.field.board, arena.field.board.spots[0], [arena.men[1]], False)
    return shots[0] if shots else None


@pytest.mark.parametrize(
    ("gap", "needs"), [(5, 6), (5.001, 7), (10, 7), (10.001, 8), (15, 8), (15.001, None)]
)
def test_range_has_three_bands_and_a_boundary_belongs_to_the_nearer(gap, needs):
    shot = shot_at(11 + gap, 10)
    assert (shot and shot.kills_on) == needs


def test_an_empty_entry_cannot_kill():
    assert shot_at(16, 10, kit="sword, plate, shield").kills_on == 12
    assert shot_at(17, 10, kit="sword, plate, shield") is None


@pytest.mark.parametrize(
    ("aside", "cover"), [(1.5, 0), (1.2, -1), (1.001, -1), (0.8, -2), (0.3, None)]
)
def test_cover_depends_on_how_much_of_the_base_the_column_hides(aside, cover):
    shot = shot_at(20, 10, terrain=[column(18, 10 + aside, 1)])
    assert (shot and shot.cover) == cover


def test_a_column_behind_the_target_is_no_cover():
    assert shot_at(20, 10, terrain=[column(21.6, 10.5, 1)]).cover == 0


def test_a_man_in_the_line_of_fire_blocks_it():
    assert shot_at(22, 10, others=[man("Cal", 16, 10.4)]) is None
    assert shot_at(22, 10, others=[man("Cal", 16, 10.6)]) is not None


def range_day(weapon, orders, dice=None, bob=(), x=25, **options):
    """Ann takes every shot that she is offered, and Bob stands unless told otherwise."""
    options = {"must_charge": False, "shooter_draws_charge": False} | options
    prepared = scenario(
        man("Ann", 10, 10, weapon, troop="archer", facing=90),
        man("Bob", x, 10, facing=270),
        **options,
    )
    at_bob = [f"{weapon} at #1"] * 9
    answers = {f"Ann {name}": at_bob for name in ("shot", "second shot", "pass-through shot")}
    return Script(prepared, answers | {"Ann move": orders, "Bob move": bob}, dice)


def shots_by_turn(script, turns):
    counts = []
    for event in script.through(turns).game.events():
        if event["event"] == "turn":
            counts.append(0)
        elif event["event"] == "shot":
            counts[-1] += 1
    return counts[:turns]


@pytest.mark.parametrize(
    ("weapon", "shots"),
    [
        *[(bow, [2, 2, 2]) for bow in ("short bow", "horse bow", "longbow", "composite bow")],
        ("light crossbow", [1, 1, 1]),
        ("heavy crossbow", [1, 0, 1]),
        ("arquebus", [1, 0, 1]),
    ],
)
def test_the_rate_of_fire_of_a_man_who_stands_still(weapon, shots):
    assert shots_by_turn(range_day(weapon, []), 3) == shots


def test_half_a_move_leaves_a_bow_one_shot():
    script = range_day("longbow", ["go 10 14.5"])
    assert shots_by_turn(script, 1) == [1]
    assert script.events("hasty_shot") == []


@pytest.mark.parametrize(("dice", "shots"), [(["4", "3"], 1), (["3", "3"], 0), (["2", "3"], 0)])
def test_after_more_than_half_a_move_he_must_beat_the_opponents_die(dice, shots):
    assert shots_by_turn(range_day("longbow", ["go 10 14.6"], {"hasty shot": dice}), 1) == [shots]


@pytest.mark.parametrize(
    ("weapon", "order", "shots"),
    [
        ("heavy crossbow", "go 10 14.5", 1),
        ("heavy crossbow", "go 10 15", 0),
        ("arquebus", "go 10 15", 1),
    ],
)
def test_a_heavy_crossbow_reloads_only_within_half_a_move(weapon, order, shots):
    assert shots_by_turn(range_day(weapon, ["stand", order]), 3) == [1, 0, shots]


def test_a_pass_through_shot_kills_a_charger_halfway():
    script = range_day("longbow", [], {"shot": [HIT]}, bob=["charge Ann"], x=26).through(1)
    shot = script.events("shot")[0]
    assert (shot["occasion"], shot["distance"]) == ("pass-through shot", pytest.approx(9))
    assert script.events("move")[-1]["x"] == pytest.approx(20)
    assert script.events("melee") == []


def test_a_pass_through_shot_is_one_of_the_turns_two():
    script = range_day("longbow", [], bob=["advance Ann"], x=30).through(1)
    assert [shot["occasion"] for shot in script.events("shot")] == [
        "pass-through shot",
        "second shot",
    ]


def test_a_man_who_moves_has_no_pass_through_shot_and_one_who_takes_it_no_move():
    assert (
        "Ann pass-through shot"
        not in range_day("longbow", ["go 10 11"], bob=["advance Ann"], x=30).through(1).asked
    )
    script = range_day(
        "longbow", [], {"first move": ["1", "6"]}, bob=["stand", "advance Ann"], x=30
    ).through(2)
    assert (script.asked.count("Ann move"), script.asked.count("Ann pass-through shot")) == (1, 1)


def test_a_pass_through_shot_needs_the_target_in_his_arc():
    prepared = scenario(
        man("Ann", 10, 10, "longbow", facing=0), man("Bob", 30, 10), must_charge=False
    )
    asked = Script(prepared, {"Bob move": ["advance Ann"]}).through(1).asked
    assert "Ann pass-through shot" not in asked
    assert "Ann shot" in asked


def test_a_man_who_has_shot_draws_in_melee_and_one_who_held_his_fire_is_ready():
    script = range_day(
        "longbow", [], {"blow": [HIT], "attacker": ["6", "1"]}, bob=["charge Ann"], x=26
    ).through(1)
    assert [(each["figure"], each["how"]) for each in script.events("ready")] == [(0, "draw")]
    assert script.events("blow")[0]["modifiers"] == [
        {"value": 1, "reason": "from the rear", "rule": "6.5"}
    ]
    script = range_day("longbow", [], {"blow": [HIT]}, bob=["charge Ann"], x=26)
    script.answers["Ann pass-through shot"] = ["hold"]
    assert script.through(1).events("blow")[0]["modifiers"] == []


def test_nobody_shoots_into_a_melee_and_no_second_shot_follows_one():
    men = man("Ann", 10, 10, "longbow"), man("Bob", 12, 10), man("Cal", 20, 20, "longbow")
    asked = Script(scenario(*men, must_charge=False), dice={"blow": [HIT] * 2}).through(1).asked
    assert [label for label in asked if label.endswith("shot")] == ["Cal second shot"]


def test_men_who_shoot_each_other_dead_draw():
    men = man("Ann", 10, 10, "longbow"), man("Bob", 30, 10, "longbow")
    answers = {"Ann move": ["stand shoot"], "Bob move": ["stand shoot"]}
    script = Script(scenario(*men), answers, {"shot": [HIT, HIT]}).through(1)
    assert (script.events("end")[0]["winner"], script.events("end")[0]["reason"]) == (
        None,
        "all fell",
    )
    assert script.events("halt")[0]["kills"] == [[0, 1], [1, 0]]


def test_he_is_excused_a_charge_only_by_a_shot_that_he_really_has():
    men = man("Ann", 10, 10, "short bow"), man("Bob", 20, 10, "sword, plate, shield")
    with pytest.raises(Refused, match="no shot that could kill"):
        Script(scenario(*men)).to("Ann move").read("stand shoot")


@pytest.mark.parametrize(("d3", "drawn"), [("1", [1]), ("2", [1, 2]), ("3", [1, 2])])
def test_a_shot_draws_the_closest_d3_men_within_its_range(d3, drawn):
    men = man("Ann", 10, 10, "longbow"), man("Bob", 29, 10), man("Cal", 10, 31), man("Dan", 50, 30)
    answers = {"Ann shot": ["longbow at #2"]}
    script = Script(scenario(*men, must_charge=False), answers, {"chargers drawn": [d3]}).through(2)
    assert script.events("draws_charge")[0]["chargers"] == drawn
    moves = script.events("move")
    moved = [
        sum(move["distance"] for move in moves if move["figure"] == number) for number in (1, 2)
    ]
    assert moved == pytest.approx([9, 9 * (2 in drawn)])
    assert script.asked.count("Bob move") == 1
    assert script.asked.count("Dan move") == 2


def test_a_shot_draws_a_man_only_from_his_next_move_on():
    men = man("Ann", 5, 10, "longbow"), man("Bob", 30, 10)
    answers = {"Bob move": ["advance Ann"], "Ann pass-through shot": ["longbow at #1"]}
    script = Script(scenario(*men, must_charge=False), answers).through(2)
    assert [move["rule"] for move in script.events("move")][:3] == ["2.1", "2.1", "10.7"]


def test_the_drawn_are_released_once_the_shooter_is_engaged():
    men = man("Ann", 10, 10, "longbow"), man("Bob", 24, 10), man("Cal", 10, 31)
    dice = {"chargers drawn": ["2"], "blow": [HIT]}
    script = Script(
        scenario(*men, must_charge=False), {"Ann shot": ["longbow at #2"]}, dice
    ).through(2)
    assert script.events("move")[0]["manner"] == "charge"
    assert script.asked.count("Cal move") == 2


def thrown(kit, answer, ann="stand"):
    prepared = scenario(
        man("Ann", 10, 10, kit), man("Bob", 20, 10, "mace, chain"), must_charge=False
    )
    answers = {
        "Ann move": [ann],
        "Bob move": ["stand" if "charge" in ann else "charge Ann"],
        "Ann throw": [answer],
    }
    return Script(prepared, answers, {"blow": [HIT]}).through(1)


@pytest.mark.parametrize(
    ("weapon", "band", "needs"),
    [("hand axe", "short", 8), ("spear", "short", 8), ("javelin", "medium", 9)],
)
def test_a_thrown_weapon_uses_the_short_bows_row_and_is_then_gone(weapon, band, needs):
    script = thrown(f"sword, {weapon}", f"{weapon} at #1")
    assert [(shot["band"], shot["needs"]) for shot in script.events("shot")] == [(band, needs)]
    assert "Ann ready" not in script.asked


def test_a_charger_does_not_throw_at_a_man_who_stands():
    assert "Ann throw" not in thrown("sword, hand axe", "hand axe at #1", ann="charge Bob").asked


def test_a_javelin_reaches_six_inches_and_lies_where_it_fell():
    assert shot_at(17.01, 10, "javelin") is None
    script = range_day("javelin", [], x=17).through(1)
    assert [(shot["band"], shot["needs"]) for shot in script.events("shot")] == [("long", 8)]
    assert script.arena.field.board.heaps == [(17, 10)]
    assert script.arena.men[0].kit.missile is None


def test_the_man_a_shot_kills_is_not_among_those_it_draws():
    men = man("Ann", 10, 10, "longbow"), man("Bob", 20, 10), man("Cal", 10, 30)
    script = Script(
        scenario(*men, must_charge=False), {"Ann shot": ["longbow at #1"]}, {"shot": [HIT]}
    )
    assert script.through(1).events("draws_charge")[0]["chargers"] == [2]


def test_in_turn_one_even_a_short_charge_passes_its_halfway_point():
    script = range_day("longbow", [], {"shot": [HIT]}, bob=["charge Ann"], x=16).through(1)
    assert script.events("shot")[0]["distance"] == pytest.approx(4)


def test_nobody_throws_when_attacked_from_the_rear_or_in_a_melee_that_waited():
    behind = man("Ann", 10, 10), man("Bob", 13, 10, "spear", facing=90)
    assert "Bob throw" not in Script(scenario(*behind), dice={"blow": [HIT]}).through(1).asked
    queue = man("Ann", 20, 10), man("Bob", 23.5, 10, "spear", facing=270), man("Cal", 17.5, 10)
    script = Script(scenario(*queue), dice={"blow": [HIT] * 3}).through(1)
    assert len(script.events("melee")) == 2
    assert "Bob throw" not in script.asked


def test_a_man_who_must_draw_while_his_attacker_must_too_is_not_caught_from_the_rear():
    book = rulebook()
    bout = at_the_start(book, read_kit(book, "sword"), read_kit(book, "sword"), "rear", False)
    for each in (bout.attacker, bout.defender):
        each.kit = each.kit.holding(None)
    assert order_of_blows(book, bout, 1)[0][0].blows == (1, 1)
