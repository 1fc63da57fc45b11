import html
import json
import re

import pytest
from typer.testing import CliRunner

from lonehand import catalog
from lonehand.cli.main import app
from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.files.rulebooks import notes_of, read_data, tables_of
from lonehand.game.session import Game
from lonehand.render import sheet

from support.servers import client

EIGHT = "Charge, Charge infantry, Join combat, Shoot, Aim shot, Reload, Move, Move to cover"


def words(page):
    return " ".join(
        html.unescape(re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.S)).split()
    )


def bare(ruleset):
    return words(sheet.as_html(sheet.of_ruleset(ruleset, {})))


@pytest.fixture
def printed(tmp_path):
    def run(what, *flags, output=tmp_path / "sheet.html"):
        arguments = ["sheet", str(what), "--output", str(output), *flags]
        CliRunner().invoke(app, arguments, catch_exceptions=False)
        return output.read_text(encoding="utf-8")

    return run


def save_of(scenario, path, change=lambda tables: None, **options):
    prepared = scenarios.load(scenario, options)
    change(prepared.tables)
    Game.new(prepared, 1, {}, save=path)
    return path


@pytest.mark.parametrize("ruleset", catalog.RULESETS)
def test_it_has_every_table_and_option_and_credits_the_authors(ruleset):
    text, notes = bare(ruleset), notes_of(ruleset)
    for table in catalog.ruleset(ruleset).sheets(tables_of(ruleset)):
        assert " ".join(" ".join(map(" ".join, table.rows)).split()) in text, table.title
    for name, value in notes.defaults(asked=True).items():
        assert f"{name} = {str(value).lower()}" in text
    assert notes.credit.splitlines()[0] in text


@pytest.mark.parametrize("ruleset", catalog.RULESETS)
def test_all_that_the_data_names_is_printed_and_each_rule_with_its_tag(ruleset):
    text, rules = bare(ruleset), {rule.id: rule for rule in notes_of(ruleset).rules}
    titles = [table.title for table in catalog.ruleset(ruleset).sheets(tables_of(ruleset))]
    for part in read_data(ruleset, "rules.toml")["sheet"].values():
        for name in (name for names in part.values() for name in names):
            if rule := rules.get(name):
                assert f"{name} {rule.text[:30]}" in text
                assert f"{rule.text[-30:]} [{rule.evidence}]" in text
            else:
                assert any(title.startswith(name) for title in titles), name


def test_a_scenario_s_sheet_has_the_turn_of_its_own_kind_of_game(printed):
    arena, raid = words(printed("duel")), words(printed("raid"))
    assert ("10.7 A shot draws" in arena, "10.7 A shot draws" in raid) == (True, False)
    assert ("Morale: the least" in arena, "Morale: the least" in raid) == (False, True)
    for row in ("sword 8 10 7", 'heavy horse 12" 18" +3"', "heavy horse 2 flail", "rough full no"):
        assert row in arena


def test_a_table_has_the_tag_of_its_rule():
    assert "long range (4.1) [2+ sources; the table 1 source]" in bare("chainmail")


def test_the_enemy_can_be_run_from_it_and_his_tables_are_called_ours():
    page = sheet.as_html(sheet.of_ruleset("shako", {}))
    assert re.search("<ol>(.*?)</ol>", page)[1].count("<li>") == 9
    assert EIGHT in ", ".join(re.findall("<h3>(.*?)</h3>", page))
    assert words(page).count("(L3) [our reconstruction") == 4


@pytest.mark.parametrize("scenario", scenarios.built_in_names())
def test_a_scenario_has_a_card_for_each_man(printed, scenario):
    prepared = scenarios.load(scenario, {}, asked=True)
    men = prepared.ruleset.figures(prepared.scenario.start(0))
    cards = re.findall(r'<article class="card">\s*<h3>(.*?)(?: <small>|</h3>)', printed(scenario))
    assert sorted(map(html.unescape, cards)) == sorted(man.name for man in men)


