"""An entry's count and its price, wherever in it they stand."""

import re
from dataclasses import dataclass

from lonehand.core.phrases import DASHES, blanked, is_plural, phrases
from lonehand.core.quartermaster import KIND, WEAPONS, Doubt, Stores, Swap
from lonehand.files.rosters.spelt import SPELT, value_of

N = r"(?<![\w.])(\d{1,3},\d00|\d{1,9})(?:\.00?)?(?!\.?\d)"
UNIT = r"\s?(?:points?|pts?|pnts|p|punkte|pkt|punti|puntos)\b\.?"
EACH = (
    r"\s?(?:each|(?:ea|cad)\b\.?|apiece|chacun|cadauno|ciascuno|cada uno"
    r"|(?:per |a |/ ?)(?:man|figure|fig|model|head)\b)"
)
TIMES = r"[x\u00d7]"
HEADS = r"(?:men|figures?|figs?|models?)\b"
PRICES = [
    (key, re.compile(pattern, re.IGNORECASE))
    for key, pattern in [
        ("each", rf"\b(?:points?|pts|cost){EACH}\s*[:=]\s*{N}"),
        ("each", rf"(?:@\s?|\bat |\b(?:cost|points)\W{{1,3}})?{N}(?:{UNIT})?{EACH}"),
        ("each", rf"(?:@\s?|\b(?:je|each) (?=\d\d)){N}(?:{UNIT})?"),
        ("whole", rf"{N}(?:{UNIT})? (?:in all|in total|total(?!\W{{0,3}}\d)|the lot|together)\b"),
        (
            "price",
            rf"(?<!\d\d )\b(?:points?|pts|cost|price)\s*[:=]?\s*(?=\d\d|\d\s*$){N}(?:{UNIT})?",
        ),
        ("whole", rf"(?:(?<=.)=|\btotal:?)\s?{N}(?:{UNIT})?"),
        ("price", rf"(?:\b(?:at|for) |\b\d{{3}}/)?{N}{UNIT}"),
    ]
]
PRODUCT = re.compile(
    rf"(?i){N}\s?(?:[x\u00d7*]|@(?=\s?\d+\s?=))\s?(\d\d+)(?:{UNIT}|(?=\s*(?:$|[=),])))"
)
LEADING = re.compile(
    rf"(?i)\W{{0,3}}(?:(\d+)\s?(?:{TIMES}(?![a-z])|(?-i:x(?=[A-Z])|(?<=\d)(?=[A-Z][a-z]{{3}}))|\*|{HEADS}(?=\s*[:,(]))"
    rf"|{TIMES}\s?(\d+)\b|\((\d+)\))"
)
IN_WORDS = re.compile(rf"(?i)(?:an? )?({SPELT}|an?)(?: of| {TIMES})? (?=\w)")
AND = re.compile(rf"(?i)^(?:(?:and|plus|also|then|with|led by|&) )+(?=\d|{SPELT}|an? )")
IN_BRACKETS = re.compile(rf"(?i)\(({SPELT})\)")
UNLIKE = re.compile(
    rf"(?i)[,;:(] ?(?:\d\d?|{SPELT})(?: of (?:them|whom|which))? (?:with|w/|has|have|armed|carr\w+|is|are)\b"
)
BARE = re.compile(rf"(\d+)(?:(?=[\s,;:])|[{DASHES}](?= ))")
ELSEWHERE = re.compile(
    rf"(?i)(?:(?<![^\W\d]){TIMES}|(?<=[^\W\d] )\*)\s?(\d+)\b"
    rf"|\b(\d+)\s?(?:{TIMES}(?=\s*(?:$|[,;)\]\t]))|{HEADS}(?![ -]at)|of (?:these|them)\b)"
    r"|\b(?:qty|quantity|count|number)\s*[:=]?\s*(\d+)\b"
)
AFTER_A_NAME = re.compile(rf"[:{DASHES}] (?:(\d+)(?: ?{TIMES})?|an?) (?=\s*[^\W\d])")
LEAST_PRICE = 20
"""A bare number is a price from here up, and a count up to MOST_COUNT. Between them, we ask."""
MOST_COUNT = 12
MOST_POINTS = 10_000


@dataclass
class Amounts:
    """`text` is what is left. A `price` does not say whether it is for `each` man or the `whole` line.

    A `bare` count might be a list number.
    """

    text: str
    count: int | None = None
    bare: bool = False
    each: int | None = None
    whole: int | None = None
    price: int | None = None
    price_words: str = ""

    @property
    def priced(self) -> bool:
        return (self.each, self.whole, self.price) != (None, None, None)

    def cut(self, start: int, end: int) -> None:
        self.text = f"{self.text[:start]},{self.text[end:]}"

    def set_count(self, digits: str) -> None:
        count = int(digits[:12])
        if self.count not in (None, count) and not self.bare:
            raise Doubt(f"are there {self.count} of them, or {count}?")
        self.count, self.bare = count, False

    def set_price(self, key: str, points: int, words: str) -> None:
        other = getattr(self, key)
        if key == "price" and other not in (None, points):
            if max(other, points) % max(min(other, points), 1):
                raise Doubt(f"is the price {other} or {points}?")
            self.price, self.each, self.whole = None, min(other, points), max(other, points)
        elif other not in (None, points):
            raise Doubt(f"is the price {other} or {points}?")
        else:
            setattr(self, key, points)
            self.price_words = words


