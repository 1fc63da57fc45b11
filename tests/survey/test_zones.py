import pytest

from lonehand.core.errors import BadInput, Refused
from lonehand.files.writing import as_toml
from lonehand.game.entries import Place
from lonehand.game.overrides import set_down
from lonehand.game.session import Game
from lonehand.web.panels import ask_of

from support.commands import lonehand
from support.drafts import OFFICER, draft, loaded, man, said, squad

ZONE = [[100, 400], [200, 500]]


def with_zone(count=3, zone=ZONE, enemy=None, figures=()):
    british = squad("British", *figures, {"profile": OFFICER, "count": count}, zone=zone)
    return draft(squads=[british, squad("French", **({"zone": enemy} if enemy else {}))])


def places(prepared):
    men = prepared.ruleset.figures(prepared.scenario.start(0))
    return [(each.x, each.y) for each in men if each.side == "British"]


def test_men_with_no_place_line_the_side_of_their_zone_that_faces_the_enemy():
    assert places(loaded(with_zone())) == [(137.5, 412.5), (162.5, 412.5), (112.5, 412.5)]
    across = with_zone(enemy=[[700, 300], [800, 500]])
    assert places(loaded(across)) == [(187.5, 437.5), (187.5, 462.5), (187.5, 412.5)]


def test_a_zone_zooms_with_the_scale():
    [zone, _] = loaded(with_zone(zone=[[300, 600], [0, 900]]), scale="15mm").scenario.zones()
    assert (zone.left, zone.top, zone.right, zone.bottom) == pytest.approx((0, 400, 200, 600))


def test_a_zone_takes_as_many_men_as_it_has_room_for():
    assert len(places(loaded(with_zone(16)))) == 16
    with pytest.raises(BadInput, match=r"zone: the zone is too small.* British 17 and 1 other"):
        loaded(with_zone(18))


@pytest.mark.parametrize("zone", [[[0, 0]], [[0, 0], [0, 50]], [[0, 0], [950, 50]]])
def test_a_zone_is_a_rectangle_on_the_table(zone):
    with pytest.raises(
        BadInput, match=r"squads 1, zone: (should be two|has no area|.* is off the)"
    ):
        loaded(with_zone(zone=zone))


def test_a_man_placed_outside_his_zone_is_warned_of():
    texts = said(with_zone(16, figures=[man("Ward", 600, 800)]))
    assert "Ward starts outside the British deployment zone." in texts
    assert "The British deployment zone holds only 16 of its 17 men." in texts


def test_the_player_deploys_within_the_zone_which_is_not_the_book_s():
    game = Game.new(loaded(with_zone()), 1, {"British": "human"}, auto=False, deploy=True)
    game.advance("step")
    assert ask_of(game)["notes"] == ["British: within the marked zone (the scenario's)."]
    set_down(game, "deploy", [Place(0, 120, 480)])
    with pytest.raises(Refused, match="outside the deployment zone"):
        set_down(game, "deploy", [Place(0, 450, 850)])


def test_the_prompt_deploys_by_a_name_and_a_point(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(as_toml(with_zone(), ""))
    typed = "British 2 450 850\nBritish 2 to (120, 480)\nq\n"
    shown = lonehand("play", path, "--player", "British=human", typed=typed).stdout
    assert "British 2 would be outside the deployment zone" in shown
    assert "British 2 is set down at (120.0, 480.0)." in shown
