"""What the report takes from a record beyond the fighting: rulings, undo, places, a waiting step."""

from lonehand.core.chronicle import kill_tree
from lonehand.game import overrides
from lonehand.game.entries import Place
from lonehand.game.session import Game
from lonehand.render.report import as_html, as_markdown
from lonehand.render.report.contents import Report

from support.battles import Play, figure, scenario
from support.reports import Page, finished, story

ABEL, BLANC, COLIN = range(3)


def skirmish():
    red = [figure("Blanc", 200, 100), figure("Colin", 200, 140), figure("Far", 1900, 1900)]
    return Play(scenario([figure("Abel", 100, 100)], red))


def traces(game, turn):
    return [
        (each.kind, each.side, each.points) for each in Report(game.record).sections[turn].traces
    ]


def test_a_map_shows_the_turn_s_moves_shots_and_losses_where_they_were():
    play = skirmish().activate("Abel", 2).say("go 100 50", "shoot Blanc", 6, 1).stand_firm()
    assert traces(play.game, 1) == [
        ("move", 0, [(100, 100), (100, 50)]),
        ("hit", 0, [(100, 50), (200, 100)]),
        ("loss", 1, [(200, 100)]),
    ]
    assert [each.scene.figures[ABEL].y for each in Report(play.game.record).sections[:2]] == [
        100,
        50,
    ]


def test_a_man_killed_in_a_step_that_still_waits_is_a_casualty():
    play = skirmish().activate("Abel", 1).say("shoot Blanc", 6, 1)
    assert play.asked == "roll morale"
    report = Report(play.game.record)
    assert [(each.figure, each.turn, each.how, each.by) for each in report.losses] == [
        (BLANC, 1, "killed by musket fire", ABEL)
    ]
    assert report.headline.startswith("Unfinished")


def test_rulings_are_marked_in_their_turn_and_a_man_brought_back_is_no_casualty():
    play = skirmish().activate("Abel", 1).say("shoot Blanc", 6, 1).stand_firm()
    overrides.change_state(play.game, BLANC, "back in play")
    overrides.change_state(play.game, COLIN, "removed")
    overrides.set_down(play.game, "move", [Place(ABEL, 500.0, 500.0)])
    overrides.change_seat(play.game, "Blue", "rush")
    report = Report(play.game.record)
    assert [(each.figure, each.how) for each in report.losses] == [(COLIN, "removed by the umpire")]
    assert report.tree == []
    assert report.sections[2].paragraphs == [
        ("Umpire's ruling", "Blanc is back in play. Colin is removed. Abel is moved."),
        ("Players", 'The bot "rush" took over Blue from the player.'),
    ]
    assert [kind for kind, *_ in traces(play.game, 2)] == ["loss", "ruled"]
    assert "Colin" not in story(play.game, 2) and "Abel" not in story(play.game, 2)
    assert "Umpire's ruling: Blanc is back in play." in Page(as_html(play.game.record)).text
    assert "The umpire made 3 rulings." in as_markdown(play.game.record, "pictures")[0]


def test_the_deployment_map_shows_where_the_player_set_his_men_down():
    squads = [
        {"name": "Blue", "edge": "top", "figures": [figure("Abel", 100, 50)]},
        {"name": "Red", "edge": "bottom", "figures": [figure("Blanc", 100, 1950)]},
    ]
    game = Game.new(scenario([], [], more={"squads": squads}), 1, {"Blue": "human"}, deploy=True)
    game.run()
    overrides.set_down(game, "deploy", [Place(ABEL, 700.0, 40.0)])
    first = Report(game.record).sections[0]
    assert (first.scene.figures[ABEL].x, first.traces, len(first.paragraphs)) == (700, [], 1)


def test_undo_and_typed_dice_are_owned_up_to():
    play = skirmish().activate("Abel", 1).say("shoot Blanc", 6)
    play.game.undo()
    play.game.run()
    conduct = " ".join(Report(play.say("roll").game.record).conduct)
    assert "Undo was used once" in conduct and "real dice: 1 of 2 rolls" in conduct
    conduct = " ".join(Report(finished("duel", 1).record).conduct)
    assert "Undo was not used" in conduct and "No dice were typed" in conduct


def test_an_event_of_an_unknown_kind_is_passed_over():
    game = skirmish().activate("Abel", 1).say("go 100 150").game
    before = as_html(game.record)
    game.record.stretches[-1].events.insert(0, {"event": "weather", "text": "It rains."})
    assert as_html(game.record) == before


def test_the_tree_holds_each_kill_once_under_its_killer():
    def flat(branch):
        return branch.figure, [flat(each) for each in branch.victims]

    fled_after_killing, shot_each_other = [(1, 2), (3, 1)], [(4, 5), (5, 4)]
    assert [flat(root) for root in kill_tree([0], fled_after_killing + shot_each_other)] == [
        (0, []),
        (3, [(1, [(2, [])])]),
        (5, [(4, [(5, [])])]),
    ]
