"""Brings Death:Shatter's earlier saves up to date."""

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules.creation import attribute_points
from rollbook.games.death_shatter.rules.learning import lacking_key
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics.state import without_empty
from rollbook.rules.play.migrations import Migration, allowed_keys, nest, with_ids
from rollbook.rules.request import Json

# The sentences in which format 1 saved the GM's overrides.
_FORMAT_1_PROBLEMS = (
    ("pick-missing", "patron", r"Choose a patron\."),
    ("attributes-not-rolled", "", r"Roll for your attribute dice\."),
    ("under-budget", "attributes", r"Place (?P<amount>\d+) attribute dic?e more\."),
    ("over-budget", "attributes", r"Take back (?P<amount>\d+) attribute dic?e\."),
    ("over-budget", "shards", r"Take back (?P<amount>[\d,]+) Shards?\."),
    ("attribute-too-low", "attributes", r"(?P<name>.+) needs at least \d+ dic?e\."),
    ("no-resolve-stat", "", r"Choose .+ as your Resolve stat\."),
    ("shards-spent-twice", "", r"Take back (?P<amount>[\d,]+) Shards? already spent in play.*"),
    ("no-patron-boon", "", r"Spend your Patron Shard on a boon\."),
    ("no-patron-tradition", "", r"Spend your Patron Shard on a fighting tradition\."),
    ("tradition-takes-one-shard", "skills", r"(?P<name>.+) has no dice, so it takes only one Shard\."),
    ("no-free-pick", "skills", r"Choose the free pick of (?P<name>.+): .+"),
    ("mastery-at-creation", "", r"A new character cannot buy Mastery\."),
    ("too-few-dice-for-mastery", "skills", r"(?P<name>.+) has too few dice for Mastery (?P<amount>\d+)\."),
    ("no-longer-in-rules", "", r"'(?P<id>.+)' is no longer in the rules\. Its dice are kept\."),
    ("requirement-unmet", "skills", r"(?P<name>.+?) needs .+"),
)
_RESOURCES = {
    "credits": "credits",
    "shards": "shards",
    "bad_luck": "bad-luck",
    "respawns": "respawns",
    "disposition": "disposition",
    "is_in_cave": "in-great-cave",
    "is_barred_from_cairns": "barred-from-cairns",
}


def _character_to_format_2(book: Rulebook, old: Json) -> None:
    assert isinstance(book, DeathShatter)
    creation = old.pop("creation", {})
    picks = {
        "patron": creation.pop("patron", ""),
        "resolve-stat": creation.pop("resolve_stat", ""),
        "role": old.pop("role", ""),
    }
    nest(old, "picks", {key: [chosen] for key, chosen in picks.items() if chosen})
    nest(
        old,
        "points",
        {
            "attributes": attribute_points(book, creation.pop("attributes", {})),
            "shards": creation.pop("shards", {}),
        },
    )
    renamed = {"mastery": "starting_mastery", "choices": "free_picks", "attribute_dice": "attribute_roll"}
    old |= {renamed[key]: value for key, value in creation.items()}
    amounts = {new: old.pop(key, 0) for key, new in _RESOURCES.items()}
    nest(old, "resources", {key: 1 if amount is True else amount for key, amount in amounts.items()})
    if (resolve := old.pop("resolve", None)) is not None:
        old["resources"]["resolve"] = resolve
    nest(old, "uses", {"day": old.pop("uses_today", {}), "turn": old.pop("uses_this_turn", {})})
    old["effects"] = with_ids(map(_effect, old.pop("boosts", [])), "effect")
    old["dropped_credits"] = with_ids(
        ({"credits": each} for each in old.get("dropped_credits", [])), "pile", "credits"
    )
    for field, kind in (("weapons", "weapon"), ("armor", "armor"), ("gear", "gear")):
        old[field] = with_ids(old.get(field, []), kind)
    sentences = old.get("allowed", [])
    keys = allowed_keys(book, sentences, _FORMAT_1_PROBLEMS)
    old["allowed"] = [_with_lacking(book, *pair) for pair in zip(keys, sentences, strict=True)]


def _with_lacking(book: DeathShatter, key: str, sentence: str) -> str:
    """Adds what a sentence such as "Dark Strike needs Tigers Paw." said was missing."""
    skill = book.skills.get(key.removeprefix("requirement-unmet:skills/"))
    if skill is None:
        return key
    needed, words = skill.requirement(), sentence.partition(" needs ")[2]
    named = (
        each
        for each in (needed.leaves() if needed else ())
        if each.address and book.name_at(each.address) in words
    )
    return f"{key}:{lacking_key(named, 'first-tier boon' in words)}"


def _effect(boost: Json) -> Json:
    skill, until, (holder, _, held) = (
        boost.pop("skill", ""),
        boost.pop("until", ""),
        boost.pop("held_by", "").partition(" "),
    )
    renamed = {
        "source": skill and f"skills/{skill}",
        "group": boost.pop("energy", ""),
        "until": until and [until],
        "on_end": without_empty({"resolve": boost.pop("heals_at_end", 0)}),
        "upkeep_rolls": boost.pop("streak", 0),
        "starting_values": boost.pop("read_at_start", {}),
        "caused_by": holder,
        "held_with": held and f"skills/{held}",
    }
    return {**boost, **without_empty(renamed)}


MIGRATIONS = {1: Migration(_character_to_format_2)}
