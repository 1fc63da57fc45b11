import pytest

from support.drafts import draft, said, squad

MIDDLE = [squad("British", zone=[[300, 400], [600, 500]]), squad("French")]


@pytest.mark.parametrize(
    ("goal", "squads", "warned"),
    [
        ({"edge": "top"}, None, ["French can start at the top edge"]),
        ({"edge": "top", "side": "British"}, None, []),
        ({"edge": "left"}, None, ["British and French can start at the left edge"]),
        ({"edge": "any", "side": "British"}, None, ["British can start at any edge"]),
        ({"edge": "any", "side": "British"}, MIDDLE, []),
    ],
)
def test_an_exit_that_a_side_can_deploy_at_is_warned_of(goal, squads, warned):
    texts = said(draft(squads=squads, objectives=[{"kind": "exit", **goal}]))
    assert texts == [f"{start}, and leave by it at once." for start in warned]


def test_one_note_names_all_that_the_usual_bot_will_not_play_for():
    hill = {"kind": "hold", "name": "the hill", "at": [450, 450], "radius": 50, "turns": 2}
    [note] = said(draft(objectives=[hill, {"kind": "exit", "edge": "top"}]), "note")
    assert "it will not play for the hill and the top edge. The tactician will" in note
