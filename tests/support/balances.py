"""Small scenarios with a known lopsided force, and rows with chosen figures."""

from lonehand.analysis.balance.evidence import Evidence
from lonehand.analysis.balance.lineups import Panel
from lonehand.analysis.balance.matches import shares_of
from lonehand.analysis.balance.results import Row

from support.simulations import setups

DUEL = """# For club night.
ruleset = "chainmail"
title = "<b>Unfair</b>"
table = { width = 12, depth = 12 }

[[men]]
name = "Rich"
troop = "heavy foot"
kit = "sword, plate" # He would insist.
at = [4, 6]

# The poor relation.
[[men]]
name = "Poor"
troop = "heavy foot"
kit = "sword, no armor"
at = [8, 6]
"""

SQUADS = """ruleset = "shako"
table = { width = 600, depth = 600 }

[[squads]] # The many.
name = "Red"
edge = "bottom"

[[squads.figures]]
name = "Lt Ash"
profile = "Q3 C2 sword, Leader, 60 points"
at = [300, 560]

[[squads.figures]]
# Painted last winter.
names = ["Abel", "Brown", "Cole"] # Cole's bayonet is "#1" to mend.
profile = "Q4 C2 musket, 26 points"
at = [300, 520]

[[squads.figures]]
name = "Dunn"
profile = "Q3 C3 musket, 50 points"
at = [400, 520]

# The few.
[[squads]]
name = "Blue"
edge = "top"
figures = [
  { name = "Lt Roy", profile = "Q3 C2 sword, Leader, 60 points" }, # On foot.
  { count = 2, profile = "Q4 C2 musket, 26 points" }, # Unnamed.
]
"""
THIRD = '\n[[squads]]\nname = "Green"\nedge = "left"\nfigures = [{ profile = "Q4 C2 musket" }]\n'
HOLD = (
    '\n[[objectives]]\nkind = "hold"\nname = "the well"\nat = [300, 300]\nradius = 290\nturns = 1\n'
)


def written(folder, text, **options):
    path = folder / "mine.toml"
    path.write_text(text)
    return setups(str(path), **options)[0]


def row(part, label, *wins, players=None, draws=0, by_objective=0, sides=("Red", "Blue", "Green")):
    wins = dict(zip(sides, wins, strict=False))
    players = dict.fromkeys(wins, label) | (players or {})
    games = sum(wins.values()) + draws
    return Row(
        part,
        label,
        "",
        players,
        0,
        games,
        wins,
        draws,
        0,
        0,
        shares_of(wins),
        by_objective,
        0,
        None,
    )


def evidence(setup, *rows):
    """Its bots are those that have a row as written."""
    bots = [each.label for each in rows if each.part == "written"]
    return Evidence(Panel(setup, bots), list(rows))