def test_a_scenario_s_objectives_come_with_their_rules(printed):
    assert "O3 Search:" in words(printed("dispatches"))
    assert "O3 Search:" not in words(printed("patrol"))


@pytest.mark.parametrize("what", ["shako", "patrol"])
def test_a_changed_option_is_also_printed_beside_its_rule(printed, what):
    beside = "[our reconstruction] In this game, spare_actions = repeat"
    assert beside in words(printed(what, "--set", "spare_actions=repeat"))
    assert "In this game" not in printed(what)


def test_a_save_is_printed_with_its_own_tables_and_options_and_is_left_alone(printed, tmp_path):
    def change(tables):
        tables["lone_shako"]["behaviours"]["mounted"][0][0] = "Reload, Reload"

    save = save_of("patrol", tmp_path / "game.sav", change, scale="15mm")
    before = save.read_bytes()
    text = words(printed(save))
    assert "C 3 1 Reload, Reload Shoot" in text
    assert "Reload, Reload" not in printed("patrol")
    assert "scale = 15mm" in text
    assert save.read_bytes() == before


def test_a_save_s_damaged_table_is_named(printed, tmp_path):
    save = save_of("patrol", tmp_path / "game.jsonl")
    first, _, rest = save.read_text().partition("\n")
    header = json.loads(first)
    header["tables"]["profiles"]["figures"]["mine"] = {"is": "Q4 C2 muskit"}
    save.write_text(f"{json.dumps(header)}\n{rest}")
    with pytest.raises(BadInput, match=r"game\.jsonl: the save is damaged: tables, profiles.*mine"):
        printed(save)


def test_users_names_stay_text_and_nothing_is_fetched(printed, tmp_path):
    mine = tmp_path / "mine.toml"
    text = scenarios.locate("patrol").read_text(encoding="utf-8")
    text = re.sub("(?m)^title = .*", 'title = "<script>{{ 6 * 7 }}"', text)
    mine.write_text(text.replace("Munro", "<img src=x>"), encoding="utf-8")
    page = printed(mine)
    assert "<script>{{ 6 * 7 }}" in words(page)
    assert "<img src=x>" in words(page)
    assert not re.search(r"<script|<img|url\(|@import|https?:", page)


def test_bad_input_is_named_and_writes_nothing(printed, tmp_path):
    save = save_of("duel", tmp_path / "game.html")
    before = save.read_bytes()
    for cause, what, flags, output in [
        ('"shako"', "shakko", [], "out.html"),
        ("cannot be read", tmp_path / "lost.jsonl", [], "out.html"),
        ("--set: .*colour", "shako", ["--set", "colour=red"], "out.html"),
        ("keeps the options", save, ["--set", "rear_bonus=2"], "out.html"),
        ("end its name with .html", "shako", [], "out.pdf"),
        ("cannot be written", "shako", [], "nowhere/out.html"),
        ("the saved game itself", save, [], "game.html"),
    ]:
        with pytest.raises(BadInput, match=cause):
            printed(what, *flags, output=tmp_path / output)
    assert list(tmp_path.iterdir()) == [save]
    assert save.read_bytes() == before


def test_the_route_gives_the_command_s_sheet(printed, home):
    server, save = client(), save_of("duel", home / "saves" / "mine.jsonl", rear_bonus=3)
    for query, what in [("ruleset=shako", "shako"), ("scenario=ford", "ford"), ("game=mine", save)]:
        response = server.get(f"/sheet?{query}")
        assert response.text == printed(what)
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_the_route_takes_one_name_and_never_a_path():
    server, path = client(), scenarios.locate("duel")
    for query in ("", "ruleset=shako&scenario=ford"):
        assert server.get(f"/sheet?{query}").status_code == 400
    for query in ("ruleset=duel", f"scenario={path}", "game=lost"):
        assert server.get(f"/sheet?{query}").status_code == 404
