"""The parts of a report that are lists: the forces, the kills, and how the game was played."""

from dataclasses import dataclass
from itertools import groupby

from lonehand.core.chronicle import Branch, Loss, kill_tree, sentence, times
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Figure
from lonehand.core.wording import counted, listed
from lonehand.game.record import Record
from lonehand.render.report.annals import Annals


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
    return [(", ".join(each.name for each in men), profile) for profile, men in bodies]


def mustered(annals: Annals) -> list[Figure]:
    """Each man as he first took the field."""
    first: dict[int, Figure] = {}
    for turn in annals.turns:
        for figure in turn.scene.figures:
            first.setdefault(figure.id, figure)
    return list(first.values())


def players(record: Record, sides: list[str]) -> str:
    seated = [seats for seats in record.seats_by_stretch if not seats.to_pick]
    by_whom: dict[str, list[str]] = {}
    for side in sides if seated else []:
        kinds = dict.fromkeys(seats.kind(side) for seats in seated)
        who = " and then by ".join(
            "hand" if kind == HUMAN else f'the bot "{kind}"' for kind in kinds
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
    rolls = [each for each in answers if each.question.startswith("roll ")]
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
    rulings = sum(event["event"] == "ruling" for event in record.events())
    return [
        *filter(None, [players(record, annals.scene.sides)]),
        dice_of(record),
        undos_of(record),
        f"The umpire made {counted(rulings, 'ruling') if rulings else 'no rulings'}.",
    ]


def options_of(annals: Annals) -> list[tuple[str, str, str]]:
    """Each option's name and value, and the default if that differs."""
    prepared = annals.prepared
    usual = prepared.notes.defaults(annals.record.header.asked)
    return [
        (name, str(value).lower(), "" if value == usual[name] else str(usual[name]).lower())
        for name, value in prepared.options.items()
    ]
