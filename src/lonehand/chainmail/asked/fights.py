"""The cards of "fights only" (R15), on which the player tells what has happened on his table."""

from dataclasses import dataclass, replace

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.asked.answers import CheckedQuestion
from lonehand.chainmail.asked.table import (
    BACK,
    BACK_KEY,
    NOBODY,
    RealTable,
    man_keys,
    pick_of,
    ticked_men,
    two_foes,
    two_men,
    which_man,
)
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.men import Man
from lonehand.chainmail.standing import marks_for
from lonehand.core.cards import Card, Key, Pick, figure_key
from lonehand.core.questions import TABLE
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion

SHOT, KILL, ARMS, NEXT_TURN, END = "shot", "kill", "arms", "next turn", "end"
SEVERAL, GATE = "several on one", "gate"


@dataclass
class Opening:
    """With no `quarter` they dice for attacker. `chargers` counts from the man named first.

    `height` is 1 if he stands above the other, and -1 if below.
    """

    label: str
    quarter: str
    chargers: int
    height: int = 0


OPENINGS = {
    "front": Opening("Front or right", FRONT, 0),
    "left": Opening("Left", LEFT, 0),
    "rear": Opening("Rear", REAR, 0),
    "charge, front": Opening("Charge: front or right", FRONT, 1),
    "charge, left": Opening("Charge: left", LEFT, 1),
    "charge, rear": Opening("Charge: rear", REAR, 1),
    "above": Opening("From above", FRONT, 0, 1),
    "below": Opening("From below", FRONT, 0, -1),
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
        if man.kit.missile is not None
        and marks_for(arena.book, man, arena.foes_of(man), HIGHEST_ROLL)
    ]


def batterers(arena: Arena) -> list[Man]:
    men = living(arena) if arena.shut_gates() else []
    return [m for m in men if m.is_free() and m.kit.fit and not arena.defends_a_castle(m)]


def keys_by_side(arena: Arena, men: list[Man]) -> list[Key]:
    men = sorted(men, key=lambda man: man.side)
    keys = man_keys(men)
    for key, man in zip(keys, men, strict=True):
        key.heading = arena.armies[man.side].name if arena.armies else ""
    return keys


def openings_pick() -> Pick:
    keys = [
        Key(answer, each.label, heading="" if each.quarter else "Or they dice for attacker")
        for answer, each in OPENINGS.items()
    ]
    return Pick("From which side of the defender?", keys, columns=3)


def what_next(arena: Arena, table: RealTable, referee: Referee) -> list[str]:
    """One of the words above, or else two men and an opening."""
    men = living(arena)
    card = Card(f"Turn {arena.turn}", "Who fights?", rule="R15")
    if not arena.is_decided():
        card.picks = [
            pick_of("Attacker", keys_by_side(arena, men)),
            replace(pick_of("Defender", keys_by_side(arena, men)), against=True),
            openings_pick(),
        ]
    else:
        card.details = ["Add each man when he first fights, shoots or is shot at."]
    offered = {
        SHOT: ("A shot", bool(shooters(arena))),
        SEVERAL: ("Several on one", bool(arena.armies and card.picks and men[2:])),
        GATE: ("Blows at the gate", bool(batterers(arena))),
        KILL: ("A kill that I settled", bool(men)),
        ARMS: ("Arms picked up", bool(men and arena.heaps_of_arms())),
        NEXT_TURN: ("Next turn", True),
        END: ("End the game", bool(arena.men)),
    }
    card.keys = [
        Key(answer, label, weight="plain" if answer in (SHOT, SEVERAL, NEXT_TURN) else "minor")
        for answer, (label, possible) in offered.items()
        if possible
    ]

    def objection(answer: list[str]) -> str:
        pair = {f"#{bout.attacker.id} #{bout.defender.id}" for bout in arena.bouts}
        if {" ".join(answer[:2]), " ".join(answer[1::-1])} & pair:
            return "those two are fighting already. Their next round comes with the next turn."
        return two_foes(table, answer)

    return referee.ask(CheckedQuestion("what next", TABLE, card, None, objection))


def several_on_one(
    arena: Arena, table: RealTable, referee: Referee
) -> list[tuple[Man, Man, Opening]]:
    """Each attacker, the lone man, and how the one comes at the other."""
    lone = which_man(table, "lone man", "Who fights several?", living(arena), "A15", referee)
    if lone is None:
        return []
    engaged = arena.in_melee_with(lone)
    foes = [foe for foe in arena.foes_of(lone) if foe not in engaged]
    found = []
    for foe in ticked_men(
        table, "his foes", Card(lone.name, "Against whom?", rule="A15"), foes, referee
    ):
        card = Card("", f"{foe.name} at {lone.name}", picks=[openings_pick()], rule="A15")
        (said,) = referee.ask(TableQuestion("opening", foe.id, card))
        found.append((foe, lone, OPENINGS[said]))
    return found


def who_shoots(table: RealTable, men: list[Man], referee: Referee) -> Man | None:
    return which_man(table, "shooter", "Who shoots?", men, "R15", referee) if men[1:] else men[0]


def is_a_new_turn(man: Man, referee: Referee) -> bool:
    why = "He has had all his shots this turn." if man.shots else "He spends this turn reloading."
    keys = [Key(NEXT_TURN, "Next turn", weight="main"), BACK_KEY]
    card = Card(man.name, "Begin the next turn?", [why], keys, rule="4.6")
    return referee.ask(TableQuestion("no shot left", man.id, card)) == [NEXT_TURN]


def who_killed_whom(table: RealTable, men: list[Man], referee: Referee) -> list[Man]:
    """The dead man, and then his killer if he has one."""
    card = Card("", "Who has fallen?", keys=[BACK_KEY], rule="R15")
    killers = [*man_keys(men), Key(NOBODY, "Nobody")]
    card.picks = [pick_of("The dead man", man_keys(men)), pick_of("Killed by", killers)]
    return table.named(referee.ask(CheckedQuestion("kill", TABLE, card, None, two_men)))


def who_won(arena: Arena, referee: Referee) -> list[str]:
    """A side is answered for by its first man."""
    keys = [Key(NOBODY, "Nobody: a draw"), Key(BACK, "Play on", weight="minor")]
    card = Card("", "Who has won?", keys=keys, rule="R15")
    sides = arena.sides()
    winners = [figure_key(arena.men_of(side)[0].id, sides[side]) for side in arena.sides_in_play()]
    card.picks = [pick_of("The side" if arena.armies else "The champion", winners)]
    return referee.ask(TableQuestion("champion", TABLE, card))
