import json
import random
import shutil
from pathlib import Path

import pytest

from lonehand.core.errors import BadInput, Refused
from lonehand.files import scenarios
from lonehand.game.replay import DifferenceError, check
from lonehand.game.saves import latest_save, read_save
from lonehand.game.session import Game

from support.arenas import answer_at_random, of

KEPT = Path(__file__).parent.parent / "data" / "saves"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def duel_until(name, path):
    game = Game.new(scenarios.load("duel", {}), 3, {"all": "human"}, save=path)
    game.run()
    while game.question.name != name:
        game.answer(game.menu().choices[0].answer)
        game.run()
    return game


def edit(path, number, change):
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    change(lines[number])
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def resumed(path):
    game = Game.resume(path)
    game.run()
    return game


def test_a_kill_at_any_byte_loses_at_most_the_last_answer(path):
    game = duel_until("ready", path)
    before, size = game.menu(), path.stat().st_size
    answer = before.choices[0].answer
    game.answer(answer)
    game.run()
    whole, after = path.read_bytes(), game.events()
    for cut in [*range(size, len(whole) - 1, 211), size + 1]:
        path.write_bytes(whole[:cut])
        game = resumed(path)
        assert game.menu() == before
        assert len(game.notices) == (cut > size)
        game.answer(answer)
        game.run()
        assert path.read_bytes() == whole
    path.write_bytes(whole[:-1])
    game = resumed(path)
    assert (game.events(), game.notices) == (after, [])
    answer_at_random(game, random.Random(1))
    check(read_save(path)[0])


def test_resuming_and_refused_answers_write_nothing(path):
    duel_until("ready", path)
    before = path.read_bytes()
    with pytest.raises(Refused):
        resumed(path).answer("perhaps")
    assert path.read_bytes() == before


def test_undo_works_after_a_reload_and_leaves_a_mark(path):
    first = duel_until("ready", path)
    menu = first.menu()
    answer_at_random(first, random.Random(1))
    game = resumed(path)
    game.undo()
    assert resumed(path).menu() == menu
    assert read_save(path)[0].undos == 1


def test_an_answer_that_no_longer_fits_restarts_its_step_and_says_so(path):
    game = duel_until("ready", path)
    menu = game.menu()
    answer_at_random(game, random.Random(1))
    edit(path, -1, lambda line: line["pause"]["answers"][-1].update(answer="trident"))
    game = resumed(path)
    assert "no longer fits" in game.notices[0]
    assert game.menu() == menu


def test_a_game_goes_on_under_the_tables_that_it_was_saved_with(path):
    duel_until("ready", path)
    edit(path, 0, lambda header: header["tables"]["melee"]["morning_star"]["kills"].update(chain=3))
    assert "Morning star (needs 3" in resumed(path).menu().choices[1].label


@pytest.mark.parametrize(
    ("number", "change", "message"),
    [
        (
            0,
            lambda header: header.update(version=2),
            "line 1: version: this save is in format 2, from a newer",
        ),
        (0, lambda header: header.update(format="other"), "not a Lonehand save"),
        (0, lambda header: header.pop("seed"), '"seed" is missing'),
        (0, lambda header: header["tables"].update(melee=3), "tables, melee: should be a table"),
        (
            0,
            lambda header: header["tables"]["troop"]["heavy_foot"].update(move=10**400),
            "tables, troop, heavy_foot, move: should be a number from 1 to 60",
        ),
        (
            -1,
            lambda line: line["stretch"]["snapshot"]["men"][0].update(name=""),
            "cannot be a name",
        ),
        (1, lambda line: line["stretch"]["events"][0].pop("text"), "line 2: the save is damaged"),
        (1, lambda line: line.update(undo=True), "nothing to undo"),
        (-1, lambda line: line["seats"].update(default="robot"), 'unknown kind of player "robot"'),
        (-1, lambda line: line["stretch"]["snapshot"].update(version=3), "from a newer Lonehand"),
        (
            -1,
            lambda line: line["stretch"]["snapshot"].update(phase="tea"),
            "the phase cannot be right",
        ),
        (
            -1,
            lambda line: line["stretch"]["snapshot"]["men"][0].update(arms=["swrod"]),
            'nearest is "sword"',
        ),
        (
            -1,
            lambda line: line["stretch"]["snapshot"]["men"][0]["spot"].update(at=[12, 8]),
            "the place of Aldric",
        ),
        (
            -1,
            lambda line: line["stretch"]["snapshot"]["bouts"][0].update(defender=7),
            "man number 7",
        ),
    ],
)
def test_a_damaged_or_newer_save_is_refused_and_left_alone(number, change, message, path):
    duel_until("ready", path)
    edit(path, number, change)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=message) as error:
        resumed(path)
    assert str(path) in str(error.value)
    assert path.read_bytes() == before


def first_roll(line):
    return next(each for each in line["stretch"]["answers"] if each["by"] == "seed")


@pytest.mark.parametrize(
    ("number", "change", "message"),
    [
        (0, lambda header: header.update(seed=4), "at event 1, in its text"),
        (-1, lambda line: line["stretch"]["events"][-1].update(winner="Nobody"), "in its winner"),
        (-1, lambda line: line["stretch"]["events"].pop(), "nothing more"),
        (-1, lambda line: first_roll(line).update(answer="9"), "but the seed gives"),
        (-1, lambda line: line["stretch"]["answers"].pop(), "no answer to"),
        (-1, lambda line: line["stretch"]["snapshot"].update(last_threat=0), "saved position"),
    ],
)
def test_check_names_the_first_difference(number, change, message, path):
    Game.new(scenarios.load("duel", {}), 3, {}, save=path).run()
    check(read_save(path)[0])
    edit(path, number, change)
    with pytest.raises(DifferenceError, match=message):
        check(read_save(path)[0])


def test_saving_over_a_file_loses_nothing(path):
    duel_until("ready", path)
    before = path.read_bytes()
    duel_until("move", path)
    assert path.with_name("game-earlier.jsonl").read_bytes() == before
    path.write_text("my notes")
    with pytest.raises(BadInput, match="is not a saved game"):
        duel_until("move", path)
    assert path.read_text() == "my notes"


def test_a_second_window_on_the_same_save_overwrites_nothing(path):
    one, other = duel_until("ready", path), resumed(path)
    answer_at_random(one, random.Random(1))
    with pytest.raises(BadInput, match="changed by another program"):
        answer_at_random(other, random.Random(2))
    assert resumed(path).events() == one.events()


def test_the_latest_save_is_the_latest_unfinished_one():
    unfinished = duel_until("ready", True)
    Game.new(scenarios.load("duel", {}), 3, {}, save=True).run()
    assert latest_save() == unfinished.save.path


@pytest.mark.parametrize("kept", sorted(KEPT.glob("*.jsonl")), ids=lambda kept: kept.stem)
def test_a_save_of_each_format_opens_shows_its_record_and_plays_on(kept, path):
    shutil.copy(kept, path)
    recorded = kept.with_suffix(".txt").read_text(encoding="utf-8")
    assert "".join(event["text"] + "\n" for event in read_save(path)[0].events()) == recorded
    game, chance = resumed(path), random.Random(1)
    assert not game.over
    while not game.over:
        answer_at_random(game, chance)
    assert len(of(game.events(), "end")) == 1


def test_an_option_that_a_save_is_too_old_to_know_is_no_difference():
    record = read_save(KEPT / "format-1.jsonl")[0]
    assert "fighter_orders" not in record.header.options
    check(record)
