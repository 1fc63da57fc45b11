"""The sheet as one page of HTML."""

from jinja2 import PackageLoader

from lonehand import catalog
from lonehand.render.report.forms import printable, templates
from lonehand.render.sheet.layout import Layout
from lonehand.render.sheet.subjects import Subject

TEMPLATES = templates(html=True).overlay(loader=PackageLoader("lonehand.render.sheet"))
BLANK_CARDS = 12


def as_html(subject: Subject) -> str:
    """It has no script, and refers to nothing outside itself."""
    page = TEMPLATES.get_template("sheet.html.jinja").render(
        subject=subject,
        layout=Layout(subject),
        game=catalog.TITLES[subject.ruleset.name],
        blanks=0 if subject.cards else BLANK_CARDS,
    )
    return printable(page)
