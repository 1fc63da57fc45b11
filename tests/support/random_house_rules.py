"""Seeded house rules that nobody would play by, and a short evening under them."""

import random
from contextlib import suppress

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.files.house_rules.description import forms_of, put
from lonehand.files.house_rules.reading import from_data, from_text, laid_over
from lonehand.files.house_rules.writing import as_data, exported
from lonehand.game.replay import check
from lonehand.game.session import Game
from lonehand.render import sheet
from lonehand.web.panels import ask_of

from support.arenas import answer_at_random

JUNK = [-1, 0, 10**30, 0.5, float("nan"), True, "", "musket", "Q4", [], [[]], [99], {}, {"x": 1}]
NAMES = ["war hammer", "Zeal", "4", "shield", "Q4", "and", "6.1", "rifleman", "two swords", "Élite"]
TEXTS = {
    "weapon": ["mace", "pike", "lance", "longbow"],
    "on_foot": ["peasant", "swiss", "knight"],
    "is": ["Q2 C9 rifle, Mounted, Leader", "Q6 C0", "Q4 C2 Zeal", "drummer, Fear", "Zeal"],
    "also": NAMES,
    "armor": ["plate", "shield", "leather, shield"],
    "arms": ["pike", "longbow", "unarmed", "war hammer", "javelin, two daggers"],
    "weapons": ["longbow", "shield", "javelin", "pike", "plate"],
    "leave": ["archer", "clerks"],
    "names": ["Al", "Bo", "all", "Al 2"],
}
PLAYED = {"shako": ["dragoon-at-the-wood", "patrol", "outpost"], "chainmail": ["duel", "arena"]}


def random_value(slot, name, chance):
    """Most often at an end of its range."""

    def number():
        least, most = slot.range
        between = chance.uniform(least, most)
        return chance.choice([least, most, between if slot.kind == "number" else round(between)])

    def cell():
        return ", ".join(chance.choices(slot.choices, k=chance.randint(1, 4)))

    def count():
        return chance.randint(slot.count[0], min(slot.count[1], max(slot.count[0], 4)))

    return {
        "whole": number,
        "number": number,
        "switch": lambda: chance.random() < 0.5,
        "choice": lambda: chance.choice(slot.choices),
        "wholes": lambda: [number() for _ in range(count())],
        "grid": lambda: [[cell() for _ in slot.columns] for _ in slot.rows],
        "text": lambda: chance.choice(TEXTS[name]),
        "texts": lambda: chance.choices(TEXTS[name], k=count()),
    }[slot.kind]()


def random_change(ruleset, chance):
    form = chance.choice(forms_of(ruleset))
    row, data = chance.choice(form.offered()), {}
    if form.adds and chance.random() < 0.2:
        row, like = chance.choice(NAMES), row
        put(data, (*form.path, row, "like"), like)
    slot = chance.choice(form.slots(row))
    path = (*form.path, row, *slot.keys)
    junk = chance.random() < 0.15
    put(data, path, chance.choice(JUNK) if junk else random_value(slot, path[-1], chance))
    return data


def random_house_rules(ruleset, chance, changes):
    """Each change is either refused or added to the rest."""
    house = from_data(ruleset, {})
    for _ in range(changes):
        with suppress(BadInput):
            house = laid_over(house, random_change(ruleset, chance))
    return house


def prepared_under(house, name, asked=False):
    data = scenarios.built_in()[name]
    return scenarios.prepare_under(name, data, house, {"stalemate_turns": 3}, asked)


def work_out_odds(house, chance):
    notes = house.notes()
    slate = catalog.ruleset(house.ruleset).reckoner.open(house.tables(), notes, notes.defaults())
    for form in slate.calculators():
        values = {
            each.name: chance.choice(each.choices).value if each.choices else each.default
            for each in form.fields
        }
        with suppress(BadInput):  # Such as a shot with a musket that no longer shoots.
            chart = slate.reckon(form.name, values).chart
            if chart:
                chance.choice(chart.cells)()


def an_evening(ruleset, seed, changes, questions):
    """Returns whether the scenario could be played: big bases, say, may not fit its table."""
    chance = random.Random(seed)
    house = random_house_rules(ruleset, chance, changes)
    assert from_text(exported(house), "export") == from_data(ruleset, as_data(house)) == house
    work_out_odds(house, chance)
    try:
        prepared = prepared_under(house, chance.choice(PLAYED[ruleset]))
    except BadInput:
        return False
    game = Game.new(prepared, seed, {prepared.scenario.start(0).sides()[0]: "human"})
    game.run()
    for _ in range(questions):
        if game.question:
            ask_of(game)
            answer_at_random(game, chance)
    check(game.record)
    assert "House rules" in sheet.as_html(sheet.of_game(game))
    return True
