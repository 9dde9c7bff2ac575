"""The sheet's tabs for between fights: what you hold, how you grow and who you are."""

from dataclasses import replace

from rollbook.games.qstar.character import budgets, languages, parts
from rollbook.games.qstar.character.checks import rollable
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.growth import perk_objections, raise_objections
from rollbook.games.qstar.character.problems import health_warning
from rollbook.games.qstar.character.state import Language, Task
from rollbook.games.qstar.levels import xp_at
from rollbook.games.qstar.tasks import Goal
from rollbook.rules.characters.common import about_block, settings_blocks
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.content.prose import plain


def acquisition_words(figures: Figures, key: str) -> str:
    held, most = parts.number(figures.character.held(key)), figures.maximum(key)
    return f"{held} / {most.total}" if most else held


def assets(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character
    held = [
        Item(
            label=each.name,
            value=parts.number(character.held(key)),
            detail=f"Maximum {most.total}" if (most := figures.maximum(key)) else "",
            sources=most.sources if most else (),
            link=f"acquisitions/{key}",
            less=Button(f"Spend {each.name}", "spend", {"acquisition": key})
            if character.held(key) > 0
            else None,
            more=Button(f"Gain {each.name}", "gain", {"acquisition": key}),
        )
        for key, each in book.acquisitions.items()
    ]
    gear = parts.gear_block(figures, "add-gear", "edit-gear")
    if character.held("loot") > 0:
        loot = Item(
            label="Loot carried",
            value=str(character.carried_loot),
            tap=Button("Carry Loot", "carry-loot", asks=True),
        )
        gear = replace(gear, items=[*gear.items, loot])
    buttons = [
        Button("New session", "session", asks=True),
        Button("Gain", "gain", asks=True),
        Button("Spend", "spend", asks=True),
    ]
    return [
        Block(title="Acquisitions", items=held, buttons=buttons),
        gear,
        Block(
            title="Spare Time tasks",
            items=[_task(figures, str(at), task) for at, task in enumerate(character.tasks, 1)],
            buttons=[Button("Begin a task", "add-task", asks=True)],
        ),
        Block(
            title="Unlocked by Technology",
            items=[Item(label=name) for name in character.unlocked],
            buttons=[Button("Unlock", "unlock", asks=True)],
        ),
    ]


def task_words(figures: Figures, task: Task) -> str:
    skill = rollable(figures).get(task.skill, task.skill)
    return f"{Goal(task.successes, task.difficulty)} ({skill if isinstance(skill, str) else skill.name})"


def _task(figures: Figures, place: str, task: Task) -> Item:
    work = [Button("Roll", "work", {"task": place}, asks=True)] if task.skill in rollable(figures) else []
    return Item(
        label=task.name,
        value=f"{task.progress} / {task.successes}",
        detail=f"{task_words(figures, task)}, {task.spent} Spare Time spent so far",
        meter=(task.progress, task.successes),
        buttons=[*work, Button("Give up", "drop-task", {"task": place})],
    )


def grow(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character
    this, following = xp_at(book, figures.level), xp_at(book, figures.level + 1)
    level = Item(
        label=f"Level {figures.level}",
        value=f"{character.xp:,} / {following:,} XP",
        meter=(character.xp - this, following - this),
        link="rules/levels",
    )
    attribute, skill = budgets.attribute_points(figures), budgets.skill_points(figures)
    unrolled = [Button("Roll Health", "roll-health", asks=True)] if health_warning(figures) else []
    to_buy = [
        replace(
            parts.feature_item(figures, f"perks/{key}", perk),
            warning=(needs := " ".join(each.text for each in perk_objections(figures, perk))),
            is_dim=bool(needs),
            tap=Button(perk.name, "perk", {"perk": key}, asks=True),
        )
        for key, perk in book.perks.items()
        if key not in figures.perks
    ]
    gifts = [Button("Die steps", "grant", asks=True), Button("A perk", "perk", {"granted": 1}, asks=True)]
    gifts += [Button("A flaw", "flaw", asks=True), Button("A special skill", "special-skill", asks=True)]
    return [
        Block(items=[level], buttons=[Button("Gain XP", "xp", asks=True), *unrolled]),
        *(
            Block(
                title=f"{budget.name}: {parts.number(budget.left)}",
                items=[_raise(figures, key) for key in pools],
                is_folded=budget.left < 1,
            )
            for budget, pools in ((attribute, book.attributes), (skill, book.skills))
        ),
        Block(title="Buy a perk", items=sorted(to_buy, key=lambda item: item.is_dim), is_folded=True),
        Block(
            title="Languages",
            items=[_language(figures, str(at), each) for at, each in enumerate(character.languages, 1)],
            buttons=[Button("Add a language", "add-language", asks=True)],
        ),
        Block(title="From the GM", buttons=gifts),
    ]


def _raise(figures: Figures, key: str) -> Item:
    book, steps = figures.book, figures.steps
    name, barrier, is_top = book.pool(key).name, steps.barred_by(key), steps.lasting(key) >= book.top_step
    price = f"d{book.sides(steps.lasting(key) + 1)} costs {steps.next_price(key)}"
    return Item(
        label=name,
        value="None" if barrier or steps.lasting(key) < 0 else f"d{book.sides(steps.lasting(key))}",
        detail=f"{barrier} prevents you from using this skill." if barrier else "" if is_top else price,
        is_dim=bool(raise_objections(figures, key)),
        tap=None if barrier or is_top else Button(f"Raise {name}", "raise", {"skill": key}, asks=True),
    )


def _language(figures: Figures, place: str, language: Language) -> Item:
    fluency = languages.next_fluency(figures.book, language)
    study = [Button("Study", "study", {"language": place}, asks=True)] if fluency else []
    done = f", {language.progress} done" if language.progress else ""
    return Item(
        label=languages.language_name(language),
        value=languages.fluency_name(figures.book, language),
        detail=f"{fluency.name} takes {fluency.task}{done}" if fluency else "",
        buttons=[*study, Button("Rename", "edit-language", {"language": place}, asks=True)],
    )


def about(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character
    removals = {
        **{
            f"perks/{key}": Button("Lose", "lose-perk", {"perk": key}, asks=True)
            for key in (*character.perks, *character.granted_perks)
        },
        **{f"flaws/{key}": Button("Lose", "flaw", {"flaw": key}, asks=True) for key in character.flaws},
    }
    features = [
        replace(
            parts.feature_item(figures, address, each),
            buttons=[removals[address]] if address in removals else (),
        )
        for address, each in parts.held_features(figures).items()
    ]
    standard = book.settings["living-standard"].options[character.setting(book, "living-standard")]
    living = Item(label="Living standard", detail=plain(book, standard), link="rules/living-standard")
    return [
        Block(title="Race, traits, perks and flaws", items=features),
        parts.lost_block(figures),
        Block(title="Day to day", items=[parts.derived_items(figures)[-1], living]),
        about_block(book, character),
        *settings_blocks(book, character),
    ]
