"""The morale tests of a squad that only reports: the player is told of them, and takes them himself."""

from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.shako import losses
from lonehand.shako.asked.field import table_of
from lonehand.shako.asked.table import keys_for, sticks_of
from lonehand.shako.battle import Battle, Shock
from lonehand.shako.events import Reported
from lonehand.shako.soldiers import FLED, Soldier

NO_LOSS = "no loss"
DUE = {
    losses.FRIEND_KILLED: "{man} is killed: your men within {reach} of him test.",
    losses.LEADER_LOST: "Your Leader is lost: all test.",
    losses.FLAG_LOST: "Your flag is lost: all test.",
    losses.HALF_STRENGTH: "You are down to half strength: all test.",
    losses.FEAR: "{man} is charged by a fearsome foe, and tests.",
}


def hear_of_the_tests(battle: Battle, shock: Shock, men: list[Soldier], referee: Referee) -> None:
    table = table_of(battle.field)
    question = TableQuestion("own morale", shock.man.id, morale_card(battle, shock, men), (men,))
    answer = referee.ask(question)
    table.stir(men)
    for man in men:
        if man in table.named(answer):
            losses.remove(battle, man, FLED, None, "10.2", referee)
        elif f"ran #{man.id}" in answer:
            man.touch([])
            if referee.listening:
                referee.tell(Reported(man.id, Reported.PARTED, []))


def morale_card(battle: Battle, shock: Shock, men: list[Soldier]) -> Card:
    book = battle.book
    keys = [Key(key.answer, key.label, heading="Lost") for key in keys_for(men)]
    keys += [
        Key(f"ran #{man.id}", f"{man.name} ran", heading="Ran out of a fight")
        for man in men
        if man.foes
    ]
    return Card(
        battle.squads[shock.man.side].name,
        "Test your morale",
        [
            DUE[shock.cause].format(man=shock.man.name, reach=book.seeing_a_friend_killed.words),
            f"{book.morale_dice} dice each. A failure is a move in flight; with all, he is lost.",
        ],
        keys=[Key(NO_LOSS, "Nobody is lost", weight="main")],
        picks=[Pick("", keys, several=True, none=NO_LOSS)],
        why=["A man who is down and has to flee is lost too (10.4).", sticks_of(book)],
        rule=losses.RULES[shock.cause],
        spots=[shock.man.id] if shock.cause == losses.FRIEND_KILLED else [],
    )
