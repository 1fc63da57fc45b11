"""The halt (10.9): the champion's story and the tree of who killed whom, or each side's losses."""

from collections import Counter

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import Missile
from lonehand.chainmail.events import Halt
from lonehand.chainmail.men import FLED, MARCHED_OFF, NOBODY, Deed
from lonehand.core.chronicle import Branch, kill_tree
from lonehand.core.wording import a, listed, things


def story(arena: Arena, halt: Halt) -> str:
    if arena.armies:
        sides = [reckoning(arena, side, halt) for side in range(len(arena.armies))]
        return "\n".join([f"The battle ends in turn {arena.turn}.", *sides])
    lines = ["Halt!"]
    if halt.champion is not None:
        champion = arena.men[halt.champion]
        how = "stands alone" if arena.standing == 1 else f"wins ({arena.reason})"
        lines.append(f"{champion.name}, {champion.troop.name}, {how} after turn {arena.turn}.")
        deeds = [told(arena, deed) for deed in arena.deeds if deed.man == champion.id]
        lines += deeds or ["  He killed nobody: the others saw to that."]
        lines.append(f'For a roster: troop = "{halt.troop}", kit = "{halt.kit}"')
    if halt.kills:
        lines += ["Who killed whom:", *tree(arena)]
    return "\n".join(lines)


def reckoning(arena: Arena, side: int, halt: Halt) -> str:
    men = arena.all_of(side)
    fates = Counter("on the field" if man.alive else man.left or "dead" for man in men)
    if (
        halt.rule == "O4" and side == arena.winner
    ):  # The game ends as the last of them reaches the edge.
        fates.update({"on the field": -1, MARCHED_OFF: 1})
    said = [
        f"{fates[fate]} {fate}"
        for fate in ("on the field", MARCHED_OFF, FLED, "dead")
        if fates[fate]
    ]
    kills = Counter(
        d.man for d in arena.deeds if d.other != NOBODY and arena.men[d.man].side == side
    )
    most = max(kills.values(), default=0)
    best = listed([arena.men[man].name for man, count in kills.items() if count == most])
    deadliest = f" Most kills: {best} ({most})." if most > 1 else ""
    return f"  {arena.armies[side].name}, of {len(men)}: {listed(said)}.{deadliest}"


def told(arena: Arena, deed: Deed) -> str:
    if deed.other == NOBODY:
        return f"  Turn {deed.turn}: he took {things([arm.name for arm in deed.arms])}."
    other = arena.men[deed.other]
    verb = "brought down" if deed.arms and isinstance(deed.arms[0], Missile) else "beat"
    weapon = f" with {a(deed.arms[0].name)}" if deed.arms else ""
    return f"  Turn {deed.turn}: he {verb} {other.name} ({other.troop.name}){weapon}."


def tree(arena: Arena) -> list[str]:
    kills = [deed for deed in arena.deeds if deed.other != NOBODY]
    living = [man.id for man in arena.men if man.alive]
    lines: list[str] = []

    def draw(branch: Branch, indent: str) -> None:
        for victim in branch.victims:
            assert victim.kill is not None
            deed, last = kills[victim.kill], victim is branch.victims[-1]
            name, how = arena.men[deed.other].name, "".join(f"{arm.name}, " for arm in deed.arms)
            lines.append(f"{indent}{'`-' if last else '|-'} {name} ({how}turn {deed.turn})")
            draw(victim, indent + ("   " if last else "|  "))

    for root in kill_tree(living, [(deed.man, deed.other) for deed in kills]):
        lines.append(f"  {arena.men[root.figure].name}")
        draw(root, "  ")
    return lines
