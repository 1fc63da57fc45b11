"""What forums, Markdown and word processors put round a list's words."""

import re

from lonehand.core.phrases import DASHES, QUOTED, WORD

TAG = re.compile(
    r"(?i)\[/?(?:[biu*]|list|li|[uo]l|size|colou?r|font|center|quote|code|spoiler|table|tr|h\d)"
    r"(?:=[^\]]{0,40})?\]"
)
CELL_END = re.compile(r"(?i)\[/t[dh]\]")
CELL_START = re.compile(r"(?i)\[t[dh]\]")
EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w)*])[*_](?=[^\W\d])|(?<=[^\W\d]|[:.])[*_](?![\w(])")
UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad]")
BULLET = re.compile(
    rf"(?:[>*+\u2022\u00b7\u25aa\u25cf\u25e6\u2023\u25cb\u25a0\uf0b7]|[{DASHES}](?!\d+ )|o(?=\t))\s*"
)
HEADING = re.compile(
    r"(?i)#{1,6} .*|={2,}.*=|-{2,}.*--|\*\*[^*]+\*\*:?|\[(?:b|u|h\d|size[^\]]*)\].*\[/\w+\]:?|.*:"
)
NOTE = re.compile(
    r"(?i)//|```\w*\s*$|\(?(?:notes?|n\.?b\.?|comments?|p\.?s\.?)\s*:|sep=.$"
    r"|\(?\d+ ?(?:points?|pts?) (?:to )?(?:spare|left(?: over)?|unspent|remaining)\W*$"
)
STRUCK_OUT = re.compile(
    r"(?i)(?:\W{0,4}|\d+[.)] )(?:~~.*~~|\[(?:s|strike)\].*\[/(?:s|strike)\])\s*"
)
REMARK = re.compile(r"\s(?://|#(?= [^\W\d])|<-+)\s*(.*)")


def unmarked(text: str) -> str:
    """Tabs are kept, since they part cells."""
    for _ in range(5):
        text = CELL_START.sub("", CELL_END.sub("\t", TAG.sub("", UNSEEN.sub("", text))))
        text, marks = EMPHASIS.subn("", text)
        if not marks and "[" not in text:
            break
    return re.sub(r"[^\S\t]", " ", text)


def without_bullet(text: str) -> str:
    text = text.strip()
    for _ in range(3):
        if bullet := BULLET.match(text):
            text = text[bullet.end() :]
    return text


def is_heading(line: str) -> bool:
    return bool(HEADING.fullmatch(line.strip()))


def is_note(text: str) -> bool:
    """A spreadsheet may put a note in quotes. With more words after them, they hold a name."""
    if (quote := QUOTED.match(text.lstrip())) and WORD.search(text.lstrip(), quote.end()):
        return False
    return bool(NOTE.match(text.lstrip(' "\t')) or STRUCK_OUT.fullmatch(text))
