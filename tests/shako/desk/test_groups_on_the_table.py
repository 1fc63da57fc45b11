import random

import pytest

from lonehand.core.errors import Refused
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game
from lonehand.shako.field import UNASKED

from support.battles import FOOT, SHORT, TABLES, Play, area, figure, scenario
from support.invariants import check_state
from support.squad_desks import Desk, random_drag

RANK = ["Abel", "Brown", "Cole"]
WARD = figure("Ward", 525, 560, "Q3 C2 sword, Leader")
BLANC = figure("Blanc", 525, 200)
ORDER = "order move: Abel; Brown; Cole"


def blue(*profiles):
    profiles = profiles or ["Q4 C2 musket"] * 3
    return [
        WARD,
        *[figure(RANK[at], 500 + FOOT * at, 500, each) for at, each in enumerate(profiles)],
    ]


def under_orders(red=(BLANC,), terrain=(), actions=2, men=None):
    desk = Desk(men or blue(), red, terrain).activate("Ward", 1)
    return desk.say(ORDER, actions, " ".join("6" * actions))


def test_selected_men_are_offered_each_order_that_they_could_take():
    preview = Desk(blue(), [BLANC]).activate("Ward", 1).consider("Ward", "Blanc", *RANK)
    assert [each.answer for each in preview.offers] == [
        f"order {kind}: Abel; Brown; Cole" for kind in ("move", "volley fire", "shoot and reload")
    ]


def test_men_who_stand_apart_can_only_regroup():
    preview = Desk(blue(), [BLANC]).activate("Ward", 1).consider("Abel", "Cole")
    assert [each.answer for each in preview.offers] == ["order regroup: Abel; Cole"]
    assert "not all in base contact" in preview.notes[0]


def test_a_selection_that_is_no_group_says_why():
    desk = Desk([*blue(), figure("Dunn", 900, 500)], [BLANC]).activate("Abel", 1)
    assert "Only a Leader" in desk.consider("Brown", "Cole").refusal
    desk.say("done").activate("Ward", 1)
    assert desk.consider("Abel", "Brown").notes == ["Abel has acted."]
    assert desk.consider("Cole", "Dunn").refusal == "Dunn: out of Ward's command range or sight."
    assert desk.consider("Ward", "Cole").refusal == "A group has 2 to 6 men."


def test_men_selected_before_their_leader_acts_are_offered_his_activation():
    (offer,) = Desk(blue(), [BLANC]).consider(*RANK).offers
    assert offer.answer == "activate Ward"
    assert offer.detail == "he can then order Move, Volley Fire, Shoot and Reload"


def test_a_volley_names_the_man_who_has_no_shot():
    red = [BLANC, figure("Colin", 900, 500)]
    desk = Desk(blue(), red).activate("Ward", 1).say("order volley: Abel; Brown; Cole", 1, 6)
    assert desk.offer("Volley at Blanc").sums[1].modifiers[-1].value == -2
    assert desk.consider("Colin").refusal == "No shot: Brown is in Abel's line of fire (7.7)."


def test_dragging_any_member_moves_them_all_in_step_for_an_action_each():
    desk = under_orders()
    assert [each.label for each in desk.drag("Abel", 530, 460).offers] == [
        "March all 3",
        "Abel alone",
    ]
    assert [each.answer for each in desk.drop("Cole", 580, 460).offers] == ["march 530 460"]
    assert [desk.place(name) for name in RANK] == [(530, 460), (555, 460), (580, 460)]
    assert [act.actions for act in desk.battle.acting] == [1, 1, 1]


def test_a_march_goes_only_as_far_as_the_slowest_can():
    desk = under_orders(terrain=[area("marsh", 540, 300, 700, 490)])
    assert (
        desk.drop("Abel", 500, 0).notes[0]
        == "Cole holds them back: a move in the marsh is 75 mm (5.3)."
    )
    assert {desk.place(name)[1] for name in RANK} == {500 - SHORT}


def test_a_man_with_a_short_move_holds_the_others_back():
    desk = under_orders(men=blue("Q4 C2 musket", "Q4 C2 musket, Short Move", "Q4 C2 musket"))
    assert desk.drag("Cole", 550, 0).notes[0] == "Brown holds them back: his move is 75 mm (5.1)."


def test_men_who_move_as_a_group_are_told_why_they_cannot_shoot():
    assert under_orders().consider("Blanc").notes[0] == "No shot: men who Move do not fire (8.3)."


