"""The builder's screens."""

from dataclasses import replace
from functools import partial

from rollbook.dice.views import percent_text
from rollbook.games.qstar.character import budgets, languages, parts
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.growth import perk_objections
from rollbook.games.qstar.character.problems import health_warning
from rollbook.games.qstar.character.state import Language, QStarCharacter
from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.odds import chance_to_meet
from rollbook.games.qstar.wording import in_brief
from rollbook.rules.characters.common import about_block, settings_blocks
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted
from rollbook.rules.content.prose import plain


def builder(book: QStar, character: QStarCharacter) -> Screen:
    figures = Figures(book, character)
    left = {
        "Attribute pts": budgets.attribute_points(figures, at_creation=True).left,
        "Skill pts": budgets.skill_points(figures, at_creation=True).left,
        "Influence": character.held("influence"),
    }
    status = [
        Item(label=label, value=parts.number(amount), warning="Overspent" if amount < 0 else "")
        for label, amount in left.items()
    ]
    health = Item(label="Health", value=str(figures.max_health.total) if character.health_die else "?")
    tabs = {"Basics": _basics, "Traits": _traits, "Skills": _skills, "Perks": _perks, "Finish": _finish}
    return Screen(
        subtitle=parts.subtitle(figures),
        status=[*status, health],
        tabs=[Tab(name.lower(), name, partial(blocks, figures)) for name, blocks in tabs.items()],
    )


def _stepper(figures: Figures, key: str, detail: str) -> Item:
    book, steps, bought = figures.book, figures.steps, figures.character.starting_steps.get(key, 0)
    barrier, is_top = steps.barred_by(key), steps.starting(key) >= book.top_step
    name, top = book.pool(key).name, f"d{book.sides(book.top_step)}"
    warning = (
        f"You cannot raise it above {top} with points."
        if bought and steps.starting(key) > book.top_step
        else ""
    )
    return Item(
        label=name,
        value="–" if barrier else f"d{book.sides(steps.starting(key))}",
        detail=f"{barrier} prevents you from using this skill." if barrier else detail,
        warning="Take these points back." if barrier and bought else warning,
        link=book.pool_address(key),
        is_dim=bool(barrier),
        less=Button(f"Lower {name}", "starting-step", {"skill": key, "down": 1}) if bought else None,
        more=None if barrier or is_top else Button(f"Raise {name}", "starting-step", {"skill": key}),
    )


