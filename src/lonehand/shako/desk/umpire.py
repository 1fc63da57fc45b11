"""What the player may change by hand in the squad game (U1). It brings no test and no free hack."""

from dataclasses import replace
from typing import Any

from lonehand.core.errors import Refused
from lonehand.core.objectives import NONE, Exit
from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.terrain import Feature
from lonehand.core.umpire import Condition
from lonehand.shako.battle import ACTIVATIONS, Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.command import nco_takes_over
from lonehand.shako.desk.corrections import corrections
from lonehand.shako.desk.supposing import board_of
from lonehand.shako.field import UNASKED
from lonehand.shako.losses import take_off
from lonehand.shako.questions import DiceQuestion, HackQuestion, WhoQuestion
from lonehand.shako.soldiers import MARCHED_OFF, VOLLEY, WOUNDED, Activation, Soldier
from lonehand.shako.turn import end_game, last_squad

RULE = "U1"
FALLEN = Condition("fallen", "Knock him down", "is down")
STANDING = Condition("standing", "Stand him up", "is on his feet")
LOADED = Condition("loaded", "Load his weapon", "is loaded")
EMPTY = Condition("empty", "Empty his weapon", "has an empty weapon")
ACTED = Condition("acted", "Mark him as having acted", "has acted")
NOT_ACTED = Condition("not acted", "Let him act again", "has yet to act")
EXTRA_ACTION = Condition("extra action", "Give him an action", "has one more action")
NO_TURNOVER = Condition("no turnover", "Cancel his turnover", "has caused no turnover")
REMOVED = Condition("removed", "Remove him", "is removed")
BACK_IN_PLAY = Condition("back in play", "Bring him back", "is back in play", returns_to_play=True)
USUAL = {
    each.name: each
    for each in (
        FALLEN, STANDING, LOADED, EMPTY, ACTED, NOT_ACTED, EXTRA_ACTION, NO_TURNOVER, REMOVED,
        BACK_IN_PLAY,
    )
}  # fmt: skip


class SquadUmpire:
    def obstacle_at(self, state: Battle, figure: int, x: float, y: float) -> Feature | None:
        board = board_of(state)
        return board.table.obstacle_at(x, y, board.spot(state.men[figure]).radius)

    def put(self, state: Battle, figure: int, x: float, y: float, referee: Referee) -> None:
        board, man = board_of(state), state.men[figure]
        x, y = float(x), float(y)
        if man.in_play:
            board.put(man, x, y, "", None, None, RULE, UNASKED)
        else:
            board.spot(man).x, board.spot(man).y = x, y
        if not man.in_play or state.phase != ACTIVATIONS:  # He begins the turn there (6.8).
            board.spot(man).began_x, board.spot(man).began_y = x, y
        mend_activations(state)

    def conditions(self, state: Battle, figure: int) -> list[Condition]:
        man = state.men[figure]
        if state.over:
            return []
        usual = conditions_of(state, man) if man.in_play else [BACK_IN_PLAY]
        if state.field.knows_places:
            return usual
        kept = [replace(each, heading="His state") for each in usual if each is not REMOVED]
        return kept + [each for each, _ in corrections(state, man)]

    def impose(self, state: Battle, figure: int, condition: str, referee: Referee) -> None:
        man = state.men[figure]
        if condition not in [each.name for each in self.conditions(state, figure)]:
            raise Refused(f'"{condition}" would change nothing for {man.name} now.')
        own = [] if state.field.knows_places else corrections(state, man)
        correct = next((made for each, made in own if each.name == condition), None)
        if correct is None:
            change(state, man, USUAL[condition], referee)
        else:
            correct(referee)
        if (memory := state.memory()) is not None:
            stirred = state.men if condition == BACK_IN_PLAY.name else [man]
            memory.stir([each.id for each in stirred])
        mend_activations(state)
        if state.is_decided():
            end_game(state, last_squad(state), referee)

    def begins_an_order(self, question: Question[Any]) -> bool:
        return isinstance(question, WhoQuestion)

    def continues_an_order(self, question: Question[Any]) -> bool:
        return isinstance(question, DiceQuestion | ActionQuestion | HackQuestion)


def activation_of(battle: Battle, man: Soldier) -> Activation | None:
    return next((act for act in battle.acting if act.man is man), None)


def conditions_of(battle: Battle, man: Soldier) -> list[Condition]:
    """The books hold no more of a squad that only reports than who is down or lost."""
    found = [STANDING if man.fallen else FALLEN]
    if battle.squads[man.side].reports:
        return [*found, REMOVED]
    if (firearm := man.profile.firearm) is not None:
        found += [LOADED] if man.owed > 0 else []
        found += [EMPTY] if man.owed < firearm.reload else []
    return [*found, *conditions_of_his_turn(battle, man), REMOVED]


def conditions_of_his_turn(battle: Battle, man: Soldier) -> list[Condition]:
    if battle.phase != ACTIVATIONS or battle.side != man.side:
        return []
    act = activation_of(battle, man)
    if act is None:
        return [NOT_ACTED if man.activated else ACTED]
    room = act.task != VOLLEY and act.actions < battle.book.most_activation_dice
    found = [ACTED, NOT_ACTED, *([EXTRA_ACTION] if room else [])]
    return [*found, NO_TURNOVER] if battle.turn_is_over else found


def change(battle: Battle, man: Soldier, condition: Condition, referee: Referee) -> None:
    firearm, act = man.profile.firearm, activation_of(battle, man)
    if condition in (FALLEN, STANDING):
        man.fallen = condition is FALLEN
    elif condition in (LOADED, EMPTY) and firearm is not None:
        man.owed = firearm.reload if condition is EMPTY else 0
    elif condition in (ACTED, NOT_ACTED):
        man.activated = condition is ACTED
        battle.acting = [each for each in battle.acting if each is not act]
        if battle.order is not None and man in battle.order.members:
            battle.order.members.remove(man)
    elif condition is EXTRA_ACTION and act is not None:
        act.actions += 1
    elif condition is NO_TURNOVER:
        battle.turn_is_over = False
    else:
        if condition is REMOVED:
            take_off(battle, man, WOUNDED, None, RULE, referee)
        else:
            bring_back(battle, man)
        nco_takes_over(battle.squads[man.side], "9.2", referee)


def bring_back(battle: Battle, man: Soldier) -> None:
    """On his feet. An NCO who took over gives the command back to a Leader."""
    if man.fate == MARCHED_OFF:
        uncount(battle, man)
    man.in_play, man.fate, man.lost_to, man.fallen = True, "", NONE, False
    squad = battle.squads[man.side]
    squad.men = [each for each in battle.men if each.in_play and each.side == man.side]
    battle.field.recount()
    for each in squad.men if man.profile.leader else [man]:
        each.leads = each.profile.leader
    if battle.field.knows_places:
        board = board_of(battle)
        man.touch(board.touched_enemies(board.spot(man)))


def uncount(battle: Battle, man: Soldier) -> None:
    """O4: he is no longer one of those who have got off the table."""
    assert battle.mission is not None
    for objective, progress in zip(battle.mission.objectives, battle.mission.progress, strict=True):
        if isinstance(objective, Exit) and objective.side in (NONE, man.side) and progress.count:
            progress.count -= 1
            return


def mend_activations(battle: Battle) -> None:
    """A volley is fired by those who still can (8.4), whether it is ordered or rolled for."""
    battle.acting = [
        act for act in battle.acting if act.goes_on() and (act.task != VOLLEY or act.man.can_fire())
    ]
    if battle.order is not None and battle.order.kind == VOLLEY:
        battle.order.members = [man for man in battle.order.members if man.can_fire()]