def test_a_march_stops_short_of_contact_so_that_men_charge_one_by_one():
    desk = under_orders([figure("Blanc", 550, 400)]).say("march 500 0")
    assert 425 < desk.place("Abel")[1] == desk.place("Cole")[1] < 440
    assert desk.man("Blanc").foes == []


def test_a_slow_man_marches_once():
    men = blue("Q4 C2 musket", "Q4 C2 musket, Slow", "Q4 C2 musket")
    desk = under_orders([figure("Blanc", 850, 100)], men=men).say("march 500 0")
    assert desk.panel().movable == [desk.man("Abel").id, desk.man("Cole").id]


def test_a_halt_ends_the_actions_of_the_whole_group():
    desk = under_orders(men=[*blue(), figure("Dunn", 900, 500)])
    assert not {"halt", "march"} & {answer.split()[0] for answer in desk.offered()}
    assert desk.say(desk.offer("Halt the group").answer).offered() == ["activate Dunn", "end turn"]


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("march", "give the point that Abel makes for"),
        ("march 500 500", "Abel is there already"),
        ("march 500 5000", "the table is 2000 by 2000"),
        ("march 900 500", "bar the way for Cole"),
    ],
)
def test_a_march_that_cannot_be_made_is_refused(answer, why):
    with pytest.raises(Refused, match=why):
        under_orders(terrain=[area("building", 562.5, 400, 700, 520)]).say(answer)


@pytest.mark.parametrize("answer", ["march 500 400", "halt"])
def test_a_man_by_himself_neither_marches_nor_halts(answer):
    with pytest.raises(Refused, match="group"):
        Play(scenario(blue(), [BLANC])).activate("Abel", 1).say(answer)


def test_a_march_survives_the_save_and_its_check(tmp_path):
    path = tmp_path / "march.jsonl"
    game = Game.new(scenario(blue(), [BLANC]), 1, {"all": "human"}, dice="typed", save=path)
    for answer in ["Ward", "1", "6", ORDER, "3", "6 6 6", "mar to 470.5, 0", "halt", "Blanc"]:
        game.run()
        game.answer(answer)
        game.run()
        resumed = Game.resume(path)
        resumed.run()
        assert resumed.events() == game.events()
    assert len([event for event in game.events() if event["event"] == "move"]) == 3
    check(read_save(path)[0])


def crowded(chance):
    def near():
        return chance.randrange(380, 680, 45), chance.choice([290, 340, 390, 440, 620, 670])

    profiles = [chance.choice(["", ", Light", ", Short Move", ", Slow"]) for _ in RANK]
    places = {near() for _ in range(8)}
    men = [figure(f"Man {at}", *place) for at, place in enumerate(sorted(places))]
    kinds = [kind for kind, row in TABLES["terrain"].items() if row.get("broken")]
    terrain = [{"kind": chance.choice(kinds), "at": list(near()), "radius": 40} for _ in range(3)]
    terrain.append(area("building", 400, 470, 440, 560))
    return blue(*[f"Q4 C2 musket{each}" for each in profiles]) + men[1::2], men[::2], terrain


@pytest.mark.parametrize("seed", range(12))
def test_a_march_is_what_the_same_moves_would_be_one_by_one(seed):
    chance = random.Random(seed)
    men, red, terrain = crowded(chance)
    desk = under_orders(red, terrain, 3, men)
    for _ in range(12):
        panel = desk.panel()
        if len(panel.movable) < 2:
            break
        preview = desk.desk.drag(
            desk.game.question, desk.battle, random_drag(desk.battle, panel, chance)
        )
        if not preview.offers or not preview.offers[0].answer.startswith("march"):
            continue
        apart, told = desk.battle.clone(), len(desk.events("move"))
        acts = {act.man.id: act for act in apart.acting}
        for ghost in preview.ghosts:
            act, (x, y) = acts[ghost.figure], ghost.way[-1]
            pace = apart.field.read_pace(act, "go", f"{x:.9f} {y:.9f}", [])
            assert act.may_move() and (pace.x, pace.y) == pytest.approx((x, y))
            apart.field.go(act, pace, UNASKED)
        desk.say(preview.offers[0].answer)
        moves = [(move["figure"], [(move["x"], move["y"])]) for move in desk.events("move")[told:]]
        assert moves == [(ghost.figure, ghost.way) for ghost in preview.ghosts]
        assert all(act.actions == acts[act.man.id].actions for act in desk.battle.acting)
        check_state(desk.game.prepared, desk.battle)
    assert desk.events("move")
