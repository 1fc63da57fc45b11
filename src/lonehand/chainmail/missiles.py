"""Shooting (section 4, 10.7, A10 to A12)."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import ARQUEBUS, BANDS, BOW, THROWN
from lonehand.chainmail.events import AimedShot, DrawsCharge, HastyShot, Reloads, Shoots
from lonehand.chainmail.field import Movement, Shot
from lonehand.chainmail.horses import throw_rider
from lonehand.chainmail.men import NOBODY, OVER_HALF, STILL, Man
from lonehand.chainmail.rolls import CHARGERS_DRAWN, HASTY_SHOT, SHOT
from lonehand.core.events import Modifier
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

# The occasions for a shot.
FIRST: Final = "shot"
SECOND: Final = "second shot"
PASSING: Final = "pass-through shot"
SPLITTING: Final = "split-move shot"
AT_CONTACT: Final = "throw"
RULES: Final = {PASSING: "4.8", SPLITTING: "4.9"}


class ShotQuestion(Question[Shot | None]):
    """Which of these shots will he take? None holds his fire, unless he has sworn to shoot."""

    def __init__(self, occasion: str, arena: Arena, man: Man, shots: list[Shot]) -> None:
        super().__init__(occasion, man.id, man.side)
        self.arena = arena
        self.man = man
        self.shots = shots
        self.may_hold = not (occasion == FIRST and man.sworn_to_shoot)

    def options(self) -> list[Shot | None]:
        return [None, *self.shots] if self.may_hold else [*self.shots]

    def write(self, answer: Shot | None) -> str:
        if answer is None:
            return "hold"
        return f"{answer.missile.name} at #{answer.target.id}{' horse' if answer.at_horse else ''}"

    def episode(self) -> str:
        """A side's shots in a turn can be handed over together."""
        return f"shots of turn {self.arena.turn}" if self.arena.armies else ""


def can_shoot(man: Man) -> bool:
    """Is he ready for his first shot of the turn?"""
    return man.kit.missile is not None and not bar_to_shooting(man)


def bar_to_shooting(man: Man) -> str:
    """Why a man with a missile is not, in words that follow his name."""
    if not man.is_free():
        return "is in a melee (4.11)"
    if man.stunned > 0:
        return "is stunned (8.4)"
    if man.at_gate != NOBODY:
        return "is battering the gate (R27)"
    if not man.loaded:
        return "must reload (4.6)"
    if man.shots > 0:
        return "has shot this turn (4.6)"
    return "has charged this turn (4.6)" if man.charged else ""


def must_reload(man: Man) -> bool:
    return man.kit.missile is not None and not man.loaded


def has_second_shot(man: Man) -> bool:
    """4.6: a bowman who did not move, and (A12) was in no melee."""
    missile = man.kit.missile
    return (
        missile is not None
        and missile.rate == BOW
        and man.is_free()
        and man.moved == STILL
        and man.stunned == 0
        and man.shots < 2
        and not (man.fought or man.charged)
    )


def stays_put(arena: Arena, man: Man) -> bool:
    """He has stood, or may yet choose to: a man drawn by a shooter may not (10.7)."""
    if man.has_moved or man.share < 1.0:
        return man.moved == STILL
    return man.drawn_to == NOBODY or not arena.men[man.drawn_to].is_free()


def pass_through(arena: Arena, movement: Movement, referee: Referee) -> None:
    """4.8: one who stays put may shoot at an enemy halfway through his move. It kills at once."""
    for man in arena.men:
        if not can_shoot(man) or not stays_put(arena, man):
            continue
        if movement.held_up(man) or not movement.may_pass_by(man):
            continue
        passers = [other for other in movement.halfway() if other.side != man.side]
        shots = arena.field.line_up(man, passers, True, referee) if passers else []
        if shots:
            movement.show(referee)
        shot = aim(arena, man, shots, PASSING, referee)
        if shot is not None:
            man.has_moved = True
            referee.acts(shot.target.id)  # He may never arrive.
            if shoot(arena, shot, PASSING, referee):
                bring_down(arena, shot, referee)
            if not is_about_to_fight(arena, man, movement):
                draw_charge(arena, shot, referee)


