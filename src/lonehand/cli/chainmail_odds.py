"""`lonehand odds chainmail`: a duel's exact odds, or one man against every weapon and armor."""

import json
from fractions import Fraction
from itertools import groupby

from lonehand.chainmail.arms import COLUMNS
from lonehand.chainmail.desk.reckon_duel import (
    NO_CHOICE,
    SPARES_AND_SHOTS,
    Meeting,
    best_and_others,
    blow_name,
    carry_more,
    needs,
    on_the_dice,
    round_name,
    who,
    why_first,
)
from lonehand.chainmail.desk.reckon_kits import write_duellist
from lonehand.chainmail.desk.reckon_riders import points
from lonehand.chainmail.duel import BEST
from lonehand.chainmail.duel_report import DuelReport, every_opponent
from lonehand.chainmail.events import AimedBlow, Blow, HorseBlow
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.cli.house_rules import list_house_rules, say_whose
from lonehand.cli.odds_flags import as_flags
from lonehand.cli.screen import Screen
from lonehand.core.chronicle import times
from lonehand.files.house_rules.reading import in_force
from lonehand.files.rulebooks import notes_of
from lonehand.files.text import in_file


def show_odds(
    attacker: str,
    defender: str | None,
    quarter: str,
    charge: bool,
    parry: str,
    above: str,
    aim: str,
    settings: dict[str, str],
    house_rules: str | None,
    as_json: bool,
) -> None:
    notes, house = notes_of("chainmail"), in_force("chainmail", house_rules)
    with in_file("--set"):
        book = Rulebook(house.tables(), notes.defaults() | house.options | notes.settings(settings))
    with as_flags():
        meeting = Meeting(book, quarter, charge, parry, above, aim)
        kit = meeting.kit("attacker", attacker)
        other = None if defender is None else meeting.kit("defender", defender)
    say_whose(house.ruleset, house_rules)
    list_house_rules(Screen(as_json), house)
    screen, how = Screen(), meeting.in_words([kit, other or kit])
    if other is None:
        rows = {
            weapon: [meeting.chances(kit, foe) if foe else None for foe in foes]
            for weapon, foes in every_opponent(book).items()
        }
        if as_json:
            print(json.dumps(chart_as_json(rows)))
        else:
            screen.say(f"Attacker: {write_duellist(kit)}\n{how}\n")
            show_chart(screen, rows)
        return
    duel = meeting.report(kit, other)
    if as_json:
        print(json.dumps(duel_as_json(duel)))
    else:
        screen.say(f"Attacker: {write_duellist(kit)}\nDefender: {write_duellist(other)}\n{how}\n")
        show_duel(screen, duel, meeting, (kit, other))


def result_as_json(attacker: Fraction, defender: Fraction) -> dict[str, object]:
    return {
        "attacker": str(attacker),
        "defender": str(defender),
        "neither": str(1 - attacker - defender),
    }


def blow_as_json(blow: Blow) -> dict[str, object]:
    by = blow_name(blow) if isinstance(blow, HorseBlow) else who(blow)
    aim = {"aim": blow.aim} if isinstance(blow, AimedBlow) else {}
    return {"by": by, "needs": needs(blow), **aim}


def duel_as_json(duel: DuelReport) -> dict[str, object]:
    rounds = [[blow_as_json(blow) for blow in blows] for _, blows in duel.rounds]
    choices = [
        {"by": each.who[4:], "when": each.when, "best": each.options[each.chosen]}
        | {"chances": dict(zip(each.options, map(str, each.chances), strict=True))}
        for each in duel.decisions
    ]
    return result_as_json(duel.attacker, duel.defender) | {"rounds": rounds, "choices": choices}


def show_duel(screen: Screen, duel: DuelReport, meeting: Meeting, kits: tuple[Kit, Kit]) -> None:
    results = {
        "Attacker wins": duel.attacker,
        "Defender wins": duel.defender,
        "Neither, ever": duel.neither,
    }
    for label, chance in results.items():
        screen.say(f"{label}  {float(chance):7.2%}  {chance}", "bold", indent=2)
    if carry_more(kits):
        screen.say(f"\n{SPARES_AND_SHOTS}")
    if duel.rounds:
        screen.say("\nOrder of blows while nobody parries, with the 2d6 needed:")
    for begins, blows in duel.rounds:
        name, why = round_name(duel, begins), why_first(begins)
        if all(kit.plain for kit in kits):
            screen.say(f"{name}: {', '.join(map(in_short, blows))}. {why}", indent=2, hang=4)
            continue
        screen.say(f"{name}. {why}", indent=2, hang=4)
        for line, alike in groupby(map(in_full, blows)):
            count = len(list(alike))
            screen.say(f"{line}, {times(count)}" if count > 1 else line, indent=4, hang=4)
    if counts := points(meeting, *kits):
        screen.say("\nWhat else counts:")
    for text, rule in counts:
        screen.say(f"{text} ({rule})", indent=2, hang=4)
    if meeting.parry == BEST or duel.decisions:
        screen.say(
            "\nBest play, with the chooser's chance of winning from that point:"
            if duel.decisions
            else f"\n{NO_CHOICE}"
        )
    for each in duel.decisions:
        best, others = best_and_others(each)
        screen.say(f"{each.who.capitalize()}, {each.when}: {best} (or {others}).", indent=2, hang=4)


def in_short(blow: Blow) -> str:
    terms = [f" ({each.value:+} {each.reason})" for each in blow.modifiers]
    return f"{who(blow)} {blow.needs}{''.join(terms)}"


def in_full(blow: Blow) -> str:
    terms = [f", {each.value:+} {each.reason}" for each in blow.modifiers]
    number = f"{blow.needs} against {blow.armor}{''.join(terms)}"
    return f"{blow_name(blow)}: {on_the_dice(needs(blow))} ({number})"


Chart = dict[str, list[tuple[Fraction, Fraction] | None]]


def chart_as_json(rows: Chart) -> list[dict[str, object]]:
    return [
        {"weapon": weapon, "armor": column, **result_as_json(*cell)}
        for weapon, cells in rows.items()
        for column, cell in zip(COLUMNS, cells, strict=True)
        if cell
    ]


def show_chart(screen: Screen, rows: Chart) -> None:
    screen.say("His chance of winning, by the defender's weapon and armor:")
    heads = [column.partition("_") for column in COLUMNS]
    screen.say(" " * 16 + "".join(f"{armor:>8}" for armor, _, _ in heads), "bold")
    screen.say(
        " " * 16 + "".join(f"{'+' + shield if shield else '':>8}" for _, _, shield in heads), "bold"
    )
    for weapon, cells in rows.items():
        screen.say(
            f"{weapon:<16}"
            + "".join(f"{float(cell[0]):8.1%}" if cell else f"{'-':>8}" for cell in cells)
        )
    screen.say("A dash: that weapon leaves no hand for a shield (A14).")
