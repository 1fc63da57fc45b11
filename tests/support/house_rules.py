"""House rules as a player types them."""

from lonehand.files.house_rules.reading import from_text, path_in_force

MUSKET = "[weapons.musket]\nbands = [5, 0, -2]\nreload = 1\n"


def typed(text, ruleset="shako"):
    return f'ruleset = "{ruleset}"\n{text}'


def house(text, ruleset="shako"):
    return from_text(typed(text, ruleset), "mine.toml")


def put_in_force(text, ruleset="shako"):
    path = path_in_force(ruleset)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(typed(text, ruleset), encoding="utf-8")
    return path
