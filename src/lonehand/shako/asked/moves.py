"""A script's moves, as orders to the player who moves the figures."""

from dataclasses import replace

from lonehand.core.cards import BETWEEN, CANT, Card, Key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import counted, listed
from lonehand.shako import intentions as to
from lonehand.shako.asked.table import DONE, RealTable, cant, ids, names_of, sticks_of
from lonehand.shako.events import Went
from lonehand.shako.intentions import Advanced, Goal, Refuge, TookCover
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import SCOUTING, Activation, Soldier

SLOWED = "slowed"
TOWARD_THE_ENEMY = (to.ENEMY_IN_THE_OPEN, to.ENEMY)
SCOUTS_MOVE = "Scout's free move:"
FIRST_THAT_APPLIES = "Do the first that applies, and tap it."
SHORT_OF_CONTACT = "He stops half a base short of contact."


def move_card(book: Rulebook, men: list[Soldier], order: str, rule: str) -> Card:
    card = Card(names_of(men), order, moves=ids(men), rule=rule, why=[sticks_of(book)])
    profile = min([man.profile for man in men], key=lambda each: each.move.mm)
    if profile.broken_move is None:
        card.why.insert(0, f"A move in broken ground takes {counted(book.crawl_cost, 'action')}.")
    elif not profile.light:
        card.why.insert(0, f"A move in broken ground is {profile.broken_move.words}.")
    return card


def with_slow_ones(keys: list[Key], act: Activation) -> list[Key]:
    """5.3: for a man who has no shorter stick, each key again at the price of broken ground."""
    cost = act.book.crawl_cost
    if act.man.profile.broken_move is not None or act.actions < cost:
        return keys
    heading = f"Through broken ground, for {counted(cost, 'action')}"
    return keys + [
        Key(key.answer + BETWEEN + SLOWED, f"{key.label}, slowed", weight="minor", heading=heading)
        for key in keys
    ]


def pay(act: Activation, answer: list[str]) -> None:
    act.pay_for_move(act.book.crawl_cost if SLOWED in answer else act.book.move_cost)


def went(table: RealTable, men: list[Soldier], manner: str, rule: str, referee: Referee) -> None:
    table.stir(men)
    if referee.listening:
        referee.tell(Went(men[0].id, ids(men), manner, ids(men[0].foes), rule=rule))


def advance(table: RealTable, act: Activation, goals: list[Goal], referee: Referee) -> Advanced:
    man = act.man
    order = SCOUTS_MOVE if act.task == SCOUTING else "Move"
    card = move_card(table.book, [man], f"{order} {man.profile.move.words}", "L10")
    card.details = [FIRST_THAT_APPLIES, SHORT_OF_CONTACT]
    card.keys = [*with_slow_ones(goal_keys(goals), act), cant()]
    card.why.insert(0, "He goes no further than he needs.")
    answer = referee.ask(TableQuestion("move", man.id, card, (act, goals)))
    if answer == [CANT]:
        return Advanced(False)
    pay(act, answer)
    went(table, [man], Went.ON if answer[0] in TOWARD_THE_ENEMY else Went.UP, "5.1", referee)
    return Advanced(True, answer[0])


def march(
    table: RealTable, acts: list[Activation], goals: list[Goal], referee: Referee
) -> Advanced:
    men = [act.man for act in acts]
    card = move_card(table.book, men, f"March {distance_for(acts)}", "L14")
    card.details, card.keys = [FIRST_THAT_APPLIES], [*goal_keys(goals), cant()]
    halt = "" if goals[0].reach is None else f" Halt within {goals[0].reach.words} of him."
    card.details.append(f"Keep in step, and out of contact.{halt}")
    answer = referee.ask(TableQuestion("march", men[0].id, card, (acts, goals)))
    if answer == [CANT]:
        return Advanced(False)
    went(table, men, Went.ON, "8.3", referee)
    return Advanced(True, answer[0])


def distance_for(acts: list[Activation]) -> str:
    """As far as the slowest can go with all his actions."""
    book, profiles = acts[0].book, [act.man.profile for act in acts]
    moves = 1 if any(each.slow for each in profiles) else acts[0].actions // book.move_cost
    move = min([each.move for each in profiles], key=lambda each: each.mm)
    return book.sticks(moves * move.sticks, move.stick).words


def goal_keys(goals: list[Goal]) -> list[Key]:
    """One friend alone is no skirmishing group to join."""
    keys = [goal_key(goal) for goal in goals if len(goal.men) > (goal.kind == to.SKIRMISHERS)]
    return [
        replace(keys[0], weight="main"),
        *[replace(key, heading="Otherwise") for key in keys[1:]],
    ]


