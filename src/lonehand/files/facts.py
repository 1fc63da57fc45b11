"""What the player has said of a real table, in the form that saves hold."""

from dataclasses import dataclass
from typing import Any

from lonehand.core.memory import Fact, Memory
from lonehand.files.checking import checked


@dataclass
class SavedFact:
    topic: str
    answer: list[str]
    about: list[int]
    fresh: bool


@dataclass
class SavedFacts:
    facts: list[SavedFact]


def save_facts(memory: Memory) -> list[SavedFact]:
    facts = sorted(memory.facts.items())
    return [SavedFact(topic, fact.answer, fact.about, fact.fresh) for topic, fact in facts]


def restore_facts(memory: Memory, saved: Any) -> None:
    facts = checked(SavedFacts, {"facts": saved or []}).facts
    memory.facts = {each.topic: Fact(each.answer, each.about, each.fresh) for each in facts}
