"""The ways to tell a melee. The pen takes those of a set in turn."""

CHARGED = ("{a} charged {b}", "{a} ran at {b}", "{a} rushed {b}", "{a} bore down on {b}")
HAD_CHARGED = ("{a} had charged {b}", "{a} had run at {b}", "{a} had rushed {b}")
MET = ("{a} attacked {b}", "{a} set upon {b}", "{a} took on {b}", "{a} went for {b}")
# Each of these ends the opening sentence. The first of a pair is for a win by the attacker.
AT_ONCE = (
    (
        " and killed him with the first blow of his {arm}",
        ", and one stroke of the {arm} settled it",
        " and felled him with a single blow of his {arm}",
    ),
    (
        ", but {victor} got his {arm} in first and killed him",
        ", and fell to {victor}'s {arm} without striking a blow",
    ),
)
BRIEFLY = (
    (
        " and before long had felled him with his {arm}",
        " and soon made an end of him with his {arm}",
        " and, after a short fight, killed him with his {arm}",
    ),
    (
        ", but it was {victor}'s {arm} that killed",
        ", and after a short fight fell to {victor}'s {arm}",
        ", only to be killed by {victor}'s {arm}",
    ),
)
# These are sentences of their own.
AT_LAST = (
    "it took {blows} blows in all before {victor}'s {arm} brought {loser} down",
    "the fight ran to {blows} blows, and ended with {loser} dead by {victor}'s {arm}",
    "after {failed} blows had come to nothing, {victor} killed {loser} with his {arm}",
)
SOON = (
    "{victor} finished {loser} with his {arm}",
    "{loser} fell to {victor}'s {arm}",
    "{victor}'s {arm} made an end of {loser}",
)
VICTOR_SAVED = (
    "{victor} turned a deadly blow{often}, and lived to kill {loser} with his {arm}",
    "only a parry saved {victor}{often}, before his {arm} brought {loser} down",
)
LOSER_SAVED = (
    "{loser} parried a deadly blow{often}, but {victor}'s {arm} found him in the end",
    "a parry saved {loser}{often}, but at last he fell to {victor}'s {arm}",
)
TRAMPLED = (
    "{loser} went down under the hooves of {victor}'s horse",
    "{victor}'s horse trampled {loser}",
)
WHERE_HE_LAY = (
    "{victor} killed {loser} where he lay",
    "{loser} never rose: {victor}'s {arm} saw to that",
)
DREW = ("{who} was caught drawing his {arm}", "{who} laid himself open by drawing his {arm}")
UNDECIDED = ("neither could finish it", "both were left standing", "it was not settled")
ODDS = (
    "that needed {needs} on the dice, a chance of {odds}",
    "nothing under {least} on the dice would have done it: {odds}",
)
SPOILS = ("{who} helped himself to {arms}", "{who} came away with {arms}", "{who} picked up {arms}")
