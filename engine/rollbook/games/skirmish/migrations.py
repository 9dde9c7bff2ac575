"""Brings Skirmish's saves from earlier formats up to date."""

from rollbook.games.skirmish.model import Condition
from rollbook.games.skirmish.model.conditions import MOMENTS
from rollbook.rules.content import Rulebook
from rollbook.rules.play.migrations import Migration, allowed_keys, nest, with_ids
from rollbook.rules.request import Json

# Each problem of a build, as format 1 worded it.
_SENTENCES = [
    ("pick-missing", "profession", r"Choose a profession\."),
    ("no-longer-in-rules", "", r"The (?:profession|skill) '(?P<id>.*)' is no longer in the rules\."),
    ("foe-only", "", r"Only (?:a foe|an enemy) may have its own HP or reach\."),
    ("over-budget", "skills", r"You have spent (?P<spent>\d+) skill points of (?P<total>\d+)\."),
    ("over-cap", "skills", r"(?P<name>.+) has (?P<amount>\d+) points, and the cap is (?P<cap>\d+)\."),
]


def _character_from_1(book: Rulebook, old: Json) -> None:
    combat, profession = old.pop("combat", {}), old.pop("profession", "")
    nest(old, "picks", {"profession": profession and [profession]})
    nest(old, "points", {"skills": old.pop("skill_points", {})})
    dismissed = int(combat.pop("dogs_dismissed", False))
    nest(
        old,
        "resources",
        {"hp": -old.pop("hp_lost", 0), "dogs": old.pop("dogs", 0), "dogs-dismissed": dismissed},
    )
    used_on = {f"{key}/{name}": 1 for key, names in combat.pop("used_on", {}).items() for name in names}
    nest(
        old, "uses", {"fight": {**combat.pop("uses", {}), **used_on}, "cooldown": combat.pop("cooldowns", {})}
    )
    old["effects"] = with_ids(
        (_effect(book, each) for each in old.pop("conditions", ())), "effect", "condition"
    )
    old["allowed"] = allowed_keys(book, old.get("allowed", ()), _SENTENCES)
    old |= combat


def _effect(book: Rulebook, held: Json) -> Json:
    address = f"conditions/{held['id']}"
    condition = book.record(address)
    return {
        "name": book.name_at(address),
        "condition": held["id"],
        "turns": held.get("turn_ends_left"),
        "until": [each for each in condition.ends if each in MOMENTS]
        if isinstance(condition, Condition)
        else [],
        "caused_by": held.get("source", ""),
        "their_turns": held.get("their_turn_ends_left"),
    }


MIGRATIONS = {1: Migration(_character_from_1)}
