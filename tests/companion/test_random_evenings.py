"""Whatever is tapped, corrected and undone, the game goes on, resumes and can be reported."""

import pytest

from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import roster_of
from lonehand.game.companion.sight import sight_of
from lonehand.game.replay import check
from lonehand.game.saves import read_save
from lonehand.game.session import Game
from lonehand.render.report import as_html

from support.evenings import evening, fiddle
from support.invariants import check_state


@pytest.mark.parametrize(
    ("scenario", "light"),
    [
        ("patrol", False),
        ("dispatches", True),
        ("arena", False),
        ("arena", True),
        ("gatehouse", False),
    ],
)
def test_a_restart_at_any_point_shows_the_same_and_the_save_checks(scenario, light, tmp_path):
    path = tmp_path / "game.jsonl"
    companion = evening(scenario, 1, path, light)
    game = companion.game
    for number, _ in enumerate(fiddle(companion, 1, 120)):
        check_state(game.prepared, game.checkpoint.state)
        if number % 12 == 0:
            again = Companion(Game.resume(path)).game
            assert (sight_of(again), roster_of(again)) == (sight_of(game), roster_of(game))
            assert again.record.entries == game.record.entries
    assert game.record.undos and any(each.ruling for each in game.record.stretches[2:])
    check(read_save(path)[0])
    assert "no position is known" in as_html(game.record)
