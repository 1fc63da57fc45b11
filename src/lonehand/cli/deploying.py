"""Deploying at the prompt, where a scenario has zones of its own."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lonehand.core import names
from lonehand.core.errors import BadInput, Refused
from lonehand.core.ruleset import Figure, Menu
from lonehand.files.scenarios import Prepared
from lonehand.game.entries import Place
from lonehand.game.overrides import set_down
from lonehand.game.seating import DeployQuestion
from lonehand.game.session import Game

HINT = "a man's name and the place for his centre"


def has_own_zones(prepared: Prepared) -> bool:
    return any(not zone.rule for zone in prepared.scenario.zones())


def with_zones(menu: Menu, question: DeployQuestion, figures: Sequence[Figure]) -> Menu:
    notes = [
        f"{question.state.sides()[zone.side]}: between ({zone.left:.0f}, {zone.top:.0f}) and "
        f"({zone.right:.0f}, {zone.bottom:.0f})."
        for zone in question.own_zones()
    ]
    side = question.state.sides()[question.own_zones()[0].side]
    man = next(figure for figure in figures if figure.side == side)
    return replace(menu, notes=notes, hint=f"{HINT}, such as: {man.name} {man.x:.0f} {man.y:.0f}")


def deploy(game: Game, typed: str) -> None:
    words = re.sub(r"[(),]", " ", typed).split()
    if len(words) < 3 or not all(re.fullmatch(r"\d{1,6}(\.\d+)?", word) for word in words[-2:]):
        raise Refused(f"type {HINT}.")
    name = re.sub(r" (to|at)$", "", " ".join(words[:-2]))
    men = {man.name: man.id for man in game.prepared.ruleset.figures(game.view)}
    try:
        man = names.begun(name, men, "man")
    except BadInput as error:
        raise Refused(error.cause) from None
    set_down(game, "deploy", [Place(man, float(words[-2]), float(words[-1]))])
