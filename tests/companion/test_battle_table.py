"""The cards of a battle at a real table, and of riders."""

import pytest

from lonehand.core.aide import Entrant
from lonehand.core.errors import BadInput, Refused
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections
from lonehand.game.companion.setting_up import SetUp, begin, entrants_of, prepared_for
from lonehand.game.companion.sight import card_of, sight_of

from support.arena_table import HIT, MISS, Table
from support.taps import taps

SWORD, BOW = "heavy foot, sword, chain", "longbowman, longbow, dagger"
KNIGHT, HORSE_BOW = "knight, lance, sword, plate, shield", "light horse, horse bow, sword"
ROLLS = ["own fights", "enemy fights", "first move", "morale"]


class Battle(Table):
    """The player has Red, who win the dice of turn 1."""

    def __init__(self, red, blue, first=True, light=False, castle="", **options):
        men = [Entrant(f"R{at}", each, "Red") for at, each in enumerate(red)]
        men += [Entrant(f"B{at}", each, "Blue") for at, each in enumerate(blue)]
        set_up = SetUp("chainmail", men, ["Red"], light, ROLLS, options, 1, castle=castle)
        Companion.__init__(self, begin(set_up, False))
        if self.game.question.name == "roll first move":
            self.say("6", "1", "first" if first else "second")

    @property
    def card(self):
        return card_of(self.game)

    def man(self, number):
        return self.game.view.men[number]


def test_a_scenarios_figures_keep_their_sides_and_its_castle():
    men = entrants_of("gatehouse")
    start = prepared_for(SetUp("gatehouse", men[1:])).scenario.start(0)
    assert [(side.name, side.castle) for side in start.armies] == [
        ("Stormers", False),
        ("Garrison", True),
    ]
    with pytest.raises(BadInput, match="needs a side"):
        prepared_for(SetUp("gatehouse", [*men, Entrant("Stray", SWORD)]))


def test_a_turn_in_which_nobody_meets_costs_a_few_taps_however_many_men_there_are():
    table = Battle([SWORD] * 12 + [BOW] * 3, [SWORD] * 12 + [BOW] * 3)
    spent = 0
    for answer in ("done", "nobody", "nobody", "moved", "holds"):
        spent += taps(table.card, answer)
        table.say(answer)
    assert (spent, table.game.view.turn) == (5, 2)


def test_a_shooter_who_went_over_half_a_move_must_beat_the_die():
    table = Battle([BOW, BOW], [SWORD]).say("done", "#0; #1", "#1", "moved")
    table.say("short, open", "short, open")
    assert [shot["figure"] for shot in table.events("hasty_shot")] == [1]


def test_a_rider_gets_off_and_on_again_and_each_takes_half_his_turn():
    table = Battle([KNIGHT], [SWORD]).say("something else", "#0")
    assert table.asks() == ("other half", 0) and table.man(0).kit.bearing.horse is None
    table.say("stays", "moved", "6", "1", "first", "something else", "mount", "#0")
    assert table.asks() == ("other half", 0) and table.man(0).kit.weapons[-1].name == "lance"


def test_a_split_move_has_its_shot_between_the_halves():
    table = Battle([HORSE_BOW], [SWORD] * 4).say("something else", "split", "#0")
    table.say("#2; short, open", HIT)
    assert not table.man(2).alive and table.asks() == ("other half", 0)


def test_a_rider_in_the_arena_can_dismount_too():
    knight = Entrant("Kay", KNIGHT)
    table = Table(knight, Entrant("Cal", SWORD), own=[knight]).to_turn_two([0, 1])
    table.say("dismount", "moved")
    assert table.game.view.men[0].kit.bearing.horse is None and table.asks() == ("order", 1)


def test_a_charger_whose_horse_is_shot_halfway_meets_nobody():
    table = Battle([BOW], [HORSE_BOW.replace("horse bow, ", "")], first=False)
    table.say("#1; #0", "short, open", "horse", HIT)
    assert table.events("thrown") and not table.events("contact")


def test_a_thrown_rider_is_dismounted_and_laid_down_and_undo_puts_him_back():
    table = Battle([BOW], [HORSE_BOW.replace("horse bow, ", "")], first=False)
    table.say("#1; #0", "short, open", "horse", HIT)
    assert sight_of(table.game).chores == ["Dismount B0.", "Lay B0 down."]
    table.undo()
    assert sight_of(table.game).put_back == ["Put B0 in the saddle.", "Stand B0 up."]


