"""The morale tests of a squad that only reports: the player is told of them, and takes them himself."""

from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.shako import losses
from lonehand.shako.asked.field import table_of
from lonehand.shako.asked.table import keys_for, sticks_of, ticking
from lonehand.shako.battle import Battle, Shock
from lonehand.shako.events import Reported
from lonehand.shako.soldiers import FLED, Soldier

NO_LOSS, RAN = "no loss", "ran"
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
    lost = table.named(answer)
    for man in [man for man in men if man in lost]:
        losses.remove(battle, man, FLED, None, "10.2", referee)
    if RAN in answer:
        ask_who_ran(battle, [man for man in men if man.foes], referee)


def ask_who_ran(battle: Battle, fighting: list[Soldier], referee: Referee) -> None:
    if not fighting:
        return
    squad, first = battle.squads[fighting[0].side], fighting[0]
    card = Card(squad.name, "Who ran out of a fight?", picks=[ticking(fighting)], rule="10.3")
    answer = referee.ask(TableQuestion("ran", first.id, card, (fighting,)))
    for man in table_of(battle.field).named(answer):
        man.touch([])
        if referee.listening:
            referee.tell(Reported(man.id, Reported.PARTED, []))


def morale_card(battle: Battle, shock: Shock, men: list[Soldier]) -> Card:
    book, keys = battle.book, keys_for(men)
    if any(man.foes for man in men):
        keys.append(Key(RAN, "Left a fight", "say who next"))
    return Card(
        battle.squads[shock.man.side].name,
        "Test your morale",
        [
            DUE[shock.cause].format(man=shock.man.name, reach=book.seeing_a_friend_killed.words),
            f"{book.morale_dice} dice each. A failure is a move in flight; with all, he is lost.",
        ],
        keys=[Key(NO_LOSS, "Nobody is lost", weight="main")],
        picks=[Pick("Or tick who is lost", keys, several=True, none=NO_LOSS, columns=3)],
        why=["A man who is down and has to flee is lost too (10.4).", sticks_of(book)],
        rule=losses.RULES[shock.cause],
        spots=[shock.man.id] if shock.cause == losses.FRIEND_KILLED else [],
    )