def shoot_in_a_split_move(arena: Arena, man: Man, referee: Referee) -> None:
    """4.9. It kills at once (1.6)."""
    targets = targets_of(arena, man)
    shots = arena.field.line_up(man, targets, True, referee) if targets else []
    shot = aim(arena, man, shots, SPLITTING, referee)
    if shot is not None:
        if shoot(arena, shot, SPLITTING, referee):
            bring_down(arena, shot, referee)
        draw_charge(arena, shot, referee)


def targets_of(arena: Arena, man: Man) -> list[Man]:
    """4.11: nobody shoots into a melee."""
    near = arena.field.in_range(man, arena.men)
    return [other for other in near if other.is_free() and other.side != man.side]


def bring_down(arena: Arena, shot: Shot, referee: Referee) -> None:
    """The shot has killed its man, or his horse (A16)."""
    target = shot.target
    if not shot.at_horse:
        arena.fall(target, shot.shooter, shot.missile, referee)
    elif target.kit.bearing.horse is not None:
        throw_rider(arena.book, target, True, referee)
        target.charged, target.has_moved = False, True
        arena.field.remount(target)
        if target.laid_down and not target.fighting:
            arena.drop(target, list(target.laid_down))
            target.laid_down = ()


def is_about_to_fight(arena: Arena, man: Man, movement: Movement) -> bool:
    """Then he draws nobody (10.7). But the player's own shooter may yet bring the charger down."""
    return movement.will_engage(man) and not any(
        other.reports and can_shoot(other) for other in arena.men[man.id + 1 :]
    )


def missile_fire(arena: Arena, occasion: str, referee: Referee) -> None:
    """1.6: the shots of one step land together, so a man who is killed in it still shoots."""
    first = occasion == FIRST
    shots: list[Shot] = []
    for man in arena.men:
        if not (can_shoot(man) if first else has_second_shot(man)):
            continue
        targets = targets_of(arena, man)
        lines = arena.field.line_up(man, targets, False, referee) if targets else []
        shot = aim(arena, man, lines, occasion, referee)
        if shot is not None:
            shots.append(shot)
    referee.reveal()
    if shots:
        loose_together(arena, shots, occasion, referee)


def loose_together(arena: Arena, shots: list[Shot], occasion: str, referee: Referee) -> None:
    loosed = [shot for shot in shots if in_time(arena, shot, referee)]
    hits = [shot for shot in loosed if shoot(arena, shot, occasion, referee)]
    for shot in [hit for hit in hits if not hit.at_horse] + [hit for hit in hits if hit.at_horse]:
        if shot.target.alive:
            bring_down(arena, shot, referee)
    for shot in loosed:
        draw_charge(arena, shot, referee)


def aim(arena: Arena, man: Man, shots: list[Shot], occasion: str, referee: Referee) -> Shot | None:
    if not shots:
        return None
    if man.reports:
        return shots[0]  # The player lined up the one that he wants.
    question = ShotQuestion(occasion, arena, man, shots)
    question.secret = occasion in (FIRST, SECOND)
    return referee.choose(question)


def in_time(arena: Arena, shot: Shot, referee: Referee) -> bool:
    """4.6 and A10: after more than half a move he shoots only if he beats his target's die."""
    if not is_hasty(shot.shooter):
        return True
    arena.loosing = shot
    own = referee.roll(HASTY_SHOT, shot.shooter.id)
    other = referee.roll(HASTY_SHOT, shot.target.id)
    shoots = beats(own, other)
    if referee.listening:
        referee.tell(HastyShot(shot.shooter.id, shot.target.id, [own, other], shoots, rule="A10"))
    return shoots


def is_hasty(man: Man) -> bool:
    return man.moved == OVER_HALF


def beats(own: int, other: int) -> bool:
    """A10: a tie fails."""
    return own > other


