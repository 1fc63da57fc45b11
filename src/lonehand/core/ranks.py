"""The words by which a man's name is told from other words."""

from lonehand.core import names
from lonehand.core.phrases import WORD

RANKS = (
    "sir lord mr brother captain capt cpt capitaine major colonel lieutenant lieut lt leutnant "
    "hauptmann ensign cornet sergeant serjeant sergent sgt corporal caporal cpl private pte pvt "
    "trooper midshipman officer nco"
)


def has_a_rank(words: str) -> bool:
    return any(names.plain(word) in RANKS.split() for word in WORD.findall(words))
