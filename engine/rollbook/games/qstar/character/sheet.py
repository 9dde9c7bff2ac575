"""The live sheet: its status line, and the tabs for rolling and fighting."""

from dataclasses import replace
from functools import partial

from rollbook.games.qstar.character import campaign_tabs, parts
from rollbook.games.qstar.character.checks import SPECIAL
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.state import MOST_NEARBY, QStarCharacter
from rollbook.games.qstar.character.turns import boost_words
from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.stacking import stacked
from rollbook.games.qstar.wording import in_brief
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted

_WOUND = Button("Take wounds", "damage", asks=True)
_NEW_TURN = Button("New turn", "turn")


def sheet(book: QStar, character: QStarCharacter) -> Screen:
    figures = Figures(book, character)
    health, most = figures.health, figures.max_health.total
    points = (character.action_points, figures.max_action_points.total)
    status = [
        Item(
            label="Health",
            value=f"{parts.number(health)}/{most}",
            meter=(max(0, health), most),
            warning=figures.state,
            tap=_WOUND,
        ),
        Item(
            label="Actions",
            value=f"{points[0]}/{points[1]}",
            meter=points,
            tap=Button("Spend", "act", asks=True),
        ),
        Item(label="Parry", value=str(figures.parry.total)),
        Item(label="Pace", value=str(figures.pace.total)),
    ]
    tabs = {
        "Roll": _roll,
        "Fight": _fight,
        "Assets": campaign_tabs.assets,
        "Grow": campaign_tabs.grow,
        "About": campaign_tabs.about,
    }
    return Screen(
        subtitle=parts.subtitle(figures),
        status=status,
        tabs=[Tab(name.lower(), name, partial(blocks, figures)) for name, blocks in tabs.items()],
    )


def _tile(figures: Figures, key: str) -> Item:
    """Rolls at once, unless something bears on it that only the player knows."""
    name, has_question = figures.book.pool(key).name, any(each.ask for each in figures.roll_modifiers(key))
    return Item(
        label=name,
        value=parts.die_words(figures, key),
        is_dim=not figures.steps.sides(key),
        tap=Button(f"Roll {name}", "use", {"skill": key}, asks=has_question),
        buttons=[Button(f"Set up {name}", "use", {"skill": key}, asks=True)],
    )


def _roll(figures: Figures) -> list[Block]:
    book = figures.book
    top = Block(
        note=f"Tap to roll against difficulty {book.number('default-difficulty')}. "
        "For odds, help or a contest, tap ⋯.",
        layout="tiles",
        items=[_tile(figures, key) for key in book.attributes],
    )
    families = [
        Block(
            title=f"{each.family} skills",
            layout="tiles",
            items=[_tile(figures, skill.id) for skill in book.skills_of(key)],
        )
        for key, each in book.attributes.items()
    ]
    special = [
        Item(
            label=name,
            value=f"d{book.sides(step)}",
            tap=Button(f"Roll {name}", "use", {"skill": SPECIAL + name}, asks=True),
        )
        for name, step in figures.character.special_skills.items()
    ]
    changed = [
        Item(
            label=pool.name, value=parts.die_words(figures, key), sources=sources, link=book.pool_address(key)
        )
        for key, pool in book.pools().items()
        if len(sources := _die_sources(figures, key)) > 1
    ]
    return [
        top,
        *families,
        Block(title="Special skills", layout="tiles", items=special),
        Block(title="Where the dice come from", items=changed, is_folded=True),
    ]


def _die_sources(figures: Figures, key: str) -> list[str]:
    character, steps = figures.character, figures.steps
    moves = [
        *((origin.name, origin.steps.get(key, 0)) for origin in steps.origins.values()),
        ("starting points", character.starting_steps.get(key, 0)),
        ("later points", character.bought_steps.get(key, 0)),
        ("the GM", character.granted_steps.get(key, 0)),
        ("temporary modifiers", steps.current(key) - steps.lasting(key)),
    ]
    return [
        f"d{figures.book.sides(0)} to begin with",
        *(
            f"{counted(abs(by), 'step')} {'up' if by > 0 else 'down'} from {source}"
            for source, by in moves
            if by
        ),
        *([f"Cannot be used because of {steps.barred_by(key)}"] if steps.barred_by(key) else []),
        *map(str, stacked(each for each in figures.roll_modifiers(key) if not each.ask)),
    ]


