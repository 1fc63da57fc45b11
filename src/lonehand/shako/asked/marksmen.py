"""L9: is he in the open, close to a Marksman? One tap can answer for his whole squad."""

from dataclasses import replace

from lonehand.core.cards import Card, Key
from lonehand.core.wording import counted
from lonehand.shako.asked.moves import move_card
from lonehand.shako.asked.table import RealTable, cant, ids, names_of
from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Soldier

ALL_CLEAR, FAR_OFF = "all clear", "far off"
THIS_TURN = "clear of Marksmen this turn"


def topic_of(man: Soldier) -> str:
    return f"#{man.id} clear of Marksmen"


def is_clear(table: RealTable, man: Soldier) -> bool:
    return any(table.memory.known(topic) is not None for topic in (THIS_TURN, topic_of(man)))


def marksmen_against(table: RealTable, man: Soldier) -> list[Soldier]:
    return [foe for foe in man.enemies_among(table.men) if foe.profile.marksman]


def squad_of(table: RealTable, man: Soldier) -> list[Soldier]:
    return [each for each in table.men if each.side == man.side and each.in_play]


def note_that_all_are_clear(table: RealTable, man: Soldier, for_the_turn: bool) -> None:
    """Each is asked again once he has moved; or, `for_the_turn`, only once a Marksman has."""
    marksmen = marksmen_against(table, man)
    for each in squad_of(table, man):
        table.memory.learn(topic_of(each), ids([each, *marksmen]), [])
    if for_the_turn:
        table.memory.learn(THIS_TURN, ids(marksmen), [])


def far_off(table: RealTable, man: Soldier, reach: Length) -> str:
    """The `reach`, and all the moves that leave the fastest of them an action to charge with."""
    book = table.book
    moves = book.most_activation_dice // book.move_cost - 1
    paces = [each.profile.move for each in squad_of(table, man) if not each.profile.marksman]
    move = max(paces, key=lambda each: each.mm)
    sticks = {reach.stick: reach.sticks}
    sticks[move.stick] = sticks.get(move.stick, 0) + moves * move.sticks
    lengths = [book.sticks(count, stick).words for stick, count in sticks.items()]
    return " + ".join(lengths + [counted(moves, "base")] * book.move_adds_base)


def named(marksmen: list[Soldier]) -> str:
    return names_of(marksmen, "or") if len(marksmen) < 3 else "a Marksman"


def card_for(
    table: RealTable, man: Soldier, targets: list[Soldier], reach: Length, if_so: list[Key]
) -> Card:
    question = f"Is he in the open within {reach.words} of {named(targets)}?"
    card = move_card(table.book, [man], question, "L9")
    card.details = [f"If so, he charges the Marksman: move {man.profile.move.words}."]
    nobody = "none of his squad is within {} of {}"
    far, them = far_off(table, man, reach), named(marksmen_against(table, man))
    card.keys = [
        Key(FAR_OFF, "No, nor anyone this turn", nobody.format(far, them), "main", still=True),
        Key(ALL_CLEAR, "No, nor anyone yet", nobody.format(reach.words, them), "main", still=True),
        replace(cant("he has cover, or is not so near"), label="No", weight="plain"),
        *[
            replace(key, heading="Yes, and he charged") if key.weight == "plain" else key
            for key in if_so
        ],
    ]
    return card
