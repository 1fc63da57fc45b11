import pytest

from lonehand import catalog
from lonehand.chainmail.armory import Armory
from lonehand.chainmail.desk.aide_roster import read_profile
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.muster import usual_kits
from lonehand.core.errors import BadInput
from lonehand.core.recruiter import Levy
from lonehand.files.rulebooks import tables_of

TABLES = tables_of("chainmail")
ARMORY = Armory(TABLES)


def mustered(**levy):
    text = catalog.ruleset("chainmail").recruiter.raised(TABLES, Levy(**levy))
    return dict(line.split(": ") for line in text.splitlines())


def test_a_muster_has_twelve_to_twenty_men_and_no_two_alike():
    musters = [mustered(seed=seed) for seed in range(40)]
    assert {len(men) for men in musters} == set(range(12, 21))
    for men in musters:
        assert len(set(men.values())) == len(men)
        assert len({profile.split(",")[0] for profile in men.values()}) >= 8
    assert musters[3] == mustered(seed=3)


def test_each_man_of_a_muster_has_a_usual_kit_of_his_type_and_one_in_three_shoots():
    men = [read_profile(ARMORY, profile) for profile in mustered(seed=1, men=90).values()]
    assert len(men) == 90
    for troop, kit in men:
        assert write_kit(kit) in map(write_kit, usual_kits(ARMORY, troop))
    assert sum(bool(kit.missile and kit.missile.two_handed) for _, kit in men) == 30


@pytest.mark.parametrize(
    ("levy", "cause"),
    [({"men": 0}, "1 to 500"), ({"men": 501}, "1 to 500"), ({"points": 400}, "have no points")],
)
def test_a_muster_that_cannot_be_made_is_refused_with_the_reason(levy, cause):
    with pytest.raises(BadInput, match=cause):
        mustered(seed=1, **levy)
