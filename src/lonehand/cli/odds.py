"""The `lonehand odds` commands."""

from typing import Annotated

import typer

from lonehand.cli.flags import HouseRulesFlag, Json, Settings, pairs

odds = typer.Typer(
    help="Give the exact odds of a duel, a blow or a shot.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@odds.command()
def chainmail(
    attacker: Annotated[
        str,
        typer.Option(help='A kit: "mace, chain, shield", or "lance, plate, heavy horse, leader".'),
    ],
    defender: Annotated[str | None, typer.Option(help="Left out: every weapon and armor.")] = None,
    quarter: Annotated[str, typer.Option("--from", help="front, left, right or rear.")] = "front",
    charge: Annotated[bool, typer.Option("--charge", help="The attacker has charged.")] = False,
    parry: Annotated[str, typer.Option(help="best, never or always.")] = "best",
    above: Annotated[
        str, typer.Option(help="Who stands above: attacker, defender or neither.")
    ] = "neither",
    aim: Annotated[
        str, typer.Option(help="Against a rider: best, rider, horse or unhorse.")
    ] = "best",
    settings: Settings = None,
    house_rules: HouseRulesFlag = None,
    as_json: Json = False,
) -> None:
    """The exact result of a man-to-man duel."""
    from lonehand.cli.chainmail_odds import show_odds  # Only this command needs that ruleset.

    show_odds(
        attacker,
        defender,
        quarter,
        charge,
        parry,
        above,
        aim,
        pairs(settings, "--set", "OPTION=VALUE"),
        house_rules,
        as_json,
    )


@odds.command()
def shako(
    attacker: Annotated[str, typer.Option(help='A profile, such as "Q4 C2 musket, Strong".')],
    defender: Annotated[str, typer.Option(help='Or a ready-made one: "British Highlander".')],
    powerful: Annotated[bool, typer.Option("--powerful", help="A powerful attack.")] = False,
    shoot: Annotated[
        str | None, typer.Option(metavar="BAND", help="A shot, in range band 1, 2 or 3.")
    ] = None,
    aimed: Annotated[bool, typer.Option("--aimed", help="The shot is aimed.")] = False,
    cover: Annotated[str | None, typer.Option(help="The target's: light or heavy.")] = None,
    fallen: Annotated[bool, typer.Option("--fallen", help="The defender is down.")] = False,
    house_rules: HouseRulesFlag = None,
    as_json: Json = False,
) -> None:
    """The exact result of one attack in hand-to-hand, or of one shot."""
    from lonehand.cli.shako_odds import show_odds

    show_odds(attacker, defender, powerful, shoot, aimed, cover, fallen, house_rules, as_json)