def test_a_pass_through_shot_is_asked_about_only_if_he_says_so():
    table = Battle([BOW], [SWORD, SWORD], first=False).say("a shot halfway", "#0; #2", "moved")
    assert table.card.order == "Shoot B1 halfway?"
    table = Battle([BOW], [SWORD, SWORD], first=False).say("moved")
    assert table.asks() == ("own moves", 0)


def test_a_leader_shoots_indirectly_at_a_man_in_cover_with_his_bonus():
    table = Battle([f"{BOW}, leader"], ["light foot, mace"]).say("done", "nobody", "moved")
    table.say("short, mostly hidden", "short", MISS)
    (shot,) = table.events("shot")
    assert shot["indirect"] and [each["reason"] for each in shot["modifiers"]] == ["leader"]


def test_one_who_came_too_late_for_a_melee_meets_its_survivor():
    table = Battle([SWORD, SWORD], [SWORD], first=False, morale=False)
    table.say("walked into melee", "#2; #0", "walked into melee", "#1; #2", "further", "front")
    assert len(table.events("contact")) == 1
    while table.man(0).alive:
        table.say(HIT if table.card.dice else "no")
    assert not table.man(0).alive and table.man(1).foes == 1


def test_a_man_joins_a_melee_and_the_defender_can_stand_above_him():
    table = Battle([SWORD, SWORD], [SWORD]).say("#0; #2", "done", "#1", "#2", "front")
    table.say("#2", "front")
    assert [(each["figure"], each["foe"]) for each in table.events("contact")] == [(0, 2), (1, 2)]
    assert [bout.above and bout.above.id for bout in table.game.view.bouts] == [None, 2]


def test_the_garrison_holds_until_the_gate_is_down_and_those_behind_it_then_fight():
    table = Battle([SWORD] * 3, [SWORD] * 2, castle="Blue").say("at the gate", "#0; #1; #2")
    assert table.card.order == "Charge, or hold the wall"
    table.say("moved", HIT, HIT)
    assert table.card.details[0] == "It has had 2 of 3 hits."
    table.say(HIT, "#0; #3", "done")
    assert table.man(0).foes == 1 and table.game.view.gates[0].open


def test_in_a_simultaneous_turn_the_charger_attacks_a_man_who_stood():
    table = Battle([SWORD, SWORD], [SWORD], turn_sequence="simultaneous")
    table.say("done", "nobody", "#2; #1", "pair 1 2", "nobody")
    assert table.card.who == "B0 attacks R1"


def test_a_newcomer_joins_the_side_named_and_is_corrected_as_a_man_on_foot():
    table = Battle([SWORD], [BOW])
    with pytest.raises(BadInput, match="unknown side"):
        table.join(Entrant("Late", SWORD, "Green"))
    table.join(Entrant("Late", SWORD, "red"))
    assert "Late" in [key.label for key in table.card.picks[0].keys]
    offered = [each.name for each in corrections(table.game, 2)]
    assert "in melee with #1" in offered
    assert not {"in melee with #0", "with lance", "drawn to #1"} & set(offered)


def test_fights_only_takes_several_on_one_and_height_and_a_side_wins():
    table = Battle([SWORD, SWORD], [SWORD, SWORD], light=True, morale=False)
    with pytest.raises(Refused, match="same side"):
        table.say("#0; #1; front")
    table.say("several on one", "#2", "#0; #1", "above", "rear")
    assert table.events("several") and len(table.events("above")) == 1
    while table.asks()[0] != "what next":
        table.say(HIT if table.card.dice else "no")
    table.say("end", "Blue")
    assert table.game.view.winner == 1


def test_men_who_stand_still_share_a_line_of_the_news():
    table = Battle([BOW] * 3, [SWORD]).say("done", "nobody")
    assert sight_of(table.game).news[0]["text"] == "R0, R1 and R2 stand still."
    assert len(table.events("stands")) == 3


def test_in_a_simultaneous_turn_the_apps_men_are_at_the_gate_only_after_the_move():
    table = Battle([SWORD], [SWORD] * 2, castle="Red", turn_sequence="simultaneous")
    table.say("done", "nobody")
    assert "at the gate" not in [key.answer for key in table.card.keys]
    table.say("moved", "at the gate", "#2", "nobody", HIT)
    assert table.game.view.gates[0].hits == 1
