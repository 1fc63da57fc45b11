"""Who is where: near a man, in a group, or on better ground."""

from lonehand.core.cards import Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.shako.asked.table import RealTable, ids, keys_for, sticks_of, ticking, values
from lonehand.shako.field import Footing
from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Soldier

LEVEL, OBSTACLE, BROKEN, AMBUSH = "level ground", "obstacle", "broken ground", "ambush"
ATTACKER_HIGHER, DEFENDER_HIGHER = "attacker higher", "defender higher"
AMONG = "among"


def near(
    table: RealTable,
    man: Soldier,
    others: list[Soldier],
    reach: Length,
    in_sight: bool,
    referee: Referee,
) -> list[Soldier]:
    if not others:
        return []
    card = Card(man.name, f"Who is within {reach.words} of him?", picks=[ticking(others)])
    card.why = [sticks_of(table.book)]
    if in_sight:
        card.order, card.rule = "Who is in his zone?", "4.7"
        card.details = [f"Within {reach.words} of him, and in sight."]
    elif not man.in_play:
        card.details, card.rule = ["Measure from where he was killed."], "10.1c"
        card.spots = [man.id]
    else:
        card.rule = "9.3" if all(each.profile.musician for each in others) else "9.4"
    question = TableQuestion("near", man.id, card, (man, others, reach, in_sight))
    topic = f"within {reach.words} of #{man.id}{' and in sight' if in_sight else ''}"
    found = table.memory.which(topic, [man.id], question, referee)
    return [other for other in others if other.id in found]


def enemy_within(table: RealTable, man: Soldier, reach: Length, referee: Referee) -> bool:
    card = Card(man.name, f"Is a foe within {reach.words} of him?", rule="L14")
    card.keys, card.why = [Key("yes", "Yes"), Key("no", "No")], [sticks_of(table.book)]
    question = TableQuestion("enemy near", man.id, card, (man, reach))
    about = [man, *man.enemies_among(table.men)]
    return table.recall(f"enemy near #{man.id}", about, question, referee) == ["yes"]


def nearest_the_enemy(table: RealTable, men: list[Soldier], referee: Referee) -> Soldier:
    card = Card("Next to act", "Who is nearest a foe?", keys=keys_for(men), rule="L1")
    return table.named(referee.ask(TableQuestion("foremost", men[0].id, card, (men,))))[0]


def largest_group(table: RealTable, men: list[Soldier], referee: Referee) -> list[Soldier]:
    """Each man keeps the answer, and whom it was about. It serves for any fewer who have not moved."""
    if len(men) < 2:
        return []
    for kind in ("group", "rank"):
        said = [table.memory.known(f"{kind} #{man.id}") for man in men]
        if said[0] is not None and said.count(said[0]) == len(said):
            end = said[0].index(AMONG)
            group, among = table.named(said[0][:end]), table.named(said[0][end:])
            if all(man in men for man in group) and [man for man in among if man in men] == men:
                return group
    kind = "rank" if all(man.profile.firearm is not None for man in men) else "group"
    group = ask_for_a_group(table, men, kind, referee)
    for man in men:
        table.memory.learn(f"{kind} #{man.id}", [man.id], [*values(group), AMONG, *values(men)])
    return group


def ask_for_a_group(
    table: RealTable, men: list[Soldier], kind: str, referee: Referee
) -> list[Soldier]:
    card = Card("A group", "Who stand base to base?", picks=[ticking(men)], rule="L14")
    most = table.book.most_in_a_group
    card.details = [
        f"Tick the largest body of these men{f', {most} at most' if men[most:] else ''}."
    ]
    for value in values(men):
        last = table.memory.facts.get(f"{kind} {value}")
        if last is not None and last.answer.count(value) > 1:
            card.picks[0].ticked.append(value)
    group = table.named(referee.ask(TableQuestion("group", men[0].id, card, (men,))))
    return group if len(group) > 1 else []


def note_the_fights(table: RealTable) -> None:
    """6.8: nobody is hidden from a man whom he touches as the turn begins."""
    for man in table.men:
        for foe in man.foes:
            table.memory.learn(f"#{man.id} in sight of #{foe.id}", ids([man, foe]), [])


def footing(
    table: RealTable, attacker: Soldier, defender: Soldier, free_hack: bool, referee: Referee
) -> Footing:
    memory, both = table.memory, [attacker, defender]
    topic = f"#{attacker.id} against #{defender.id}"
    may_ambush = (
        not free_hack and memory.known(f"#{attacker.id} in sight of #{defender.id}") is None
    )
    if may_ambush:
        memory.doubt(topic)
    card = footing_card(attacker, defender, free_hack, may_ambush)
    question = TableQuestion("footing", attacker.id, card, (attacker, defender, free_hack))
    held = table.recall(topic, both, question, referee)
    memory.learn(topic, ids(both), [each for each in held if each != AMBUSH])
    found = Footing()
    found.attacker_higher = ATTACKER_HIGHER in held and DEFENDER_HIGHER not in held
    found.defender_higher = DEFENDER_HIGHER in held and ATTACKER_HIGHER not in held
    found.obstacle, found.broken, found.ambush = OBSTACLE in held, BROKEN in held, AMBUSH in held
    return found


def footing_card(attacker: Soldier, defender: Soldier, free_hack: bool, may_ambush: bool) -> Card:
    keys = [
        Key(ATTACKER_HIGHER, f"{attacker.name} is higher"),
        Key(DEFENDER_HIGHER, f"{defender.name} is higher"),
        Key(OBSTACLE, "Obstacle", f"{defender.name} defends it"),
    ]
    if attacker.profile.mounted != defender.profile.mounted:
        keys.append(Key(BROKEN, "Broken ground", "under either man"))
    if may_ambush:
        keys.append(Key(AMBUSH, "Ambush", f"{attacker.name} began the turn hidden"))
    return Card(
        attacker.name,
        f"{'Free hack at' if free_hack else 'Attack'} {defender.name}",
        keys=[Key(LEVEL, "Level ground", "none of these", "main")],
        picks=[Pick("Or tick what holds", keys, several=True, none=LEVEL)],
        rule="6.4",
    )
