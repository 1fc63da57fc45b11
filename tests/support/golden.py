"""The golden playthroughs. `make golden` rewrites them; read the diff before committing it."""

from pathlib import Path

import lonehand

FOLDER = Path(__file__).parent.parent / "data" / "golden"
OTHER_READINGS = {
    "melee_length": "one_round",
    "blow_order": "all_at_once",
    "weapon_breaks": "any_saved",
    "light_weapon_leads": False,
    "turning_costs": True,
}
GAMES = {
    "duel": ("duel", 3, {}),
    "arena": ("arena", 1, {}),
    "arena-20": ("arena-20", 2, {}),
    "arena-other-readings": ("arena", 4, OTHER_READINGS),
    "raid": ("raid", 1, {}),
    "gatehouse-simultaneous": ("gatehouse", 2, {"turn_sequence": "simultaneous", "fatigue": True}),
    "dragoon-at-the-wood": ("dragoon-at-the-wood", 1, {}),
    "patrol": ("patrol", 2, {}),
    "outpost-15mm": ("outpost", 3, {"scale": "15mm", "spare_actions": "repeat"}),
}


def narration(name):
    scenario, seed, options = GAMES[name]
    events = lonehand.play(scenario, seed=seed, options=options, house_rules="none").events()
    return "".join(event["text"] + "\n" for event in events)


if __name__ == "__main__":
    for game in GAMES:
        (FOLDER / f"{game}.txt").write_text(narration(game), encoding="utf-8")
