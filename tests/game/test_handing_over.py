from lonehand.game.entries import Seats


def test_a_turns_shots_stay_handed_over_when_its_moves_are():
    seats = Seats("fighter").handing_over(0, "shots of turn 1").handing_over(0, "")
    seats = seats.handing_over(0, "moves of turn 1")
    assert (seats.stand_in, seats.handed_over) == ((0, "moves of turn 1"), [(0, "shots of turn 1")])
    assert seats.handing_over(0, "shots of turn 2").handed_over == [(0, "moves of turn 1")]
    assert seats.taken_back() == Seats("fighter")
