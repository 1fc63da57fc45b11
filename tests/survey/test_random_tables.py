import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lonehand import catalog
from lonehand.files.scenarios import built_in
from lonehand.files.survey.random_table import DENSITIES, random_table
from lonehand.files.survey.survey import survey

from support.drafts import RIDER, draft, loaded, squad
from support.servers import page_client

SHAKO, CHAINMAIL = catalog.ruleset("shako"), catalog.ruleset("chainmail")
seeds, densities = st.integers(0, 2**64 - 1), st.sampled_from(list(DENSITIES))


@settings(max_examples=12)
@given(seeds, densities, st.integers(300, 2000), st.integers(300, 1500))
def test_a_random_table_passes_the_check_for_foot_and_horse(seed, density, width, depth):
    terrain = random_table(SHAKO, width, depth, seed, density)
    squads = [squad("British"), squad("French", {"profile": RIDER})]
    data = draft(*terrain, squads=squads, table={"width": width, "depth": depth})
    assert survey(data).findings == []


@settings(max_examples=10)
@given(seeds, densities, st.integers(4, 100), st.integers(4, 100))
def test_a_random_arena_passes_the_check(seed, density, width, depth):
    men = [{"troop": "light foot", "at": at} for at in ([1, 1], [width - 1, depth / 2])]
    data = {"ruleset": "chainmail", "table": {"width": width, "depth": depth}, "men": men}
    terrain = random_table(CHAINMAIL, width, depth, seed, density, data)
    assert survey(data | {"terrain": terrain}).findings == []


@pytest.mark.parametrize("seed", range(4))
def test_it_keeps_off_a_draft_s_zones_and_objectives(seed):
    data = built_in()["dispatches"]
    data["squads"][0] = squad(data["squads"][0]["name"], zone=[[300, 600], [600, 700]])
    prepared = loaded(data | {"terrain": random_table(SHAKO, 900, 900, seed, "close", data)})
    kept = [(e.x, e.y, e.radius) for e in prepared.scenario.start(0).mission.places()]
    kept += [(x, 650, 50) for x in (350, 450, 550)]
    for feature in prepared.table.features:
        assert all(feature.shape.gap_to_point(x, y) > radius for x, y, radius in kept)


def test_a_closer_table_has_more_on_it_and_every_sort_turns_up():
    tables = {
        d: [e for seed in range(6) for e in random_table(SHAKO, 900, 900, seed, d)]
        for d in DENSITIES
    }
    assert len(tables["open"]) < len(tables["usual"]) < len(tables["close"])
    kinds = {each["kind"] for each in tables["close"]}
    assert {"wood", "hill", "wall", "hedge", "building", "river", "bridge", "column"} <= kinds


def test_a_seed_gives_the_same_table_everywhere():
    wanted = {"ruleset": "shako", "width": 900, "depth": 900, "seed": 2}
    terrain = page_client().post("/editor/random", json=wanted).json()["terrain"]
    assert hashlib.sha256(json.dumps(terrain).encode()).hexdigest()[:12] == "6d6ebfbebb94"


def test_a_table_of_no_allowed_size_is_refused():
    wanted = {"ruleset": "shako", "width": 9, "depth": 900, "seed": 2}
    assert (
        "table, width: should be from"
        in page_client().post("/editor/random", json=wanted).json()["message"]
    )
