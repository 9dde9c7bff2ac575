"""The sheet on paper, filled in or blank."""

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.creation import lost_pools
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.reputation import reputation
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import items
from rollbook.games.death_shatter.views.equipment_forms import GEAR_KINDS
from rollbook.games.death_shatter.views.wording import in_words, pool_words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import total_of
from rollbook.rules.views.blocks import portrait_block, printed_list, printed_notes
from rollbook.rules.views.screens import Block, Item
from rollbook.rules.words import joined, signed

SPARE_LINES = 3


def printed(stats: DeadRingerStats, is_blank: bool) -> list[Block]:
    book, character = stats.book, stats.character

    def number(label: str, value: object, detail: str = "") -> Item:
        return Item(label=label, value=" " if is_blank else str(value), detail=detail)

    def pool(key: str, detail: str = "") -> Item:
        mastery = f" M{stats.mastery(key)}" if stats.mastery(key) else ""
        return number(book.pool(key).name, f"{stats.lasting_dice(key)}{mastery}", detail)

    names = {
        "Patron": book.patrons.get(character.patron),
        "Role": book.roles.get(character.picked("role")),
        "Resolve stat": book.attributes.get(character.resolve_stat),
    }
    who = [
        Item(label=label, detail=entry.name if entry else "", lines=int(entry is None))
        for label, entry in names.items()
    ]
    numbers = [number(each.label, each.value) for each in items.stat_items(stats)]
    numbers += [Item(label=label) for label in ("Current Resolve", "Bad Luck")]
    numbers += [number("Respawns", stats["respawns"] or " ")]
    numbers += [number("Shards", stats["shards"]), number("Credits", f"{stats['credits']:,}")]
    learned = [skill for skill in stats.known_skills if skill.kind != "knack"]
    lost = [number(key, stats.base[key]) for key in lost_pools(stats)]

    def skills_of(key: str) -> Block:
        skills = [
            number(each.name, "✓") if each.kind == "tradition" else pool(each.id, "/".join(each.speed))
            for each in stats.known_skills
            if each.attribute == key
        ]
        return Block(title=book.attributes[key].name, items=[pool(key, "attribute"), *skills])

    def attack(weapon: Weapon) -> Item:
        rolled = book.pool(attacks.attack_pool(book, weapon))
        dice = pool_words(
            book, Pool(stats.lasting_dice(rolled.id) + total_of(stats.from_gear("attack-dice")))
        )
        return Item(
            label=weapon.name,
            detail=f"Roll {dice} ({rolled.name}). Deals {items.weapon_words(stats, weapon)}",
        )

    lists = {
        "Attacks": []
        if is_blank
        else [attack(each) for each in (*character.weapons, attacks.bare_hands(book))],
        "Armor": [Item(label=each.name, detail=items.armor_words(stats, each)) for each in character.armor],
    }
    for kind, name in GEAR_KINDS.items():
        lists[name] = [
            Item(label=each.name, detail=items.gear_words(each))
            for each in character.gear
            if each.kind == kind
        ]
    studies = [Item(label="Studied", detail=each) for each in character.studies]
    return [
        Block(title="Who you are", items=[*who, *printed_notes(book, character, long=False)]),
        portrait_block(),
        Block(title="Numbers", items=numbers),
        *map(skills_of, book.attributes),
        Block(title="More boons and talents", items=[*lost, Item(label="", lines=8 if is_blank else 2)]),
        *(printed_list(title, rows, SPARE_LINES) for title, rows in lists.items()),
        Block(
            title="Reputation",
            items=[number(name, signed(reputation(stats, key))) for key, name in book.circles.items()],
        ),
        Block(title="Your story", items=[*printed_notes(book, character, long=True), *studies], is_wide=True),
        Block(
            title="Your skills in full", items=[_rules_text(stats, skill) for skill in learned], is_wide=True
        ),
    ]


def _rules_text(stats: DeadRingerStats, skill: Skill) -> Item:
    book, daily = stats.book, [each.uses for each in skill.use_limits if each.per == "day"]
    lines = [f"{items.cost_words(book, skill)}. {plain(book, skill.summary)} {plain(book, skill.text)}"]
    lines += [f"{name.upper()} is {in_words(book, skill, name)}." for name in skill.amounts if len(name) == 1]
    lines += [f"Uses a day: {in_words(book, skill, uses)}." for uses in daily if uses is not None]
    lines += [
        f"Also costs: {plain(book, each)}." for each in (skill.other_cost, skill.rolled_damage_cost) if each
    ]
    for check in skill.checks:
        base = "set by the GM, plus " if check.gm_dc else ""
        goal = "" if check.dc is None else f"DC {base}{in_words(book, skill, check.dc)}."
        if check.against:
            theirs = "the attack" if check.against == "attack" else book.pool(check.against).name
            goal = f"Contest against {theirs}."
        outcomes = {"Success": check.success, "Tie": check.tie, "Failure": check.failure}
        if said := joined(
            goal, *(f"{kind}: {plain(book, text)}" for kind, text in outcomes.items() if text), by=" "
        ):
            lines.append(joined(check.name and f"{check.name}.", said, by=" "))
    return Item(label=skill.label, detail=joined(*lines, stats.character.notes.get(skill.address), by="\n"))
