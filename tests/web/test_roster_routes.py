import base64

import pytest

from support.servers import page_client

FRENCH = "French patrol\n1x French line officer\n6x French line infantry\n"
ARENA = "Light foot: sword, leather\n2x heavy foot, mace, chain, shield\n"


@pytest.fixture(scope="module")
def server():
    return page_client()


@pytest.fixture
def post(server):
    def post(path, status=200, **body):
        response = server.post(f"/rosters/{path}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    return post


def men_of(roster):
    return [(man["name"], man["profile"]) for squad in roster["squads"] for man in squad["men"]]


def test_a_list_is_warned_of_an_unequal_enemy_and_of_being_for_the_other_game(post):
    assert post("read", text=FRENCH, ruleset="shako", against=216)["warnings"] == []
    roster = post("read", text=FRENCH, ruleset="shako", against=400)
    assert "400" in roster["warnings"][0]
    assert roster["other"] is None
    assert post("read", text=ARENA, ruleset="shako")["other"]["ruleset"] == "chainmail"


@pytest.mark.parametrize("ruleset", ["shako", "chainmail"])
def test_a_random_list_reads_with_no_question_and_no_warning(post, ruleset):
    for seed in range(4):
        size = {"men": 20} if ruleset == "chainmail" else {}
        roster = post("read", text=post("muster", ruleset=ruleset, seed=seed, **size)["text"])
        assert (roster["ruleset"], roster["warnings"]) == (ruleset, [])
        assert {line["kind"] for line in roster["lines"]} <= {"men", "title"}
        assert [squad["points"] or len(squad["men"]) for squad in roster["squads"]] in ([400], [20])


def test_a_muster_with_more_men_than_names_still_reads_as_a_man_to_a_line(post):
    roster = post("read", text=post("muster", ruleset="chainmail", men=60, seed=1)["text"])
    assert [man["line"] for man in roster["squads"][0]["men"]] == list(range(1, 61))
    assert [warning for warning in roster["warnings"] if "not 60" not in warning] == []


def test_each_line_of_the_builder_reads_as_the_man_that_it_offered(server, post):
    offered = server.get("/rosters/depots/shako").json()["ready_made"]
    roster = post("read", text="\n".join(f"1x {man['name']}" for man in offered), ruleset="shako")
    for man, read in zip(offered, roster["squads"][0]["men"], strict=True):
        assert read["profile"].startswith(man["profile"])
        assert read["points"] == man["points"]
    usual = server.get("/rosters/depots/chainmail").json()["usual"]
    men = [", ".join(filter(None, [troop, *kit])) for troop, kit in usual.items()]
    roster = post("read", text="\n".join(f"1x {man}" for man in men), ruleset="chainmail")
    assert [profile for _, profile in men_of(roster)] == men


def test_the_builder_and_the_random_squad_follow_the_house_rules(server, post, home):
    (home / "house-rules").mkdir(parents=True)
    (home / "house-rules/shako.toml").write_text(
        'ruleset = "shako"\n[profiles]\n"Austrian captain" = "Q3 C2 sword, Leader, 50 points"\n'
    )
    depot = server.get("/rosters/depots/shako").json()
    assert "house rule" in depot["ready_made"][-1]["evidence"]
    assert "Austrian" in depot["nations"]
    assert "1x Austrian captain" in post("muster", ruleset="shako", points=55)["text"]


def test_a_file_is_read_in_its_own_encoding_and_one_that_is_no_list_is_refused(post):
    def upload(content, status=200):
        return post("import", status, content=base64.b64encode(content).decode(), filename="a.csv")

    assert upload("1 Jäger Q4 C2 rifle".encode("cp1252"))["text"] == "1 Jäger Q4 C2 rifle"
    for content in (b"\x00\x01\x02", b"", b"x" * 2_000_001):
        assert upload(content, 400)["message"].startswith("a.csv: ")


def test_a_list_with_an_open_question_is_neither_exported_nor_kept(post, home):
    text = FRENCH + "2 chaseurs"
    assert "line 4" in post("export", 400, text=text, form="csv")["message"].lower()
    post("kept", 400, text=text, name="mine")
    assert not home.exists()


@pytest.mark.parametrize("name", ["", "..", "x" * 61])
def test_a_list_is_not_kept_under_what_cannot_be_a_name(post, home, name):
    post("kept", 400, text=FRENCH, name=name)
    assert not home.exists()


def test_a_kept_roster_is_a_text_file_that_reads_back_the_same(server, post, home):
    post("kept", 201, text=FRENCH, name="Club night")
    men = men_of(post("read", text=FRENCH))
    filed = post("read", text=(home / "rosters/Club night.txt").read_text())
    assert (filed["lines"][0]["kind"], men_of(filed)) == ("note", men)
    assert post("kept/open", name="Club night") == {"ruleset": "shako", "text": FRENCH}
    post("kept/delete", name="Club night")
    assert server.get("/rosters/kept").json() == []


def test_a_kept_roster_is_replaced_only_on_purpose(server, post):
    post("kept", 201, text=FRENCH, name="Mine")
    post("kept", 409, text=ARENA, name="mine")
    assert post("kept/open", name="Mine")["ruleset"] == "shako"
    post("kept", 201, text=ARENA, name="mine", replace=True)
    listed = [{"name": "Mine", "ruleset": "chainmail", "echo": "3 men"}]
    assert server.get("/rosters/kept").json() == listed


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ('1/95th: "Élite"', "1%2F95th%3A %22Élite%22"),
        ("../other", "%2E.%2Fother"),
        ("..\\other", "%2E.%5Cother"),
        ("nul", "%6Eul"),
        ("100%41", "100%2541"),
    ],
)
def test_a_name_that_no_file_may_have_is_kept_in_the_folder_all_the_same(post, home, name, stem):
    assert post("kept", 201, text=FRENCH, name=name)["name"] == name
    assert list(home.rglob("*.txt")) == [home / "rosters" / f"{stem}.txt"]
    assert post("kept/open", name=name)["text"] == FRENCH


@pytest.mark.parametrize("name", ["../other", "..\\other", ""])
def test_a_name_that_was_never_kept_reaches_no_file(post, home, name):
    (home / "rosters").mkdir(parents=True)
    (home / "other.txt").write_text(ARENA)
    post("kept/open", 404, name=name)
    post("kept/delete", 404, name=name)
    assert [path.read_text() for path in home.rglob("*.txt")] == [ARENA]


def test_a_roster_of_a_later_version_is_listed_with_its_trouble_and_not_opened(server, post, home):
    (home / "rosters").mkdir(parents=True)
    (home / "rosters/new.txt").write_text(f"Note: Lonehand roster, version 2\n{FRENCH}")
    assert "newer Lonehand" in server.get("/rosters/kept").json()[0]["echo"]
    post("kept/open", 400, name="new")


def test_a_list_for_a_draft_is_read_under_its_house_rules():
    rules = {"profiles": {"British Highlander": "Q2 C5 musket"}}
    wanted = {"text": "Highlander", "ruleset": "shako", "house_rules": rules}
    (squad,) = page_client().post("/rosters/read", json=wanted).json()["squads"]
    assert squad["men"][0]["profile"] == "Q2 C5 musket"
