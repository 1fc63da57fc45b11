"""How a melee opens: who attacks, what is thrown, and which weapons are readied."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import begin
from lonehand.chainmail.events import Above, MeleeOpens
from lonehand.chainmail.field import Shot, bonus_to_shots
from lonehand.chainmail.kit import as_thrown, place_of
from lonehand.chainmail.melee import take_stance
from lonehand.chainmail.melee_questions import READY, WeaponQuestion, episode_of
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import AT_CONTACT, ShotQuestion, bring_down, roll_to_kill
from lonehand.chainmail.rolls import ATTACKER, SHOT
from lonehand.core.referee import Referee


class ThrowQuestion(ShotQuestion):
    def __init__(self, arena: Arena, bout: Bout, man: Man, shots: list[Shot]) -> None:
        super().__init__(AT_CONTACT, arena, man, shots)
        self.bout = bout

    def episode(self) -> str:
        return episode_of(self.arena.book, self.bout)


def open_melee(arena: Arena, bout: Bout, referee: Referee) -> None:
    dice = dice_for_attacker(bout, referee) if bout.dice_for_attacker else []
    attacker, defender = bout.attacker, bout.defender
    quarter = arena.field.quarter(attacker, defender, referee)
    bout.above = arena.field.above(attacker, defender, referee)
    begin(bout, quarter, attacker.charged and not (bout.waited and arena.book.between_sides))
    attacker.fights += 1
    defender.fights += 1
    for other in arena.bouts:
        if other is not bout and not other.paired and (other.has(attacker) or other.has(defender)):
            other.waited = True
    for man in arena.men:  # 10.7: a shooter who is engaged draws nobody.
        if man.drawn_to in (attacker.id, defender.id):
            man.drawn_to = NOBODY
    if referee.listening:
        referee.tell(MeleeOpens(attacker.id, defender.id, quarter, bout.charge, dice, rule="A7"))
        if bout.above is not None:
            referee.tell(Above(bout.above.id, bout.foe_of(bout.above).id, rule="R26"))


def face_off(arena: Arena, bout: Bout) -> None:
    arena.field.face(bout.attacker, bout.defender)
    arena.field.face(bout.defender, bout.attacker)


def dice_for_attacker(bout: Bout, referee: Referee) -> list[tuple[int, int]]:
    """A7: the higher d6 attacks, and ties roll again."""
    dice: list[tuple[int, int]] = []
    own = other = 0
    while own == other:
        own = referee.roll(ATTACKER, bout.attacker.id)
        other = referee.roll(ATTACKER, bout.defender.id)
        if referee.listening:
            dice.append((own, other))
    if own > other:
        return dice
    bout.attacker, bout.defender = bout.defender, bout.attacker
    return [(second, first) for first, second in dice]


def throw_at_contact(arena: Arena, bout: Bout, man: Man, referee: Referee) -> Arm | None:
    """4.4 and A12: one throw a turn, as contact is made. Returns the weapon, if it kills the man."""
    foe = bout.foe_of(man)
    if bout.waited or bout.helpless(man) or not man.kit.can_throw or man.stunned > 0:
        return None
    shots = throws_open_to(arena, man, foe, charged_at=foe.charged and foe.closed_on == man.id)
    shot = referee.ask(ThrowQuestion(arena, bout, man, shots)) if shots else None
    if shot is None:
        return None
    arm = thrown_arm(shot)
    man.kit = man.kit.without(arm)
    man.laid_down += (arm,)
    if not roll_to_kill(arena, shot, AT_CONTACT, referee):
        return None
    if shot.at_horse:
        bring_down(arena, shot, referee)
        bout.charge = bout.charge and bout.attacker.charged
    return None if shot.at_horse else arm


def throws_open_to(arena: Arena, man: Man, foe: Man, charged_at: bool) -> list[Shot]:
    """An axe or a spear goes at the short band, and a javelin at the band of melee range.

    R8: a man who has charged can throw only at one who charges him.
    """
    shots: list[Shot] = []
    if man.shots > 0 or (man.charged and not charged_at):
        return shots
    for index, arm in enumerate(man.kit.arms):
        missile = as_thrown(arm)
        if missile is not None and place_of(man.kit.arms, arm) == index:
            band = 0 if isinstance(arm, Weapon) else missile.band(arena.book.melee_range)
            shot = Shot(man, missile, foe, band, 0, -1.0, bonus_to_shots(arena.book, man))
            if SHOT.ways_to_reach(shot.kills_on):
                shots.append(shot)
            if foe.kit.bearing.horse is not None and SHOT.ways_to_reach(
                shot.at_the_horse().kills_on
            ):
                shots.append(shot.at_the_horse())
    return shots


def thrown_arm(shot: Shot) -> Arm:
    for weapon in shot.shooter.kit.weapons:
        if weapon.thrown is shot.missile:
            return weapon
    return shot.missile


def ready_weapon(arena: Arena, bout: Bout, man: Man, referee: Referee) -> None:
    """10.6. A man reached from the rear keeps what he had in hand. A14: one who has shot must draw."""
    kit = man.kit
    if man.bow_in_hand:
        man.kit = kit.holding(None)
        return
    if kit.has_no_choice() or kit.bearing.prone:
        return
    stances = kit.stances()
    if bout.helpless(man):
        stances = [] if kit.weapon is None else kit.stances_with(kit.weapon)
    if stances:
        stance = referee.choose(WeaponQuestion(READY, arena.book, bout, man, stances))
        if not stance.is_same_as(kit):
            take_stance(man, stance, READY, referee)
