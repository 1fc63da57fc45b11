"""A game at a real table, played through the companion's routes."""

from support.servers import GameAtAPath, client

TWO_MUSKETS = [
    {"label": "Abel", "profile": "British line infantry", "side": "Red"},
    {"label": "Blanc", "profile": "French line infantry", "side": "Blue"},
]
SKIRMISH = {"game": "shako", "men": TWO_MUSKETS, "own": ["Red"], "seed": 2}


def first_answer(card):
    """The first that is offered; a low die and then high ones."""
    if card["dice"]:
        return " ".join(["3", "5", "6"][: card["dice"]])
    if card["picks"]:
        return "; ".join(pick["keys"][0]["answer"] for pick in card["picks"])
    return card["keys"][0]["answer"]


class RealTable(GameAtAPath):
    """`server` is a client whose addresses begin at /api/v1."""

    def __init__(self, set_up=SKIRMISH, server=None):
        self.server = server or client()
        self.take(self.server.post("/companion/games", json=set_up))
        self.id = self.view["id"]
        self.path = f"/companion/games/{self.id}"

    def take(self, response):
        assert response.is_success, response.text
        self.view = response.json()
        return self

    def play_until(self, wanted):
        for _ in range(200):
            if wanted(self.view["card"]):
                return self
            self.act("answer", answer=first_answer(self.view["card"]))
        raise AssertionError("no such card came")

    def man(self, name):
        return next(man for man in self.get("/roster")["men"] if man["name"] == name)
