"""Rosters, reduced to what a test compares."""

from collections import Counter
from functools import cache

from lonehand.files.house_rules.house import HouseRules
from lonehand.files.rosters.reading import read_roster


class Ours(HouseRules):
    """The tables are read once, for the sake of the property tests."""

    @cache  # noqa: B019
    def tables(self):
        return super().tables()

    __hash__ = object.__hash__


HOUSES = {game: Ours(game) for game in ("shako", "chainmail")}


def read(text, game="shako"):
    return read_roster(text, house=HOUSES[game])


def profiles(roster):
    """Such as "2 Q4 C2 musket, 26 points | 1 Q3 C2 Leader"."""
    counts = Counter(man.profile for man in roster.men())
    return " | ".join(f"{count} {profile}" for profile, count in counts.items())


def everything(roster):
    return [
        (squad.name, [(man.name, man.profile, man.points) for man in squad.men])
        for squad in roster.squads
    ]


def answered(roster, label):
    """The roster's text, once its first question has had that answer."""
    question, lines = roster.questions()[0], roster.text.split("\n")
    lines[question.number - 1] = next(fix.text for fix in question.fixes if fix.label == label)
    return "\n".join(lines)