def goal_key(goal: Goal) -> Key:
    reach = "" if goal.reach is None else goal.reach.words
    if goal.kind == to.ENEMY_IN_THE_OPEN:
        unless = reach and f"unless he sees one within {reach}"
        return Key(goal.kind, "Toward the closest foe in the open", unless)
    if goal.kind == to.SKIRMISHERS:
        return Key(goal.kind, "To a skirmishing group", f"unless a friend is within {reach}")
    if goal.kind == to.COMMAND_ZONE:
        return Key(goal.kind, f"Toward {names_of(goal.men, 'or')}", f"unless {zones_of(goal)}")
    if goal.kind == to.FRIEND:
        return Key(goal.kind, "Up to the nearest friend", "unless he touches one")
    return Key(goal.kind, "Toward the closest foe")


def zones_of(goal: Goal) -> str:
    assert goal.reach is not None
    usual = goal.reach.words
    wider = [f"{far.words} of {man.name}" for man, far in goal.wider.items() if far.words != usual]
    return f"within {', or '.join([usual, *wider])}"


def regroup(table: RealTable, acts: list[Activation], referee: Referee) -> None:
    men = [act.man for act in acts]
    card = move_card(table.book, men, "Form a rank", "R8")
    card.details = [
        f"Base to base, on the middle man. Each has {distance_for(acts)}.",
        "One who cannot get there stays.",
    ]
    card.keys = [Key(DONE, "Done", weight="main"), cant()]
    if referee.ask(TableQuestion("regroup", men[0].id, card, (acts,))) != [CANT]:
        went(table, men, Went.INTO_RANK, "R8", referee)


def take_cover(
    table: RealTable, act: Activation, refuge: Refuge, more_to_do: bool, referee: Referee
) -> TookCover:
    card = cover_card(table, act, refuge, more_to_do)
    what, *spent = referee.ask(TableQuestion("cover", act.man.id, card, (act, refuge, more_to_do)))
    if what in (to.MAKES_FOR_COVER, to.RETREATS):
        act.pay_for_move(int(spent[0]) if spent else act.actions)
        went(table, [act.man], Went.BACK if what == to.RETREATS else Went.TO_COVER, "5.1", referee)
    if what in (to.MAKES_FOR_COVER, to.STAYS):
        return TookCover(what, "cover")
    return TookCover(to.CORNERED if what == CANT else what, "the enemy")


def cover_card(table: RealTable, act: Activation, refuge: Refuge, more_to_do: bool) -> Card:
    card = move_card(table.book, [act.man], f"Take cover: up to {distance_for([act])}", "L11")
    card.details = open_ground(table, act.man, refuge)
    card.why.insert(0, "In cover already, he moves only to other cover closer to the action.")
    moves = [
        Key(to.MAKES_FOR_COVER, "To cover", f"if there is any within {refuge.search.words}"),
        Key(to.RETREATS, "Straight back", "from the closest foe, if there is none"),
    ]
    if more_to_do and act.actions > 1:
        moves = [
            Key(f"{key.answer}{BETWEEN}{n}", f"{key.label}, {counted(n, 'action')}", key.detail)
            for key in moves
            for n in range(1, act.actions + 1)
        ]
    stays = Key(to.STAYS, "He stays", "in cover, with none in reach nearer the action", still=True)
    card.keys = [replace(moves[0], weight="main"), *moves[1:], stays, cant()]
    return card


def open_ground(table: RealTable, man: Soldier, refuge: Refuge) -> list[str]:
    """L12. The books do not know the guns of a side that only reports."""
    enemies = man.enemies_among(table.men)
    gaps = {
        False: f"no foe on foot is within {refuge.from_foot.words}",
        True: f"no rider is within {refuge.from_riders.words}",
    }
    conditions = [gaps[kind] for kind in sorted({foe.profile.mounted for foe in enemies})]
    armed = [foe for foe in enemies if foe.profile.firearm is not None and foe.is_free()]
    loaded = [foe for foe in armed if foe.is_loaded()]
    if any(table.only_reports(foe.side) for foe in armed):
        conditions, guns = [*conditions, "no loaded gun can shoot him"], []
    elif loaded:
        who = names_of(loaded) if len(loaded) < 4 else f"{len(loaded)} men (see the roster)"
        conditions, guns = [*conditions, "nobody can shoot him"], [f"Ready to fire: {who}."]
    else:
        guns = ["No foe is ready to fire."]
    return [f"Open ground counts as cover if {listed(conditions)}.", *guns]
