"""The parts of a report that are lists: the forces, the kills, and how the game was played."""

from dataclasses import dataclass
from itertools import groupby

from lonehand.core.chronicle import Branch, Loss, kill_tree, sentence, times
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Figure
from lonehand.core.wording import comma_for, counted, listed
from lonehand.game.record import Record
from lonehand.render.report.annals import Annals

FIGHTS_ONLY = "The player moved every man, and Lonehand settled their fights."
AT_A_REAL_TABLE = (
    "It was played on a real table, so no position is known, nor any roll that was not entered."
)


@dataclass
class Twig:
    """A man in the tree of kills, and how he was lost."""

    figure: Figure
    loss: Loss | None
    victims: list["Twig"]


def tree_of(figures: list[Figure], losses: list[Loss]) -> list[Twig]:
    kills = [loss for loss in losses if loss.by is not None]

    def twig(branch: Branch) -> Twig:
        loss = None if branch.kill is None else kills[branch.kill]
        return Twig(figures[branch.figure], loss, [twig(each) for each in branch.victims])

    pairs = [(loss.by, loss.figure) for loss in kills if loss.by is not None]
    roots = kill_tree([each.id for each in figures if each.in_play], pairs)
    return [twig(root) for root in roots if root.victims]


def alike(figures: list[Figure]) -> list[tuple[str, str]]:
    """The names of men who share a profile, and that profile."""
    bodies = groupby(figures, key=lambda figure: figure.profile)
    comma = comma_for([figure.name for figure in figures])
    return [(comma.join(each.name for each in men), profile) for profile, men in bodies]


def mustered(annals: Annals) -> list[Figure]:
    """Each man as he first took the field."""
    men = [*annals.turns[0].scene.figures, *annals.latecomers]
    return list({man.id: man for man in men}.values())


def players(played: dict[str, list[str]]) -> str:
    sides = [side for side, kinds in played.items() if kinds]
    by_whom: dict[str, list[str]] = {}
    for side in sides:
        who = " and then by ".join(
            "hand" if kind == HUMAN else f'the bot "{kind}"' for kind in played[side]
        )
        by_whom.setdefault(who, []).append(side)
    if len(by_whom) == 1:
        return f"Every side was played by {next(iter(by_whom))}."
    told = [
        f"{'the rest' if 2 * len(own) > len(sides) > 3 else listed(own)}: played by {who}"
        for who, own in sorted(by_whom.items(), key=lambda pair: len(pair[1]))
    ]
    return " ".join(map(sentence, told))


def dice_of(record: Record) -> str:
    answers = [each for stretch in record.stretches for each in stretch.answers]
    answers += record.open.answers if record.open else []
    rolls = [each for each in answers if each.is_roll()]
    typed = sum(each.by == HUMAN for each in rolls)
    seed = f"seed {record.header.seed}"
    if not typed:
        return f"No dice were typed: they came from {seed}."
    if typed == len(rolls):
        return "Every roll was typed in from real dice."
    return f"Typed in from real dice: {typed} of {counted(len(rolls), 'roll')}. The rest came from {seed}."


def undos_of(record: Record) -> str:
    if not record.undos:
        return "Undo was not used."
    past = record.undos_past_a_roll
    return f"Undo was used {times(record.undos)}, {times(past) if past else 'never'} past a roll."


def conduct(annals: Annals) -> list[str]:
    record = annals.record
    aide = annals.prepared.ruleset.aide
    fights_only = record.header.asked and not aide.in_squads and aide.is_light(annals.state)
    rulings = sum(event["event"] == "ruling" for event in record.events())
    return [
        *filter(None, [FIGHTS_ONLY if fights_only else players(annals.players.kinds)]),
        dice_of(record),
        *([AT_A_REAL_TABLE] if record.header.asked else []),
        undos_of(record),
        f"The umpire made {counted(rulings, 'ruling') if rulings else 'no rulings'}.",
        what_was_changed(annals),
    ]


def what_was_changed(annals: Annals) -> str:
    if annals.prepared.house.changes:
        return f"These house rules {'and options ' * bool(options_of(annals))}were used:"
    return "These options were changed:" if options_of(annals) else "The default options were used."


def changes_of(annals: Annals) -> list[str]:
    return [*map(sentence, annals.prepared.house.lines()), *options_of(annals)]


def options_of(annals: Annals) -> list[str]:
    """Each option that was not at its default, with what it means."""
    prepared, said = annals.prepared, []
    usual = prepared.notes.defaults(annals.record.header.asked)
    for option in prepared.notes.options:
        value, default = prepared.options[option.name], usual[option.name]
        if value != default:
            setting = f"{in_words(option.name)}: {in_words(value)} (usually {in_words(default)})"
            said.append(f"{sentence(setting)} {option.text}")
    return said


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("_", " ")
