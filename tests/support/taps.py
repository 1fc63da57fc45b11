"""How many taps the phone page needs for an answer. The browser tests hold the page to this."""

from lonehand.core.table_questions import values_in


def taps(card, answer):
    if any(key.answer == answer for key in card.keys):
        return 1
    if card.dice:
        return card.dice
    values = values_in(answer, card)
    if any(key.answer == "; ".join(values) for key in card.keys):
        return 1
    if not card.takes_several():
        return len(card.picks)
    pick, wanted = card.picks[0], set(values)
    from_all = 1 + len(pick.keys) - len(wanted)
    return min(len(wanted ^ set(pick.ticked)), 1 + len(wanted), from_all) + 1
