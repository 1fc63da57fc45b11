"""From the Simulate page's form to the set-ups that it asks for.

Placing many men takes seconds. Nothing here is shared with a game, so it can be done on another thread.
"""

from typing import Any

from lonehand.analysis.setups import AS_WRITTEN, Setup
from lonehand.analysis.variants.changes import vary
from lonehand.analysis.variants.suggestions import suggestions
from lonehand.core.errors import BadInput
from lonehand.game.kinds import kinds_of_player, players_offered
from lonehand.web.simulation_bodies import MOST_GAMES, MOST_VARIANTS, Planned
from lonehand.web.start_routes import as_requested, card_of, named


def base_of(planned: Planned) -> Setup:
    try:
        prepared = named(planned.scenario, planned.options, list(planned.rosters.items()))
    except BadInput as error:
        raise as_requested(error) from None
    return Setup(AS_WRITTEN, prepared, planned.players)


def variant_of(base: Setup, texts: list[str], number: int) -> Setup:
    text = texts[number].strip()
    try:
        if text in (each.strip() for each in texts[:number]):
            raise BadInput("this variant is already in the list.")
        return vary(base, text, files=False)
    except BadInput as error:
        raise BadInput(error.cause, ("variants", number)) from None


def setups_of(planned: Planned) -> list[Setup]:
    base, texts = base_of(planned), planned.variants
    return [base, *(variant_of(base, texts, number) for number in range(len(texts)))]


def problems_of(planned: Planned) -> list[str]:
    """What is wrong with each variant. It is empty for a good one."""
    base, problems = base_of(planned), [""] * len(planned.variants)
    for number in range(len(problems)):
        try:
            variant_of(base, planned.variants, number)
        except BadInput as error:
            problems[number] = error.cause
    return problems


def suggestions_for(planned: Planned) -> list[str]:
    return suggestions(base_of(planned))


def form_of(planned: Planned) -> dict[str, Any]:
    prepared = base_of(planned).prepared
    return card_of(prepared) | {
        "players": kinds_of_player(prepared.ruleset, human=False),
        "players_offered": players_offered(prepared.ruleset, human=False),
        "options": prepared.notes.options,
        "values": prepared.options,
        "most_games": MOST_GAMES,
        "most_variants": MOST_VARIANTS,
    }
