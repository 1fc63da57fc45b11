"""A recoil (6.5) and a flight (10.3): "Done", but for the exceptions."""

from lonehand.core.cards import Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.shako.asked.moves import move_card
from lonehand.shako.asked.table import RealTable, ids
from lonehand.shako.events import Reported
from lonehand.shako.field import CUT_OFF, DONE, NO_ROOM, OFF_THE_TABLE
from lonehand.shako.soldiers import Soldier

TOUCHING = "touching"


def recoil(table: RealTable, loser: Soldier, winner: Soldier, referee: Referee) -> str:
    card = Card(loser.name, "Recoil one base", moves=[loser.id], rule="6.5")
    card.details = [f"Straight back from {winner.name}."]
    card.why = ["Friends, buildings, rivers and foes who are down or touch him leave no room (R6)."]
    card.keys = ways_to_end(Key(NO_ROOM, "Can't: no room", "he falls", "minor", still=True))
    question = TableQuestion("recoil", loser.id, card, (loser, winner))
    return ending(table, loser, question, referee)


def flee(table: RealTable, man: Soldier, moves: int, referee: Referee) -> str:
    book, move = table.book, man.profile.move
    card = move_card(
        book, [man], f"Flee {book.sticks(moves * move.sticks, move.stick).words}", "10.4"
    )
    card.details = [
        "Toward the nearest edge.",
        f"He may not come within {book.fleeing_past_an_enemy.words} of a standing foe.",
    ]
    card.why.insert(0, "He may veer up to a right angle. If terrain bars his way, he stops (R7).")
    card.keys = ways_to_end(Key(CUT_OFF, "Can't: cut off", "he is lost", "minor"))
    return ending(table, man, TableQuestion("flee", man.id, card, (man, moves)), referee)


def ways_to_end(cannot: Key) -> list[Key]:
    return [
        Key(DONE, "Done", weight="main"),
        cannot,
        Key(OFF_THE_TABLE, "Off the table", weight="minor"),
        Key(TOUCHING, "Touches a foe", weight="minor"),
    ]


def ending(table: RealTable, man: Soldier, question: TableQuestion, referee: Referee) -> str:
    [how] = referee.ask(question)
    if how == TOUCHING:
        change_contact(table, man, [], referee)
        return DONE
    if how != NO_ROOM:
        man.touch([])
        table.stir([man])
    return how


def change_contact(
    table: RealTable, man: Soldier, ticked: list[Soldier], referee: Referee, moves: bool = False
) -> None:
    before = list(man.foes)
    table.ask_whom_he_touches(man, ticked, referee, moves)
    if referee.listening and man.foes != before:
        what = Reported.ENGAGED if man.foes else Reported.PARTED
        referee.tell(Reported(man.id, what, ids(man.foes)))
