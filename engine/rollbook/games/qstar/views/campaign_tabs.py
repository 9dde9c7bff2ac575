"""The sheet's tabs for between fights: what you hold, how you grow and who you are."""

from dataclasses import replace

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.rules import languages
from rollbook.games.qstar.rules.growth import perk_problems, step_problems
from rollbook.games.qstar.rules.problems import health_problems
from rollbook.games.qstar.rules.state import Language, Task
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.steps import xp_at
from rollbook.games.qstar.views import items
from rollbook.games.qstar.views.check_forms import rollable
from rollbook.games.qstar.views.descriptions import fluency_name, language_name
from rollbook.games.qstar.views.inventory_forms import SHOP, has_shop
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.blocks import about_block, asking, settings_blocks, stat_item
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import number_text


def assets(stats: QStarStats) -> list[Block]:
    character, gear = stats.character, items.gear_block(stats, "add-gear", "edit-gear")
    if stats["loot"] > 0:
        loot = Item(
            label="Loot carried", value=str(character.carried_loot), tap=asking("Carry Loot", "carry-loot")
        )
        gear = replace(gear, items=[*gear.items, loot])
    if has_shop(stats):
        gear = replace(gear, buttons=[SHOP.button, *gear.buttons])
    held = [_acquisition(stats, key) for key in stats.book.acquisitions]
    buttons = [asking("New session", "session"), asking("Gain", "gain"), asking("Spend", "spend")]
    tasks = [_task(stats, task) for task in character.tasks]
    unlocked = [Item(label=name) for name in character.unlocked]
    return [
        Block(title="Acquisitions", items=held, buttons=buttons),
        gear,
        Block(title="Spare Time tasks", items=tasks, buttons=[asking("Begin a task", "add-task")]),
        Block(title="Unlocked by Technology", items=unlocked, buttons=[asking("Unlock", "unlock")]),
    ]


def _acquisition(stats: QStarStats, key: str) -> Item:
    name, most = stats.book.acquisitions[key].name, stats.maximum_of(key)
    return Item(
        label=name,
        value=number_text(stats[key]),
        detail="" if most is None else f"Maximum {most}",
        sources=() if most is None else stat_item(stats, f"max-{key}").sources,
        link=f"acquisitions/{key}",
        less=Button(f"Spend {name}", "spend", {"acquisition": key}) if stats[key] > 0 else None,
        more=Button(f"Gain {name}", "gain", {"acquisition": key}),
    )


def _task(stats: QStarStats, task: Task) -> Item:
    work = [asking("Roll", "work", {"task": task.id})] if task.skill in rollable(stats) else []
    return Item(
        label=task.name,
        value=f"{task.progress} / {task.successes}",
        detail=f"{items.task_words(stats, task)}, {task.spent} Spare Time spent so far",
        meter=(task.progress, task.successes),
        buttons=[*work, Button("Give up", "drop-task", {"task": task.id})],
    )


def grow(stats: QStarStats) -> list[Block]:
    book, xp = stats.book, stats["xp"]
    this, following = xp_at(book, stats.level), xp_at(book, stats.level + 1)
    meter = (xp - this, following - this)
    level = Item(
        label=f"Level {stats.level}", value=f"{xp:,} / {following:,} XP", meter=meter, link="rules/levels"
    )
    unrolled = [asking("Roll Health", "roll-health")] if health_problems(stats) else []
    on_offer = (perk for key, perk in book.perks.items() if key not in stats.perks)
    affordable_first = sorted(on_offer, key=lambda perk: bool(perk_problems(stats, perk)))
    spoken = [_language(book, each) for each in stats.character.languages]
    gifts = [asking("Die steps", "grant"), asking("A perk", "perk", {"granted": 1})]
    gifts += [asking("A flaw", "flaw"), asking("A special skill", "special-skill")]
    return [
        Block(items=[level], buttons=[asking("Gain XP", "xp"), *unrolled]),
        _points_block(stats, "attributes"),
        _points_block(stats, "skills"),
        Block(
            title="Buy a perk", items=[_perk_to_buy(stats, perk) for perk in affordable_first], is_folded=True
        ),
        Block(title="Languages", items=spoken, buttons=[asking("Add a language", "add-language")]),
        Block(title="From the GM", buttons=gifts),
    ]


def _points_block(stats: QStarStats, budget_id: str) -> Block:
    budget, left = stats.book.game.budgets[budget_id], spending(stats, budget_id).left
    rows = [_pool_to_raise(stats, key) for home in budget.collections for key in stats.book.collection(home)]
    return Block(title=f"{budget.name}s: {number_text(left)}", items=rows, is_folded=left < 1)


def _pool_to_raise(stats: QStarStats, key: str) -> Item:
    book, step, barrier = stats.book, stats.steps.lasting(key), stats.steps.barred_by(key)
    name, is_dim = book.pool(key).name, bool(step_problems(stats, key))
    item = Item(label=name, value="None" if barrier or step < 0 else f"d{book.sides(step)}", is_dim=is_dim)
    if barrier:
        return replace(item, detail=f"{barrier} prevents you from using this skill.")
    if step >= book.top_step:
        return item
    price = f"d{book.sides(step + 1)} costs {stats.steps.next_price(key)}"
    return replace(item, detail=price, tap=asking(f"Raise {name}", "raise", {"skill": key}))


def _perk_to_buy(stats: QStarStats, perk: Perk) -> Item:
    item, warning = (
        items.feature_item(stats, f"perks/{perk.id}", perk),
        " ".join(items.perk_obstacles(stats, perk)),
    )
    return replace(
        item, warning=warning, is_dim=bool(warning), tap=asking(perk.name, "perk", {"perk": perk.id})
    )


def _language(book: QStar, language: Language) -> Item:
    fluency, args = languages.next_fluency(book, language), {"language": language.id}
    done = f", {language.progress} done" if language.progress else ""
    return Item(
        label=language_name(language),
        value=fluency_name(book, languages.current_step(book, language)),
        detail=f"{fluency.name} takes {fluency.task}{done}" if fluency else "",
        buttons=[
            *([asking("Study", "study", args)] if fluency else []),
            asking("Rename", "edit-language", args),
        ],
    )


def about(stats: QStarStats) -> list[Block]:
    book, character = stats.book, stats.character
    perks, flaws = character.picked_ids("perks", "granted-perks"), character.picked_ids("flaws")
    removals = {f"perks/{key}": [asking("Lose", "lose-perk", {"perk": key})] for key in perks}
    removals |= {f"flaws/{key}": [asking("Lose", "flaw", {"flaw": key})] for key in flaws}
    features = [
        replace(items.feature_item(stats, address, each), buttons=removals.get(address, ()))
        for address, each in stats.held_features.items()
    ]
    standard = book.settings["living-standard"].options[stats.setting("living-standard")]
    living = Item(label="Living standard", detail=plain(book, standard), link="rules/living-standard")
    return [
        Block(title="Race, traits, perks and flaws", items=features),
        items.lost_block(stats),
        Block(title="Day to day", items=[items.die_stat_item(stats, "capacity"), living]),
        about_block(book, character),
        *settings_blocks(book, character),
    ]
