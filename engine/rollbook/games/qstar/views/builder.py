"""The builder's screens."""

from dataclasses import replace
from functools import partial

from rollbook.dice.views import percent_text
from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.rules import languages
from rollbook.games.qstar.rules.odds import chance_to_meet
from rollbook.games.qstar.rules.problems import health_problems
from rollbook.games.qstar.rules.state import Language
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views import items
from rollbook.games.qstar.views.descriptions import fluency_name, language_name
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.blocks import about_block, asking, pick_items, settings_blocks, stat_item, stepped
from rollbook.rules.views.screens import Args, Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted, joined, number_text


def builder(stats: QStarStats) -> Screen:
    left = {
        "Attribute pts": spending(stats, "starting-attributes").left,
        "Skill pts": spending(stats, "starting-skills").left,
        "Influence": stats["influence"],
    }
    status = [
        Item(label=label, value=number_text(amount), warning="Overspent" if amount < 0 else "")
        for label, amount in left.items()
    ]
    health = Item(label="Health", value=str(stats.max_health) if stats.character.health_die else "?")
    tabs = {"Basics": _basics, "Traits": _traits, "Skills": _skills, "Perks": _perks, "Finish": _finish}
    return Screen(
        subtitle=items.subtitle(stats),
        status=[*status, health],
        tabs=[Tab(name.lower(), name, partial(blocks, stats)) for name, blocks in tabs.items()],
    )


def _picks(stats: QStarStats, pick_id: str, action: str, control: str) -> list[Item]:
    book, home = stats.book, stats.book.game.picks[pick_id].collection
    features = {"races": book.races, "traits": book.traits, "flaws": book.flaws}[home]
    return pick_items(
        stats, pick_id, action, control, lambda key: items.feature_item(stats, f"{home}/{key}", features[key])
    )


def _pool_stepper(stats: QStarStats, key: str, detail: str) -> Item:
    book, step, barrier = stats.book, stats.steps.starting(key), stats.steps.barred_by(key)
    bought, warning = stats.steps.bought(key, at_creation=True), ""
    if bought and barrier:
        warning = "Take these points back."
    elif bought and step > book.top_step:
        warning = f"You cannot raise it above d{book.sides(step)} with points."
    item = Item(
        label=book.pool(key).name,
        value="–" if barrier else f"d{book.sides(step)}",
        detail=f"{barrier} prevents you from using this skill." if barrier else detail,
        warning=warning,
        link=book.pool_address(key),
        is_dim=bool(barrier),
    )
    more = None if barrier or step >= book.top_step else {"skill": key}
    return stepped(item, "starting-step", {"skill": key, "down": 1} if bought else None, more)


def _basics(stats: QStarStats) -> list[Block]:
    book, has_rolled = stats.book, stats.character.health_die
    attributes = [
        _pool_stepper(stats, key, plain(book, each.summary)) for key, each in book.attributes.items()
    ]
    price = counted(book.number("attribute-step-cost"), "Attribute Point")
    warning = " ".join(QStarNarrator(book).texts(health_problems(stats)))
    health = Block(
        title="Health",
        note=""
        if has_rolled
        else f"Choose your {book.pool(book.game.health_attribute).name} die first, then roll it.",
        items=[stat_item(stats, "max-health", warning)] if has_rolled else [],
        buttons=[asking("Roll Health", "roll-health")] if warning else [],
    )
    return [
        Block(title="Race", items=_picks(stats, "race", "race", "race")),
        Block(title="Attributes", note=f"Each step costs {price}.", items=attributes),
        health,
        Block(title="Your stats", items=[items.die_stat_item(stats, key) for key in items.DIE_STATS]),
        items.lost_block(stats),
    ]


def _traits(stats: QStarStats) -> list[Block]:
    book, held = stats.book, stats.character.picked_ids("traits")
    most = book.number("most-traits")

    def row(key: str) -> Item:
        item = items.feature_item(stats, f"traits/{key}", book.traits[key])
        return replace(item, is_dim=key not in held and len(held) >= most)

    rows = pick_items(stats, "traits", "trait", "trait", row)
    note = "Traits are optional. You can take them only at character creation."
    return [Block(title=f"Traits: {len(held)} of {most}", note=note, items=rows)]


