"""The sheet on paper, filled in or blank."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.qstar.character import budgets, languages, parts
from rollbook.games.qstar.character.campaign_tabs import acquisition_words, task_words
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.model import QStar
from rollbook.rules.characters.common import printed_notes
from rollbook.rules.views.screens import Block, Item


def printed(book: QStar, character: QStarCharacter | None) -> list[Block]:
    # Paper outlasts a fight, so it leaves out whatever passes with one.
    whole = character or QStarCharacter(languages=())
    held = replace(whole, conditions=(), boosts=(), wounds=0, adjacent_enemies=0, alert_allies=0)
    figures = Figures(book, held)

    def boxes(values: dict[str, object]) -> list[Item]:
        return [Item(label=label, value=str(value) if character else "") for label, value in values.items()]

    def listing(title: str, items: Sequence[Item], blank_lines: int) -> Block:
        return Block(title=title, items=[*items, Item(label="", lines=max(1, blank_lines - len(items)))])

    stats: dict[str, object] = {
        "Level": figures.level,
        "XP": held.xp,
        "Health": figures.max_health.total,
        "Wounds": whole.wounds or "",
        **{item.label: item.value for item in parts.derived_items(figures)},
        "Turn order": figures.turn_order_die,
        "Action points": f"+{figures.action_point_gain.total}, up to {figures.max_action_points.total}",
        "Attribute Points": budgets.attribute_points(figures).left,
        "Skill Points": budgets.skill_points(figures).left,
    }
    families = [
        Block(
            title=f"{each.name} and {each.family} skills",
            items=boxes(
                {pool.name: parts.die_words(figures, pool.id) for pool in (each, *book.skills_of(key))}
            ),
        )
        for key, each in book.attributes.items()
    ]
    acquisitions = boxes(
        {each.name: acquisition_words(figures, key) for key, each in book.acquisitions.items()}
    )
    features = [parts.feature_item(figures, "", each) for each in parts.held_features(figures).values()]
    gear = [Item(label=parts.gear_name(each), detail=parts.gear_words(each)) for each in held.gear]
    spoken = [
        Item(label=languages.language_name(each), value=languages.fluency_name(book, each))
        for each in held.languages
    ]
    tasks = [
        Item(label=each.name, detail=f"{task_words(figures, each)}: {each.progress} done")
        for each in held.tasks
    ]
    special = [Item(label=name, value=f"d{book.sides(step)}") for name, step in held.special_skills.items()]
    return [
        Block(title="Who you are", items=printed_notes(book, character, long=False)),
        Block(title="Stats", items=boxes(stats)),
        *families,
        Block(title="Special skills", items=special),
        Block(title="Acquisitions", items=acquisitions),
        listing("Race, traits, perks and flaws", features, 6),
        listing("Gear, with Bulk and upkeep", gear, 6),
        listing("Languages", spoken, 3),
        listing("Spare Time tasks", tasks, 2),
        listing("Unlocked by Technology", [Item(label=name) for name in held.unlocked], 2),
        Block(title="Your story", items=printed_notes(book, character, long=True), is_wide=True),
    ]
