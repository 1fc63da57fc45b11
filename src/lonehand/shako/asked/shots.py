"""Lining up a shot or a volley: one question, for the target, his range and his cover."""

from lonehand.core.cards import CANT, Card, Key, Pick, figure_key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import capital
from lonehand.shako.asked.table import RealTable, cant, keys_for, names_of, sticks_of, values
from lonehand.shako.field import Shot
from lonehand.shako.rulebook import Rulebook, Weapon, total_of
from lonehand.shako.soldiers import Soldier

COVERS = {"open": "", "light": "light", "heavy": "heavy"}


def line_up(
    table: RealTable, shooters: list[Soldier], closest: bool, referee: Referee
) -> list[Shot]:
    """At the `closest` enemy, or at any that the player may pick. A volley goes by its worst shot."""
    first = shooters[0]
    targets = [enemy for enemy in first.enemies_among(table.men) if not enemy.foes]
    if not targets:
        return []
    card = shot_card(table.book, shooters, targets, closest)
    question = TableQuestion("shot", first.id, card, (shooters, closest))
    answer = table.recall(f"shot by {' '.join(values(shooters))}", [], question, referee)
    if answer == [CANT]:
        return []
    named = table.named(answer)
    target = named[0] if targets[1:] else targets[0]
    worst = named[-1] if shooters[1:] else first
    band, cover = answer[-1].split()[1:]
    return [
        Shot(man, target, int(band) - 1, COVERS[cover], None)
        if man is worst
        else Shot(man, target, 0, "", None)
        for man in shooters
    ]


def shot_card(
    book: Rulebook, shooters: list[Soldier], targets: list[Soldier], closest: bool
) -> Card:
    volley = len(shooters) > 1
    whom = " at the closest foe" if closest else " at whom?"
    order = ("Volley" if volley else "Shoot") + (whom if targets[1:] else f" at {targets[0].name}")
    card = Card(names_of(shooters), order, keys=[cant("no shot")], why=[sticks_of(book)])
    card.rule = "R9" if volley else "L8" if closest else "7.7"
    card.details = [weapons_of(book, shooters), *whom_he_picks(volley, closest, len(targets))]
    card.picks = [Pick("Target", keys_for(targets), columns=3)] if targets[1:] else []
    card.picks += [worst_of(shooters)] if volley else []
    card.picks.append(Pick("Range and cover", ranges(book, shooters), columns=3))
    return card


def weapons_of(book: Rulebook, shooters: list[Soldier]) -> str:
    reaches = []
    for firearm in firearms_of(shooters):
        farthest = book.sticks(len(firearm.bands) * firearm.band.sticks, firearm.band.stick)
        reaches.append(f"{capital(firearm.name)}: up to {farthest.words}.")
    return " ".join(dict.fromkeys(reaches))


def whom_he_picks(volley: bool, closest: bool, targets: int) -> list[str]:
    """7.7 lets a man pass over foes in cover or down. Lone Shako never does (L8)."""
    if targets == 1:
        return [f"{'All need' if volley else 'He needs'} him in sight, with no figure in the way."]
    if volley:
        whom = "The closest foe, even in cover or down, at whom" if closest else "A foe at whom"
        return [
            f"{whom} all have a clear shot.",
            "Not if each has a shot at a closer foe who stands in the open.",
        ]
    clear = "Only one in sight and in no fight, with no figure in the way."
    if closest:
        return ["The closest, even if in cover or down.", clear]
    return ["The closest; he may pass over men in cover or down.", clear]


def firearms_of(shooters: list[Soldier]) -> list[Weapon]:
    return [man.profile.firearm for man in shooters if man.profile.firearm is not None]


def worst_of(shooters: list[Soldier]) -> Pick:
    """8.4."""
    adds = [total_of(man.profile.shooting) for man in shooters]
    keys = [
        figure_key(man.id, man.name, f"{own:+}" if len(set(adds)) > 1 else "")
        for man, own in zip(shooters, adds, strict=True)
    ]
    return Pick("Who has the worst shot?", keys, columns=3)


def ranges(book: Rulebook, shooters: list[Soldier]) -> list[Key]:
    firearms = firearms_of(shooters)
    return [
        Key(f"band {band} {cover}", f"{reach_of(book, firearms, band)}, {cover}")
        for band in range(1, 1 + min(len(firearm.bands) for firearm in firearms))
        for cover in COVERS
    ]


def reach_of(book: Rulebook, firearms: list[Weapon], band: int) -> str:
    sticks = {firearm.band.stick for firearm in firearms}
    return book.sticks(band, sticks.pop()).words if len(sticks) == 1 else f"Band {band}"