def _skill_detail(stats: QStarStats, key: str) -> str:
    if not stats[key]:
        return ""
    die, difficulty = stats.die(key), stats.book.number("default-difficulty")
    can_rise = stats.steps.starting(key) < stats.book.top_step
    return joined(
        f"Rolls {die}" if die.modifier else "",
        f"{percent_text(chance_to_meet(die, difficulty))} at difficulty {difficulty}",
        f"next step costs {stats.steps.next_price(key, at_creation=True)}" if can_rise else "",
    )


def _skills(stats: QStarStats) -> list[Block]:
    book, language_skill = stats.book, stats.book.skills[stats.book.game.language_skill]
    groups = [
        Block(
            title=f"{each.family} skills: {each.name} d{book.sides(stats.steps.starting(key))}",
            items=[
                _pool_stepper(stats, skill.id, _skill_detail(stats, skill.id))
                for skill in book.skills_of(key)
            ],
        )
        for key, each in book.attributes.items()
    ]
    spoken = Block(
        title="Languages",
        note=f"Each step that you buy in {language_skill.name} gives one language upgrade. "
        f"Upgrades left: {number_text(spending(stats, 'languages').left)}.",
        items=[_language(book, each) for each in stats.character.languages],
        buttons=[asking("Add a language", "add-language")],
    )
    prices = (
        f"A step costs {book.number('step-cost')}, or {book.number('dear-step-cost')} above its attribute."
    )
    return [Block(note=prices), *groups, spoken]


def _language(book: QStar, language: Language) -> Item:
    upward = book.game.fluencies[languages.starting_step(book, language) :][:1]
    prices = [f"next step costs {counted(each.upgrades, 'upgrade')}" for each in upward]
    step, args = languages.current_step(book, language), {"language": language.id}
    item = Item(
        label=language_name(language),
        value=str(step),
        detail=joined(fluency_name(book, step), *prices),
        buttons=[asking("Rename", "edit-language", args)],
    )
    less: Args | None = {**args, "down": 1} if language.upgrades else None
    return stepped(item, "starting-language", less, args if upward else None)


def _perk(stats: QStarStats, perk: Perk) -> Item:
    item = items.feature_item(stats, f"perks/{perk.id}", perk)
    is_bought = perk.id in stats.character.picked_ids("perks")
    if perk.id in stats.free_perks and not is_bought:
        return replace(item, value="Free")
    obstacles = [] if is_bought else items.perk_obstacles(stats, perk)
    return replace(
        item,
        value=str(stats.book.number(perk.cost)),
        detail=joined(*obstacles, item.detail, by=" "),
        chosen=is_bought,
        is_dim=bool(obstacles),
        tap=Button(perk.name, "starting-perk", {"perk": perk.id}),
    )


def _perks(stats: QStarStats) -> list[Block]:
    available, locked = list[Item](), list[Item]()
    for key, perk in stats.book.perks.items():
        (available if key in stats.perks or stats.qualifies_for(perk) else locked).append(_perk(stats, perk))
    note = "Perks are optional, and cost Influence. Starting with full Influence is our ruling."
    flaws = Block(
        title="Flaws",
        note="Flaws are optional. We have no rule that gives you anything for taking one.",
        items=_picks(stats, "flaws", "starting-flaw", "flaw"),
        is_folded=not stats.character.picked("flaws"),
    )
    return [
        Block(title="Perks", note=note, items=available),
        Block(title="Locked perks", items=locked, is_folded=True),
        flaws,
    ]


def _finish(stats: QStarStats) -> list[Block]:
    book, character = stats.book, stats.character
    gear = items.gear_block(stats, "add-starting-gear", "edit-starting-gear")
    note = f"Type in each item. Resources left: {number_text(stats['resources'])}."
    return [about_block(book, character), replace(gear, note=note), *settings_blocks(book, character)]
