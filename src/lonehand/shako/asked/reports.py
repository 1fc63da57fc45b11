"""The turn of a squad that the player runs himself: he reports only casualties and fights."""

from dataclasses import replace

from lonehand.core.cards import Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import listed
from lonehand.shako.asked.field import table_of
from lonehand.shako.asked.retreats import change_contact
from lonehand.shako.asked.table import keys_for, ticking, values
from lonehand.shako.battle import Battle
from lonehand.shako.events import Reported
from lonehand.shako.losses import remove
from lonehand.shako.morale import take_stock
from lonehand.shako.opposed import outscored
from lonehand.shako.soldiers import FLED, KILLED, WOUNDED, Soldier

ENEMY_TURN, FIGHTS, NOTHING = "enemy turn", "fights", "nothing"
OBJECTIVES = "Objectives cost no action: end the turn with a man there."


def hear_a_report(battle: Battle, referee: Referee) -> None:
    own = battle.squads[battle.side].men
    answer = referee.ask(TableQuestion("news", own[0].id, news_card(battle)))
    if answer == [ENEMY_TURN]:
        ask_who_is_still_down(battle, [man for man in own if man.fallen], referee)
        battle.turn_is_over = True
    else:
        hear_of(battle, table_of(battle.field).named(answer)[0], referee)


def news_card(battle: Battle) -> Card:
    card = Card(battle.squads[battle.side].name, "Play your turn")
    card.details = ["Tap a man who is lost or knocked down, or who joins or leaves a fight."]
    card.details += of_the_objectives(battle)
    card.keys = [Key(ENEMY_TURN, "Enemy turn", weight="main")]
    own = battle.squads[battle.side]
    for squad in sorted(battle.squads, key=lambda each: each is own):
        for man, key in zip(squad.men, keys_for(squad.men), strict=True):
            marks = ", ".join(filter(None, [key.detail, carrying(battle, man)]))
            card.keys.append(replace(key, detail=marks, heading=squad.name))
    return card


def carrying(battle: Battle, man: Soldier) -> str:
    finds = [] if battle.mission is None else battle.mission.carried_by(man.id)
    return f"carries {listed(finds)}" if finds else ""


def of_the_objectives(battle: Battle) -> list[str]:
    """O1, and who has the find, since he may have no key on the card."""
    if battle.mission is None or not battle.mission.objectives:
        return []
    carriers = [man for man in battle.men if man.in_play and carrying(battle, man)]
    held = " ".join(f"{man.name} {carrying(battle, man)}." for man in carriers)
    return [OBJECTIVES, held] if held else [OBJECTIVES]


def hear_of(battle: Battle, man: Soldier, referee: Referee) -> None:
    keys = [
        Key(WOUNDED, "Out of action"),
        Key(KILLED, "Killed", outscored(battle.book.times_to_kill)),
        Key(FLED, "Fled the table"),
        Key(Reported.STOOD_UP, "Stood up") if man.fallen else Key(Reported.FELL, "Knocked down"),
        Key(FIGHTS, "Joined or left a fight"),
        Key(NOTHING, "Nothing", weight="minor"),
    ]
    card = Card(man.name, "What of him?", keys=keys)
    [what] = referee.ask(TableQuestion("report", man.id, card, (man,)))
    if what in (WOUNDED, KILLED, FLED):
        remove(battle, man, what, None, "10.2" if what == FLED else "6.2", referee)
        take_stock(battle, referee)
    elif what == FIGHTS:
        change_contact(table_of(battle.field), man, man.foes, referee, man.side == battle.side)
    elif what != NOTHING:
        lay(man, what == Reported.FELL, referee)


def ask_who_is_still_down(battle: Battle, fallen: list[Soldier], referee: Referee) -> None:
    if not fallen:
        return
    pick = replace(ticking(fallen), ticked=values(fallen))
    card = Card(battle.squads[battle.side].name, "Who is still down?", picks=[pick], rule="6.6")
    answer = referee.ask(TableQuestion("still down", fallen[0].id, card, (fallen,)))
    for man in fallen:
        if man not in table_of(battle.field).named(answer):
            lay(man, False, referee)


def lay(man: Soldier, down: bool, referee: Referee) -> None:
    man.fallen = down
    if referee.listening:
        referee.tell(Reported(man.id, Reported.FELL if down else Reported.STOOD_UP, []))
