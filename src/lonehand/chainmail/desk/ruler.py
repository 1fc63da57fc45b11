"""How much of his move a drag takes, and what the ground has to do with that."""

from lonehand.chainmail.desk import snaps
from lonehand.chainmail.desk.rehearsal import Rehearsal
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.plans import allowance_for, cost_of_facing, plan_for
from lonehand.chainmail.narration import ground_crossed
from lonehand.core.desk import Preview
from lonehand.core.wording import capital, inches

NEARLY = 0.05
"""Less than the ruler can show."""


def with_ruler(preview: Preview, board: Board, after: Rehearsal) -> None:
    order = after.order
    plan = plan_for(board, order)
    turning = plan.turning + cost_of_facing(board, order, plan.x, plan.y, plan.dx, plan.dy)
    spent = plan.spent - plan.turning + turning
    whole = min(order.whole_move(), order.most)
    allowed = whole if plan.route is None else allowance_for(board, order, plan.route, plan.turning)
    if allowed + plan.turning > whole + NEARLY and spent > whole:
        preview.notes.append(
            f"The road adds {inches(allowed + plan.turning - whole)} to his move (2.1)."
        )
        whole = allowed + plan.turning
    preview.ruler = f"{inches(spent)} of {inches(whole)}"
    if preview.snapped == snaps.FULL and spent < whole - NEARLY:
        preview.snapped = ""
    if spent > whole + NEARLY:
        preview.notes.append("A man who starts on a stream's bank can always cross (A12).")
    through = list(dict.fromkeys(name for move in after.seen.moves for name in move.through))
    if through:
        far, cost = inches(plan.travelled), inches(plan.spent - plan.turning)
        preview.notes.append(
            f"{capital(ground_crossed(through))}, {far} takes {cost} of his move (2.3)."
        )
    if turning:
        preview.notes.append(f"Turning takes {inches(turning)} of his move (2.2).")
