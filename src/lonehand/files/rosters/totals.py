"""Total lines."""

import re
from dataclasses import dataclass

TOTAL = re.compile(
    r"(?i)[\W\d]{0,12}(?:(?:grand|squad|army|list|force|points?|pts) )?"
    r"(?:(?:sub\W?)?total[es]?|sum|summe|gesamt|in all|altogether)\b"
    r"|(?:that|which|this|it)(?: all)? (?:comes to|adds up to|makes|totals) \d"
)
HEADS = r"(?:men|man|figures?|figs?|models?|miniatures|minis|heads|soldiers)"
NUMBER = r"\d{1,3}(?:[,.' ]\d{3})(?!\d)|\d{1,9}"
FIGURES_ONLY = re.compile(
    rf"(?i)(?:[\W\d]|{HEADS}\b|points?\b|pts?\b|and\b|total\b|in all\b|all told\b)+"
)


@dataclass
class Total:
    points: int | None
    heads: int | None
    partial: bool


def is_total(text: str) -> bool:
    return bool(TOTAL.match(text))


def is_only_figures(text: str) -> bool:
    """Such as "9 men, 300 points"."""
    return bool(FIGURES_ONLY.fullmatch(text) and re.search(r"\d", text))


def read_total(text: str) -> Total:
    """Of two bare numbers the smaller is the heads. In "396/400" the first is the points."""
    partial = bool(re.search(r"(?i)sub\W?total", text))
    text = re.sub(r"(?i)=[A-Z]\S*|(?:(?<=\d)/|\b(?:out )?of )\d{3,}|(?<=\d)[.,]00?\b", "", text)
    heads = re.search(rf"(?i)(\d{{1,9}}) ?(?:x\b|{HEADS}\b)|{HEADS}\s*[:=]\s*(\d{{1,9}})", text)
    rest = text.replace(heads[0], " ", 1) if heads else text
    numbers = sorted(int(re.sub(r"\D", "", number)) for number in re.findall(NUMBER, rest))
    count = int(heads[1] or heads[2]) if heads else None
    if count is None and len(numbers) == 2 and numbers[0] * 10 < numbers[1]:
        count = numbers[0]
    return Total(numbers[-1] if numbers else None, count, partial)
