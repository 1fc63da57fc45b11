"""What the tactician does in the arena, and what he says of it."""

import pytest

from lonehand import catalog
from lonehand.chainmail.men import NOBODY
from lonehand.core.questions import Player
from lonehand.files.scenarios import prepare
from lonehand.game.played import play_unrecorded
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game

from support import conformance
from support.arenas import TABLES, Script, bots_play, column, man, of, scenario, wall

BOT = catalog.bots(catalog.ruleset("chainmail"))
QUICK, SOUND = "tactician-quick", "tactician"
by_eye_and_by_trials = pytest.mark.parametrize("kind", [QUICK, SOUND])

HILL = {"kind": "hold", "name": "the hill", "at": [8, 20], "radius": 2, "turns": 2}
CHEST = {
    "kind": "search", "name": "the chest", "radius": 1, "edge": "left",
    "sites": [{"name": "the well", "at": [12, 4]}, {"name": "the cart", "at": [12, 16]}],
}  # fmt: skip
GATE = {"kind": "exit", "side": "Tom", "edge": "left"}


def mission(*men, objectives=(), terrain=(), **more):
    data = {
        "ruleset": "chainmail",
        "table": {"width": 90, "depth": 30},
        "men": list(men),
        "terrain": list(terrain),
        "objectives": list(objectives),
    }
    return prepare("test", data | more, TABLES, {}, asked=False)


def until_he_has_moved(prepared, kind):
    game = Game.new(prepared, 1, {"all": "fighter", "Tom": kind})
    while not of(game.events(), "move"):
        game.advance("step")
    return game


def his_reasons(game):
    return [each["text"] for each in of(game.events(), "reason") if each["figure"] == 0]


def his_move(game):
    return next(each for each in of(game.events(), "move") if each["figure"] == 0)


def between(ann, bob, ann_at=18.5):
    """Tom can charge either, and neither can charge him."""
    return scenario(
        man("Tom", 30, 20, "sword, chain"),
        man("Ann", ann_at, 20, ann, "armored foot"),
        man("Bob", 42.5, 20, bob, "armored foot"),
        *[man(f"Guard {x} {y}", x, y, "sword, plate") for x in (3, 57) for y in (3, 37)],
    )


@pytest.mark.parametrize("weak", [1, 2])
def test_by_eye_he_charges_the_weaker_man_whether_he_is_nearer_or_not(weak):
    kits = {weak: "sword", 3 - weak: "sword, chain, shield"}
    game = until_he_has_moved(between(kits[1], kits[2]), QUICK)
    assert (his_move(game)["manner"], his_move(game)["toward"]) == ("charge", weak)
    assert "he may not hang back (10.3), so he charges" in his_reasons(game)[0]


def test_he_says_so_when_he_passes_over_the_easier_fight():
    game = until_he_has_moved(between("sword, plate", "sword", ann_at=20), QUICK)
    assert his_move(game)["toward"] == 1
    assert "a charge on Bob (an easier fight, at 61%)" in his_reasons(game)[0]


@by_eye_and_by_trials
def test_he_lets_others_thin_the_field_before_he_fights(kind):
    places = [(6, 20), (22, 3), (40, 3), (54, 20), (40, 37), (22, 37)]
    names = ["Tom", "Ann", "Bob", "Cal", "Dan", "Eve"]
    prepared = scenario(*[man(name, *at) for name, at in zip(names, places, strict=True)])

    def fallen_before_his_first_fight(kind, seed):
        state = play_unrecorded(prepared, seed, [BOT[kind], *[BOT["rush"]] * 5])
        kills = [deed for deed in state.deeds if deed.other != NOBODY]
        return next(at for at, deed in enumerate(kills) if 0 in (deed.man, deed.other))

    his, rush = (
        sum(fallen_before_his_first_fight(each, seed) for seed in range(4))
        for each in (kind, "rush")
    )
    assert his >= rush + 4


def test_a_bowman_with_a_good_shot_takes_it_rather_than_a_knife_fight():
    bowman = {"kit": "longbow, dagger, leather", "troop": "longbowman"}
    men = [man(name, x, 20, **bowman) for name, x in (("Tom", 30), ("Ann", 20), ("Bob", 40))]
    assert (
        " to shoot (his best shot is" in his_reasons(until_he_has_moved(scenario(*men), QUICK))[0]
    )


@by_eye_and_by_trials
@pytest.mark.parametrize(
    ("objective", "ending", "words"),
    [
        (HILL, "held the hill", ["goes to hold the hill"]),
        (
            CHEST,
            "carried off the chest",
            ["goes to search the ", "to carry the chest off the left"],
        ),
        (GATE, "got 1 figure off the left edge", ["goes to leave by the left edge"]),
    ],
    ids=["hold", "search and carry", "exit"],
)
def test_he_wins_by_an_objective_and_goes_round_a_wall_for_it(kind, objective, ending, words):
    prepared = mission(
        man("Tom", 22, 10),
        man("Ann", 88, 10, "two-handed sword, plate", "armored foot"),
        objectives=[objective],
        terrain=[wall((17, 6), (17, 14))],
        options={"must_charge": False},
    )
    game = bots_play(prepared, "fighter", Tom=kind)
    assert (game.view.winner, game.view.reason) == (0, ending)
    assert [each for each in words if each not in " ".join(his_reasons(game))] == []