def shoot(arena: Arena, shot: Shot, occasion: str, referee: Referee) -> bool:
    """Loose the missile, with all that follows for the shooter. Returns whether it kills."""
    man, missile = shot.shooter, shot.missile
    arena.field.aim_at(man, shot.target)
    kills = roll_to_kill(arena, shot, occasion, referee)
    man.loaded = not missile.slow
    if missile.rate == THROWN:
        man.kit = man.kit.without(missile)
        arena.drop(shot.target, [missile])
    else:
        man.bow_in_hand = True
    return kills


def roll_to_kill(arena: Arena, shot: Shot, occasion: str, referee: Referee) -> bool:
    """4.1: 2d6, less cover, against the table's number."""
    referee.fights(shot.shooter.id)
    shot.shooter.shots += 1
    arena.last_threat = arena.turn
    arena.loosing = shot
    dice = referee.roll(SHOT, shot.shooter.id, (shot.kills_on,))
    kills = dice >= shot.kills_on
    if referee.listening:
        referee.tell(as_told(shot, occasion, referee.faces, dice))
    return kills


def as_told(shot: Shot, occasion: str, faces: list[int], dice: int) -> Shoots:
    man, target, weapon = shot.shooter.id, shot.target.id, shot.missile.name
    distance = None if shot.distance < 0.0 else shot.distance
    total, kills = dice + shot.cover + shot.bonus, dice >= shot.kills_on
    rule = "4.4" if shot.missile.rate == THROWN else RULES.get(occasion, "4.1")
    if not (shot.at_horse or shot.indirect):
        return Shoots(
            man, target, weapon, occasion, distance, BANDS[shot.band], protection_of(shot),
            shot.number, faces, modifiers_to(shot), total, kills, rule=rule,
        )  # fmt: skip
    return AimedShot(
        man, target, weapon, occasion, distance, BANDS[shot.band], protection_of(shot),
        shot.number, faces, modifiers_to(shot), total, kills, shot.at_horse, shot.indirect,
        rule="4.12" if shot.indirect else "4.4" if rule == "4.4" else "8.5",
    )  # fmt: skip


def protection_of(shot: Shot) -> str:
    horse = shot.target.kit.bearing.horse
    return (
        horse.protection() if shot.at_horse and horse is not None else shot.target.kit.protection()
    )


def modifiers_to(shot: Shot) -> list[Modifier]:
    modifiers = [Modifier(shot.cover, "cover", "10.8")] if shot.cover else []
    return modifiers + ([Modifier(shot.bonus, "leader", "8.6")] if shot.bonus else [])


def draw_charge(arena: Arena, shot: Shot, referee: Referee) -> None:
    """10.7: the closest one to three opponents within his range will come for him."""
    shooter = shot.shooter
    if (
        not arena.book.shooter_draws_charge
        or shooter.shots > 1
        or not shooter.alive
        or arena.standing < 2
    ):
        return
    count = referee.roll(CHARGERS_DRAWN, shooter.id)
    chargers = [
        man
        for man in arena.field.closest_in_range(shot, count, referee)
        if man.drawn_to in (NOBODY, shooter.id) or not arena.men[man.drawn_to].is_free()
    ]
    for man in chargers:
        man.drawn_to = shooter.id
    if referee.listening:
        referee.tell(DrawsCharge(shooter.id, [count], [man.id for man in chargers], rule="10.7"))


def reload(arena: Arena, referee: Referee) -> None:
    for man in arena.men:
        missile = man.kit.missile
        if missile is not None and can_reload(man):
            man.loaded = True
            if referee.listening:
                referee.tell(Reloads(man.id, missile.name, rule="4.6"))


def can_reload(man: Man) -> bool:
    """4.6: a heavy crossbow needs half a move to spare; an arquebus shoots every other turn."""
    missile = man.kit.missile
    if missile is None or man.loaded or not man.is_free() or man.shots > 0 or man.stunned > 0:
        return False
    return missile.rate == ARQUEBUS or (man.moved != OVER_HALF and not man.charged)
