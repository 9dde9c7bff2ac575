"""The live sheet: its status line, and the tabs for rolling and fighting."""

from dataclasses import replace
from functools import partial

from rollbook.games.qstar.model import Perk
from rollbook.games.qstar.rules.dice import stacked
from rollbook.games.qstar.rules.state import MOST_NEARBY
from rollbook.games.qstar.rules.stats import SPECIAL, QStarStats
from rollbook.games.qstar.views import campaign_tabs, items, status
from rollbook.games.qstar.views.descriptions import gear_name, modifier_effect_words
from rollbook.games.qstar.views.fight_forms import perk_buttons, typed_modifiers
from rollbook.games.qstar.views.inventory_forms import SHOP, has_shop
from rollbook.games.qstar.views.pool_buttons import attacks, pool
from rollbook.games.qstar.views.roll_forms import modifier_text
from rollbook.games.qstar.views.weapon_forms import attack_args, held_weapons, owned_words
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.views.blocks import asking, stat_item, stepped
from rollbook.rules.views.components import Chip
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.views.vitals import adding_chip
from rollbook.rules.words import capital, counted, number_text

_WOUND = asking("Take wounds", "damage")
# The first tab shows at least this many skills: those that are pinned, and then the best of the rest.
_MAIN_SKILLS = 4


def sheet(stats: QStarStats) -> Screen:
    return Screen(
        subtitle=items.subtitle(stats),
        emblem=items.emblem(stats),
        health=status.health_bar(stats),
        status=status.status(stats),
        chips=status.chips(stats),
        tabs=[
            Tab("roll", "Roll", partial(_roll, stats)),
            Tab("fight", "Fight", partial(_fight, stats), at_table="folded"),
            Tab("assets", "Assets", partial(campaign_tabs.assets, stats)),
            Tab("grow", "Grow", partial(campaign_tabs.grow, stats)),
            Tab("about", "About", partial(campaign_tabs.about, stats)),
            Tab("roll-at-table", "", partial(_roll_at_table, stats), at_table="open"),
            *([SHOP.tab(stats)] if has_shop(stats) else []),
        ],
    )


def _main_skills(stats: QStarStats) -> list[str]:
    book = stats.book
    pinned = [key for key in book.skills if book.pool_address(key) in stats.character.pins]
    others = (key for key in book.skills if key not in (*pinned, *book.weapon_skills))
    # Lasting dice, so that the buttons stay where they are during a fight.
    best = sorted(others, key=stats.steps.lasting, reverse=True)
    return [*pinned, *best[: max(0, _MAIN_SKILLS - len(pinned))]]


def _skill_blocks(stats: QStarStats, *, at_table: bool = False) -> list[Block]:
    families = {
        f"{each.family} skills": [skill.id for skill in stats.book.skills_of(key)]
        for key, each in stats.book.attributes.items()
    }
    families["Special skills"] = [SPECIAL + name for name in stats.character.special_skills]
    return [
        Block(title=title, items=[pool(stats, key, at_table=at_table) for key in keys], is_folded=at_table)
        for title, keys in families.items()
    ]


def _roll(stats: QStarStats) -> list[Block]:
    book, gain = stats.book, counted(stats["action-point-gain"], "action point")
    changed = [
        Item(label=each.name, value=items.die_words(stats, key), sources=sources, link=book.pool_address(key))
        for key, each in book.pools.items()
        if len(sources := _die_sources(stats, key)) > 1
    ]
    turn = Chip(label=f"New turn: +{gain}", tap=Button("New turn", "turn"))
    return [
        Block(layout="line", items=[turn, adding_chip("set-condition")]),
        Block(layout="small-tiles", items=[pool(stats, key) for key in book.attributes]),
        Block(layout="tiles", items=[*attacks(stats), *(pool(stats, key) for key in _main_skills(stats))]),
        Block(
            search="Find a skill",
            note="Tap ⋯ for another difficulty, help or a contest, and ☆ to pin a skill.",
        ),
        *_skill_blocks(stats),
        Block(title="Where the dice come from", items=changed, is_folded=True),
    ]


def _roll_at_table(stats: QStarStats) -> list[Block]:
    return [
        Block(layout="small-tiles", items=[pool(stats, key, at_table=True) for key in stats.book.attributes]),
        Block(layout="tiles", items=attacks(stats, at_table=True)),
        *_skill_blocks(stats, at_table=True),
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
            detail=owned_words(stats, each),
            buttons=[asking("Attack", "attack", attack_args(stats, each, weapon))],
        )
        for each, weapon in held_weapons(stats)
    ]
    others = [
        asking(each.name, "take-action", {"action": key}) for key, each in stats.book.game.actions.items()
    ]
    return Block(
        title="Attacks and actions",
        note="" if weapons else "To keep a weapon's damage and cost here, edit it on the Assets tab.",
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
