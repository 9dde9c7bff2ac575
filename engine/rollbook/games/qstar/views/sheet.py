"""The live sheet: its status line, and the tabs for rolling and fighting."""

from dataclasses import replace
from functools import partial

from rollbook.games.qstar.model import Perk
from rollbook.games.qstar.rules.dice import stacked
from rollbook.games.qstar.rules.state import MOST_NEARBY
from rollbook.games.qstar.rules.stats import SPECIAL, QStarStats
from rollbook.games.qstar.views import campaign_tabs, items
from rollbook.games.qstar.views.descriptions import gear_name, gear_words, modifier_effect_words
from rollbook.games.qstar.views.fight_forms import perk_buttons, typed_modifiers
from rollbook.games.qstar.views.roll_forms import modifier_text
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.views.blocks import asking, health_item, meter_item, stat_item, stepped
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import capital, counted, number_text

_WOUND = asking("Take wounds", "damage")


def sheet(stats: QStarStats) -> Screen:
    return Screen(
        subtitle=items.subtitle(stats),
        health=health_item(stats, _WOUND, capital(stats.obstacle)),
        status=[
            meter_item("Actions", stats["action-points"], stats["max-action-points"], asking("Spend", "act")),
            Item(label="Parry", value=str(stats["parry"])),
            Item(label="Pace", value=str(stats["pace"])),
        ],
        tabs=[
            Tab("roll", "Roll", partial(_roll, stats), at_table="open"),
            Tab("fight", "Fight", partial(_fight, stats), at_table="folded"),
            Tab("assets", "Assets", partial(campaign_tabs.assets, stats)),
            Tab("grow", "Grow", partial(campaign_tabs.grow, stats)),
            Tab("about", "About", partial(campaign_tabs.about, stats)),
        ],
    )


def _tile(stats: QStarStats, key: str) -> Item:
    """A tap rolls at once, unless the roll has a situational modifier to ask about."""
    name, has_question = stats.book.pool(key).name, any(each.ask for each in stats.roll_modifiers(key))
    return Item(
        label=name,
        value=items.die_words(stats, key),
        is_dim=not stats[key],
        tap=Button(f"Roll {name}", "use", {"skill": key}, asks=has_question),
        buttons=[asking(f"Set up {name}", "use", {"skill": key})],
    )


def _roll(stats: QStarStats) -> list[Block]:
    book, difficulty = stats.book, stats.book.number("default-difficulty")
    note = f"Tap to roll against difficulty {difficulty}. For odds, help or a contest, tap ⋯."
    families = [
        Block(
            title=f"{each.family} skills",
            layout="tiles",
            items=[_tile(stats, skill.id) for skill in book.skills_of(key)],
        )
        for key, each in book.attributes.items()
    ]
    special = [
        Item(
            label=name,
            value=f"d{book.sides(step)}",
            tap=asking(f"Roll {name}", "use", {"skill": SPECIAL + name}),
        )
        for name, step in stats.character.special_skills.items()
    ]
    changed = [
        Item(label=pool.name, value=items.die_words(stats, key), sources=sources, link=book.pool_address(key))
        for key, pool in book.pools.items()
        if len(sources := _die_sources(stats, key)) > 1
    ]
    return [
        Block(note=note, layout="tiles", items=[_tile(stats, key) for key in book.attributes]),
        *families,
        Block(title="Special skills", layout="tiles", items=special),
        Block(title="Where the dice come from", items=changed, is_folded=True),
    ]


def _die_sources(stats: QStarStats, key: str) -> list[str]:
    steps = stats.steps
    moves = [
        *((origin.name, origin.steps.get(key, 0)) for origin in steps.origins.values()),
        ("starting points", steps.bought(key, at_creation=True)),
        ("later points", steps.bought(key)),
        ("the GM", stats.character.granted_steps.get(key, 0)),
        ("temporary modifiers", stats.current_step(key) - steps.lasting(key)),
    ]
    return [
        f"d{stats.book.sides(0)} to begin with",
        *(f"{counted(abs(by), 'step')} {'up' if by > 0 else 'down'} from {name}" for name, by in moves if by),
        *([f"Cannot be used because of {steps.barred_by(key)}"] if steps.barred_by(key) else []),
        *map(modifier_text, stacked(each for each in stats.roll_modifiers(key) if not each.ask)),
    ]


