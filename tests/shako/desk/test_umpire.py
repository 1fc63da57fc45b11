import pytest

from lonehand.core.errors import Refused
from lonehand.core.referee import Referee
from lonehand.game.entries import Place
from lonehand.game.overrides import change_state, set_down, take_next_order
from lonehand.game.replay import check

from support.battles import FOOT, Play, figure, scenario

WARD = figure("Ward", 525, 560, "Q3 C2 sword, Leader")
NASH = figure("Nash", 600, 560, "Q3 C2 sword, NCO")
RANK = [figure(name, 500 + FOOT * at, 500) for at, name in enumerate(["Abel", "Brown", "Cole"])]
BLANC = figure("Blanc", 525, 200)
VOLLEY = "order volley: Abel; Brown; Cole"


class Umpired(Play):
    def __init__(self, blue=(WARD, NASH, *RANK), red=(BLANC,), more=None, **players):
        super().__init__(scenario(blue, red, more=more), **players)
        self.umpire = self.game.prepared.ruleset.umpire

    def rule(self, name, condition):
        change_state(self.game, self.man(name).id, condition)
        self.game.run()
        return self

    def put(self, name, x, y):
        set_down(self.game, "move", [Place(self.man(name).id, x, y)])
        self.game.run()
        return self

    def conditions(self, name):
        return [each.name for each in self.umpire.conditions(self.battle, self.man(name).id)]


def test_only_conditions_that_change_something_are_listed():
    play = Umpired()
    assert play.conditions("Abel") == ["fallen", "empty", "acted", "removed"]
    assert play.conditions("Blanc") == ["fallen", "empty", "removed"]
    play.rule("Abel", "fallen").rule("Abel", "empty").rule("Abel", "acted")
    assert play.conditions("Abel") == ["standing", "loaded", "not acted", "removed"]
    assert play.rule("Abel", "removed").conditions("Abel") == ["back in play"]
    with pytest.raises(Refused, match="would change nothing for Ward"):
        play.umpire.impose(play.battle, 0, "loaded", Referee(listening=False))


def test_putting_a_man_down_begins_or_ends_a_fight_with_no_free_hack():
    play = Umpired().put("Abel", 525, 200 + FOOT)
    assert play.man("Blanc").foes == [play.man("Abel")]
    play.put("Abel", 100, 100)
    assert (play.man("Blanc").foes, play.asked) == ([], "who acts")


def test_a_lost_leader_brings_no_test_and_takes_his_command_back_on_his_return():
    play = Umpired().rule("Ward", "removed")
    assert (play.asked, play.man("Nash").leads) == ("who acts", True)
    assert (play.last("removed")["rule"], play.battle.score(1)) == ("U1", 1)
    play.rule("Ward", "back in play")
    assert [man.name for man in play.battle.squads[0].men if man.leads] == ["Ward"]
    assert play.battle.score(1) == 0
    check(play.game.record)


def test_an_nco_who_returns_does_not_lead_beside_the_one_who_followed_him():
    play = Umpired([NASH, figure("Orr", 700, 560, "Q3 C2 sword, NCO")])
    play.rule("Nash", "removed").rule("Nash", "back in play")
    assert [man.name for man in play.battle.squads[0].men if man.leads] == ["Orr"]


def test_removing_the_last_man_of_a_side_ends_the_game():
    play = Umpired().activate("Abel", 2).rule("Blanc", "removed")
    assert (play.game.over, play.last("end")["winner"]) == (True, "Blue")
    assert play.conditions("Blanc") == []
    check(play.game.record)


def test_a_man_who_is_removed_or_marked_in_his_activation_loses_the_rest_of_it():
    assert Umpired().activate("Abel", 2).rule("Abel", "removed").asked == "who acts"
    assert "activate Abel" not in Umpired().activate("Abel", 2).rule("Abel", "acted").offered()
    assert "activate Abel" in Umpired().activate("Abel", 2).rule("Abel", "not acted").offered()


def test_the_umpire_can_give_an_action_and_cancel_a_turnover():
    play = Umpired().say("activate Abel", 3, "1 1 6")
    play.rule("Abel", "extra action").rule("Abel", "no turnover")
    assert "aim Blanc" in play.offered()
    assert "activate Brown" in play.say("done").offered()


@pytest.mark.parametrize("condition", ["empty", "fallen", "acted", "removed"])
@pytest.mark.parametrize("rolled", [False, True])
def test_a_man_who_can_no_longer_fire_drops_out_of_a_volley(condition, rolled):
    play = Umpired().activate("Ward", 1).say(VOLLEY)
    if rolled:
        play.say(1, 6).rule("Brown", condition)
    else:
        play.rule("Brown", condition).say(1, 6)
    shooters = play.say("shoot Blanc", 1, 6).last("shot")["shooters"]
    assert shooters == [play.man("Abel").id, play.man("Cole").id]


def test_a_removed_man_drops_what_he_carries_as_the_turn_ends():
    sites = [{"name": "the well", "at": [500, 500]}, {"name": "the cart", "at": [50, 50]}]
    search = {"kind": "search", "name": "the papers", "radius": 5, "sites": sites}
    play = Umpired(more={"objectives": [search]}).say("end turn", 2)
    assert play.battle.mission.carried_by(play.man("Abel").id) == ["the papers"]
    play.rule("Abel", "removed").say("end turn")
    assert play.last("objective")["note"] == "Abel has dropped the papers."
    check(play.game.record)


def test_a_man_who_had_marched_off_is_not_counted_twice():
    leave = {"kind": "exit", "edge": "left", "side": "Blue", "figures": 2}
    play = Umpired(more={"objectives": [leave]}).put("Abel", 20, 500).say("end turn")
    play.rule("Abel", "back in play").say("end turn", "end turn")
    assert (play.man("Abel").fate, play.game.over) == ("marched off", False)


def test_the_umpire_gives_one_whole_activation_of_a_bots():
    play = Umpired(red=[BLANC, figure("Colin", 900, 200)], Red="lone-shako")
    take_next_order(play.game, "Red")
    play.game.run()
    play.say("end turn").activate("Blanc", 2).say("go 525 250", "go 525 300")
    assert play.place("Blanc") == (525, 300)
    assert play.asked.startswith("roll") and play.asked_of == "Colin"
