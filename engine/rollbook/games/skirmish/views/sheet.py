"""The live sheet's screens."""

from dataclasses import replace

from rollbook.games.skirmish.model import Check, Move
from rollbook.games.skirmish.rules import legality
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views import descriptions
from rollbook.games.skirmish.views.builder import dogs_item, movement_item
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import limits
from rollbook.rules.names import slug
from rollbook.rules.views.blocks import (
    about_block,
    asking,
    entry_item,
    health_item,
    settings_blocks,
    stat_item,
)
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted, joined, signed

_EDGES = {"only": "", "higher": "Advantage", "lower": "Disadvantage"}
_LOST = "No longer in the rules."


def sheet(stats: SkirmishStats) -> Screen:
    book, fighter = stats.book, stats.character
    names = [each.name for each in stats.conditions.values()]
    names += [each.name for each in fighter.effects if not each.condition]
    turn = Item(label="Turn", value=str(fighter.turn or "–"), tap=asking("New turn", "new-turn"))
    return Screen(
        subtitle=joined(descriptions.profession_words(stats), *names),
        health=health_item(stats, asking("Damage", "damage")),
        status=[movement_item(stats), turn],
        tabs=[
            Tab("fight", "Fight", lambda: _fight(stats), at_table="open"),
            Tab("skills", "Skills", lambda: _skills(stats), at_table="folded"),
            Tab("state", "Status", lambda: _status(stats)),
            Tab("about", "About", lambda: [about_block(book, fighter), *settings_blocks(book, fighter)]),
        ],
    )


def _fight(stats: SkirmishStats) -> list[Block]:
    def tiles(title: str, group: str) -> Block:
        """Each way to defend gets a tile of its own."""
        items = [
            _tile(stats, move, check)
            for move in stats.book.actions.values()
            if move.group == group and (group != "dogs" or stats["dogs"])
            for check in (move.checks if group == "defence" and len(move.checks) > 1 else [None])
        ]
        return Block(title=title, layout="tiles", items=items)

    abilities = stats.book.abilities_of(stats.character.profession)
    return [
        Block(title="You may now use", items=[_row(stats, move) for move in legality.on_offer(stats)]),
        _turn_block(stats),
        tiles("Attack", "attack"),
        tiles("Defend", "defence"),
        tiles("Support", "support"),
        Block(title="Abilities", items=[_row(stats, each) for each in abilities]),
        tiles("Dogs", "dogs"),
        tiles("Other", "other"),
    ]


def _turn_block(stats: SkirmishStats) -> Block:
    fighter = stats.character
    said = [] if fighter.initiative is None else [f"Initiative {fighter.initiative}."]
    if fighter.is_own_turn:
        said.append(f"Your turn: action {'taken' if fighter.has_acted else 'ready'}.")
    health = Item(
        label="HP",
        value=str(stats.health),
        less=Button("Lose 1 HP", "damage", {"amount": 1}) if stats.health else None,
        more=Button("Regain 1 HP", "heal", {"amount": 1}) if stats.health < stats.max_health else None,
    )
    ending = [Button("End turn", "end-turn")] if fighter.is_own_turn else []
    return Block(
        note=" ".join([*said, *descriptions.extra_action_words(stats)]),
        items=[health],
        buttons=[Button("New turn", "new-turn"), *ending, asking("New combat", "new-combat")],
    )


def _move_item(stats: SkirmishStats, move: Move, check: Check | None = None) -> Item:
    """A move with anything to set or to read opens its form first."""
    args = {"skill": move.id, **({"check": slug(check.name)} if check else {})}
    is_plain_roll = bool(move.checks) and move.checks[0].kind == "initiative"
    return Item(
        label=f"Defend: {check.name}" if check else move.name,
        is_dim=not legality.can_use(stats, move),
        tap=Button(move.name, "use", args, asks=not is_plain_roll),
    )


def _tile(stats: SkirmishStats, move: Move, check: Check | None) -> Item:
    item, rolled = _move_item(stats, move, check), check or next(iter(move.checks), None)
    if rolled is None:
        return replace(item, detail=descriptions.speed_words(move))
    side, skill = (
        stats.side(move, rolled),
        stats.book.skills[rolled.skill].name if rolled.skill and not check else "",
    )
    detail = _EDGES[side.keep] or descriptions.range_words(stats.book, move) or skill
    return replace(item, value=signed(side.bonus), detail=detail)


def _row(stats: SkirmishStats, move: Move) -> Item:
    state, detail = "Ready", plain(stats.book, move.summary)
    for limit in reversed(move.all_limits):
        if limit.per_target and (targets := limits.targets_used_on(stats.character, limit, move.id)):
            detail += f" Used on {', '.join(targets)}."
        elif not limit.per_target and not limits.uses_left(stats, limit, move.id):
            turns = limits.times_used(stats.character, limit, move.id)
            state = f"In {counted(turns, 'turn')}" if limit.per == limits.COOLDOWN else "Used"
    return replace(_move_item(stats, move), value=state, detail=detail, link=move.address)


def _skills(stats: SkirmishStats) -> list[Block]:
    skills = stats.book.skills
    tiles = [
        Item(
            label=skill.name,
            value=signed(stats[key]),
            detail=_EDGES[stats.side(skill, skill.checks[0]).keep],
            tap=Button(f"Roll {skill.name}", "use", {"skill": key}),
        )
        for key, skill in skills.items()
    ]
    workings = [replace(stat_item(stats, key), value=signed(stats[key])) for key in skills]
    workings.append(replace(stat_item(stats, "movement"), value=counted(stats["movement"], "tile")))
    workings += [
        Item(label=key, value=str(points), warning=_LOST, is_dim=True)
        for key, points in stats.character.skill_points.items()
        if key not in skills
    ]
    options = asking("Roll with a DC, Luck or advantage", "roll")
    return [
        Block(title="Tap to roll", layout="tiles", items=tiles, buttons=[options]),
        Block(title="Where the numbers come from", items=workings, is_folded=True),
    ]


def _status(stats: SkirmishStats) -> list[Block]:
    book = stats.book

    def toggle(item: Item, key: str) -> Item:
        is_held = stats.has_condition(key)
        args: dict[str, int | str] = {"condition": key, "on": int(not is_held)}
        return replace(item, chosen=is_held, tap=Button("Remove" if is_held else "Add", "condition", args))

    items = {key: entry_item(book, "conditions", each) for key, each in book.conditions.items()}
    lost = (each.condition for each in stats.character.effects if each.condition not in ("", *items))
    items |= {key: Item(label=key, warning=_LOST) for key in lost}
    automatic = [items[key] for key in book.automatic_conditions if stats.has_condition(key)]
    toggles = [toggle(item, key) for key, item in items.items() if key not in book.automatic_conditions]
    health = [asking("Damage", "damage"), asking("Regain HP", "heal"), asking("Rest", "sleep")]
    return [
        Block(title="Health", items=automatic, buttons=health),
        Block(title="Conditions", items=toggles),
        Block(title="Dogs", items=[dogs_item(stats)]),
    ]
