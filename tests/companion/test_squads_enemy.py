"""What is asked in the enemy's turn at a real table, and what is not asked again."""

from lonehand.shako.asked.marksmen import THIS_TURN

from support.kitchen import Kitchen
from support.solo import LEADER, MUSKET, RIDER, SWORD

MARKSMAN = "Q4 C2 rifle, Marksman"
SQUAD = {"Lt": LEADER, "Rob": MUSKET, "Sam": MUSKET}


def enemy(cell, actions=3, **more):
    return Kitchen(cell=cell, first="Red", **more).enemy_rolls(actions)


def test_each_cant_gives_the_next_fall_back():
    play = enemy("Charge")
    assert play.labels()[:4] == ["Ann", "Fell short", "Touches others", "Can't"]
    assert play.say("Can't").card.order == "Move 1 Medium"
    told = play.say("Toward the closest foe").last("behaviour")
    assert told["played"] == ["move"] and "Move: toward the closest enemy." in told["text"]


def test_the_better_weapon_is_known_from_the_roster_and_not_asked():
    assert enemy("Charge", blue={"Ann": "Q4 C2 lance, Mounted"}).asked == "move"


def test_reaching_him_starts_the_attack_and_the_roll_says_what_each_adds():
    play = enemy("Charge").say("Ann", "Obstacle")
    assert play.card.details == ["Hand-to-hand with Ann.", "He adds +2, against +2."]
    assert "+1 defending an obstacle, -1 powerful attack" in play.say(3).card.details[1]


def test_of_several_whom_he_touches_he_attacks_the_one_that_he_went_for():
    play = enemy("Charge", blue={"Ann": MUSKET, "Bea": MUSKET})
    assert play.say("Touches others", "Ann; Bea", "Bea").card.order == "Attack Bea"


def test_broken_ground_is_offered_only_with_one_rider():
    assert "Broken ground" not in enemy("Charge").say("Ann").picks()
    assert "Broken ground" in enemy("Charge", red={"Rob": RIDER}).say("Ann").picks()


def test_the_ground_of_a_fight_is_remembered_but_an_ambush_is_not():
    play = enemy("Charge").say("Ann", "Rob is higher; Ambush", 1, 4, "Turn over").enemy_rolls()
    assert play.asked == "roll hand-to-hand"
    assert play.card.details[1] == "He adds +3 (C2, +1 higher ground), against +1."


def test_the_zone_is_asked_again_only_of_those_who_have_moved():
    play = Kitchen(red=SQUAD, first="Red", cell="Move to cover")
    assert play.picks() == ["Rob", "Sam"]
    play.say("Rob; Sam", "nobody")
    for answer in ("To cover", "He stays", "He stays"):
        play.enemy_rolls().say(answer)
    assert play.say("Turn over").asked == "near"
    assert (play.labels(), play.card.keys[0].detail) == (["Rob", "Nobody"], "as last time")


def test_a_shot_is_offered_again_but_never_taken_unasked_after_the_player_s_turn():
    play = enemy("Shoot", red={"Rob": "Q4 C2 bow"}, blue={"Ann": MUSKET, "Bea": MUSKET})
    play.say("Bea; 2 Short, light", 1, 6, "Turn over").enemy_rolls()
    assert (play.asked, play.labels()[0]) == ("shot", "Bea, 2 Short, light")


def test_a_man_in_a_fight_is_not_offered_as_a_target():
    blue = dict.fromkeys(["Ann", "Bea", "Cat"], MUSKET)
    play = Kitchen(blue, {"Rob": MUSKET, "Sam": SWORD}, "Shoot").correct("Sam", "Fights Bea")
    assert play.say("Turn over").enemy_rolls().picks() == ["Ann", "Cat"]


def test_one_tap_clears_a_whole_squad_of_marksmen_until_the_player_has_moved():
    red = {"Rob": "Q4 C2 bow", "Sam": "Q4 C2 bow"}
    play = enemy("Shoot", blue={"Ann": MARKSMAN}, red=red)
    play.say("No, nor anyone yet", "1 Short, open", 1, 6).enemy_rolls()
    assert play.asked == "shot"
    assert play.say("1 Short, open", 1, 6, "Turn over").enemy_rolls().card.rule == "L9"


