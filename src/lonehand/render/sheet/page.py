"""The sheet as one page of HTML."""

from jinja2 import PackageLoader

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.render.report.forms import DAMAGE, printable, templates
from lonehand.render.sheet.layout import Layout
from lonehand.render.sheet.subjects import Subject

TEMPLATES = templates(html=True).overlay(loader=PackageLoader("lonehand.render.sheet"))
BLANK_CARDS = 12


def as_html(subject: Subject) -> str:
    """It has no script, and refers to nothing outside itself."""
    try:
        layout = Layout(subject)
    except DAMAGE as error:  # A save's tables have no schema.
        raise BadInput(f"its tables cannot be printed ({error!r}).") from error
    page = TEMPLATES.get_template("sheet.html.jinja").render(
        subject=subject,
        layout=layout,
        game=catalog.TITLES[subject.ruleset.name],
        blanks=0 if subject.cards else BLANK_CARDS,
    )
    return printable(page)
