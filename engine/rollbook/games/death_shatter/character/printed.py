"""The sheet on paper, filled or blank."""

from rollbook.games.death_shatter.attempt import in_words
from rollbook.games.death_shatter.character import derived, items
from rollbook.games.death_shatter.character.creation import unknown_ids
from rollbook.games.death_shatter.character.gear_actions import GEAR_KINDS
from rollbook.games.death_shatter.character.play_tabs import weapon_words
from rollbook.games.death_shatter.character.sheet import armor_words, gear_words
from rollbook.games.death_shatter.character.standing import Standing, circles
from rollbook.games.death_shatter.character.state import DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.characters.common import printed_notes
from rollbook.rules.views.screens import Block, Item
from rollbook.rules.content.prose import plain
from rollbook.rules.words import signed

SPARE_LINES = 3
PORTRAIT_LINES = 6


def printed(book: DeathShatter, character: DeadRinger | None) -> list[Block]:
    now = Standing(book, character or DeadRinger())
    owner = now.character

    def number(label: str, value: object, detail: str = "") -> Item:
        return Item(label=label, value=str(value) if character else " ", detail=detail)

    def pool(key: str, detail: str = "") -> Item:
        return number(
            book.pool(key).name, f"{now.base[key]}{f' M{now.mastery(key)}' * bool(now.mastery(key))}", detail
        )

    def listing(title: str, rows: list[Item]) -> Block:
        return Block(title=title, items=[*rows, Item(label="", lines=max(1, SPARE_LINES - len(rows)))])

    names = {
        "Patron": book.patrons.get(owner.patron),
        "Role": book.roles.get(owner.role),
        "Resolve stat": book.attributes.get(owner.resolve_stat),
    }
    who = [
        Item(label=label, detail=entry.name if entry else "", lines=int(entry is None))
        for label, entry in names.items()
    ]
    tracked = [Item(label=label) for label in ("Current Resolve", "Bad Luck", "Respawns")]
    tracked += [number("Shards", derived.shards(now)), number("Credits", f"{owner.credits:,}")]
    knacks = [pool(key, "/".join(skill.speed)) for key, skill in book.skills.items() if skill.kind == "knack"]
    learned = [skill for skill in now.known_skills if skill.kind != "knack"]
    special = [number(skill.name, "✓") if skill.kind == "tradition" else pool(skill.id) for skill in learned]
    special += [number(key, now.base[key]) for key in unknown_ids(book, owner)]
    return [
        Block(title="Who you are", items=[*who, *printed_notes(book, character, long=False)]),
        Block(title="Attributes", items=[pool(key) for key in book.attributes]),
        Block(
            title="Numbers",
            items=[*(number(each.label, each.value) for each in items.derived_items(now)), *tracked],
        ),
        Block(title="Portrait", items=[Item(label="", lines=PORTRAIT_LINES, is_dim=True)]),
        Block(title="Knacks", items=knacks),
        Block(title="Boons and talents", items=[*special, Item(label="", lines=max(2, 8 - len(special)))]),
        listing("Weapons", [Item(label=each.name, detail=weapon_words(now, each)) for each in owner.weapons]),
        listing("Armor", [Item(label=each.name, detail=armor_words(each)) for each in owner.armor]),
        *(
            listing(
                name,
                [Item(label=each.name, detail=gear_words(each)) for each in owner.gear if each.kind == kind],
            )
            for kind, name in GEAR_KINDS.items()
        ),
        Block(
            title="Reputation",
            items=[
                number(name, signed(derived.reputation(now, key).total))
                for key, name in circles(book).items()
            ],
        ),
        Block(
            title="Your story",
            items=[
                *printed_notes(book, character, long=True),
                *(Item(label="Studied", detail=each) for each in owner.studies),
            ],
            is_wide=True,
        ),
        Block(
            title="Your skills in full", items=[_rules_text(now, skill) for skill in learned], is_wide=True
        ),
    ]


def _rules_text(now: Standing, skill: Skill) -> Item:
    book = now.book
    lines = [f"{items.cost_words(now, skill)}. {plain(book, skill.summary)} {plain(book, skill.text)}"]
    lines += [f"{name.upper()} is {in_words(book, skill, name)}." for name in skill.amounts if len(name) == 1]
    lines += [
        f"Uses a day: {in_words(book, skill, limit)}." for limit in [skill.daily_limit] if limit is not None
    ]
    lines += [
        f"Also costs: {plain(book, str(each))}."
        for each in (skill.other_cost, skill.rolled_damage_cost)
        if each
    ]
    for check in skill.checks:
        base = "set by the GM, plus " * check.gm_dc
        goal = "" if check.dc is None else f"DC {base}{in_words(book, skill, check.dc)}."
        if check.against:
            theirs = "the attack" if check.against == "attack" else book.pool(check.against).name
            goal = f"Contest against {theirs}."
        outcomes = [
            f"{kind.capitalize()}: {plain(book, getattr(check, kind))}"
            for kind in ("success", "tie", "failure")
            if getattr(check, kind)
        ]
        if goal or outcomes:
            lines.append(" ".join(filter(None, [check.name and f"{check.name}.", goal, *outcomes])))
    lines += filter(None, [now.character.notes.get(f"skills/{skill.id}")])
    return Item(label=skill.label, detail="\n".join(lines))
