"""What the player has said of a real table, in the form that saves hold."""

from dataclasses import dataclass
from typing import Any

from lonehand.core.memory import Fact, Memory
from lonehand.core.snapshots import require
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


def restore_facts(memory: Memory, saved: Any, figures: int) -> None:
    facts = checked(SavedFacts, {"facts": saved or []}).facts
    values = [value for each in facts for value in each.answer if value.startswith("#")]
    require(all(value[1:].isdecimal() and int(value[1:]) < figures for value in values), "a fact")
    memory.facts = {each.topic: Fact(each.answer, each.about, each.fresh) for each in facts}
