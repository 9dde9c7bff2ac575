"""Making a Dead-Ringer: its starting dice, what is illegal about a build, and a build at random."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook.dice.source import DiceSource
from rollbook.games.death_shatter.model import DeathShatter, Skill
from rollbook.games.death_shatter.rules.learning import learning_problems, may_learn
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.rules.mechanics import Problem
from rollbook.rules.mechanics.picks import budget_problems, pick_at_random, pick_problems

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.stats import DeadRingerStats


def granted_by(skill: Skill, pick: str) -> list[str]:
    """The pools that unlocking a skill puts a free die in."""
    chosen = (grant.one_of[0] if len(grant.one_of) == 1 else pick for grant in skill.grants)
    return [pool for pool, grant in zip(chosen, skill.grants, strict=True) if pool in grant.one_of]


def picks_of(skill: Skill) -> tuple[str, ...]:
    """The pools that a tradition offers its one free Shard in."""
    return next((grant.one_of for grant in skill.grants if len(grant.one_of) > 1), ())


def placed_dice(book: DeathShatter, character: DeadRinger) -> dict[str, int]:
    least, points = book.game.starting_dice["attribute"], character.points_in("attributes")
    return {key: least + points.get(key, 0) for key in book.attributes}


def attribute_points(book: DeathShatter, dice: dict[str, int]) -> dict[str, int]:
    """The points that give the attributes these dice."""
    least = book.game.starting_dice["attribute"]
    return {key: count - least for key, count in dice.items() if count != least}


def starting_dice(book: DeathShatter, character: DeadRinger) -> Counter[str]:
    start = book.game.starting_dice
    dice = Counter(
        {
            **placed_dice(book, character),
            **{key: start.get(each.kind, 0) for key, each in book.skills.items()},
        }
    )
    dice.update(character.points_in("shards"))
    unlocked = [key for key, skill in book.skills.items() if skill.grants and dice[key]]
    for key in unlocked:
        for pool in granted_by(book.skills[key], character.free_picks.get(key, "")):
            if not dice[pool] and pool in book.skills:
                unlocked.append(pool)
            dice[pool] += 1
    return dice


def as_created(stats: "DeadRingerStats") -> "DeadRingerStats":
    """The character before anything happened in play."""
    kept = ("picks", "points", "free_picks", "starting_mastery", "attribute_roll", "settings")
    return stats.after(DeadRinger(**{name: getattr(stats.character, name) for name in kept}))


def patron_shards_placed(stats: "DeadRingerStats") -> int:
    book, shards = stats.book, stats.character.points_in("shards")
    kinds = book.patron_shard_kinds(stats.character.picked("patron"))
    placed = sum(
        count for key, count in shards.items() if key in book.skills and book.skills[key].kind in kinds
    )
    return min(placed, book.number("patron-shards"))


def starting_mastery_shards(stats: "DeadRingerStats") -> int:
    levels = (level for top in stats.character.starting_mastery.values() for level in range(1, top + 1))
    return sum(stats.book.number("mastery-shards", {"level": level}) for level in levels)


def lost_pools(stats: "DeadRingerStats") -> list[str]:
    """The pools that the character has dice in, and that have left the rules."""
    book, character = stats.book, stats.character
    bought = (*character.points_in("attributes"), *character.points_in("shards"), *character.starting_mastery)
    pools = dict.fromkeys((*bought, *character.gained, *character.mastery))
    return [key for key in pools if key not in book.attributes and key not in book.skills]


def problems(stats: "DeadRingerStats") -> Iterator[Problem]:
    book, character = stats.book, stats.character
    yield from pick_problems(stats)
    if character.picked("patron") and character.picked("patron") not in book.patrons:
        yield Problem("pick-missing", "patron")
    if stats.setting("attribute-dice") == "rolled" and character.attribute_roll is None:
        yield Problem("attributes-not-rolled")
    yield from budget_problems(stats, "attributes")
    least = book.game.starting_dice["attribute"]
    for key, count in placed_dice(book, character).items():
        if count < least:
            yield Problem("attribute-too-low", f"attributes/{key}", {"least": least})
    stat = book.attributes.get(character.picked("resolve-stat"))
    if not (stat and stat.resolve_stat):
        yield Problem(
            "no-resolve-stat",
            "",
            {"options": [key for key, each in book.attributes.items() if each.resolve_stat]},
        )
    yield from budget_problems(stats, "shards")
    yield from _shard_problems(stats)
    yield from (Problem("no-longer-in-rules", key) for key in lost_pools(stats))


def _shard_problems(stats: "DeadRingerStats") -> Iterator[Problem]:
    book, character, start = stats.book, stats.character, as_created(stats)
    patron, shards = character.picked("patron"), character.points_in("shards")
    if (owed := -character.resources.get("shards", 0) - max(0, stats["unspent-shards"])) > 0:
        yield Problem("shards-spent-twice", "", {"amount": owed})
    # A homebrew patron may have nothing to teach yet.
    is_owed = bool(book.first_skills(patron)) or patron not in book.patrons
    if is_owed and patron_shards_placed(stats) < book.number("patron-shards"):
        yield Problem(
            "no-patron-boon" if "boon" in book.patron_shard_kinds(patron) else "no-patron-tradition"
        )
    for skill in (book.skills[key] for key in shards if key in book.skills):
        yield from learning_problems(start, skill)
        if skill.kind == "tradition" and shards[skill.id] > book.number("tradition-shards"):
            yield Problem("tradition-takes-one-shard", skill.address)
        if picks_of(skill) and character.free_picks.get(skill.id) not in picks_of(skill):
            yield Problem("no-free-pick", skill.address, {"options": picks_of(skill)})
    if any(character.starting_mastery.values()) and stats.setting("mastery-at-creation") == "off":
        yield Problem("mastery-at-creation")
    for key, level in character.starting_mastery.items():
        if key in book.skills and level > (start.base[key] if key in book.rollable else 0):
            yield Problem("too-few-dice-for-mastery", f"skills/{key}", {"amount": level})


def random_build(blank: "DeadRingerStats", source: DiceSource) -> dict[str, object]:
    """Legal, and leaning on the patron's attribute and on few skills, so that the character can succeed."""
    book = blank.book
    patron = pick_at_random(list(book.patrons.values()), source)
    stat = pick_at_random([key for key, each in book.attributes.items() if each.resolve_stat], source)
    attributes, favoured = Counter(placed_dice(book, blank.character)), [patron.attribute, stat]
    faces = (source.draw(book.number("die-sides")) for _ in range(book.number("rolled-attribute-dice")))
    rolled = sum(faces) if blank.setting("attribute-dice") == "rolled" else None
    for number in range(
        blank.after(DeadRinger(attribute_roll=rolled))["attribute-budget"] - attributes.total()
    ):
        attributes[
            favoured[number]
            if number < len(favoured)
            else pick_at_random([*favoured * 3, *attributes], source)
        ] += 1
    shards: Counter[str] = Counter()
    choices: dict[str, str] = {}
    for number in range(book.number("patron-shards") + book.number("starting-shards")):
        stats = blank.after(
            DeadRinger(picks={"patron": (patron.id,)}, points={"shards": shards}, free_picks=choices)
        )
        if skill := _next_skill(stats, source, is_patron_shard=number < book.number("patron-shards")):
            if picks_of(skill) and not shards[skill.id]:
                choices[skill.id] = pick_at_random(picks_of(skill), source)
            shards[skill.id] += 1
    build = {"patron": patron.id, "resolve_stat": stat, "attributes": attributes}
    return {**build, "shards": shards, "choices": choices, "attribute_dice": rolled}


def _next_skill(stats: "DeadRingerStats", source: DiceSource, *, is_patron_shard: bool) -> Skill | None:
    book, patron = stats.book, stats.character.patron
    legal = [
        skill
        for skill in book.skills.values()
        if not skill.draft and may_learn(stats, skill)
        if not stats.base[skill.id] or (skill.kind != "tradition" and not skill.one_die_is_enough)
    ]
    if is_patron_shard:
        first = [skill for skill in book.first_skills(patron) if may_learn(stats, skill)]
        return (
            pick_at_random([skill for skill in first if skill in legal] or first, source) if first else None
        )
    own = [skill for skill in legal if skill.patron == patron]
    started = [skill for skill in legal if stats.base[skill.id] > book.game.starting_dice.get(skill.kind, 0)]
    return pick_at_random(pick_at_random([started, started, own, legal], source) or legal, source)
