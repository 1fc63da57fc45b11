"""The ranges within which a man stays to shoot (R14), in few words."""

from lonehand.chainmail.asked.table import FEW, RealTable
from lonehand.chainmail.field import StandingOrder
from lonehand.chainmail.men import Man
from lonehand.core.wording import inches, listed


def when_he_shoots(table: RealTable, order: StandingOrder) -> str:
    """The commonest range, and then the exceptions: by name, or by armor if they are many."""
    foes = table.others(order.man)
    ranges = by_range(order, [foe for foe in foes if foe.is_free()])
    usual = max([far for far in ranges if far], key=lambda far: len(ranges[far]))
    del ranges[usual]
    many = sum(len(men) for men in ranges.values()) > FEW
    but = [
        f"{called(men, many)}: {f'within {far}' if far else 'never'}" for far, men in ranges.items()
    ]
    but += [] if all(foe.is_free() for foe in foes) else ["men in melee: never"]
    arc = " in his front arc" if table.book.turning_costs else ""
    exceptions = f" ({'; '.join(but)})" if but else ""
    return f"Stay if he sees a man{arc} within {usual}{exceptions}."


def when_they_shoot(table: RealTable, orders: list[StandingOrder]) -> list[str]:
    """One line for all who have the same ranges."""
    alike: dict[str, list[str]] = {}
    for order in orders:
        alike.setdefault(when_he_shoots(table, order), []).append(order.man.name)
    return [
        f"{listed(men)}{': each' if men[1:] else ''} stays{when.removeprefix('Stay')}"
        for when, men in alike.items()
    ]


def by_range(order: StandingOrder, foes: list[Man]) -> dict[str, list[Man]]:
    """Those whom he would not stay for at any range come under no words."""
    missile = order.man.kit.missile
    assert missile is not None
    limits = {mark.target.id: inches(missile.limit(mark.band)) for mark in order.marks}
    ranges: dict[str, list[Man]] = {}
    for foe in foes:
        ranges.setdefault(limits.get(foe.id, ""), []).append(foe)
    return ranges


def kind_of(man: Man) -> str:
    horse = man.kit.bearing.horse
    return man.kit.protection() + ("" if horse is None else f" on {horse.protection()}")


def called(men: list[Man], by_armor: bool) -> str:
    words = [kind_of(man) if by_armor else man.name for man in men]
    return ", ".join(dict.fromkeys(words))
