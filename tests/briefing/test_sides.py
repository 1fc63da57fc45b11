"""What each side is told, and the command and route that print it."""

import json

from lonehand.files import library
from lonehand.files.scenarios import load
from lonehand.render.briefing import as_html
from lonehand.render.briefing.map import FACING

from support.commands import lonehand, refusal
from support.reports import ODD, Page
from support.servers import client


def words(html):
    return " ".join(Page(html).text.split())


def pages(scenario, **settings):
    return [words(page) for page in as_html(load(scenario, settings)).split('class="page">')[1:]]


def mine(tmp_path, name="Blues", special=("Elan",), zone=""):
    men = f"figures = [{{profile = 'Q4 C2 musket', special = {json.dumps(special)}}}]"
    path = tmp_path / "mine.toml"
    path.write_text(
        f"ruleset = 'shako'\ntitle = {json.dumps(name)}\ndescription = {json.dumps(name)}\n"
        "table = {width = 900, depth = 600}\n"
        f"terrain = [{{kind = 'wood', name = {json.dumps(name)}, at = [99, 300], radius = 50}}]\n"
        f"[[squads]]\nname = {json.dumps(name)}\n{zone}\n{men}\n[[squads]]\nname = 'Reds'\n{men}"
    )
    return str(path)


def test_a_side_is_told_its_own_men_and_only_the_enemys_heads_and_points():
    british, french = pages("ford")
    assert "Your men: 10 figures, 348 points" in british and "Lt Ward" in british
    assert "French: 11 figures, 402 points, from the top edge." in british
    assert "Vidal" not in british and "Vidal" in french
    assert "Hold the ford" in british and "ends after turn 40" in british
    assert "Each side rolls a d6" in british


def test_one_side_is_told_to_prevent_what_the_other_must_do():
    british, french = pages("outpost")
    assert "Prevent this. French: get 3 figures" in british and "Prevent" not in french
    assert "First to go: French." in british and "First to go: you." in french


def test_a_side_deploys_by_its_edge_or_in_its_own_zone_at_the_scale_played(tmp_path):
    blues, reds = pages(mine(tmp_path, zone="zone = [[300, 240], [600, 450]]"), scale="15mm")
    assert "Deploy 20 to 40 cm (7.9 to 15.7 inches) from the left edge, and 16 to 30 cm" in blues
    assert "Deploy within 8 cm (3.1 inches) of the top edge. [3.3: unconfirmed]" in reds
    assert "scale = 15mm" in reds


def test_each_special_rule_has_its_tag_and_says_whether_it_is_enforced(tmp_path):
    page, _ = pages(mine(tmp_path, special=["Elan", "Engineer", "Hero", "NCO"]))
    assert "Elan, +1 activation. Enforced. Adds to activation dice" in page and "[1 source]" in page
    assert "Engineer. Not enforced" in page and "Hero. Not enforced" in page
    assert "NCO. Enforced. An NCO takes over" in page and "[9.2: 2+ sources" in page
    assert "Marksman" not in page and "house rules" not in page


def test_each_man_of_the_arena_has_a_cut_out_with_his_place():
    html = as_html(load("arena", {}))
    cards = [words(card) for card in html.split('<article class="card">')[1:]]
    assert len(cards) == 14 and "From the archers (destroyed): Cedric." in html
    assert cards[0].startswith("Aldric Light foot") and "Start at (22, 17) inches." in cards[0]


def test_a_players_words_stay_text_and_the_page_needs_nothing_else(tmp_path):
    page = Page(as_html(load(mine(tmp_path, ODD, [ODD]), {})))
    assert ODD in page.text and not {"img", "script"} & set(page.tags)
    links = [value for key, value in page.attributes if key in ("href", "src")]
    assert all(link.startswith(("#", "data:")) for link in links)


def test_the_command_prints_one_side_under_the_house_rules_given(tmp_path):
    house, output = tmp_path / "house.toml", tmp_path / "out.html"
    house.write_text("[special]\nElan = {activation = 2}\n[distances]\ndeployment = {sticks = 2}")
    flags = ["--side", "reds", "--house-rules", house, "--output", output]
    assert lonehand("briefing", mine(tmp_path), *flags).returncode == 0
    text = words(output.read_text(encoding="utf-8"))
    assert text.count("Your men") == 1 and "within 24 cm (9.4 inches) of the top edge" in text
    assert "Elan, +2 activation" in text and "ours: 1" in text.partition("and house rules")[2]


def test_a_misspelt_side_is_refused_and_nothing_is_written(tmp_path):
    message = refusal("briefing", "ford", "--side", "Frnch", "--output", tmp_path / "out.html")
    assert "--side" in message and "French" in message and not (tmp_path / "out.html").exists()


def test_the_route_prints_a_players_own_scenario_by_name_and_never_a_path():
    library.own_folder().mkdir(parents=True)
    mine(library.own_folder())
    server = client()
    assert words(server.get("/scenarios/mine/briefing?side=Blues").text).count("Your men") == 1
    assert server.get("/scenarios/pyproject.toml/briefing").status_code == 404


def test_each_side_of_a_chainmail_battle_has_a_page_and_a_map_without_the_enemy():
    prepared = load("gatehouse", {})
    state = prepared.scenario.start(0)
    figures = prepared.ruleset.figures(state)
    for side, page in zip(state.sides(), pages("gatehouse"), strict=True):
        assert [man.name in page for man in figures] == [man.side == side for man in figures]
        assert "Deploy" in page and page.count("To kill") == 1
    whole, own = as_html(prepared), as_html(prepared, state.sides()[0])
    assert own.count(FACING) == len(state.men_of(0)) < whole.count(FACING)
    assert "(R27, ours)" in words(own)
