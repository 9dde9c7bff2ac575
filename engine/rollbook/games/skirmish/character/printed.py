"""The sheet on paper, filled or blank."""

from rollbook.games.skirmish import stats
from rollbook.games.skirmish.character import derived
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.model import Skirmish
from rollbook.rules.characters.common import printed_notes
from rollbook.rules.views.screens import Block, Item
from rollbook.rules.content.prose import plain
from rollbook.rules.words import signed


def printed(book: Skirmish, fighter: Fighter | None) -> list[Block]:
    def written(label: str, text: str) -> Item:
        return Item(label=label, detail=text, lines=0 if text else 1)

    who = [
        written("Name", fighter.name if fighter else ""),
        written("Profession", derived.subtitle(book, fighter) if fighter and fighter.profession else ""),
        *printed_notes(book, fighter, long=False),
    ]
    skills = [
        Item(label=skill.name, value=signed(derived.skill(book, fighter, key).total) if fighter else "")
        for key, skill in book.skills.items()
    ]
    actions = [
        Item(label=each.name, detail=stats.short_line(book, each))
        for each in book.actions.values()
        if not each.needs_dog or fighter is None or fighter.dogs
    ]
    held = derived.active_conditions(book, fighter) if fighter else []
    conditions = [
        Item(label=f"{'☒' if each in held else '☐'} {each.name}", detail=plain(book, each.summary))
        for each in book.conditions.values()
    ]
    return [
        Block(title="Who you are", items=who),
        Block(title="Stats", layout="tiles", items=_numbers(book, fighter)),
        Block(title="Skills", layout="tiles", items=skills, is_wide=True),
        Block(title="Abilities", items=_abilities(book, fighter), is_wide=True),
        Block(title="Actions", items=actions),
        Block(title="Conditions", items=conditions),
        Block(title="Notes", items=printed_notes(book, fighter, long=True), is_wide=True),
    ]


def _numbers(book: Skirmish, fighter: Fighter | None) -> list[Item]:
    most = book.number("max-hp")
    moving = str(derived.movement(book, fighter, unhindered=True).total) if fighter else ""
    return [
        Item(label="HP", value=derived.hp_words(book, fighter) if fighter else "", detail="☐" * most),
        Item(label="Movement", value=moving, detail="tiles"),
        Item(label="Initiative"),
        Item(label="Attack dogs", value=str(fighter.dogs) if fighter else ""),
    ]


def _abilities(book: Skirmish, fighter: Fighter | None) -> list[Item]:
    own = book.abilities_of(fighter.profession) if fighter else []
    described = [
        Item(label=f"☐ {each.name}", detail=f"{stats.short_line(book, each)}. {plain(book, each.text)}")
        for each in own
    ]
    return described or [Item(label="From your profession", lines=2)]