def _basics(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character
    races = [
        Item(
            label=race.name,
            detail=in_brief(book, race),
            link=f"races/{key}",
            chosen=key == character.race,
            tap=Button(race.name, "race", {"race": key}),
        )
        for key, race in book.races.items()
    ]
    attributes = [_stepper(figures, key, plain(book, each.summary)) for key, each in book.attributes.items()]
    warning = health_warning(figures)
    health = parts.explained(
        "Health", figures.max_health, "rules/health", warning if character.health_die else ""
    )
    return [
        Block(title="Race", items=races),
        Block(
            title="Attributes",
            note=f"Each step costs {counted(book.number('attribute-step-cost'), 'Attribute Point')}.",
            items=attributes,
        ),
        Block(
            title="Health",
            note=""
            if character.health_die
            else f"Choose your {figures.health_attribute.name} die first, then roll it.",
            items=[health] if character.health_die else [],
            buttons=[Button("Roll Health", "roll-health", asks=True)] if warning else [],
        ),
        Block(title="Your stats", items=parts.derived_items(figures)),
        parts.lost_block(figures),
    ]


def _traits(figures: Figures) -> list[Block]:
    book, held = figures.book, figures.character.traits
    most = book.number("most-traits")
    items = [
        replace(
            parts.feature_item(figures, f"traits/{key}", trait),
            chosen=key in held,
            is_dim=key not in held and len(held) >= most,
            tap=Button(trait.name, "trait", {"trait": key}),
        )
        for key, trait in book.traits.items()
    ]
    return [
        Block(
            title=f"Traits: {len(held)} of {most}",
            note="Traits are optional. You can take them only at character creation.",
            items=items,
        )
    ]


def _skills(figures: Figures) -> list[Block]:
    book, steps = figures.book, figures.steps
    difficulty = book.number("default-difficulty")

    def detail(key: str) -> str:
        if not steps.sides(key):
            return ""
        die = figures.die(key)
        words = [
            f"Rolls {die}" if die.modifier else "",
            f"{percent_text(chance_to_meet(die, difficulty))} at difficulty {difficulty}",
            f"next step costs {steps.starting_price(key)}" if steps.starting(key) < book.top_step else "",
        ]
        return " · ".join(filter(None, words))

    groups = [
        Block(
            title=f"{each.family} skills: {each.name} d{book.sides(steps.starting(key))}",
            items=[_stepper(figures, skill.id, detail(skill.id)) for skill in book.skills_of(key)],
        )
        for key, each in book.attributes.items()
    ]
    prices = (
        f"A step costs {book.number('step-cost')}, or {book.number('dear-step-cost')} above its attribute."
    )
    budget, skill = budgets.language_upgrades(figures), book.skills[book.game.language_skill]
    spoken = Block(
        title="Languages",
        note=f"Each step that you buy in {skill.name} gives one language upgrade. "
        f"Upgrades left: {parts.number(budget.left)}.",
        items=[_language(book, str(at), each) for at, each in enumerate(figures.character.languages, 1)],
        buttons=[Button("Add a language", "add-language", asks=True)],
    )
    return [Block(note=prices), *groups, spoken]


def _language(book: QStar, place: str, language: Language) -> Item:
    upward = book.game.fluencies[languages.starting_step(book, language) :][:1]
    prices = [f"next step costs {counted(each.upgrades, 'upgrade')}" for each in upward]
    return Item(
        label=languages.language_name(language),
        value=str(languages.step_of(book, language)),
        detail=" · ".join([languages.fluency_name(book, language), *prices]),
        less=Button("Lower", "starting-language", {"language": place, "down": 1})
        if language.upgrades
        else None,
        more=Button("Raise", "starting-language", {"language": place}) if upward else None,
        buttons=[Button("Rename", "edit-language", {"language": place}, asks=True)],
    )


def _perk(figures: Figures, perk: Perk) -> Item:
    item, is_bought = (
        parts.feature_item(figures, f"perks/{perk.id}", perk),
        perk.id in figures.character.perks,
    )
    if perk.id in figures.free_perks and not is_bought:
        return replace(item, value="Free")
    needs = "" if is_bought else " ".join(each.text for each in perk_objections(figures, perk))
    return replace(
        item,
        value=str(figures.book.number(perk.cost)),
        detail=f"{needs} {item.detail}".strip(),
        chosen=is_bought,
        is_dim=bool(needs),
        tap=Button(perk.name, "starting-perk", {"perk": perk.id}),
    )


def _perks(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character
    reach = {key: key in figures.perks or figures.meets_needs(perk) for key, perk in book.perks.items()}
    flaws = [
        replace(
            parts.feature_item(figures, f"flaws/{key}", flaw),
            chosen=key in character.flaws,
            tap=Button(flaw.name, "starting-flaw", {"flaw": key}),
        )
        for key, flaw in book.flaws.items()
    ]
    return [
        Block(
            title="Perks",
            note="Perks are optional, and cost Influence. Starting with full Influence is our ruling.",
            items=[_perk(figures, perk) for key, perk in book.perks.items() if reach[key]],
        ),
        Block(
            title="Locked perks",
            items=[_perk(figures, perk) for key, perk in book.perks.items() if not reach[key]],
            is_folded=True,
        ),
        Block(
            title="Flaws",
            note="Flaws are optional. We have no rule that gives you anything for taking one.",
            items=flaws,
            is_folded=not character.flaws,
        ),
    ]


def _finish(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character
    gear = parts.gear_block(figures, "add-starting-gear", "edit-starting-gear")
    note = f"Type in each item. Resources left: {parts.number(character.held('resources'))}."
    return [about_block(book, character), replace(gear, note=note), *settings_blocks(book, character)]
