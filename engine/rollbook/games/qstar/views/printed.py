"""The sheet on paper, filled in or blank."""

from collections.abc import Mapping
from dataclasses import replace

from rollbook.games.qstar.rules.languages import current_step
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views import items, pool_buttons
from rollbook.games.qstar.views.descriptions import fluency_name, gear_name, language_name
from rollbook.games.qstar.views.weapon_forms import owned_words
from rollbook.rules.mechanics import put
from rollbook.rules.views.blocks import portrait_block, printed_list, printed_notes
from rollbook.rules.views.screens import Block, Item


def printed(live: QStarStats, is_blank: bool) -> list[Block]:
    # Paper outlasts a fight, so it leaves out whatever passes with one.
    book, unhurt = live.book, put(live.character.resources, "health", 0)
    character = replace(live.character, effects=(), resources=unhurt, adjacent_enemies=0, alert_allies=0)
    stats = live.after(character)

    def boxes(title: str, values: Mapping[str, object]) -> Block:
        return Block(
            title=title,
            items=[Item(label=key, value="" if is_blank else str(each)) for key, each in values.items()],
        )

    numbers = {
        "Level": stats.level,
        "XP": stats["xp"],
        "Health": stats.max_health,
        "Wounds": live["wounds"] or "",
        **{book.stats[key].name: stats[key] for key in items.DIE_STATS},
        "Turn order": stats.turn_order_die,
        "Action points": f"+{stats['action-point-gain']}, up to {stats['max-action-points']}",
        "Attribute Points": stats["attribute-points"],
        "Skill Points": stats["skill-points"],
    }
    families = {
        f"{each.name} and {each.family} skills": {
            pool.name: items.die_words(stats, pool.id) for pool in (each, *book.skills_of(key))
        }
        for key, each in book.attributes.items()
    }
    held = {each.name: items.acquisition_words(stats, key) for key, each in book.acquisitions.items()}
    features = [items.feature_item(stats, "", each) for each in stats.held_features.values()]
    gear = [Item(label=gear_name(each), detail=owned_words(stats, each)) for each in character.gear]
    attack_dice = [Item(label=each.label, value=each.value) for each in pool_buttons.attacks(stats)]
    spoken = [
        Item(label=language_name(each), value=fluency_name(book, current_step(book, each)))
        for each in (() if is_blank else character.languages)
    ]
    tasks = [
        Item(label=each.name, detail=f"{items.task_words(stats, each)}: {each.progress} done")
        for each in character.tasks
    ]
    return [
        Block(title="Who you are", items=printed_notes(book, character, long=False)),
        portrait_block(),
        boxes("Stats", numbers),
        printed_list("Attacks", [] if is_blank else attack_dice, 3),
        *(boxes(title, dice) for title, dice in families.items()),
        boxes(
            "Special skills", {name: f"d{book.sides(at)}" for name, at in character.special_skills.items()}
        ),
        boxes("Acquisitions", held),
        printed_list("Race, traits, perks and flaws", features, 6),
        printed_list("Gear, with Bulk and upkeep", gear, 6),
        printed_list("Languages", spoken, 3),
        printed_list("Spare Time tasks", tasks, 2),
        printed_list("Unlocked by Technology", [Item(label=name) for name in character.unlocked], 2),
        Block(title="Your story", items=printed_notes(book, character, long=True), is_wide=True),
    ]
