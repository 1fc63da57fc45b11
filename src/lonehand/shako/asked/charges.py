"""A script's charge (L5 to L7, L9), as one order and one tap."""

from dataclasses import replace

from lonehand.core.cards import CANT, Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.shako.asked import marksmen
from lonehand.shako.asked.marksmen import ALL_CLEAR, FAR_OFF
from lonehand.shako.asked.moves import move_card, pay, went, with_slow_ones
from lonehand.shako.asked.table import RealTable, cant, keys_for, names_of
from lonehand.shako.events import Went
from lonehand.shako.intentions import BETTER_WEAPON, Charged, Quarry
from lonehand.shako.soldiers import Activation, Soldier

FELL_SHORT, OTHERS = "fell short", "others"


def charge(table: RealTable, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
    man, charged = act.man, Charged()
    targets = [foe for foe in quarry.men if foe not in quarry.better_armed]
    if not targets:
        charged.refused = [(foe, BETTER_WEAPON) for foe in quarry.better_armed]
        return charged
    if quarry.only_from_the_open and marksmen.is_clear(table, man):
        return charged
    card = charge_card(table, act, quarry, targets)
    question = TableQuestion("charge", man.id, card, (act, quarry))
    topic = f"{card.order}, #{man.id}"
    answer = table.recall(topic, [], question, referee)
    if answer in ([ALL_CLEAR], [FAR_OFF]):
        marksmen.note_that_all_are_clear(table, man, for_the_turn=answer == [FAR_OFF])
    if answer in ([CANT], [ALL_CLEAR], [FAR_OFF]):
        return charged
    table.memory.facts.pop(topic)  # Only a "can't" may hold another time.
    pay(act, answer)
    if OTHERS in answer:
        table.ask_whom_he_touches(man, [], referee)
    else:
        man.touch(table.named(answer))
    went(table, [man], Went.ON, "5.5" if man.foes else "5.1", referee)
    charged.went = True
    charged.target = one_reached(table, man, [foe for foe in man.foes if foe in targets], referee)
    return charged


def one_reached(
    table: RealTable, man: Soldier, reached: list[Soldier], referee: Referee
) -> Soldier | None:
    if len(reached) < 2:
        return reached[0] if reached else None
    card = Card(man.name, "Whom did he go for?", keys=keys_for(reached), rule="L5")
    return table.named(referee.ask(TableQuestion("charged", man.id, card, (man,))))[0]


def charge_card(table: RealTable, act: Activation, quarry: Quarry, targets: list[Soldier]) -> Card:
    man = act.man
    keys = [replace(key, heading="He reached") for key in keys_for(targets)]
    keys += [Key(FELL_SHORT, "Fell short"), Key(OTHERS, "Touches others", weight="minor")]
    keys = with_slow_ones(keys, act)
    if quarry.only_from_the_open and quarry.reach is not None:
        return marksmen.card_for(table, man, targets, quarry.reach, keys)
    order, rule, nobody = kind_of(quarry)
    card = move_card(table.book, [man], order, rule)
    card.details = [f"Move {man.profile.move.words}{conditions(quarry)}.", *refusals(man, quarry)]
    card.keys = [*keys, replace(cant(nobody), weight="plain")]
    return card


def kind_of(quarry: Quarry) -> tuple[str, str, str]:
    """The order, its rule, and what "can't" means."""
    if quarry.reach is None:
        return "Join the nearest fight", "L7", "no way there"
    if quarry.in_the_open:
        return "Charge the closest infantry in the open", "L5", "nobody to charge"
    return "Charge the closest free foe", "L5", "nobody to charge"


def conditions(quarry: Quarry) -> str:
    if quarry.reach is None:
        return ""
    return f", at one in sight {'or' if quarry.either else 'and'} within {quarry.reach.words}"


def refusals(man: Soldier, quarry: Quarry) -> list[str]:
    """L6."""
    if not quarry.wary:
        return []
    rough = ", on foot in rough ground" if man.profile.mounted else ""
    lines = [f"Not one behind an obstacle{rough} or on higher ground."]
    if quarry.better_armed:
        few = len(quarry.better_armed) < 3
        lines.append(
            f"Not {names_of(quarry.better_armed, 'or')}: better armed."
            if few
            else "Only those below: the rest are better armed."
        )
    return lines
