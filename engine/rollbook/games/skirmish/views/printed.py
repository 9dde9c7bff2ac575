"""The sheet on paper, filled or blank."""

from rollbook.games.skirmish.model import Move
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views.descriptions import profession_words, short_line, side_words
from rollbook.rules.content.prose import plain
from rollbook.rules.views.blocks import portrait_block, printed_notes
from rollbook.rules.views.screens import Block, Item
from rollbook.rules.words import signed


def printed(stats: SkirmishStats, is_blank: bool) -> list[Block]:
    book, fighter = stats.book, stats.character

    def written(label: str, text: str) -> Item:
        return Item(label=label, detail=text, lines=0 if text else 1)

    def number(label: str, value: object, detail: str = "") -> Item:
        return Item(label=label, value="" if is_blank else str(value), detail=detail)

    def dice(move: Move) -> str:
        return side_words(book, stats.assuming(()).side(move, move.checks[0])) if move.checks else ""

    who = [
        written("Name", fighter.name),
        written("Profession", fighter.profession and profession_words(stats)),
    ]
    numbers = [
        number("HP", f"{stats.health}/{stats.max_health}", "☐" * book.number("max-hp")),
        number("Movement", stats.assuming(())["movement"], "tiles"),
        Item(label="Initiative"),
        number("Attack dogs", stats["dogs"]),
    ]
    skills = [number(skill.name, signed(stats[key])) for key, skill in book.skills.items()]
    abilities = [
        Item(label=f"☐ {each.name}", detail=f"{short_line(book, each)}. {plain(book, each.text)}")
        for each in book.abilities_of(fighter.profession)
    ]
    actions = [
        Item(label=each.name, value="" if is_blank else dice(each), detail=short_line(book, each))
        for each in book.actions.values()
        if is_blank or stats["dogs"] or not each.uses_dog
    ]
    conditions = [
        Item(label=f"{'☒' if key in stats.conditions else '☐'} {each.name}", detail=plain(book, each.summary))
        for key, each in book.conditions.items()
    ]
    return [
        Block(title="Who you are", items=[*who, *printed_notes(book, fighter, long=False)]),
        portrait_block(),
        Block(title="Stats", layout="tiles", items=numbers),
        Block(title="Skills", layout="tiles", items=skills, is_wide=True),
        Block(
            title="Abilities", items=abilities or [Item(label="From your profession", lines=2)], is_wide=True
        ),
        Block(title="Actions", items=actions),
        Block(title="Conditions", items=conditions),
        Block(title="Notes", items=printed_notes(book, fighter, long=True), is_wide=True),
    ]