def _fight(figures: Figures) -> list[Block]:
    character, most = figures.character, figures.max_action_points
    points = Item(
        label="Action points",
        value=str(character.action_points),
        detail=f"+{figures.action_point_gain.total} a turn, up to {most.total}",
        link="rules/turns",
        less=Button("Spend 1", "act", {"amount": 1}) if character.action_points else None,
        more=Button("Regain 1", "act", {"amount": -1}) if character.action_points < most.total else None,
    )
    order = Button(f"Turn order {figures.turn_order_die}", "turn-order")
    perks = [
        _round_perk(figures, perk)
        for perk in figures.perks.values()
        if perk.once_a_round or perk.action_points
    ]
    near = [
        _nearby("Adjacent enemies", "enemies", character.adjacent_enemies),
        _nearby("Alert allies", "allies", character.alert_allies),
    ]
    return [
        Block(items=[points, *perks], buttons=[_NEW_TURN, order, Button("End the fight", "end-fight")]),
        _health(figures),
        Block(title="Defense and movement", items=[*parts.derived_items(figures)[:3], *near]),
        *_conditions(figures),
    ]


def _health(figures: Figures) -> Block:
    character, most = figures.character, figures.max_health
    health = Item(
        label="Health",
        value=f"{parts.number(figures.health)} / {most.total}",
        meter=(max(0, figures.health), most.total),
        sources=most.sources,
        warning=(f"{figures.state} and dying." if "dying" in figures.facts else f"{figures.state}.")
        if figures.is_down
        else "",
        link="rules/wounds",
    )
    buttons = [_WOUND, Button("Heal", "heal", asks=True), Button("A day's rest", "sleep", asks=True)]
    buttons += [
        Button("Treat yourself", "use", {"skill": key, "self": 1, "contest": 0}, asks=True)
        for key, skill in figures.book.skills.items()
        if skill.heals and character.wounds
    ]
    buttons += [Button("No longer incapacitated", "come-round")] * character.is_knocked_out
    return Block(title="Wounds", items=[health], buttons=buttons)


def _round_perk(figures: Figures, perk: Perk) -> Item:
    is_used = perk.id in figures.character.used_this_round
    item = parts.feature_item(figures, f"perks/{perk.id}", perk)
    return replace(
        item, value="Used" * is_used, is_dim=is_used, buttons=[Button("Use", "use-perk", {"perk": perk.id})]
    )


def _nearby(label: str, key: str, count: int) -> Item:
    return Item(
        label=label,
        value=str(count),
        less=Button("Fewer", "nearby", {key: count - 1}) if count else None,
        more=Button("More", "nearby", {key: count + 1}) if count < MOST_NEARBY else None,
    )


def _conditions(figures: Figures) -> list[Block]:
    book, character = figures.book, figures.character

    def timer(turns: int) -> str:
        return counted(turns, "turn") if turns else ""

    tiles = [
        Item(
            label=each.name,
            value="On" if key in character.conditions else "Off",
            warning="On" * (key in character.conditions),
            chosen=key in character.conditions,
            tap=Button(each.name, "condition", {"condition": key}),
            buttons=[Button(f"{each.name} with a timer", "condition", {"condition": key}, asks=True)],
        )
        for key, each in book.conditions.items()
        if not each.automatic
    ]
    in_force = [
        Item(
            label=each.name,
            value=timer(character.condition_turns.get(key, 0)),
            detail=in_brief(book, each),
            link=f"conditions/{key}",
        )
        for key, each in figures.conditions.items()
    ]
    boosts = [
        Item(
            label=each.origin,
            value=timer(each.turns),
            detail=f"{boost_words(book, each)} ({each.type})",
            buttons=[Button("End", "drop-modifier", {"modifier": str(at)})],
        )
        for at, each in enumerate(character.boosts, 1)
    ]
    return [
        Block(
            title="Conditions",
            layout="tiles",
            items=tiles,
        ),
        Block(
            title="Active modifiers",
            items=[*in_force, *boosts],
            buttons=[Button("Add a modifier", "add-modifier", asks=True)],
        ),
    ]
