"""The course of a game: set-up (3), one side's go after another (4), and victory (13)."""

from lonehand.core.events import End
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee
from lonehand.core.state import STALEMATE, State, TurnSequence
from lonehand.shako.activation import activate, activate_group, spend_an_action
from lonehand.shako.asked.reports import hear_a_report
from lonehand.shako.battle import ACTIVATIONS, NEW_TURN, SET_UP, Battle
from lonehand.shako.command import nco_takes_over
from lonehand.shako.events import Initiative, SidesTurn, Tally
from lonehand.shako.rolls import CARD, INITIATIVE
from lonehand.shako.soldiers import CAUGHT, FLED, SCOUTING, Activation


class SquadTurn(TurnSequence):
    def take_step(self, state: State, referee: Referee) -> None:
        assert isinstance(state, Battle)
        battle = state
        if battle.phase == ACTIVATIONS:
            battle.field.new_step(battle.side)
        if battle.acting:
            spend_an_action(battle, referee)
        elif battle.order is not None:
            activate_group(battle, battle.order, referee)
        elif battle.phase == SET_UP:
            set_up(battle, referee)
        elif battle.phase == NEW_TURN:
            begin_turn(battle, referee)
        elif battle.turn_is_over or battle.number_yet_to_act() == 0:
            end_turn(battle, referee)
        elif battle.squads[battle.side].reports:
            hear_a_report(battle, referee)
        else:
            activate(battle, referee)
        if battle.acting:
            battle.acting = [act for act in battle.acting if act.goes_on()]
        if not battle.over and battle.is_decided():
            end_game(battle, last_squad(battle), referee)


def set_up(battle: Battle, referee: Referee) -> None:
    for squad in battle.squads:
        nco_takes_over(squad, "R10", referee)
    if battle.side == NONE and len(battle.squads) == 2:
        battle.side = roll_for_initiative(battle, referee)
        referee.moves_first(battle.side, battle.sides_left())
    elif battle.side != NONE:
        referee.moves_first(battle.side, [battle.side])
    battle.acting = [
        Activation(battle.book, man, battle.book.move_cost, SCOUTING)
        for man in battle.men
        if man.profile.scout and not battle.squads[man.side].reports
    ]
    battle.to_come = battle.sides_left()
    battle.turn = 1
    battle.phase = NEW_TURN


def roll_for_initiative(battle: Battle, referee: Referee) -> int:
    """3.4."""
    while True:
        dice = [referee.roll(INITIATIVE, squad.men[0].id) for squad in battle.squads]
        first = NONE if dice[0] == dice[1] else dice.index(max(dice))
        if referee.listening:
            name = None if first == NONE else battle.squads[first].name
            referee.tell(Initiative(dice, name, rule="3.4"))
        if first != NONE:
            return first


def next_side(battle: Battle, referee: Referee) -> int:
    """Two sides take turns. More than two draw cards for each round (4.11)."""
    left = battle.sides_left()
    if len(battle.squads) == 2:
        return 1 - battle.side
    battle.to_come = [side for side in battle.to_come if side in left] or left
    anyone = battle.squads[left[0]].men[0]
    return battle.to_come[referee.pick(CARD, anyone.id, len(battle.to_come))]


def begin_turn(battle: Battle, referee: Referee) -> None:
    if battle.turn > 1 or battle.side == NONE:
        battle.side = next_side(battle, referee)
        if battle.turn == 1:
            referee.moves_first(battle.side, battle.sides_left())
    battle.to_come = [side for side in battle.to_come if side != battle.side]
    if referee.listening:
        referee.tell(SidesTurn(battle.turn, battle.squads[battle.side].name, rule="4.1"))
    for man in battle.men:
        man.activated = False
        man.led_early = True
    battle.field.new_turn()
    battle.turn_is_over = False
    battle.phase = ACTIVATIONS


def end_turn(battle: Battle, referee: Referee) -> None:
    verdict = battle.judge_turn(battle.side, referee)
    if verdict is None:
        nco_takes_over(battle.squads[battle.side], "9.2", referee)  # The Leader may have left (O4).
    quiet = battle.book.stalemate_turns
    if verdict is None and battle.turn - battle.last_loss >= quiet:
        verdict = Verdict(NONE, f"{STALEMATE}: nobody lost in {quiet} turns", "R12")
    if verdict is not None:
        end_game(battle, verdict, referee)
    elif not battle.is_decided():
        battle.turn += 1
        battle.phase = NEW_TURN


def last_squad(battle: Battle) -> Verdict:
    """13.4. It is a rout if any of the beaten ran."""
    left = battle.sides_left()
    if not left:
        return Verdict(NONE, "destruction of both squads", "13.4")
    ran = any(man.fate in (FLED, CAUGHT) for man in battle.men if man.side != left[0])
    return Verdict(left[0], "rout" if ran else "destruction", "13.4")


def end_game(battle: Battle, verdict: Verdict, referee: Referee) -> None:
    battle.over = True
    battle.winner = None if verdict.winner == NONE else verdict.winner
    battle.reason = verdict.reason
    battle.acting = []
    battle.order = None
    if referee.listening:
        winner = None if verdict.winner == NONE else battle.squads[verdict.winner].name
        referee.tell(Tally(rule=verdict.rule))
        referee.tell(End(winner, verdict.reason, rule=verdict.rule))
