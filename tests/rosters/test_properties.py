"""Whatever the squad, and however it is set out."""

import csv
import io

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import NUMBER_WORDS, quoted
from lonehand.files.rosters.reading import text_of
from lonehand.files.rosters.writing import as_csv, as_text

from support.rosters import everything, read

seeded = settings(max_examples=40, suppress_health_check=[HealthCheck.too_slow])
WEAPONS = ["musket", "rifle", "pistol", "sword", "lance", "axe"]
RULES = ["Leader", "Elan", "Light", "Poor Shot", "Flag Bearer", "Sea Legs"]
LABELS = ["Fusilier", "Jäger", "Old Grumbler", "Light Bob", "O'Hara", "Garde-chasse", "Rifleman"]
KINDS = st.fixed_dictionaries(
    {
        "count": st.integers(1, 12),
        "name": st.sampled_from(LABELS),
        "q": st.integers(2, 6),
        "c": st.integers(0, 6),
        "weapons": st.lists(st.sampled_from(WEAPONS), min_size=1, max_size=2, unique=True),
        "rules": st.lists(st.sampled_from(RULES), max_size=3, unique=True),
        "points": st.integers(20, 120),
    }
)
SQUADS = st.lists(KINDS, min_size=1, max_size=4)
CASES = st.sampled_from([str, str.upper, str.lower])


def gear(kind):
    return ", ".join(kind["weapons"] + kind["rules"])


@st.composite
def typed(draw, squad):
    def one_of(*choices):
        return draw(st.sampled_from(choices))

    bullet = one_of("", "- ", "* ", "\u2022 ", "[*]", "{place}. ", "{place}) ")
    who = one_of(
        "{count}x {name}", "{count} x {name}", "{name} x{count}", "{name} ({count})",
        "{word} {name}", "**{name}** \u00d7 {count}", "{name} (x{count})",
    )  # fmt: skip
    numbers = one_of("Q{q} C{c}", "Q{q}+, C{c}", "Q {q}+ / C {c}", "Quality: {q} Combat: {c}")
    price = one_of("@{points}", "{points} pts each", "{points} points", "{whole}pts", "= {whole}")
    form = one_of(
        "{0} - {1}, {{gear}}, {2}", "{0} ({1}; {{gear}}) {2}", "{0}: {2}, {1}, {{gear}}",
        "{0} \u2014 {1} \u2013 {{gear}} \u2013 {2}", "{0}\n{1}, {2}\nSpecial rules: {{gear}}",
    ).format(who, numbers, price)  # fmt: skip
    return [
        (bullet + form).format(
            **kind,
            place=place,
            word=NUMBER_WORDS.split()[kind["count"] - 1],
            gear=gear(kind),
            whole=kind["count"] * kind["points"],
        )
        for place, kind in enumerate(squad, start=1)
    ]


@st.composite
def tabled(draw, squad):
    columns = {
        ("Qty", "Count"): lambda kind: kind["count"],
        ("Name", "Figure"): lambda kind: kind["name"],
        ("Q", "Quality"): lambda kind: f"{kind['q']}+",
        ("C", "Combat"): lambda kind: kind["c"],
        ("Weapons", "Equipment"): lambda kind: ", ".join(kind["weapons"]),
        ("Special rules", "Traits"): lambda kind: "\n".join(kind["rules"]),
        ("Points each", "Cost"): lambda kind: kind["points"],
    }
    order, output = draw(st.permutations(list(columns))), io.StringIO()
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    writer = csv.writer(output, delimiter=draw(st.sampled_from(",;\t|")), quoting=quoting)
    writer.writerow(draw(st.sampled_from(headings)) for headings in order)
    writer.writerows([columns[headings](kind) for headings in order] for kind in squad)
    return [output.getvalue()]


@seeded
@given(SQUADS, CASES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]), st.data())
def test_any_way_of_writing_a_squad_reads_as_the_same_men(squad, case, encoding, data):
    lines = data.draw(typed(squad) | tabled(squad))
    title = data.draw(st.sampled_from([[], ["Club night"], ["## Austrians", ""]]))
    total = sum(kind["count"] * kind["points"] for kind in squad)
    text = case("\r\n".join([*title, *lines, f"Total: {total} points"]))
    roster = read(text_of(text.encode(encoding), "list"))
    assert not roster.questions()
    assert [
        (
            names.plain(man.name).rstrip("0123456789"),
            *(man.facts[key] for key in ("quality", "combat", "weapons")),
            [rule.lower() for rule in man.facts["special"]],
            man.points,
        )
        for man in roster.men()
    ] == [
        (
            names.plain(kind["name"]),
            *(kind[key] for key in ("q", "c", "weapons")),
            [rule.lower() for rule in kind["rules"]],
            kind["points"],
        )
        for kind in squad
        for _ in range(kind["count"])
    ]


AWKWARD = [
    "3", "Total", "Musket Joe", "=SUM(A1)", "Nash, John", "-1", "@home", "'=quoted", "Q4 C2",
    'Sam "Lucky" Weller', "Highlanders", "2 x archer", "Note: him", "60 points", "Name", "# 1",
    "a|b", "Squad: B", "Heavy foot", "Grant and Munro", "<b>Bold</b>", "sep=;", "Sheet: 2",
]  # fmt: skip
NAMES = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=12).map(
    lambda t: " ".join(t.split())
)
PROFILES = {
    "shako": ["Q4 C2 unarmed", 'Q3 C3 two pistols, "Move 2", 61 points', "Highlander", "Q5 C0 NCO"],
    "chainmail": ["light foot, unarmed", "archer, bow, no dagger", "Swiss, pike, chain, 5 points"],
}


@seeded
@given(st.sampled_from(list(PROFILES)), st.sampled_from([as_text, as_csv]), st.data())
def test_an_exported_roster_reads_back_the_same(game, export, data):
    men = st.tuples(st.integers(1, 3), NAMES.filter(bool), st.sampled_from(PROFILES[game]))
    squads = st.tuples(NAMES.filter(bool), st.lists(men, min_size=1, max_size=4))
    lines = []
    for title, entries in data.draw(st.lists(squads, min_size=1, max_size=2)):
        lines.append(f"Squad: {quoted(title)}")
        lines += [f"{count} x {quoted(name)}: {profile}" for count, name, profile in entries]
    roster = read("\n".join(lines), game)
    again = read(text_of(export(roster).encode(), "list"), game)
    assert roster.men()
    assert not again.questions()
    assert everything(again) == everything(roster)


PIECES = [
    *AWKWARD, *WEAPONS, *"\n\n\n\t,;:|\"()-+=@#*x.", " ", " ", "4+", "Q", "C2", "12", "0", "pts",
    "each", "light foot", "plate", "Qty;Name;Q;C\n", "Type,Armor\n", "1. ", "and", "two", "\u00b2",
]  # fmt: skip
RUBBISH = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25)


@seeded
@given(RUBBISH, st.sampled_from(["", " "]), st.sampled_from(list(PROFILES)))
def test_every_line_of_any_text_is_accounted_for(pieces, joint, game):
    try:
        roster = read(joint.join(pieces), game)
    except BadInput as error:
        assert "500 figures" in error.cause
        return
    lines = enumerate(roster.text.split("\n"), start=1)
    assert [(line.number, line.text) for line in roster.lines] == [
        (number, text) for number, text in lines if text.strip()
    ]
    kinds = {line.number: line.kind for line in roster.lines}
    for number, man in enumerate(roster.men()):
        assert kinds[man.line] in ("men", "question")
        names.check_new(man.name, [other.name for other in roster.men()[:number]])
