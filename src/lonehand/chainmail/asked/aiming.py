"""From a target's range and cover to the shots at him: direct or not, at rider or horse (4.12, A16)."""

from lonehand.chainmail.arms import BANDS, HIGHEST_ROLL
from lonehand.chainmail.asked.table import RealTable
from lonehand.chainmail.field import Shot, bonus_to_shots
from lonehand.chainmail.men import Man
from lonehand.core.cards import CANT, Card, Key, Pick
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches

COVERS = ("open", "half hidden", "mostly hidden")
BEHIND = "behind a man"
RIDER, HORSE = "rider", "horse"


def shots_told(
    table: RealTable, man: Man, target: Man, said: str, chosen: bool, referee: Referee
) -> list[Shot]:
    """Those that can kill. If the player has `chosen` the target, he chooses among them too."""
    missile, book, bonus = man.kit.missile, table.book, bonus_to_shots(table.book, man)
    assert missile is not None
    lines = []
    if said != BEHIND:
        band, cover = said.split(", ")
        modifier = (0, book.partial_cover, book.good_cover)[COVERS.index(cover)]
        lines.append(Shot(man, missile, target, BANDS.index(band), modifier, -1.0, bonus))
    if book.between_sides and missile.indirect_reach > 0.0 and (not lines or lines[0].cover):
        lobs = [
            Shot(man, missile, target, band, 0, -1.0, bonus, indirect=True)
            for band in range(lines[0].band if lines else 0, len(BANDS))
        ]
        useful = [lob for lob in lobs if any(shot.indirect for shot in best_of([*lines, lob]))]
        in_range = not lines or missile.limit(lines[0].band - 1) < missile.indirect_reach
        lines += indirectly(table, useful, chosen, referee) if useful and in_range else []
    shots = best_of(lines)
    return [rider_or_horse(shots, referee)] if chosen and shots[1:] else shots


def best_of(lines: list[Shot]) -> list[Shot]:
    """At the man, and at any horse, if they can kill."""
    if not lines:
        return []
    aims = [lines]
    if lines[0].target.kit.bearing.horse is not None:
        aims.append([shot.at_the_horse() for shot in lines])
    best = [min(shots, key=lambda shot: shot.kills_on) for shots in aims]
    return [shot for shot in best if shot.kills_on <= HIGHEST_ROLL]


def indirectly(table: RealTable, lobs: list[Shot], chosen: bool, referee: Referee) -> list[Shot]:
    man, target, missile = lobs[0].shooter, lobs[0].target, lobs[0].missile
    share = missile.indirect_reach / missile.reach
    keys = [Key(BANDS[lob.band], f"To {inches(missile.limit(lob.band) * share)}") for lob in lobs]
    near = inches(table.book.indirect_clearance)
    card = Card(man.name, f"Shoot {target.name} indirectly?", rule="4.12")
    card.details = [
        f"Not over a man within {near} of the archer, nor at one under trees or a roof."
    ]
    card.keys, card.picks = [Key(CANT, "No such shot")], [Pick("Range", keys, columns=len(BANDS))]
    topic = f"indirect {man.id} {target.id}"
    if chosen:
        table.memory.doubt(topic)
    answer = table.ask(topic, [], TableQuestion("indirect", man.id, card, lobs), referee)
    return [lob for lob in lobs if answer == [BANDS[lob.band]]]


def rider_or_horse(shots: list[Shot], referee: Referee) -> Shot:
    rider, horse = shots
    keys = [
        Key(RIDER, "The rider", f"kills on {rider.kills_on}"),
        Key(HORSE, "The horse", f"kills it on {horse.kills_on}"),
    ]
    card = Card(rider.shooter.name, f"At {rider.target.name}, or his horse?", keys=keys, rule="A16")
    answer = referee.ask(TableQuestion("rider or horse", rider.shooter.id, card))
    return horse if answer == [HORSE] else rider
