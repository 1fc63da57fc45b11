"""The cards of "fights only" (R15), on which the player tells what has happened on his table."""

from dataclasses import dataclass

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.asked.answers import CheckedQuestion
from lonehand.chainmail.asked.table import NOBODY, RealTable, man_keys, pick_of
from lonehand.chainmail.asked.together import two_men
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.men import Man
from lonehand.chainmail.standing import marks_for
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.questions import TABLE
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion

SHOT, KILL, ARMS, NEXT_TURN, END, BACK = "shot", "kill", "arms", "next turn", "end", "back"


@dataclass
class Opening:
    """With no `quarter` they dice for attacker. `chargers` counts from the man named first."""

    label: str
    quarter: str
    chargers: int


OPENINGS = {
    "front": Opening("Front or right", FRONT, 0),
    "left": Opening("Left", LEFT, 0),
    "rear": Opening("Rear", REAR, 0),
    "charge, front": Opening("Charge: front or right", FRONT, 1),
    "charge, left": Opening("Charge: left", LEFT, 1),
    "charge, rear": Opening("Charge: rear", REAR, 1),
    "dice": Opening("Neither charged", "", 0),
    "dice, charge": Opening("First man charged", "", 1),
    "dice, both charge": Opening("Both charged", "", 2),
}


def living(arena: Arena) -> list[Man]:
    return [man for man in arena.men if man.alive]


def shooters(arena: Arena) -> list[Man]:
    men = living(arena)
    return [
        man
        for man in men
        if man.kit.missile is not None and marks_for(man, arena.foes_of(man), HIGHEST_ROLL)
    ]


def what_next(arena: Arena, referee: Referee) -> list[str]:
    """One of the words above, or else two men and an opening."""
    men = living(arena)
    card = Card(f"Turn {arena.turn}", "Who fights?", rule="R15")
    if len(men) > 1:
        openings = [
            Key(answer, each.label, heading="" if each.quarter else "Or they dice for attacker")
            for answer, each in OPENINGS.items()
        ]
        card.picks = [
            pick_of("Attacker", man_keys(men)),
            pick_of("Defender", man_keys(men)),
            Pick("From which side of the defender?", openings, columns=3),
        ]
    else:
        card.details = ["Add each man when he first fights, shoots or is shot at."]
    offered = {
        SHOT: ("A shot", bool(shooters(arena))),
        KILL: ("A kill that I settled", bool(men)),
        ARMS: ("Arms picked up", bool(men) and any(heap.arms for heap in arena.heaps)),
        NEXT_TURN: ("Next turn", True),
        END: ("End the game", bool(arena.men)),
    }
    card.keys = [
        Key(answer, label, weight="plain" if answer in (SHOT, NEXT_TURN) else "minor")
        for answer, (label, possible) in offered.items()
        if possible
    ]

    def objection(answer: list[str]) -> str:
        pair = {f"#{bout.attacker.id} #{bout.defender.id}" for bout in arena.bouts}
        if {" ".join(answer[:2]), " ".join(answer[1::-1])} & pair:
            return "those two are fighting already. Their next round comes with the next turn."
        return two_men(answer)

    return referee.ask(CheckedQuestion("what next", TABLE, card, None, objection))


def which_man(
    table: RealTable, name: str, order: str, men: list[Man], referee: Referee
) -> Man | None:
    card = Card("", order, keys=[Key(BACK, "Back", weight="minor")], rule="R15")
    card.picks = [pick_of("Who", man_keys(men))]
    return next(iter(table.named(referee.ask(TableQuestion(name, TABLE, card)))), None)


def who_shoots(table: RealTable, men: list[Man], referee: Referee) -> Man | None:
    return which_man(table, "shooter", "Who shoots?", men, referee) if men[1:] else men[0]


def is_a_new_turn(man: Man, referee: Referee) -> bool:
    why = "He has had all his shots this turn." if man.shots else "He spends this turn reloading."
    keys = [Key(NEXT_TURN, "Next turn", weight="main"), Key(BACK, "Back", weight="minor")]
    card = Card(man.name, "Begin the next turn?", [why], keys, rule="4.6")
    return referee.ask(TableQuestion("no shot left", man.id, card)) == [NEXT_TURN]


def who_killed_whom(table: RealTable, men: list[Man], referee: Referee) -> list[Man]:
    """The dead man, and then his killer if he has one."""
    card = Card("", "Who has fallen?", keys=[Key(BACK, "Back", weight="minor")], rule="R15")
    killers = [*man_keys(men), Key(NOBODY, "Nobody")]
    card.picks = [pick_of("The dead man", man_keys(men)), pick_of("Killed by", killers)]
    return table.named(referee.ask(CheckedQuestion("kill", TABLE, card, None, two_men)))


def who_won(men: list[Man], referee: Referee) -> list[str]:
    keys = [Key(NOBODY, "Nobody: a draw"), Key(BACK, "Play on", weight="minor")]
    card = Card("", "Who has won?", keys=keys, rule="R15")
    card.picks = [pick_of("The champion", man_keys(men))]
    return referee.ask(TableQuestion("champion", TABLE, card))