def _fight(stats: QStarStats) -> list[Block]:
    points = replace(
        items.action_points_item(stats, "act", {}),
        detail=f"+{stats['action-point-gain']} a turn, up to {stats['max-action-points']}",
        link="rules/turns",
    )
    order = Button(f"Turn order {stats.turn_order_die}", "turn-order")
    defense = [
        *(items.die_stat_item(stats, key) for key in ("pace", "parry", "perception")),
        _nearby("Adjacent enemies", "enemies", stats.character.adjacent_enemies),
        _nearby("Alert allies", "allies", stats.character.alert_allies),
    ]
    return [
        Block(
            items=[points],
            buttons=[Button("New turn", "turn"), order, Button("End the fight", "end-fight")],
        ),
        _attacks(stats),
        _wounds(stats),
        Block(title="Defense and movement", items=defense),
        _conditions(stats),
        _active_modifiers(stats),
    ]


def _attacks(stats: QStarStats) -> Block:
    weapons = [
        Item(
            label=gear_name(each),
            detail=gear_words(each),
            buttons=[asking("Attack", "attack", {"weapon": each.id, "skill": each.weapon.skill})],
        )
        for each in stats.carried_weapons
        if each.weapon
    ]
    others = [
        asking(each.name, "take-action", {"action": key}) for key, each in stats.book.game.actions.items()
    ]
    return Block(
        title="Attacks and actions",
        note=""
        if weapons
        else "To keep a weapon's damage and cost here, choose what it attacks with under Gear.",
        items=[
            *weapons,
            *(_usable_perk(stats, each) for each in stats.perks.values() if perk_buttons(stats, each)),
        ],
        buttons=[asking("Other attack" if weapons else "Attack", "attack"), *others],
    )


def _wounds(stats: QStarStats) -> Block:
    warning = f"{capital(stats.obstacle)}{' and dying' if stats['dying'] else ''}." if stats.is_down else ""
    health = replace(
        stat_item(stats, "max-health", warning),
        value=f"{number_text(stats.health)} / {stats.max_health}",
        meter=(max(0, stats.health), stats.max_health),
        link="rules/wounds",
    )
    buttons = [_WOUND, asking("Heal", "heal"), asking("A day's rest", "sleep")]
    for key, skill in stats.book.skills.items():
        if skill.heals and stats["wounds"]:
            buttons.append(asking("Treat yourself", "use", {"skill": key, "self": 1, "contest": 0}))
    if stats.character.is_knocked_out:
        buttons.append(Button("No longer incapacitated", "come-round"))
    return Block(title="Wounds", items=[health], buttons=buttons)


def _usable_perk(stats: QStarStats, perk: Perk) -> Item:
    item = items.feature_item(stats, f"perks/{perk.id}", perk)
    if limit_problems(stats, perk.use_limits, f"perks/{perk.id}"):
        item = replace(item, value="Used", is_dim=True)
    return replace(item, buttons=perk_buttons(stats, perk))


def _nearby(label: str, key: str, count: int) -> Item:
    more = {key: count + 1} if count < MOST_NEARBY else None
    return stepped(Item(label=label, value=str(count)), "nearby", {key: count - 1} if count else None, more)


def _conditions(stats: QStarStats) -> Block:
    tiles = [
        Item(
            label=each.name,
            value="On" if key in stats.conditions else "Off",
            warning="On" if key in stats.conditions else "",
            chosen=key in stats.conditions,
            tap=Button(each.name, "condition", {"condition": key}),
            buttons=[asking(f"{each.name} with a timer", "condition", {"condition": key})],
        )
        for key, each in stats.book.conditions.items()
        if not each.automatic
    ]
    return Block(title="Conditions", layout="tiles", items=tiles)


def _active_modifiers(stats: QStarStats) -> Block:
    timers = {
        each.condition or each.id: counted(each.turns, "turn")
        for each in stats.character.effects
        if each.turns
    }
    conditions = [
        replace(items.feature_item(stats, f"conditions/{key}", each), value=timers.get(key, ""))
        for key, each in stats.conditions.items()
    ]
    typed = [
        Item(
            label=each.name,
            value=timers.get(each.id, ""),
            detail=modifier_effect_words(stats.book, each)
            + "".join(f" ({one.type})" for one in each.changes[:1]),
            buttons=[Button("End", "drop-modifier", {"modifier": each.id})],
        )
        for each in typed_modifiers(stats)
    ]
    return Block(
        title="Active modifiers",
        items=[*conditions, *typed],
        buttons=[asking("Add a modifier", "add-modifier")],
    )
