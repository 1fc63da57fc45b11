"""What `serve --lan` prints: the link, what to know about it, and its QR code."""

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

from lonehand.web.addresses import Address, listed

LIGHT, DARK = "color(231)", "color(16)"  # A terminal's theme changes only the first 16 colours.
BLOCKS = " ▄▀█"
"""Two squares of the code, one over the other. The light ones are drawn."""
BORDER = 3  # With any more, the widest form would not fit 80 columns.
TO_KNOW = """\
Scan the code with the phone's camera. The phone must be on the same network.
This computer must stay on and awake while you play. Every game saves itself.
The link is a key: whoever has it can see and change your games. The connection
is plain HTTP, not encrypted, so use a network that you trust."""


def invitation(link: str, chosen: Address, others: list[Address], changed: bool) -> str:
    lines = [f"Lonehand's companion is at {link}", TO_KNOW]
    if changed:
        lines.append("The link has changed, so each phone must scan it again.")
    if chosen.ip.is_loopback:
        lines.append(f"No phone can reach {chosen.ip}: it is for this computer alone.")
    if others:
        lines.append(f"If the phone cannot connect, try --address with: {listed(others)}.")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def show_code(link: str, console: Console) -> None:
    """It sets both its colours, and so is the same on a dark terminal and a light one."""
    code = segno.make_qr(link, error="L")
    light = [[not dark for dark in row] for row in code.matrix_iter(border=BORDER)]
    if can_encode(BLOCKS, console.encoding):
        lines = in_blocks(light)
    elif console.color_system:
        lines = in_spaces(light)
    else:
        lines = [Text("The code cannot be drawn here. Type the link into the phone.")]
    for line in lines:
        console.print(line, soft_wrap=True)


def in_blocks(light: list[list[bool]]) -> list[Text]:
    return [
        Text(
            "".join(BLOCKS[2 * over + under] for over, under in zip(upper, lower, strict=True)),
            f"{LIGHT} on {DARK}",
        )
        for upper, lower in zip_longest(light[::2], light[1::2], fillvalue=light[0])
    ]


def in_spaces(light: list[list[bool]]) -> list[Text]:
    return [
        Text.assemble(*(("  ", f"on {LIGHT if each else DARK}") for each in row)) for row in light
    ]


def can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text