def test_the_marksman_check_is_a_question_that_gives_its_distances():
    card = enemy("Shoot", blue={"Ann": MARKSMAN}).card
    assert card.order == "Is he in the open within 1 Medium of Ann?"
    assert card.keys[0].detail == "none of his squad is within 3 Medium of Ann"
    card = enemy("Shoot", blue={"Ann": MARKSMAN}, red={"Rob": RIDER}).card
    assert "within 1 Medium + 2 Long of" in card.keys[0].detail


def test_a_squad_that_is_far_off_may_move_and_is_not_asked_again_that_turn():
    def after(answer):
        play = enemy("Shoot, Shoot", blue={"Ann": MARKSMAN})
        return play.say(answer, "Can't", "Toward the closest foe")

    assert after("No, nor anyone yet").card.rule == "L9"
    assert after("No, nor anyone this turn").asked == "shot"


def test_being_far_off_lasts_one_turn_even_if_the_marksman_cannot_have_moved():
    play = enemy("Shoot", blue={"Ann": MARKSMAN}).say("No, nor anyone this turn")
    field = play.battle.field
    assert field.memory().known(THIS_TURN) is not None
    field.new_turn()
    assert field.memory().known(THIS_TURN) is None


def test_the_actions_spent_on_cover_are_asked_only_if_he_has_more_to_do():
    assert "To cover" in enemy("Move to cover").labels()
    assert enemy("Move to cover, Shoot").say("To cover, 2 actions").asked == "shot"
    assert enemy("Move to cover, Shoot").say("To cover, 3 actions").asked == "who acts"


def test_a_man_with_no_shorter_stick_pays_two_actions_for_broken_ground():
    slow = {"Rob": "Q4 C2 musket, Short Move"}
    assert enemy("Move, Shoot", 2, red=slow).say("Toward the closest foe").asked == "shot"
    assert (
        enemy("Move, Shoot", 2, red=slow).say("Toward the closest foe, slowed").asked == "who acts"
    )


def test_the_cover_order_speaks_of_loaded_guns_only_where_the_books_know_them():
    assert enemy("Move to cover").card.details == [
        "Open ground counts as cover if no foe on foot is within 2 Medium and nobody can shoot him.",
        "Ready to fire: Ann.",
    ]
    assert "No foe is ready" in enemy("Move to cover", blue={"Ann": SWORD}).card.details[1]
    [line] = enemy("Move to cover", light=True).card.details
    assert "no loaded gun" in line


def test_a_move_stops_short_of_contact_and_its_later_goals_are_for_otherwise():
    card = enemy("Move").card
    assert "short of contact" in card.details[1]
    assert [key.heading for key in card.keys[:2]] == ["", "Otherwise"]


def test_a_scout_s_free_move_says_that_it_is_one():
    scout = "Q4 C2 musket, Scout"
    play = Kitchen({"Ann": scout}, {"Rob": scout})
    for name in ("Ann", "Rob"):
        assert (play.card.who, play.card.order) == (name, "Scout's free move: 1 Medium")
        play.say(play.card.keys[-1].answer)


def test_a_shot_s_card_gives_the_weapon_s_range_and_whom_he_picks():
    card = enemy("Shoot", blue={"Ann": MUSKET, "Bea": MUSKET}).card
    assert card.details[:2] == ["Musket: up to 3 Long.", "The closest, even if in cover or down."]
    assert enemy("Shoot", red={"Rob": "Q4 C2 bow"}).card.details[0] == "Bow: up to 2 Short."


def test_a_marksman_who_is_brought_back_is_asked_about():
    bows = dict.fromkeys(["Rob", "Sam"], "Q4 C2 bow")
    play = Kitchen(dict.fromkeys(["Ann", "Bea"], MARKSMAN), bows, "Shoot").correct("Bea", "Fled")
    play.say("Turn over").enemy_rolls().say("No, nor anyone this turn", "1 Short, open", 1, 6)
    assert play.correct("Bea", "Bring him back").enemy_rolls().card.rule == "L9"


def test_the_second_die_s_card_shows_the_first_die_and_its_total():
    fight = enemy("Charge").say("Ann", "Level ground", 3)
    assert fight.card.details[2] == "Rob rolled a 3: total 5."
    shot = enemy("Shoot").say("1 Long, open", 4)
    assert shot.card.details[2] == "Rob rolled a 4: total 8."
