from lonehand.game.entries import Seats

from support.arenas import Script
from support.small_battles import battle, figure


def test_a_turns_shots_stay_handed_over_when_its_moves_are():
    seats = Seats("fighter").handing_over(0, "shots of turn 1").handing_over(0, "")
    seats = seats.handing_over(0, "moves of turn 1")
    assert (seats.stand_in, seats.handed_over) == ((0, "moves of turn 1"), [(0, "shots of turn 1")])
    assert seats.handing_over(0, "shots of turn 2").handed_over == [(0, "moves of turn 1")]
    assert seats.taken_back() == Seats("fighter")


def test_the_second_half_of_a_move_is_handed_over_with_the_rest():
    riders = [figure(name, x, 5, "sword", "medium horse") for name, x in (("Ann", 10), ("Al", 20))]
    script = Script(battle(riders, [figure("Bob", 50, 35)]))
    first = script.to("Ann move")
    assert first.for_man(first.man).episode() == first.episode() == "moves of turn 1"
