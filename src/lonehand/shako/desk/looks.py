"""What shows on a figure's base."""

from lonehand.core.desk import Look
from lonehand.shako.battle import ACTIVATIONS, Battle
from lonehand.shako.command import led
from lonehand.shako.field import UNASKED
from lonehand.shako.profiles import Profile
from lonehand.shako.soldiers import Soldier


def looks_of(battle: Battle) -> list[Look]:
    squads = [squad.men for squad in battle.squads if squad.men and battle.field.knows_places]
    in_command = {man.id for men in squads for man in led(battle, men, UNASKED)}
    return [look_of(battle, man, man.id in in_command) for man in battle.men]


def look_of(battle: Battle, man: Soldier, in_command: bool) -> Look:
    profile = man.profile
    his_turn = man.side == battle.side and battle.phase == ACTIVATIONS and not battle.over
    acting = any(act.man is man for act in battle.acting)
    marks = offices(profile, man.leads) | {
        "fallen": man.fallen,
        "empty": man.owed > 0 and not battle.squads[man.side].reports,
        "acted": man.activated and his_turn and not acting,
        "in command": in_command,
        "engaged": bool(man.foes),
        "carrying": battle.mission is not None and bool(battle.mission.carried_by(man.id)),
    }
    return look_with(profile, marks if man.in_play else {})


def look_before_play(man: Soldier) -> Look:
    return look_with(man.profile, offices(man.profile, man.profile.leader))


def offices(profile: Profile, leads: bool) -> dict[str, bool]:
    return {
        "leader": leads,
        "nco": profile.nco and not leads,
        "flag": profile.flag_bearer,
        "musician": profile.musician,
    }


def look_with(profile: Profile, marks: dict[str, bool]) -> Look:
    weapons = sorted(profile.weapons, key=lambda each: (each is not profile.firearm, each.range))
    held, slung, *_ = [*[weapon.name for weapon in weapons], "", ""]
    shown = tuple(mark for mark, holds in marks.items() if holds)
    return Look(held, slung, "cuirass" if profile.cuirass else "", False, profile.mounted, shown)
