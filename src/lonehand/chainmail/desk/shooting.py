"""A shot before it is rolled, and why there is none."""

from fractions import Fraction
from itertools import product

from lonehand.chainmail import menus
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BANDS, Missile
from lonehand.chainmail.desk.outlines import range_bands
from lonehand.chainmail.desk.rehearsal import board_of
from lonehand.chainmail.desk.shown import needing
from lonehand.chainmail.field import Shot
from lonehand.chainmail.measured import fire
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import (
    PASSING,
    SPLITTING,
    ShotQuestion,
    beats,
    is_hasty,
    modifiers_to,
    protection_of,
)
from lonehand.chainmail.rolls import HASTY_SHOT, SHOT
from lonehand.core.chances import chance
from lonehand.core.desk import Offer, Panel, Preview
from lonehand.core.sight import hidden_share
from lonehand.core.tolerance import told_apart
from lonehand.core.wording import inches, listed, percent, the

TARGETS_OFFERED = 4


def shot_panel(question: ShotQuestion) -> Panel:
    man = question.man
    shots = sorted(question.shots, key=lambda shot: (shot.kills_on, shot.distance))
    offers = [shot_offer(question, shot) for shot in shots[:TARGETS_OFFERED]]
    notes = menus.shot_notes(question)
    if question.may_hold:
        offers.append(Offer(question.write(None), "Hold his fire"))
    else:
        notes.insert(0, "His order was to shoot, so he must (R7).")
    if len(shots) > TARGETS_OFFERED:
        notes.append(f"He has {len(shots)} targets. Pick any man on the table for his odds.")
    outlines = range_bands(board_of(question.arena), man, is_in_an_arc(question))
    return Panel(f"{man.name}'s {question.name}: at whom?", offers, notes, [man.id], [], outlines)


def is_in_an_arc(question: ShotQuestion) -> bool:
    """R5: may he not turn for this shot?"""
    return question.name in (PASSING, SPLITTING) or question.arena.book.turning_costs


def mark_of(shot: Shot) -> str:
    return shot.target.name + ("'s horse" if shot.at_horse else "")


def shot_offer(question: ShotQuestion, shot: Shot) -> Offer:
    offer = Offer(question.write(shot), f"Shoot {mark_of(shot)}", heading="Shoot")
    with_odds(
        offer, shot, hasty=question.name not in (PASSING, SPLITTING) and is_hasty(question.man)
    )
    return offer


def with_odds(offer: Offer, shot: Shot, hasty: bool, proviso: str = "") -> None:
    name, target = shot.shooter.name, shot.target
    offer.target = target.id
    offer.sums = [needing(f"{name}'s {shot.missile.name}", SHOT, shot.number, modifiers_to(shot))]
    shoots = in_time() if hasty else Fraction(1)
    kills = shoots * Fraction(SHOT.ways_to_reach(shot.kills_on), SHOT.throws)
    offer.chances = [
        chance(f"{name} kills {mark_of(shot)}", kills, "good"),
        chance(f"{name} misses", shoots - kills),
    ]
    if hasty:
        offer.warning = (
            f"After over half a move, {name} shoots only if he beats his target's d6 (4.6)."
        )
        offer.chances.append(chance(f"{name} is too late to shoot", 1 - shoots))
    offer.detail = (
        f"{percent(kills)} to kill {mark_of(shot)}{proviso}: "
        f"{range_of(shot)}, {protection_of(shot)}."
    )
    if shot.at_horse:
        offer.detail += " Its rider is then thrown (8.4)."
    if shot.indirect:
        offer.detail += (
            " It is shot indirectly: cover is no help, but armor counts as the next better (4.12)."
        )


def in_time() -> Fraction:
    pairs = list(product(range(1, HASTY_SHOT.sides + 1), repeat=2))
    return Fraction(sum(beats(own, other) for own, other in pairs), len(pairs))


def range_of(shot: Shot) -> str:
    far = "" if shot.distance < 0 else f"{inches(shot.distance)}, "
    return f"{far}{BANDS[shot.band]} range"


def no_shot(arena: Arena, man: Man, target: Man, arc_binds: bool) -> Preview | None:
    """What the table has against a shot from where he stands, if anything."""
    board, missile = board_of(arena), man.kit.missile
    assert missile is not None
    spot, other = board.spots[man.id], board.spots[target.id]
    if not target.is_free():
        return Preview(refusal=f"{target.name} is in a melee, and nobody shoots into one (4.11).")
    shot = fire.shot_or_why_not(board, spot, missile, other)
    if isinstance(shot, str):
        why = in_words(shot, board, spot, missile, other)
    elif arc_binds and not fire.in_arc(spot, other) and man.kit.bearing.horse is not None:
        why = f"is to {man.name}'s right, where a rider cannot shoot (4.10)"
    elif arc_binds and not fire.in_arc(spot, other):
        why = f"is more than 45 degrees from the way {man.name} faces (4.10)"
    else:
        return None
    return Preview(refusal=f"{target.name} {why}.", blocked=[(spot.x, spot.y), (other.x, other.y)])


def in_words(why: str, board: Board, spot: Spot, missile: Missile, target: Spot) -> str:
    gap = spot.gap_to(target)
    if why == fire.OUT_OF_RANGE:
        away, reach = told_apart(gap, missile.reach)
        return f'is out of range: {away}" away, and the {missile.name} reaches {reach}" (4.2)'
    if why == fire.BEHIND_A_MAN:
        screen = fire.man_in_the_way(board, spot, target)
        assert screen is not None
        return f"is behind {screen.name}, who blocks the shot (R6)"
    screens = listed([the(name) for name in screens_between(board, spot, target)])
    if why == fire.HIDDEN:
        return f"is wholly hidden by {screens or 'a rampart'} (10.8)"
    cover = f" and the cover of {screens}" if screens else ""
    return (
        f"cannot be killed by the {missile.name} at {BANDS[missile.band(gap)]} range, "
        f"with {target.man.kit.protection()}{cover} (4.1)"
    )


def screens_between(board: Board, spot: Spot, target: Spot) -> list[str]:
    names = [
        feature.name
        for feature in board.table.features
        if feature.ground.opaque
        and hidden_share(feature.shape.capsules, spot.x, spot.y, target.x, target.y, target.radius)
    ]
    return list(dict.fromkeys(names))
