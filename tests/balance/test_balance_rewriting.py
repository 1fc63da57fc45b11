"""The changed scenario's file."""

import pytest

from lonehand.analysis.balance.rewriting import rewritten, written_out
from lonehand.analysis.variants.changes import vary
from lonehand.core.errors import BadInput
from lonehand.files.scenarios import load

from support.balances import DUEL, SQUADS, written

MUSKET = "Q4 C2 musket, 26 points"
IN_A_UNIT = DUEL + '\n# Reserves.\n[[units]]\ntroop = "archer"\nstanding = false\nat = [6, 2]\n'


def changed(folder, text, change, **options):
    """The new text, having checked that it gives the variant's men from another folder."""
    setup = written(folder, text, **options)
    variant = vary(setup, change).prepared
    new = rewritten(text, setup.prepared, variant, ["So."])
    path = folder / "elsewhere" / "new.toml"
    path.parent.mkdir()
    path.write_text(new)
    again = load(str(path), options)
    assert (written_out(again), again.tables) == (written_out(variant), variant.tables)
    return new


@pytest.mark.parametrize(
    ("text", "change"),
    [
        (SQUADS, "remove Brown"),
        (SQUADS, "remove Dunn; add Blue=2"),
        (SQUADS, "remove Abel; remove Brown; remove Cole; remove Lt Ash"),
        (SQUADS, f"replace Dunn = {MUSKET}; add Red=1"),
        (SQUADS, "remove Blue=1"),
        (SQUADS.replace("\n", "\r\n").replace("names", "Names").strip(), "remove Cole"),
        (DUEL, "replace Rich = heavy foot: sword, leather"),
        (IN_A_UNIT.replace("12", "40"), "replace Poor = heavy foot: mace, chain"),
    ],
    ids=range(8),
)
def test_every_comment_is_kept(tmp_path, text, change):
    new = changed(tmp_path, text, change)
    assert new.startswith("# Changed by lonehand balance. So.\n")
    for line in text.splitlines():
        assert new.count(line.partition("# ")[2]) == 1 or "# " not in line


def test_men_who_are_not_concerned_stay_as_they_were_written(tmp_path):
    recruit = f'[[squads.figures]]\nname = "Recruit 1"\nprofile = "{MUSKET}"\nat = [350, 520]\n\n'
    new = changed(tmp_path, SQUADS, "add Red=1")
    assert new.partition("\n\n")[2] == SQUADS.replace("# The few.", f"{recruit}# The few.")


def test_a_comment_on_the_next_squad_stays_before_it(tmp_path):
    assert '520]\n\n# The few.\n[[squads]]\nname = "Blue"' in changed(
        tmp_path, SQUADS, "remove Dunn"
    )


def test_files_that_it_names_are_written_into_it(tmp_path):
    (tmp_path / "blue.txt").write_text("2x French line infantry\nFrench line officer\n")
    (tmp_path / "club.toml").write_text("weapons.musket.reload = 1\n")
    text = (
        'house_rules = "club.toml"\n' + SQUADS.partition("figures = [")[0] + 'roster = "blue.txt"\n'
    )
    new = changed(tmp_path, text, "remove Dunn")
    assert 'names = ["Abel", "Brown", "Cole"]' in new


def test_options_that_were_set_are_named(tmp_path):
    assert "# That was with --set scale=15mm." in changed(
        tmp_path, SQUADS, "add Red=1", scale="15mm"
    )


def test_a_man_who_is_replaced_keeps_his_name_and_place(tmp_path):
    setup = written(tmp_path, SQUADS)
    men = written_out(vary(setup, "replace brown = Q2 C4 rifle").prepared)["squads"][0]["figures"]
    assert men[2] == {"name": "Brown", "profile": "Q2 C4 rifle", "at": [300, 520]}
    with pytest.raises(BadInput, match="write it as: replace NAME = PROFILE"):
        vary(setup, "replace Brown")
