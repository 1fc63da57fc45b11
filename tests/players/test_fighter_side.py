"""The fighter in command of a side: positions with one sensible answer, and whole battles."""

from pathlib import Path

import pytest

from lonehand import catalog
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.dice import BOTS, Luck
from lonehand.core.questions import Player
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded
from lonehand.game.session import Game
from lonehand.players.fighter import Fighter

from support.arenas import Script, bots_play, man, of, scenario, wall
from support.small_battles import CASTLE, area, battle, figure, line, random_battle, side

HOLD = {
    "objectives": [{"kind": "hold", "name": "the well", "at": [30, 20], "radius": 2, "turns": 2}]
}
WALL = [area("rampart", 0, 18, 60, 21), line("ladder", (30, 20.5), (30, 23))]
SITES = [{"name": "the hut", "at": [20, 10]}, {"name": "the sty", "at": [20, 30]}]
FAR_OFF = figure("Zed", 58, 38, troop="armored foot")


def answer_to(question):
    question.explain = True
    text = question.write(Fighter().decide(question, Luck(0, BOTS)))
    question.read(text)
    return text, question.reason


def choice(prepared, label, turn=1, **answers):
    """Red moves first, and until that question everybody stands unless `answers` say otherwise."""
    given = {key.replace("_", " "): [text] for key, text in answers.items()}
    return answer_to(Script(prepared, given).to(label, turn))


def against_idle(prepared):
    game = bots_play(prepared, "idle", Red="fighter")
    return of(game.events(), "end")[0], game.events()


def test_a_man_charges_at_good_odds():
    text, reason = choice(battle([figure("Ann", 10, 20)], [figure("Bob", 20, 20)]), "Ann move")
    assert (text, reason[:14]) == ("charge #1", "he charges Bob")


def test_he_does_not_go_in_alone_against_several():
    foes = [figure(name, 20, 18 + 2 * at, "pike", facing=270) for at, name in enumerate("XYZ")]
    assert choice(battle([figure("Ann", 10, 20)], foes), "Ann move")[0].startswith("stand")


@pytest.mark.parametrize(("friends", "charges"), [(0, False), (3, True)])
def test_poor_odds_will_do_with_friends_at_hand(friends, charges):
    men = [figure("Ann", 10, 20), *(figure(f"F{at}", 10, 21.5 + at * 1.5) for at in range(friends))]
    foe = figure("Bob", 22, 21, "sword, chain, shield", "armored foot", facing=270)
    assert choice(battle(men, [foe]), "Ann move")[0].startswith("charge") == charges


def test_he_gangs_up_on_the_man_whom_a_friend_has_charged():
    men = [figure("Ann", 14, 20), figure("Amy", 14, 24)]
    foes = [figure("Bob", 22, 18, "mace, plate"), figure("Cal", 22, 29, "mace, plate", facing=270)]
    text, reason = choice(battle(men, foes), "Amy move", Ann_move="charge Bob")
    assert (text, "beside Ann" in reason) == ("charge #2", True)


@pytest.mark.parametrize(("kit", "answer"), [("sword", "join #2"), ("longbow, dagger", "stay out")])
def test_a_swordsman_joins_a_melee_and_a_bowman_does_not(kit, answer):
    men = [figure("Ann", 14, 20), figure("Amy", 16, 22, kit)]
    prepared = battle(men, [figure("Bob", 22, 20, "sword, chain", facing=270)])
    assert choice(prepared, "Amy join", Ann_move="charge Bob")[0] == answer


def test_a_rider_keeps_pace_with_the_foot():
    men = [figure("Ann", 4, 20, "sword", "light horse"), figure("Amy", 4, 23), figure("Ada", 4, 17)]
    text, reason = choice(battle(men, [figure("Bob", 58, 20)]), "Ann move")
    assert 9 <= float(text.split(" by ")[1]) <= 12
    assert "keeping pace" in reason


def test_he_halts_outside_the_charge_of_one_who_is_yet_to_move():
    prepared = battle([figure("Ann", 10, 20)], [figure("Bob", 32, 20)])
    assert 5 <= float(choice(prepared, "Ann move")[0].split(" by ")[1]) < 6


def test_a_bowman_stands_to_shoot_or_shifts_for_a_line():
    sides = [figure("Ann", 10, 20, "longbow, dagger", facing=90)], [figure("Bob", 28, 20)]
    assert choice(battle(*sides), "Ann move")[0] == "stand"
    text, reason = choice(battle(*sides, terrain=[wall((19, 19), (19, 21))]), "Ann move")
    assert (text.split()[0], "for a line on Bob" in reason) == ("toward", True)


@pytest.mark.parametrize(("armor", "at_horse"), [("plate, shield", True), ("leather", False)])
def test_he_shoots_the_horse_of_a_man_in_plate(armor, at_horse):
    rider = figure("Bob", 20, 20, f"lance, {armor}", "heavy horse")
    text, _ = choice(battle([figure("Ann", 10, 20, "longbow, dagger")], [rider]), "Ann shot")
    assert text.endswith("horse") == at_horse


def test_bowmen_spread_a_volley():
    men = [figure(name, 10, y, "longbow, dagger") for name, y in (("Ann", 19), ("Amy", 21))]
    prepared = battle(men, [figure("Bob", 16, 18), figure("Cal", 16, 22)])
    assert choice(prepared, "Ann shot")[0] != choice(prepared, "Amy shot")[0]


def test_a_horse_archer_rides_in_shoots_and_rides_clear():
    archer = figure("Ann", 10, 20, "horse bow, sword", "light horse")
    prepared = battle([archer], [figure("Bob", 32, 20)])
    text, _ = choice(prepared, "Ann move")
    assert text.endswith("split")
    script = Script(prepared, {"Ann move": [text], "Ann split-move shot": ["horse bow at #1"]})
    script.to("Ann split-move shot")
    text, _ = answer_to(script.to("Ann move"))
    assert float(text.split()[1]) < 17


