"""What one man is likely to do to another in his next turn, by fire or by a charge."""

from mypy_extensions import i64

from lonehand.core.tolerance import within
from lonehand.players.tactician.squad.appraisal import Appraisal, Token
from lonehand.shako.measured.fire import band_of


def fire_threat(
    seen: Appraisal,
    shooter: Token,
    target: Token,
    gap: float,
    in_sight: bool,
    cover: i64,
    wait: i64,
) -> float:
    """From where he stands or one move closer, after actions that he must `wait` for."""
    firearm, threat = shooter.man.profile.firearm, 0.0
    if firearm is None:
        return 0.0
    band: i64 = -1
    if in_sight and within(gap, firearm.range):
        band = band_of(firearm, gap)
        threat = shot_threat(seen, shooter, target, band, cover, wait)
        if shooter.volley > 1:
            pairing = shooter.kind.against(target.kind)
            volley = pairing.shot(band, cover, target.man.fallen, True, shooter.volley)
            share = seen.cost(volley.dealt, target) / float(shooter.volley)
            threat = max(threat, seen.weights.volleys * share)
    closer = gap - shooter.stick
    if band != 0 and within(closer, firearm.range):
        nearer: i64 = band_of(firearm, closer)
        if nearer != band:
            moved = shot_threat(seen, shooter, target, nearer, cover, wait + seen.book.move_cost)
            threat = max(threat, moved if in_sight else seen.weights.unseen * moved)
    return threat


def shot_threat(
    seen: Appraisal, shooter: Token, target: Token, band: i64, cover: i64, wait: i64
) -> float:
    may_shoot = shooter.zeal.reach(wait + seen.book.shoot_cost)
    if may_shoot == 0.0:
        return 0.0
    pairing, fallen = shooter.kind.against(target.kind), target.man.fallen
    snap = seen.cost(pairing.shot(band, cover, fallen, False).dealt, target)
    aimed = seen.cost(pairing.shot(band, cover, fallen, True).dealt, target)
    return may_shoot * snap + shooter.zeal.reach(wait + seen.book.aim_cost) * (aimed - snap)


def charge_threat(
    seen: Appraisal, attacker: Token, defender: Token, gap: float, beset: i64, ringed: i64
) -> float:
    """Nothing, if the blow would cost him more than it gains."""
    if gap > attacker.charge and not within(gap, 0.0):
        return 0.0
    book, wait = seen.book, attacker.to_get_up
    while not within(gap, 0.0):
        gap, wait = gap - attacker.stick, wait + book.move_cost
    may_attack = attacker.zeal.reach(wait + book.attack_cost)
    if may_attack == 0.0:
        return 0.0
    pairing, fallen = attacker.kind.against(defender.kind), defender.man.fallen
    plain = seen.gain(pairing.level_blow(beset, ringed, fallen, False), attacker, defender)
    mighty = seen.gain(pairing.level_blow(beset, ringed, fallen, True), attacker, defender)
    may_strike_hard = attacker.zeal.reach(wait + book.powerful_cost)
    return (may_attack - may_strike_hard) * max(plain, 0.0) + may_strike_hard * max(mighty, 0.0)


def on_their_feet(token: Token, besides: Token) -> i64:
    """His foes, other than this one."""
    count: i64 = 0
    for foe in token.man.foes:
        if not foe.fallen and foe is not besides.man:
            count += 1
    return count
