"""What a figure does with his actions (4.8). Players and scripts both act through these."""

from lonehand.core.referee import Referee
from lonehand.shako.battle import Battle, Shock
from lonehand.shako.events import Reloads, StandsUp
from lonehand.shako.field import March, Pace
from lonehand.shako.intentions import Charged, Quarry
from lonehand.shako.losses import FEAR
from lonehand.shako.melee import ORDINARY, POWERFUL, break_away, strike, suffer
from lonehand.shako.morale import take_stock
from lonehand.shako.quality import ActivationRoll, Quality
from lonehand.shako.shooting import Fire, open_fire
from lonehand.shako.soldiers import Activation, Soldier


def roll_for_actions(
    battle: Battle, men: list[Soldier], quality: Quality, dice: int, referee: Referee
) -> ActivationRoll:
    roll = ActivationRoll(battle.book, quality, dice, referee)
    have_rolled(battle, men, roll.turnover)
    return roll


def have_rolled(battle: Battle, men: list[Soldier], turnover: bool) -> None:
    """4.1 to 4.3: after a turnover, the turn ends once their actions have been spent."""
    for man in men:
        man.activated = True
    battle.turn_is_over = turnover


def stand_up(act: Activation, referee: Referee) -> None:
    referee.acts(act.man.id)
    act.actions -= act.book.stand_cost
    act.man.fallen = False
    if referee.listening:
        referee.tell(StandsUp(act.man.id, rule="6.6"))


def attack(battle: Battle, act: Activation, foe: Soldier, powerful: bool, referee: Referee) -> None:
    act.actions -= act.book.powerful_cost if powerful else act.book.attack_cost
    act.attacked = True
    outcome = strike(battle, act.man, foe, POWERFUL if powerful else ORDINARY, referee)
    suffer(battle, outcome, referee)
    take_stock(battle, referee)


def shoot(battle: Battle, acts: list[Activation], fire: Fire, referee: Referee) -> None:
    for act in acts:
        act.actions -= fire.cost()
        act.attacked = True
    open_fire(battle, fire, referee)
    take_stock(battle, referee)


def reload(act: Activation, referee: Referee, at_most: int = 0) -> None:
    man, spent = act.man, act.reloading_cost(at_most)
    referee.acts(man.id)
    act.actions -= spent
    man.owed -= spent
    if referee.listening:
        referee.tell(Reloads(man.id, spent, man.owed, rule="7.8"))


def move(battle: Battle, act: Activation, pace: Pace, referee: Referee) -> None:
    man = act.man
    touched = list(man.foes)
    act.actions -= act.leaving_cost()
    if break_away(battle, man, referee):
        battle.field.go(act, pace, referee)
        strike_fear(battle, man, touched)
    else:
        act.pay_for_move(pace.cost)
    take_stock(battle, referee)


def march(battle: Battle, together: March, referee: Referee) -> None:
    """8.3. None of them is in hand-to-hand, before or after."""
    for act, pace in together.moves:
        battle.field.go(act, pace, referee)
    take_stock(battle, referee)


def charge(battle: Battle, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
    """The move of a figure who is out of hand-to-hand. Any tests for Fear are left due."""
    if not quarry.men or not act.may_move():
        return Charged()
    charged = battle.field.charge(act, quarry, referee)
    strike_fear(battle, act.man, [])
    return charged


def strike_fear(battle: Battle, man: Soldier, touched_before: list[Soldier]) -> None:
    if man.profile.fear:
        battle.shocks += [Shock(FEAR, foe) for foe in man.foes if foe not in touched_before]
