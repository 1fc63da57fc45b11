"""The waiting question as the page puts it, and previews of what the player might do."""

from collections.abc import Sequence
from typing import Any

from lonehand.core.desk import Drag, Ghost, Offer, Outline, Panel, Preview
from lonehand.core.errors import Refused
from lonehand.core.questions import TABLE, Question
from lonehand.core.recording import RollQuestion
from lonehand.core.umpire import Zone
from lonehand.game.overrides import placing_by_hand
from lonehand.game.rulings import placing_in
from lonehand.game.seating import WATCH, DeployQuestion, SeatQuestion
from lonehand.game.session import Game
from lonehand.web import bodies


def rules_question(game: Game) -> Question[Any] | None:
    question = game.question
    return question if isinstance(question, Question) and question.side != TABLE else None


def ask_of(game: Game) -> dict[str, Any] | None:
    """A `Panel` with its `kind`: "order", "roll", "seat" or "deploy"."""
    if game.question is None:
        return None
    if question := rules_question(game):
        panel = game.prepared.ruleset.desk.panel(question, game.view)
        return vars(panel) | {"kind": "order", "as_umpire": game.roles.is_umpires(question)}
    menu = game.menu()
    panel = Panel(menu.prompt, [Offer(each.answer, each.label) for each in menu.choices])
    if isinstance(game.question, SeatQuestion):
        return seat_ask(game, game.question, panel)
    if isinstance(game.question, DeployQuestion):
        return deploy_ask(game, game.question.own_zones(), panel)
    assert isinstance(game.question, RollQuestion)
    roll, panel.acting = game.question.roll, [game.question.figure]
    return vars(panel) | {"kind": "roll", "dice": roll.dice, "faces": roll.sides}


def seat_ask(game: Game, question: SeatQuestion, panel: Panel) -> dict[str, Any]:
    figures = [each for each in game.prepared.ruleset.figures(game.view) if each.in_play]
    for offer in panel.offers:
        side = question.side_named(offer.answer)
        match [figure for figure in figures if figure.side == side]:
            case [man]:
                offer.label, offer.target, panel.picks = man.side, man.id, True
                offer.detail = "; ".join(filter(None, [man.profile, man.status]))
            case men:
                offer.group = [man.id for man in men]
    return vars(panel) | {"kind": "seat", "skips": "" if question.seats.to_pick else WATCH}


def deploy_ask(game: Game, zones: Sequence[Zone], panel: Panel) -> dict[str, Any]:
    sides = [game.view.sides()[zone.side] for zone in zones]
    figures = game.prepared.ruleset.figures(game.view)
    panel.movable = [each.id for each in figures if each.in_play and each.side in sides]
    panel.groups = True
    for side, zone in zip(sides, zones, strict=True):
        corners = [(zone.left, zone.top), (zone.right, zone.top)]
        corners += [(zone.right, zone.bottom), (zone.left, zone.bottom)]
        source = "the scenario's"
        if zone.rule:
            source = f"rule {zone.rule}, {game.prepared.notes.evidence(zone.rule)}"
        panel.outlines.append(Outline("deploy", f"{side} deploy here", corners))
        panel.notes.append(f"{side}: within the marked zone ({source}).")
    return vars(panel) | {"kind": "deploy"}


def preview_of(game: Game, wish: bodies.Wish) -> dict[str, Any]:
    if isinstance(wish, bodies.Setting):
        return vars(setting_down(game, wish))
    desk, question = game.prepared.ruleset.desk, rules_question(game)
    placing = placing_in(game.prepared, game.view)
    if isinstance(wish, bodies.Dragging):
        man = placing.base(wish.figure).figure
        if question is None or not man.in_play:
            return vars(Preview(refusal=f"{man.name} cannot move now."))
        others = [placing.base(each).figure.id for each in dict.fromkeys(wish.others)]
        drag = Drag(man.id, wish.x, wish.y, wish.snap, [each for each in others if each != man.id])
        return vars(desk.drag(question, game.view, drag))
    men = [placing.base(figure).figure for figure in dict.fromkeys(wish.figures)]
    preview = Preview()
    if question is not None and all(man.in_play for man in men):
        preview = desk.consider(question, game.view, [man.id for man in men])
    ruled = len(men) == 1 and not game.over
    umpire, state = game.prepared.ruleset.umpire, game.checkpoint.state
    return vars(preview) | {"conditions": umpire.conditions(state, men[0].id) if ruled else []}


def setting_down(game: Game, wish: bodies.Setting) -> Preview:
    figures = list(dict.fromkeys(wish.figures))
    try:
        placing = placing_by_hand(game, bodies.RULINGS[wish.of], figures)
        if wish.start is None:
            places = placing.shifted(figures, figures[0], wish.x, wish.y)
        else:
            places = placing.in_a_rank(figures, wish.start[0], wish.start[1], wish.x, wish.y)
        refusal = placing.objection(places)
    except Refused as refused:
        return Preview(refusal=refused.cause)
    return Preview(
        refusal=refusal, ghosts=[Ghost(each.figure, [(each.x, each.y)]) for each in places]
    )
