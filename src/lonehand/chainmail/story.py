"""The halt (10.9): the champion's story, and the tree of who killed whom."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import Missile
from lonehand.chainmail.events import Halt
from lonehand.chainmail.men import NOBODY, Deed, Man
from lonehand.core.wording import a, things


def story(arena: Arena, halt: Halt) -> str:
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


def told(arena: Arena, deed: Deed) -> str:
    if deed.other == NOBODY:
        return f"  Turn {deed.turn}: he took {things([arm.name for arm in deed.arms])}."
    other = arena.men[deed.other]
    verb = "brought down" if deed.arms and isinstance(deed.arms[0], Missile) else "beat"
    weapon = f" with {a(deed.arms[0].name)}" if deed.arms else ""
    return f"  Turn {deed.turn}: he {verb} {other.name} ({other.troop.name}){weapon}."


def tree(arena: Arena) -> list[str]:
    """The living are its roots. Men who shot each other dead have none, so the last to fall is one."""
    kills = [deed for deed in arena.deeds if deed.other != NOBODY]
    lines: list[str] = []
    shown: set[int] = set()

    def branch(man: Man, indent: str) -> None:
        own = [deed for deed in kills if deed.man == man.id]
        for deed in own:
            victim, last = arena.men[deed.other], deed is own[-1]
            how = "".join(f"{arm.name}, " for arm in deed.arms)
            lines.append(f"{indent}{'`-' if last else '|-'} {victim.name} ({how}turn {deed.turn})")
            if victim.id not in shown:
                shown.add(victim.id)
                branch(victim, indent + ("   " if last else "|  "))

    roots = [man for man in arena.men if man.alive] + [
        arena.men[deed.man] for deed in reversed(kills)
    ]
    for man in roots:
        if man.id not in shown:
            shown.add(man.id)
            lines.append(f"  {man.name}")
            branch(man, "  ")
    return lines
