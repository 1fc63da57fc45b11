"""Small drafts for the survey. The table is 900 mm square, and a foot base is 25 mm."""

from lonehand.files.house_rules.house import HouseRules
from lonehand.files.scenarios import made_whole, prepare_under
from lonehand.files.survey.survey import survey

OFFICER = "Q3 C2 sword, Leader, 60 points"
RIDER = "Q3 C2 sword, Leader, Mounted, 60 points"


def squad(name, *figures, **more):
    return {"name": name, "figures": list(figures) or [{"profile": OFFICER}], **more}


def man(name, x, y, profile=OFFICER):
    return {"name": name, "profile": profile, "at": [x, y]}


def draft(*terrain, squads=None, **more):
    squads = [squad("British"), squad("French")] if squads is None else squads
    table = {"width": 900, "depth": 900}
    return {"ruleset": "shako", "table": table, "terrain": list(terrain), "squads": squads, **more}


def line(*points, kind="river", width=20, **more):
    return {"kind": kind, "line": [list(point) for point in points], "width": width, **more}


def river_with_a_gap(gap):
    return line((0, 450), (390, 450)), line((410 + gap, 450), (900, 450))


def yard(door, name="the yard"):
    corners = (400, 400), (500, 400), (500, 500), (400, 500), (400, 410 + door)
    return line(*corners, kind="building", width=10, name=name)


def said(data, level="warning"):
    return [each.text for each in survey(data).findings if each.level == level]


def loaded(data, **settings):
    return prepare_under(
        "draft", *made_whole(data, HouseRules(data["ruleset"]), None), settings, False
    )
