"""A move that ends in melee: from which quarter, with what odds, and what could change them."""

from lonehand.chainmail import melee_menus, prospects
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.contact import throws_open_to
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.desk.shown import either_wins, in_percent, to_win
from lonehand.chainmail.desk.weapons import Match, attacks, table_of
from lonehand.chainmail.field import ADVANCE, CHARGE, REAR, Order, Way
from lonehand.chainmail.men import Man
from lonehand.chainmail.narration_of_melee import FROM
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.desk import Offer
from lonehand.core.wording import inches, listed, some_of


class Meeting:
    """The rehearsal gives places and facing. The odds are those of the men before they engage."""

    def __init__(self, question: MoveQuestion | JoinQuestion, after: Rehearsal, met: Man) -> None:
        arena, charge, board = question.arena.clone(), after.man.charged, board_of(after.arena)
        self.man = man = arena.men[after.man.id]
        self.foe = foe = arena.men[met.id]
        foe.charged = met.charged
        self.quarter = after.arena.field.quarter(after.man, met, after.seen)
        way = Way(foe, after.distance(), self.quarter)
        self.height = way.height = board.height_over(
            after.spot.x, after.spot.y, board.spots[met.id]
        )
        self.matches = attacks(arena, man, foe, self.quarter, charge, way.height)
        self.chance = prospects.charging(arena, man, way, charge)
        bout = next(bout for bout in after.arena.bouts if bout.has(after.man) and bout.has(met))
        self.diced = bout.dice_for_attacker and not foe.bow_in_hand
        self.thrown_at = (
            self.quarter != REAR and foe.is_free() and bool(throws_open_to(arena, foe, man, charge))
        )


def with_melee(
    offer: Offer, question: MoveQuestion | JoinQuestion, after: Rehearsal, on_his_card: bool
) -> None:
    meeting = Meeting(question, after, after.met()[0])
    man, foe, matches = meeting.man, meeting.foe, meeting.matches
    may_move = question.secret and foe.is_free()
    proviso = f" if {foe.name} stands still" if may_move else ""
    proviso += " alone" if question.arena.armies and not foe.is_free() else ""
    whom = foe.name if on_his_card else melee_menus.described(foe)
    offer.target, offer.rows = foe.id, table_of(matches)
    offer.chances = either_wins(man, foe, meeting.chance, proviso)
    far = f"after {inches(after.distance())}, " if after.moves() else ""
    offer.detail = (
        f"{in_percent(meeting.chance)} to win{proviso}: {far}"
        f"{man.name} falls on {whom} {FROM[meeting.quarter]}."
    )
    if may_move and isinstance(question, MoveQuestion):
        with_both_moving(offer, question, after.order, meeting)
    if matches:
        offer.sums = best_of(matches).sums()
        offer.rows[0][-1] += " as attacker" if meeting.diced else ""
    offer.detail = " ".join([offer.detail, *small_print(meeting)])
    offer.warning = " ".join(warnings(meeting, after))


def best_of(matches: list[Match]) -> Match:
    return max(matches, key=lambda match: match.chance)


def with_both_moving(offer: Offer, question: MoveQuestion, order: Order, still: Meeting) -> None:
    """10.4: the other's real order is secret, so he is supposed to charge if he can, or advance."""
    man, foe = question.man, question.arena.men[still.foe.id]
    ways = question.arena.field.charges(foe) if foe.kit.armed else []
    charges = any(way.foe is man for way in ways)
    after = Rehearsal(question, order, Order(foe, CHARGE if charges else ADVANCE, man))
    proviso = f"if {foe.name} {'charges' if charges else 'comes on'}"
    met = after.arena.men[foe.id]
    if met not in after.met():
        offer.detail += f" They do not meet {proviso}."
        return
    meeting = Meeting(question, after, met)
    turned = "" if meeting.quarter == still.quarter else f": then it is {FROM[meeting.quarter]}"
    offer.detail += f" {in_percent(meeting.chance)} {proviso}{turned}."
    offer.chances.append(to_win(meeting.chance, f"{man.name} wins {proviso}"))
    rows = [match.row() for match in meeting.matches]
    offer.rows += [[f"{row[0]}, both moving", *row[1:]] for row in rows if row not in offer.rows]


def small_print(meeting: Meeting) -> list[str]:
    """Why the chance to win may not be the table's, and which weapon the table is against."""
    foe, matches = meeting.foe, meeting.matches
    lines = [f"{foe.name} has shot, and must draw in melee (A14)."] if foe.bow_in_hand else []
    if meeting.height:
        upper = meeting.man if meeting.height > 0 else foe
        lines.append(f"{upper.name} stands above, which gives him the first blow (6.1).")
    if meeting.diced and matches:
        lines.append(
            f"They dice for who attacks (A7); the table of weapons supposes that {meeting.man.name} does."
        )
    if meeting.thrown_at and matches:
        lines.append(f"This allows for {foe.name}'s throw (R8); the table of weapons does not.")
    held = matches[0].foe.kit.weapon if matches else None
    if held is not None and len(set(foe.kit.weapons)) > 1:
        lines.append(f"The table is against {foe.name}'s {held.name}.")
    return lines


def warnings(meeting: Meeting, after: Rehearsal) -> list[str]:
    man, foe, others = meeting.man, meeting.foe, [each.name for each in after.met()[1:]]
    lines = [] if meeting.matches else [f"{man.name} has no weapon to fight with (R11)."]
    if man.bow_in_hand:
        lines.append(f"{man.name} has shot, and must draw in melee (A14). The odds leave that out.")
    if after.arena.armies:
        return lines + among_others(meeting, after)
    if not foe.is_free():
        lines.append(f"{foe.name} has another melee to fight, and may fall or turn first (A15).")
    if others:
        lines.append(f"{man.name} is also in melee range of {listed(others)} (A15).")
    return lines


def among_others(meeting: Meeting, after: Rehearsal) -> list[str]:
    foe, others = after.arena.men[meeting.foe.id], [each.name for each in after.met()[1:]]
    friends = after.arena.in_melee_with(foe)
    names = [friend.name for friend in friends if friend is not after.man]
    lines = [f"{foe.name} also has {some_of(names)} to fight (A15)."] if names else []
    if others:
        lines.append(f"{some_of(others)} may fight {after.man.name} too, unless engaged (R20).")
    return lines