@pytest.mark.parametrize(("x", "answer"), [(22, "first"), (50, "second")])
def test_a_side_moves_first_only_to_charge(x, answer):
    prepared = battle([figure("Ann", 10, 20)], [figure("Bob", x, 20)])
    assert choice(prepared, "Ann move first")[0] == answer


def test_a_tired_man_rests():
    runner = figure("Ann", 2, 2, troop="armored foot")
    script = Script(battle([runner], [FAR_OFF], fatigue=True), {"Ann move": ["advance Zed"] * 5})
    assert answer_to(script.to("Ann move", turn=6)) == (
        "stand",
        "he is tired, and it is safe to rest.",
    )


def test_a_defender_goes_to_the_ladder_and_stays_there():
    garrison = side("Red", figure("Ann", 24, 19.5), castle=True)
    prepared = battle(garrison, [figure("Bob", 30, 30)], terrain=WALL)
    assert choice(prepared, "Ann move")[0].startswith("toward 30.0 18.5")
    garrison = side("Red", figure("Ann", 30, 18.5, facing=180), castle=True)
    prepared = battle(garrison, [figure("Bob", 30, 27, "dagger")], terrain=WALL)
    assert choice(prepared, "Ann move")[0] == "stand"


def test_a_defender_falls_back_on_the_objective_when_the_enemy_is_in():
    garrison = side("Red", figure("Ann", 12, 19.5), castle=True)
    keys = {"objectives": [HOLD["objectives"][0] | {"at": [20, 6]}]}
    prepared = battle(garrison, [figure("Bob", 34, 8)], terrain=CASTLE, size=(40, 40), keys=keys)
    assert "falls back from the wall" in choice(prepared, "Ann move")[1]


def test_stormers_batter_the_gate_or_climb_as_is_quicker():
    garrison = side("Blue", figure("Bob", 19, 4), castle=True)
    crew = [figure(name, 17 + 1.2 * at, 24) for at, name in enumerate(("Ann", "Amy", "Ada", "Aud"))]
    assert choice(battle(crew, garrison, terrain=CASTLE, size=(40, 40)), "Ann move")[0] == "gate 1"
    alone = battle([figure("Ann", 8, 26)], garrison, terrain=CASTLE, size=(40, 40))
    assert "over the wall" in choice(alone, "Ann move")[1]


def test_a_rider_dismounts_where_only_a_ladder_leads_on():
    rider = figure("Ann", 8, 36, "lance, mace, plate", "knight")
    end, events = against_idle(battle([rider], [figure("Bob", 40, 19.5, "dagger")], terrain=WALL))
    assert (len(of(events, "mounts")), end["winner"]) == (1, "Red")


@pytest.mark.parametrize(
    ("objective", "reason"),
    [
        (HOLD["objectives"][0], "held the well"),
        ({"kind": "exit", "side": "Red", "edge": "top", "figures": 2}, "got 2 figures off the top edge"),
        ({"kind": "search", "name": "the cup", "sites": SITES, "radius": 1}, "carried off the cup"),
    ],
)  # fmt: skip
def test_it_wins_by_the_objective(objective, reason):
    men = [figure("Ann", 8, 20), figure("Amy", 8, 23)]
    end, _ = against_idle(battle(men, [FAR_OFF], keys={"objectives": [objective]}))
    assert (end["winner"], end["reason"]) == ("Red", reason)


def test_it_steps_in_to_stop_the_enemy_holding_the_objective():
    holder = figure("Bob", 30, 20, "two-handed sword, plate", facing=270)
    prepared = battle([figure("Ann", 20, 20, "mace")], [holder], keys=HOLD)
    assert not choice(prepared, "Ann move")[0].startswith("charge")
    assert choice(prepared, "Ann move", turn=2)[0] == "charge #1"


def test_it_is_said_to_ignore_objectives_only_where_it_does():
    def remarks(prepared):
        events = Game.new(prepared, 1, {"all": "fighter"}).events()
        return [each for each in of(events, "briefing") if "does not play for" in each["text"]]

    sides = [figure("Ann", 8, 20)], [FAR_OFF]
    assert not remarks(battle(*sides, keys=HOLD))
    arena = scenario(man("Ann", 8, 20), man("Bob", 50, 20))
    assert remarks(scenarios.prepare("test", arena.data | HOLD, arena.tables, {}, False))


@pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
def test_two_who_would_each_rather_wait_still_fight(sequence):
    pikes = [[figure(name, x, 20, "pike")] for name, x in (("Ann", 10), ("Bob", 50))]
    assert of(bots_play(battle(*pikes, turn_sequence=sequence)).events(), "end")[0]["winner"]


class Checked(Player):
    def decide(self, question, luck):
        question.explain = True
        answer = Fighter().decide(question, luck)
        if isinstance(question, MoveQuestion):
            assert question.reason
            question.read(question.write(answer))
        return answer


@pytest.mark.parametrize("seed", range(6))
def test_in_any_battle_its_orders_are_legal_and_have_reasons(seed):
    prepared = random_battle(seed, stalemate_turns=12)
    assert play_unrecorded(prepared, seed, [Checked("fighter")] * 3).winner is not None


def test_a_battle_of_a_hundred_a_side_ends():
    path = Path(__file__).parents[2] / "benchmarks" / "hundred-a-side.toml"
    prepared = scenarios.load(str(path), {}, house_rules="none")
    end = play_unrecorded(prepared, 1, [catalog.bots(prepared.ruleset)["fighter"]] * 2)
    assert (len(end.men), end.reason) == (200, "last side on the field")
