"""What a move is for."""

from typing import Final

from lonehand.core.wording import listed
from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.plans import Plan, Planner
from lonehand.players.tactician.squad.posts import Post
from lonehand.players.tactician.squad.stakes import REACHING, Errand

WORTH_SAYING: Final = 0.01

# The kinds of purpose. A melee is SCREENING when it keeps him from being shot at.
SAFETY: Final = "safety"
SCREENING: Final = "screen"
ON_ERRAND: Final = "errand"
CLOSING: Final = "close"
ENGAGING: Final = "engage"
FORMING: Final = "form"
PREPARING: Final = "prepare"


class Purpose:
    def __init__(self, kind: str, gain: float, words: str) -> None:
        self.kind = kind
        self.gain = gain
        self.words = words


def safety(seen: Appraisal, here: Post, there: Post) -> str:
    if here.foes and not there.foes:
        return "to get out of a bad fight"
    if there.foes:
        return "to be where nobody can shoot at him"
    if here.worst is None:
        return "to keep out of harm's way"
    enemy, land = here.worst, seen.board.land
    if land.sees(here.spot, enemy.spot) and not land.sees(there.spot, enemy.spot):
        return f"to get out of {enemy.man.name}'s sight"
    patch = land.cover(there.spot, enemy.spot)
    if patch is not None and land.cover(here.spot, enemy.spot) is None:
        return f"to take cover at {patch.name}"
    if there.spot.gap_to(enemy.spot) > here.spot.gap_to(enemy.spot):
        return f"to keep his distance from {enemy.man.name}"
    return "to be less exposed"


def errand_words(errand: Errand | None, there: Post) -> str:
    """A charge can hold a place or stop a man, but it only gains ground for any other errand."""
    if errand is None:
        return ""
    if there.foes and errand.kind == REACHING:
        return f"to get nearer {errand.place.name}"
    charged = [foe.man.id for foe in there.foes] == [errand.quarry]
    return "to stop him" if charged else errand.purpose


def purposes(planner: Planner, plan: Plan) -> list[Purpose]:
    """The one or two things that the move gains most."""
    here, there = planner.idle().post, plan.post
    every = gains(planner, plan)
    order = sorted([(-each.gain, each.words, at) for at, each in enumerate(every)])
    best = [every[at] for _, _, at in order[:2] if every[at].gain > 0.0]
    if there.brink > here.brink and (not best or best[0].gain < WORTH_SAYING):
        return [Purpose(SAFETY, there.brink - here.brink, "to get clear of the table's edge")]
    return [each for each in best if each is best[0] or each.gain > WORTH_SAYING]


def gains(planner: Planner, plan: Plan) -> list[Purpose]:
    seen, scout, here, there = planner.seen, planner.scout, planner.idle().post, plan.post
    leads, names = planner.me.man.leads, listed([foe.man.name for foe in there.foes])
    helps = any(foe.man.foes for foe in there.foes)
    safer = SCREENING if there.foes else SAFETY
    engage = f"to gang up on {names}" if helps else f"to pin {names}"
    command = "to keep his men in command" if leads else "to be in his Leader's command"
    found = [
        Purpose(safer, here.danger - there.danger, safety(seen, here, there)),
        Purpose(ON_ERRAND, there.errand - here.errand, errand_words(scout.errand, there)),
        Purpose(CLOSING, there.advance - here.advance, "to close with the enemy"),
        Purpose(FORMING, there.rank - here.rank, "to stand in the ranks"),
        Purpose(ENGAGING, there.melee - here.melee, engage),
        Purpose(FORMING, there.command - here.command, command),
    ]
    if plan.deed is None and not there.foes:
        attack = "shot" if there.next_shot > there.next_blow else "charge"
        gain = max(there.next_shot, there.next_blow) - max(here.next_shot, here.next_blow)
        found.append(Purpose(PREPARING, gain, f"to be placed for a {attack} next turn"))
    return found
