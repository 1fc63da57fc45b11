"""Figures as a player enters them for a real table, and as their cards are printed."""

from typing import Any

from lonehand.core.aide import Entrant, FigureCard, squads_of
from lonehand.core.errors import at
from lonehand.core.squads import check_name
from lonehand.core.wording import counted
from lonehand.shako.battle import Battle
from lonehand.shako.profile_text import on_his_card, read_profile, write_profile
from lonehand.shako.rulebook import Rulebook, total_of
from lonehand.shako.soldiers import Soldier


def entrants_of(battle: Battle) -> list[Entrant]:
    """A ready-made profile goes by its name, where that is of his own nation."""
    book, sides = battle.book, battle.sides()
    ready = {
        (name.partition(" ")[0], write_profile(read_profile(book, name))): name
        for name in reversed(book.tables["profiles"]["figures"])
    }
    cards = [(sides[man.side], write_profile(man.profile)) for man in battle.men]
    return [
        Entrant(man.name, ready.get(card, card[1]), card[0])
        for man, card in zip(battle.men, cards, strict=True)
    ]


def any_rulebook(tables: dict[str, Any]) -> Rulebook:
    """No option changes whether a profile can be read."""
    scale = next(iter(tables["scales"]))
    return Rulebook(tables, {"scale": scale, "move_adds_base": False, "stalemate_turns": 0})


def as_written(tables: dict[str, Any], entrants: list[Entrant]) -> list[dict[str, Any]]:
    book = any_rulebook(tables)
    men: list[Soldier] = []
    for number, entrant in enumerate(entrants):
        with at(number):
            check_name(entrant.label, [man.name for man in men])
            men.append(Soldier(number, entrant.label, 0, read_profile(book, entrant.profile)))
    return squads_of(entrants, [{"name": e.label.strip(), "profile": e.profile} for e in entrants])


def figure_card(battle: Battle, man: Soldier) -> FigureCard:
    book, profile, firearm = battle.book, man.profile, man.profile.firearm
    broken = profile.broken_move
    slowed = counted(book.crawl_cost, "action") if broken is None else broken.words
    lines = [
        on_his_card(profile),
        f"Moves {profile.move.words}; in broken ground, {slowed}.",
        f"Hand-to-hand {total_of(profile.hand_to_hand):+}, weapon rank {profile.weapon_rank}.",
    ]
    card = FigureCard(man.name, battle.squads[man.side].name, lines, ["Acted", "Down", "Out"])
    if firearm is not None:
        reaches = [book.sticks(n + 1, firearm.band.stick).words for n in range(len(firearm.bands))]
        adds = [f"{total_of([*profile.shooting, band]):+}" for band in firearm.bands]
        card.rows = [[firearm.name.capitalize(), *reaches], ["Adds in all", *adds]]
        if firearm.reload:
            card.lines.append(f"Reloads in {counted(firearm.reload, 'action')}.")
            card.boxes.insert(0, "Empty")
    return card
