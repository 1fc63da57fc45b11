"""What changed tables must satisfy, beyond the range of each cell."""

from lonehand.chainmail.armory import Armory, spellings, title
from lonehand.chainmail.kit_text import WORDS, read_items
from lonehand.chainmail.muster import usual_kits
from lonehand.core import names
from lonehand.core.changes import is_changed
from lonehand.core.errors import BadInput, at
from lonehand.core.ruleset import Tables


def check_tables(tables: Tables) -> None:
    armory = Armory(tables)
    check_names(tables, armory)
    for key in tables["troop"]:
        with at("troop", key):
            troop = armory.troop(key)
            if key != "peasant" and names.plain(key) in map(names.plain, armory.leavers):
                raise BadInput(f'the muster has "{troop.name}" among those who leave.')
            with at("arms"):
                if not usual_kits(armory, troop):
                    raise BadInput("none of these leaves a hand for the shield in his armor.")
    with at("muster", "names"):
        for number, name in enumerate(armory.spare_names):
            names.check_new(f"{name} 99", [])
            if names.plain(name)[-1:].isdigit():
                raise BadInput(f'"{name}" ends in a digit, as the names do when they run out.')
            names.check_new(name, armory.spare_names[:number])


def check_names(tables: Tables, armory: Armory) -> None:
    """A kit is read word by word, so each name must come out of one as itself."""
    rows = [(t, key, row) for t in ("melee", "missile", "armor") for key, row in tables[t].items()]
    for table, key, row in rows:
        others = ["shield", "javelin", *WORDS, *(horse.name for horse in armory.horses)] + [
            name for _, its, other in rows if other is not row for name in spellings(its, other)
        ]
        for name in spellings(key, row) if is_changed(tables, table, key) else []:
            with at(table, key):
                found = [arm.name for arm in read_items(armory, name).arms]
                if found != [title(key, row)] or names.plain(name) in map(names.plain, others):
                    raise BadInput(f'in a kit, "{name}" would mean something else.')
