"""Making a Dead-Ringer: from a build file or at random, and what is illegal about the result."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rollbook.dice.source import DiceSource
from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.learning import barriers
from rollbook.games.death_shatter.character.standing import Standing, picks_of
from rollbook.games.death_shatter.character.state import MOST_CREDITS, MOST_DICE, Creation, DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.views.build_files import BuildFile, picker, whole_number
from rollbook.rules.characters.character import Problem
from rollbook.rules.characters.kit import pick_at_random
from rollbook.rules.words import counted, listing

MAKING = "rules/making-a-dead-ringer"


def from_build(book: DeathShatter, build: BuildFile, _source: DiceSource) -> DeadRinger:
    dice = whole_number(0, MOST_DICE, suffix=f"d{book.number('die-sides')}")
    shards = build.table("shards", {**book.attributes, **book.skills}, "skill or attribute", dice)
    creation = Creation(
        patron=build.pick("patron", book.patrons, "patron"),
        resolve_stat=build.pick("resolve_stat", book.attributes, "attribute"),
        attributes=build.table("attributes", book.attributes, "attribute", dice),
        shards={key: count for key, count in shards.items() if count},
        mastery=build.table("mastery", book.skills, "skill", dice),
        choices=build.table("choices", book.skills, "tradition", picker(book.skills, "skill")),
        attribute_dice=build.value("attribute_dice", dice, None),
    )
    return DeadRinger(
        **build.common(),
        creation=creation,
        role=build.pick("role", book.roles, "role"),
        credits=build.value("credits", whole_number(0, MOST_CREDITS), book.number("starting-credits")),
        wage=build.value("wage", whole_number(0, MOST_CREDITS), 0),
    )


def as_created(book: DeathShatter, character: DeadRinger) -> Standing:
    """The character before anything happened in play."""
    return Standing(
        book, DeadRinger(creation=character.creation, role=character.role, settings=character.settings)
    )


def attribute_budget(book: DeathShatter, character: DeadRinger) -> int:
    rolled = character.creation.attribute_dice
    if character.setting(book, "attribute-dice") == "rolled" and rolled is not None:
        return max(rolled, book.number("fewest-attribute-dice"))
    return book.number("attribute-dice")


def placed_dice(book: DeathShatter, character: DeadRinger) -> dict[str, int]:
    return {
        key: character.creation.attributes.get(key, book.game.starting_dice["attribute"])
        for key in book.attributes
    }


def unknown_ids(book: DeathShatter, character: DeadRinger) -> list[str]:
    creation = character.creation
    pools = (*creation.attributes, *creation.shards, *creation.mastery, *character.gained, *character.mastery)
    return [key for key in dict.fromkeys(pools) if key not in book.attributes and key not in book.skills]


def problems(book: DeathShatter, character: DeadRinger) -> list[Problem]:
    gone = [
        Problem(f"'{key}' is no longer in the rules. Its dice are kept.")
        for key in unknown_ids(book, character)
    ]
    return [*_foundation_problems(book, character), *_shard_problems(book, character), *gone]


def _foundation_problems(book: DeathShatter, character: DeadRinger) -> Iterator[Problem]:
    creation, placed = character.creation, placed_dice(book, character)
    if creation.patron not in book.patrons:
        yield Problem("Choose a patron.", "rules/choosing-a-patron")
    if character.setting(book, "attribute-dice") == "rolled" and creation.attribute_dice is None:
        yield Problem("Roll for your attribute dice.", MAKING)
    left = attribute_budget(book, character) - sum(placed.values())
    if left:
        dice = counted(abs(left), "attribute die", "attribute dice")
        yield Problem(f"Place {dice} more." if left > 0 else f"Take back {dice}.", MAKING)
    least = book.game.starting_dice["attribute"]
    for key, count in placed.items():
        if count < least:
            yield Problem(
                f"{book.attributes[key].name} needs at least {counted(least, 'die', 'dice')}.", MAKING
            )
    stats = {key: attribute.name for key, attribute in book.attributes.items() if attribute.resolve_stat}
    if creation.resolve_stat not in stats:
        yield Problem(f"Choose {listing(stats.values(), 'or')} as your Resolve stat.", "rules/resolve")


def _shard_problems(book: DeathShatter, character: DeadRinger) -> Iterator[Problem]:
    creation, start = character.creation, as_created(book, character)
    left = derived.unspent_at_creation(book, character)
    if left < 0:
        yield Problem(f"Take back {counted(-left, 'Shard')}.", MAKING)
    if (owed := -character.shards - max(0, left)) > 0:
        twice = counted(owed, "Shard")
        yield Problem(f"Take back {twice} already spent in play, or the next that you gain repay it.", MAKING)
    # A homebrew patron may have nothing to teach yet.
    is_owed = bool(book.first_skills(creation.patron)) or creation.patron not in book.patrons
    if is_owed and derived.patron_shards_placed(book, character) < book.number("patron-shards"):
        is_tradition = "boon" not in book.patron_shard_kinds(creation.patron)
        yield Problem(
            f"Spend your Patron Shard on a {'fighting tradition' if is_tradition else 'boon'}.", MAKING
        )
    for skill in (book.skills[key] for key in creation.shards if key in book.skills):
        yield from barriers(start, skill)
        if skill.kind == "tradition" and creation.shards[skill.id] > book.number("tradition-shards"):
            yield Problem(
                f"{skill.name} has no dice, so it takes only one Shard.", "rules/fighting-traditions"
            )
        if picks_of(skill) and creation.choices.get(skill.id) not in picks_of(skill):
            names = listing((book.pool(pick).name for pick in picks_of(skill)), "or")
            yield Problem(f"Choose the free pick of {skill.name}: {names}.", f"skills/{skill.id}")
    if any(creation.mastery.values()) and character.setting(book, "mastery-at-creation") == "off":
        yield Problem("A new character cannot buy Mastery.", "settings/mastery-at-creation")
    for key, level in creation.mastery.items():
        if key in book.skills and level > (0 if book.skills[key].kind == "tradition" else start.base[key]):
            yield Problem(f"{book.skills[key].name} has too few dice for Mastery {level}.", "rules/mastery")


def random_build(book: DeathShatter, source: DiceSource) -> dict[str, Any]:
    """Legal, and leaning on the patron's attribute and on few skills, so that the character can succeed."""
    patron = pick_at_random(list(book.patrons.values()), source)
    stat = pick_at_random([key for key, each in book.attributes.items() if each.resolve_stat], source)
    attributes = Counter(dict.fromkeys(book.attributes, book.game.starting_dice["attribute"]))
    favoured = [patron.attribute, stat]
    is_rolled = DeadRinger().setting(book, "attribute-dice") == "rolled"
    faces = (source.draw(book.number("die-sides")) for _ in range(book.number("rolled-attribute-dice")))
    rolled = sum(faces) if is_rolled else None
    budget = attribute_budget(book, DeadRinger(creation=Creation(attribute_dice=rolled)))
    for number in range(budget - attributes.total()):
        attributes[
            favoured[number]
            if number < len(favoured)
            else pick_at_random([*favoured * 3, *attributes], source)
        ] += 1
    shards: Counter[str] = Counter()
    choices: dict[str, str] = {}
    for number in range(book.number("patron-shards") + book.number("starting-shards")):
        now = Standing(book, DeadRinger(creation=Creation(patron=patron.id, shards=shards, choices=choices)))
        legal = [skill for skill in book.skills.values() if not skill.draft and not barriers(now, skill)]
        legal = [
            skill
            for skill in legal
            if not now.base[skill.id] or (skill.kind != "tradition" and not skill.one_die_is_enough)
        ]
        own = [skill for skill in legal if skill.patron == patron.id]
        started = [
            skill for skill in legal if now.base[skill.id] > book.game.starting_dice.get(skill.kind, 0)
        ]
        if number >= book.number("patron-shards"):
            skill = pick_at_random(pick_at_random([started, started, own, legal], source) or legal, source)
        elif first := [skill for skill in book.first_skills(patron.id) if not barriers(now, skill)]:
            skill = pick_at_random([skill for skill in first if skill in legal] or first, source)
        else:
            continue
        if picks_of(skill) and not shards[skill.id]:
            choices[skill.id] = pick_at_random(picks_of(skill), source)
        shards[skill.id] += 1
    return {
        "patron": patron.id,
        "resolve_stat": stat,
        "attributes": attributes,
        "shards": shards,
        "choices": choices,
        "attribute_dice": rolled,
    }
