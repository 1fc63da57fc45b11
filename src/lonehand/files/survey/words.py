"""Gaps and barriers in a player's words."""

from lonehand.core.errors import Place
from lonehand.core.surveyor import Finding, Level
from lonehand.core.tolerance import HAIR, told_apart
from lonehand.core.wording import some_of
from lonehand.files.survey.floor import Floor
from lonehand.files.survey.links import Link
from lonehand.files.survey.reading import Layout

UNITS = {"inches": '"'}


def narrow_gap(layout: Layout, floor: Floor, link: Link, level: Level) -> Finding:
    """One at the edge, with a way round it, is only a note."""
    one, other = sorted((floor.bars[link.one].piece, floor.bars[link.other].piece), key=edges_last)
    first, second = name_of(layout, one), name_of(layout, other)
    where = f"between {first} and {second}"
    if one != other and isinstance(one, int) and first == second == f"the {kind_of(layout, one)}":
        where = f"between one {kind_of(layout, one)} and another"
    elif first == second:
        where = f"in {first}"
    level = "note" if isinstance(other, str) and not floor.seals(link) else level
    text = f"The gap {where} is {too_narrow(layout, floor, link.gap)}."
    return Finding(level, text, place_of(layout, one), link.middle(floor.bars))


def too_narrow(layout: Layout, floor: Floor, gap: float) -> str:
    shown, needed = told_apart(gap, floor.width)
    if not float(shown):
        shown, _ = told_apart(gap, 0.0)
    shown, needed = (with_unit(layout, trimmed(each)) for each in (shown, needed))
    return f"{shown}: too narrow for {base_of(layout, floor)} of {needed}"


def with_unit(layout: Layout, length: str) -> str:
    return length + UNITS.get(layout.unit, f" {layout.unit}")


def barrier(layout: Layout, floor: Floor, one: int, other: int) -> str:
    """What parts two regions, to follow "sealed off"."""
    pieces, gap = floor.between(one, other)
    names = [name_of(layout, each) for each in pieces if isinstance(each, int)]
    edge = ["the table's edge"] if len(names) < len(pieces) else []
    by = f"by {some_of([*dict.fromkeys(names), *edge], most=6)}"
    by += f". The widest gap is {too_narrow(layout, floor, gap)}" if gap > HAIR else ""
    if any(isinstance(e, int) and layout.table.features[e].ground.sheer for e in pieces):
        by += ". No horse can climb" if floor.mounted else ". A ladder or stairs would be a way up"
    return by


def first_piece(layout: Layout, floor: Floor, one: int, other: int) -> Place:
    return place_of(layout, floor.between(one, other)[0][0])


def base_of(layout: Layout, floor: Floor) -> str:
    if floor.mounted:
        return "a rider's base"
    usual = (base.words for base in layout.palette.bases if base.width == floor.width)
    own = (f"{man.name}'s base" for man in layout.roll.men if 2 * man.radius == floor.width)
    return next(usual, "") or next(own)


def name_of(layout: Layout, piece: int | str) -> str:
    if isinstance(piece, str):
        return f"the {piece} edge"
    feature = layout.table.features[piece]
    return f"the {feature.name}" if feature.name == feature.ground.name else feature.name


def kind_of(layout: Layout, piece: int) -> str:
    return layout.table.features[piece].ground.name


def place_of(layout: Layout, piece: int | str) -> Place:
    return ("table",) if isinstance(piece, str) else ("terrain", layout.pieces[piece])


def edges_last(piece: int | str) -> tuple[bool, int]:
    return (True, 0) if isinstance(piece, str) else (False, piece)


def trimmed(number: str) -> str:
    return number.rstrip("0").rstrip(".")
