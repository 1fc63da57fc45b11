"""What one man is likely to do to another in his next turn, by fire or by a charge."""

from typing import Final

from lonehand.core.tolerance import within
from lonehand.players.tactician.squad.appraisal import Appraisal, Token
from lonehand.players.tactician.squad.chances import Clash
from lonehand.shako.field import Footing, Shot
from lonehand.shako.measured.fire import band_of
from lonehand.shako.melee import ORDINARY, POWERFUL

LEVEL_GROUND: Final = Footing()


def to_get_up(seen: Appraisal, token: Token) -> int:
    return seen.book.stand_cost if token.man.fallen else 0


def horizon(seen: Appraisal, token: Token) -> float:
    """Beyond this gap he can harm nobody in one turn, or hardly."""
    firearm = token.man.profile.firearm
    charge = token.stick * (seen.book.most_activation_dice - 1)
    return charge if firearm is None else max(charge, firearm.range + token.stick)


def fire_threat(
    seen: Appraisal,
    shooter: Token,
    target: Token,
    gap: float,
    in_sight: bool,
    cover: str,
    wait: int,
) -> float:
    """From where he stands or one move closer, after actions that he must `wait` for."""
    firearm, threat = shooter.man.profile.firearm, 0.0
    if firearm is None:
        return 0.0
    if in_sight and within(gap, firearm.range):
        shot = Shot(shooter.man, target.man, band_of(firearm, gap), cover, None)
        threat = shot_threat(seen, shooter, target, shot, wait)
        if shooter.volley > 1:
            volley = seen.cost(seen.shot(shooter, target, shot, True, shooter.volley).dealt, target)
            threat = max(threat, seen.weights.volleys * volley / shooter.volley)
        if shot.band == 0:
            return threat
    closer = max(gap - shooter.stick, 0.0)
    if within(closer, firearm.range):
        shot = Shot(shooter.man, target.man, band_of(firearm, closer), cover, None)
        moved = shot_threat(seen, shooter, target, shot, wait + seen.book.move_cost)
        threat = max(threat, moved if in_sight else seen.weights.unseen * moved)
    return threat


def shot_threat(seen: Appraisal, shooter: Token, target: Token, shot: Shot, wait: int) -> float:
    may_shoot = shooter.zeal.reach(wait + seen.book.shoot_cost)
    if may_shoot == 0.0:
        return 0.0
    snap = seen.cost(seen.shot(shooter, target, shot, False).dealt, target)
    aimed = seen.cost(seen.shot(shooter, target, shot, True).dealt, target)
    return may_shoot * snap + shooter.zeal.reach(wait + seen.book.aim_cost) * (aimed - snap)


def charge_threat(
    seen: Appraisal, attacker: Token, defender: Token, gap: float, beset: int, ringed: int
) -> float:
    """Nothing, if the blow would cost him more than it gains."""
    book = seen.book
    moves = 0 if within(gap, 0.0) else 1 + int(gap / attacker.stick)
    wait = to_get_up(seen, attacker) + moves * book.move_cost
    may_attack = attacker.zeal.reach(wait + book.attack_cost)
    if may_attack == 0.0:
        return 0.0
    clash = Clash(attacker.man, beset, defender.man, ringed, LEVEL_GROUND)
    plain = seen.gain(seen.blow(attacker, defender, clash, ORDINARY), attacker, defender)
    mighty = seen.gain(seen.blow(attacker, defender, clash, POWERFUL), attacker, defender)
    may_strike_hard = attacker.zeal.reach(wait + book.powerful_cost)
    return (may_attack - may_strike_hard) * max(plain, 0.0) + may_strike_hard * max(mighty, 0.0)


def on_their_feet(token: Token, besides: Token) -> int:
    """His foes, other than this one."""
    count = 0
    for foe in token.man.foes:
        count += int(not foe.fallen and foe is not besides.man)
    return count
