"""Brings Q* saves from earlier formats up to date."""

from rollbook.games.qstar.rules.state import NATIVE_LANGUAGE_ID, STEPS, QStarCharacter
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.rules.codec import decode
from rollbook.rules.content import Rulebook
from rollbook.rules.play.migrations import Migration, allowed_keys, nest, with_ids
from rollbook.rules.request import Json

_SPENT = r"(?P<spent>\d+) spent of (?P<total>\d+)\."
# The sentences in which format 1 saved a GM's overrides. Two of them had two wordings.
_ALLOWED = (
    ("pick-missing", "race", r"Choose a race\."),
    ("too-many-picks", "traits", r"You have (?P<amount>\d+) traits, and may have \d+\."),
    ("health-not-rolled", "", r"Roll your Health\."),
    (
        "health-die-changed",
        "",
        r"Health was rolled on a (?P<id>d\d+), and .+ at d(?P<amount>\d+)\. Roll it again\.",
    ),
    ("paid-for-free-perk", "perks", r"You paid for (?P<name>.+), which you have for free\."),
    ("perk-not-earned", "perks", r"(?P<name>.+) needs .+\."),
    ("overloaded", "", r"You carry (?P<spent>\d+) Bulk, and can carry (?P<total>\d+)\."),
    ("over-budget", "attributes", f"Too many Attribute Points: {_SPENT}"),
    ("over-budget", "skills", f"Too many Skill Points: {_SPENT}"),
    ("over-budget", "languages", f"Too many language upgrades: {_SPENT}"),
    ("in-debt", "acquisitions", r"You are (?P<amount>\d+) (?P<name>.+) short\."),
    ("above-top-die", "attributes skills", r"You cannot raise (?P<name>.+) above d\d+ with points\."),
    ("above-top-die", "attributes skills", r"Points cannot take (?P<name>.+) past d\d+\."),
    (
        "wasted-points",
        "skills",
        r".+ (?:bars|prevents you from using) (?P<name>.+), so its points are wasted\.",
    ),
    ("no-longer-in-rules", "", r"'(?P<id>.+)' is no longer in the rules\. It is kept\."),
)


def _character_from_format_1(book: Rulebook, old: Json) -> None:
    old["allowed"] = allowed_keys(book, old.get("allowed", ()), _ALLOWED)
    picks = {key.replace("_", "-"): old.pop(key, ()) for key in ("traits", "perks", "granted_perks", "flaws")}
    nest(old, "picks", {"race": [race] if (race := old.pop("race", "")) else [], **picks})
    for field, prefix in (("starting_steps", "starting-"), ("bought_steps", "")):
        skills = old.pop(field, {})
        attributes = {key: skills.pop(key) for key in book.collection("attributes") if key in skills}
        nest(old, "points", {f"{prefix}attributes": attributes, f"{prefix}skills": skills})
    nest(old, "uses", {"turn": dict.fromkeys(old.pop("used_this_round", ()), 1)})
    old["effects"] = with_ids(_effects(book, old), "effect")
    for field, kind in (("gear", "gear"), ("tasks", "task"), ("languages", "language")):
        if field in old:
            old[field] = with_ids(old[field], kind)
    if native := next((each for each in old.get("languages", ()) if each.get("is_native")), None):
        native["id"] = NATIVE_LANGUAGE_ID

    held, points = old.pop("acquisitions", {}), old.pop("action_points", 0)
    nest(old, "resources", {"health": -old.pop("wounds", 0), "action-points": points, "xp": old.pop("xp", 0)})
    # An Acquisition is now saved without the bonus that perks and flaws give it.
    stats = QStarStats(book, decode(QStarCharacter, old, strict=True))
    nest(old, "resources", held | {key: held.get(key, 0) - stats[key] for key in stats.book.acquisitions})


def _effects(book: Rulebook, old: Json) -> list[Json]:
    """Conditions and typed-in modifiers, which were two lists."""
    timers, effects = old.pop("condition_turns", {}), []
    for key in old.pop("conditions", ()):
        address = f"conditions/{key}"
        effects.append(
            {"name": book.name_at(address), "source": address, "condition": key, "turns": timers.get(key)}
        )
    for boost in old.pop("boosts", ()):
        kind = boost.get("type", "circumstance")
        changes = [{"to": [boost["to"]], "by": boost.get("amount", 0), "type": kind}]
        if boost.get("steps"):
            changes.append({"to": [boost["to"] + STEPS], "by": boost["steps"], "type": kind})
        effects.append({"name": boost["origin"], "changes": changes, "turns": boost.get("turns") or None})
    return effects


MIGRATIONS = {1: Migration(_character_from_format_1)}
