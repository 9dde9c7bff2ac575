"""Rows and blocks that the builder, the sheet, the printed page and the GM screen share."""

from dataclasses import replace

from rollbook.games.qstar.model import Feature, Goal, Perk
from rollbook.games.qstar.rules.growth import perk_problems
from rollbook.games.qstar.rules.problems import lost_ids
from rollbook.games.qstar.rules.state import Task
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views.check_forms import rollable_name
from rollbook.games.qstar.views.descriptions import gear_name, in_brief, needs_words
from rollbook.games.qstar.views.inventory_forms import overload_warning
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.games.qstar.views.weapon_forms import owned_words
from rollbook.rules.content import formula
from rollbook.rules.views.blocks import asking, stat_item
from rollbook.rules.views.screens import Args, Block, Button, Item
from rollbook.rules.words import capital, joined, listing, number_text

DIE_STATS = ("pace", "parry", "perception", "capacity")


def subtitle(stats: QStarStats) -> str:
    book, character = stats.book, stats.character
    race = book.name_at(f"races/{character.picked('race')}")
    traits = ", ".join(book.name_at(f"traits/{key}") for key in character.picked_ids("traits"))
    return joined(f"Level {stats.level} {race}".strip(), traits, capital(stats.obstacle))


def emblem(stats: QStarStats) -> str:
    race = stats.book.races.get(stats.character.picked("race"))
    return race.emblem if race else ""


def die_words(stats: QStarStats, pool_id: str) -> str:
    return str(stats.die(pool_id)) if stats[pool_id] else "None"


def die_stat_item(stats: QStarStats, stat_id: str) -> Item:
    """A stat whose first source names the dice that its formula reads, as in "4 from Body d8"."""
    book, base = stats.book, stats.value(stat_id).steps[0]
    item = stat_item(stats, stat_id, "You cannot move." if stat_id == "pace" and not stats["pace"] else "")
    dice = [f"{book.pool(key).name} d{stats[key]}" for key in formula.names(book.formula(base.formula))]
    return replace(item, sources=[f"{base.amount} from {listing(dice)}", *item.sources[1:]]) if dice else item


def action_points_item(stats: QStarStats, action: str, args: Args) -> Item:
    held, most = stats["action-points"], stats["max-action-points"]
    return Item(
        label="Action points",
        value=str(held),
        less=Button("Spend 1", action, {**args, "amount": 1}) if held else None,
        more=Button("Regain 1", action, {**args, "amount": -1}) if held < most else None,
    )


def acquisition_words(stats: QStarStats, key: str, between: str = " / ") -> str:
    most = stats.maximum_of(key)
    return joined(number_text(stats[key]), None if most is None else str(most), by=between)


def task_words(stats: QStarStats, task: Task) -> str:
    return f"{Goal(task.successes, task.difficulty)} ({rollable_name(stats, task.skill)})"


def dormancy(stats: QStarStats, feature: Feature) -> str:
    is_dormant = isinstance(feature, Perk) and stats.is_dormant(feature)
    return f"Dormant: needs {needs_words(stats.book, stats.perks[feature.id])}." if is_dormant else ""


def perk_obstacles(stats: QStarStats, perk: Perk) -> list[str]:
    return QStarNarrator(stats.book).texts(perk_problems(stats, perk))


def feature_item(stats: QStarStats, address: str, feature: Feature) -> Item:
    return Item(
        label=feature.name,
        detail=in_brief(stats.book, feature),
        warning=dormancy(stats, feature),
        link=address,
    )


def gear_block(stats: QStarStats, add: str, edit: str) -> Block:
    bulk, capacity = stats["bulk"], stats["capacity"]
    load = replace(
        stat_item(stats, "bulk", overload_warning(stats)),
        value=f"{bulk} / {capacity}",
        meter=(bulk, capacity),
    )
    gear = [
        Item(
            label=gear_name(each),
            detail=owned_words(stats, each),
            is_dim=each.is_stored,
            tap=asking("Change", edit, {"gear": each.id}),
        )
        for each in stats.character.gear
    ]
    return Block(title="Gear", items=[load, *gear], buttons=[asking("Add gear", add)])


def lost_block(stats: QStarStats) -> Block:
    character = stats.character
    removable = (
        ("trait", "trait", character.picked_ids("traits")),
        ("flaw", "flaw", character.picked_ids("flaws")),
        ("condition", "condition", [effect.condition for effect in character.effects]),
        ("lose-perk", "perk", character.picked_ids("perks", "granted-perks")),
    )
    buttons = {
        key: [Button("Remove", action, {control: key})] for action, control, keys in removable for key in keys
    }
    detail = "It stays on the sheet, but has no effect."
    items = [
        Item(label=key, detail=detail, is_dim=True, buttons=buttons.get(key, ())) for key in lost_ids(stats)
    ]
    return Block(title="No longer in the rules", items=items)
