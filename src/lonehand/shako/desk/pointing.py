"""What a player learns by pointing at one figure, and what he can then do about him."""

from typing import Any

from lonehand.core.desk import Offer, Preview
from lonehand.core.errors import Refused
from lonehand.core.questions import Question
from lonehand.core.wording import listed, millimetres
from lonehand.shako import verbs
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.command import led
from lonehand.shako.desk.acting import plainest_first
from lonehand.shako.desk.offering import legal, offer_of
from lonehand.shako.desk.picking import activating, hack_panel
from lonehand.shako.desk.remarks import command_of, sentence, state_of, targets_of
from lonehand.shako.desk.sighting import no_shot
from lonehand.shako.desk.supposing import board_of
from lonehand.shako.desk.threats import threats_to
from lonehand.shako.desk.weighing import in_brief
from lonehand.shako.field import UNASKED
from lonehand.shako.measured.fire import may_shoot, shot_at
from lonehand.shako.narration import needing
from lonehand.shako.quality import to_activate
from lonehand.shako.questions import DiceQuestion, HackQuestion, WhoQuestion
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier


def pointed_at(question: Question[Any], battle: Battle, man: Soldier) -> Preview:
    preview = Preview(notes=about(battle, man))
    if man.side == question.side:
        preview.notes += targets_of(battle, man)
        preview.threats = threats_to(battle, [man])
    if isinstance(question, WhoQuestion):
        before_picking(question, man, preview)
    elif isinstance(question, HackQuestion):
        offers = hack_panel(question, battle).offers
        preview.offers = [offer for offer in offers if offer.target == man.id]
    elif isinstance(question, DiceQuestion | ActionQuestion) and man is not question.man:
        away = f"He is {millimetres(board_of(battle).gap(question.man, man))} from"
        apart = "He touches" if battle.field.touching([question.man, man], UNASKED) else away
        if question.man.name not in preview.notes[0]:
            preview.notes.insert(1, f"{apart} {question.man.name}.")
        if isinstance(question, ActionQuestion):
            with_an_action(question, man, preview)
        elif man.side != question.side and question.order is None:
            before_rolling(question, man, preview)
    return preview


def about(battle: Battle, man: Soldier) -> list[str]:
    quality = to_activate(man, bool(led(battle, [man], UNASKED)))
    needs = needing(battle, man.id, quality.needs, quality.bonuses)
    return [
        sentence(battle, f"{man.name}: {state_of(battle, man)}"),
        f"He activates on {needs}. {command_of(battle, man)}",
    ]


def before_picking(question: WhoQuestion, man: Soldier, preview: Preview) -> None:
    battle, board = question.battle, board_of(question.battle)
    if man in question.men:
        preview.offers = [activating(question, man, bool(led(battle, [man], UNASKED)))]
    elif man.side == question.side:
        preview.refusal = f"{man.name} has acted this turn (4.1)."
    else:
        able = [each.name for each in question.men if may_shoot(board, board.spot(each), man)]
        preview.notes.append(f"Of those yet to act, {listed(able) or 'nobody'} could shoot at him.")


def before_rolling(question: DiceQuestion, foe: Soldier, preview: Preview) -> None:
    battle, man, board = question.battle, question.man, board_of(question.battle)
    if man.profile.firearm is None or man.foes:
        return
    why, preview.blocked = no_shot(board, [man], foe)
    shot = shot_at(board, board.spot(man), board.spot(foe))
    if why or shot is None:
        preview.notes.insert(0, f"No shot from here: {why}.")
    else:
        empty = "" if man.is_loaded() else f", once {man.name} has reloaded"
        preview.notes.insert(0, f"A shot: {in_brief(Fire(battle.book, [shot], False))}{empty}.")


def with_an_action(question: ActionQuestion, other: Soldier, preview: Preview) -> None:
    if other.side == question.side:
        touches = question.battle.field.touching([question.man, other], UNASKED)
        join = None if touches else legal(question, f"join {other.name}")
        preview.offers = [] if join is None else [offer_of(question, join)]
        return
    attacks = plainest_first([each for each in question.options() if each.foe is other])
    moves, why_no_charge = moves_at(question, other)
    preview.offers = [*[offer_of(question, each) for each in attacks], *moves]
    whys = [] if attacks else why_no_attack(question, other, preview)
    whys += [why_no_charge] if why_no_charge else []
    if whys and not preview.offers:
        preview.refusal, *whys = whys
    preview.notes[:0] = whys


def moves_at(question: ActionQuestion, foe: Soldier) -> tuple[list[Offer], str]:
    """A charge, or else an advance and the reason why it is no charge."""
    if not question.act.may_move() or foe in question.man.foes:
        return [], ""
    try:
        return [offer_of(question, question.read(f"charge {foe.name}"))], ""
    except Refused as refusal:
        advance = legal(question, f"advance {foe.name}")
        offers = [] if advance is None else [offer_of(question, advance)]
        return offers, f"No charge: {refusal.cause}"


def why_no_attack(question: ActionQuestion, foe: Soldier, preview: Preview) -> list[str]:
    battle, man = question.battle, question.man
    if man.fallen:
        return [f"{man.name} has to stand up first (6.6)."]
    if foe in man.foes or (man.profile.firearm is None and not question.act.may_move()):
        return [f"No attack: {question.why_not(verbs.ATTACK)}"]
    if not question.act.may_shoot(battle.book.shoot_cost):
        return [f"No shot: {question.why_not(verbs.SHOOT)}"]
    why, preview.blocked = no_shot(board_of(battle), [act.man for act in question.acts], foe)
    return [f"No shot: {why}."]