def amounts_of(text: str, stores: Stores) -> Amounts:
    """Raises Doubt."""
    found = Amounts(AND.sub("", text))
    if odd := re.search(
        rf"(?i)\d\.\d*[1-9]\d?(?={UNIT})|^\d+(?:[.{DASHES}]| or | to )\d+ |^-\d+ ", text
    ):
        raise Doubt(f'"{odd[0].strip()}" should be one whole number.')
    take_prices(found)
    take_leading_count(found)
    if (found.count or 0) > 1 and UNLIKE.search(blanked(found.text)):
        raise Doubt("these men are not all alike. Give each kind of man a line.")
    take_other_counts(found, stores)
    take_bare_numbers(found)
    if found.price is not None and (found.each is None) != (found.whole is None):
        found.each, found.whole = found.each or found.price, found.whole or found.price
        found.price = None
    return found


def take_prices(found: Amounts) -> None:
    if product := PRODUCT.search(blanked(found.text)):
        found.set_count(product[1].replace(",", ""))
        found.set_price("each", int(product[2][:12]), product[0])
        found.cut(*product.span())
    for key, pattern in PRICES:
        while price := pattern.search(blanked(found.text)):
            found.set_price(key, int(price[1].replace(",", "")), price[0])
            found.cut(*price.span())


def take_leading_count(found: Amounts) -> None:
    text = re.sub(rf"^(?:[ ,;:\t]|[{DASHES}] )+", "", found.text)
    if marked := LEADING.match(text):
        found.set_count(marked[1] or marked[2] or marked[3])
        found.text = text[marked.end() :]
    elif words := IN_WORDS.match(text):
        found.set_count(str(value_of(words[1])))
        found.text = text[words.end() :]
    elif bare := BARE.match(text):
        found.text = text[bare.end() :]
        if found.count is None:
            found.count, found.bare = int(bare[1][:12]), True
        if again := LEADING.match(found.text.strip()):
            found.set_count(again[1] or again[2] or again[3])
            found.text = found.text.strip()[again.end() :]


def take_other_counts(found: Amounts, stores: Stores) -> None:
    if spelt := IN_BRACKETS.search(blanked(found.text)):
        found.set_count(str(value_of(spelt[1])))
        found.cut(*spelt.span())
    inner = AFTER_A_NAME.search(blanked(found.text))
    if inner and found.count is None:
        follows = found.text[inner.end() :].partition(",")[0]
        if re.match(r"[A-Z]\d", follows) or KIND in stores.gist(follows).keys:
            found.set_count(inner[1] or "1")
            found.cut(inner.start() + 1, inner.end())
    for other in reversed(list(ELSEWHERE.finditer(blanked(found.text)))):
        digits = other[1] or other[2] or other[3]
        last = re.search(r"(\w+) ?\(?$", found.text[: other.start()][-40:])
        if other[1] and len(digits) == 1 and digits <= "3" and last:
            gist = stores.gist(last[1])
            if gist.bare and gist.keys == {WEAPONS}:
                if found.count is None and not phrases(found.text[other.end() :]):
                    raise men_or_weapons(
                        found.text[other.start() - len(last[0]) : other.end()], last[1], digits
                    )
                found.text = (
                    f"{found.text[: other.start()].rstrip('( ')} {found.text[other.start() :]}"
                )
                continue
        found.set_count(digits)
        found.cut(*other.span())


def men_or_weapons(words: str, weapon: str, digits: str) -> Doubt:
    return Doubt(
        f'is "{words}" {digits} men, or one man with {digits} of them?',
        [
            Swap(f"{digits} men", words, f"{weapon}, x{digits}"),
            Swap("One man", words, f"{digits} {weapon}"),
        ],
    )


def take_bare_numbers(found: Amounts) -> None:
    """Those that stand alone, or end the entry, or follow a plural."""
    while number := bare_number(found.text):
        start, end = number
        digits = found.text[start:end]
        value = int(digits[:12])
        found.cut(start, end)
        if found.bare and found.count and found.count >= LEAST_PRICE > value and not found.priced:
            found.price, found.price_words, found.count = found.count, str(found.count), value
        elif found.bare and value <= MOST_COUNT:
            found.set_count(digits)
        elif found.count is not None or (value >= LEAST_PRICE and not found.priced):
            found.set_price("price", value, digits)
        elif (
            value <= MOST_COUNT or (found.priced and value < LEAST_PRICE) or bare_number(found.text)
        ):
            found.set_count(digits)
        else:
            swaps = [Swap("Men", digits, f"x{digits}"), Swap("Points", digits, f"{digits} points")]
            raise Doubt(f"is {digits} the number of men, or their points?", swaps)


def bare_number(text: str) -> tuple[int, int] | None:
    blank = blanked(text)
    parts = phrases(re.sub(r"\b[A-Z]\d+\b", lambda label: "," * len(label[0]), blank))
    for part in parts:
        words = re.fullmatch(r"(.*?)((?:\b\d+ +)*\b\d+)\.?", part.text, re.ASCII)
        if not words or (words[1] and not words[1].endswith(" ")):
            continue
        digits = words[2].split()[0]
        price = part is parts[-1] and len(digits) > 1 and not blank[part.end :].strip(" ,")
        if not words[1] or price or words[2] != digits or is_plural(words[1].strip()):
            start = blank.index(part.text, part.start) + len(words[1])
            return start, start + len(digits)
    return None