@by_eye_and_by_trials
def test_he_keeps_away_when_the_turn_limit_will_give_him_the_game(kind):
    men = man("Tom", 30, 15), man("Ann", 62, 15, "two-handed sword, plate", "armored foot")
    game = bots_play(mission(*men, turn_limit=3, wins_at_limit="Tom"), "rush", Tom=kind)
    assert (game.view.winner, game.view.reason) == (0, "turn limit: held out")
    assert "he stands to win at the turn limit" in " ".join(his_reasons(game))


@by_eye_and_by_trials
def test_he_forces_a_fight_when_the_turn_limit_will_give_it_to_another(kind):
    men = man("Tom", 30, 15), man("Ann", 62, 15)
    game = bots_play(mission(*men, turn_limit=4, wins_at_limit="Ann"), "idle", Tom=kind)
    assert game.view.reason == "last man standing"
    assert "the game ends after turn 4, so he" in " ".join(his_reasons(game))


def corners(**options):
    places = {"Tom": (4, 4), "Ann": (56, 4), "Bob": (4, 36), "Cal": (56, 36)}
    men = [man(name, x, y) for name, (x, y) in places.items()]
    return scenario(*men, terrain=[column(30, 20)], **options)


@pytest.mark.parametrize("must_charge", [True, False])
@pytest.mark.parametrize("kind", [QUICK, f"{QUICK}-cautious", f"{QUICK}-bold"])
def test_a_table_of_tacticians_fights_to_the_last_man(kind, must_charge):
    for seed in range(2):
        state = play_unrecorded(corners(must_charge=must_charge), seed, [BOT[kind]] * 4)
        assert state.reason == "last man standing"


def test_two_who_search_come_to_blows_though_no_rule_makes_them():
    prepared = scenario(man("Tom", 10, 20), man("Ann", 40, 20), must_charge=False)
    assert play_unrecorded(prepared, 1, [BOT[SOUND]] * 2).reason == "last man standing"


def test_the_bold_fight_soonest_and_the_cautious_last():
    def first_blood(kind):
        games = [play_unrecorded(corners(), seed, [BOT[kind]] * 4) for seed in range(2)]
        return sum(state.deeds[0].turn for state in games)

    assert first_blood(f"{QUICK}-bold") < first_blood(QUICK) < first_blood(f"{QUICK}-cautious")


SKIRMISH = mission(
    man("Tom", 14, 6, "longbow, sword, leather", "longbowman"),
    man("Ann", 34, 10, "spear, hand axe, chain"),
    man("Bob", 24, 26, "light crossbow, mace, plate", "crossbowman"),
    objectives=[CHEST],
    terrain=[column(22, 14)],
    turn_limit=6,
)


class AskedTwice(Player):
    def __init__(self, kind):
        super().__init__(kind)
        self.reasons = []

    def decide(self, question, luck):
        silent = BOT[self.kind].decide(question, luck)
        luck.rewind()
        question.explain = True
        answer = BOT[self.kind].decide(question, luck)
        assert question.write(answer) == question.write(silent)
        self.reasons.append(question.reason)
        return answer


@by_eye_and_by_trials
def test_asking_for_his_reason_does_not_change_his_choice(kind):
    bot = AskedTwice(kind)
    play_unrecorded(SKIRMISH, 2, [bot, BOT["fighter"], BOT["fighter"]])
    assert all(reason.endswith(".") for reason in bot.reasons)
    assert sum("his chance of winning the game" in reason for reason in bot.reasons) >= 2


@by_eye_and_by_trials
def test_a_recorded_game_is_the_batch_game_and_replays_from_its_save(kind, tmp_path):
    path = tmp_path / "game.jsonl"
    game = Game.new(SKIRMISH, 2, {"all": kind}, save=path)
    game.run()
    state = play_unrecorded(SKIRMISH, 2, [BOT[kind]] * 3)
    assert SKIRMISH.ruleset.snapshot(state) == SKIRMISH.ruleset.snapshot(game.view)
    conformance.the_events_tell_the_whole_game(game)
    check(read_save(path)[0])
    assert Game.resume(path).events() == game.events()


@pytest.mark.parametrize("name", ["Tom", "Onslow"])
@pytest.mark.parametrize("order", ["advance {}", "advance on {}", "advance to {}"])
def test_an_order_may_name_a_man_whose_name_begins_like_on_or_to(name, order):
    question = Script(scenario(man("Ann", 5, 5), man(name, 40, 5))).to("Ann move")
    assert question.read(order.format(name)).foe.name == name
