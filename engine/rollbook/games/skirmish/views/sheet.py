"""The live sheet's screens."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rollbook.games.skirmish.model import Move, Skill
from rollbook.games.skirmish.rules import legality
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views import descriptions
from rollbook.games.skirmish.views.builder import dogs_item, movement_item
from rollbook.games.skirmish.views.pools import opponent_words, pools
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import limits
from rollbook.rules.views.blocks import about_block, asking, entry_item, settings_blocks, stat_item
from rollbook.rules.views.components import Chip, DicePool, HealthBar
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.views.vitals import adding_chip, effect_chips, health_bar
from rollbook.rules.words import counted, joined, signed

_LOST = "No longer in the rules."
_GROUPS = {"attack": "Attack", "defence": "Defend", "support": "Support", "dogs": "Dogs", "other": "Other"}


def sheet(stats: SkirmishStats) -> Screen:
    book, fighter = stats.book, stats.character
    profession = book.professions.get(fighter.profession)
    action = f"Action {'taken' if fighter.has_acted else 'ready'}" if fighter.is_own_turn else ""
    chips = effect_chips(stats, lambda each: asking(each.name, "set-condition", {"condition": each.id}))
    return Screen(
        subtitle=descriptions.profession_words(stats),
        emblem=profession.emblem if profession else "",
        health=hp_bar(stats),
        status=[movement_item(stats), Item(label="Turn", value=str(fighter.turn or "–"), detail=action)],
        chips=chips,
        tabs=[
            Tab("fight", "Fight", lambda: _fight(stats)),
            Tab("skills", "All rolls", lambda: _all_rolls(stats)),
            Tab("state", "Status", lambda: _status(stats)),
            Tab("about", "About", lambda: [about_block(book, fighter), *settings_blocks(book, fighter)]),
            Tab("at-table", "", lambda: _at_table(stats), at_table="open"),
        ],
    )


def hp_bar(stats: SkirmishStats) -> HealthBar:
    """It is low while a condition such as Wounded holds, and takes that condition's name."""
    bar = health_bar(stats)
    held = [each.name for each in stats.conditions.values() if each.at_hp is not None]
    return replace(bar, state="down" if stats.is_down else "low", warning=held[-1]) if held else bar


def _pools(
    stats: SkirmishStats, entries: Iterable[Skill | Move], *, at_table: bool = False
) -> list[DicePool]:
    return [pool for entry in entries for pool in pools(stats, entry, at_table=at_table)]


def _brief(items: Iterable[DicePool]) -> list[DicePool]:
    """A tile has no room to say why it cannot be used, and its form does."""
    return [replace(each, warning="") for each in items]


def _fight(stats: SkirmishStats) -> list[Block]:
    book, main = stats.book, _main_moves(stats)
    entries: list[Skill | Move] = [*book.skills.values(), *stats.own_moves]
    usable = {each.address: each for each in entries}
    pinned = [usable[address] for address in stats.character.pins if address in usable]
    chosen: list[Skill | Move] = [*main, *pinned]
    initiative = [move for move in stats.own_moves if any(each.kind == "initiative" for each in move.checks)]
    abilities = book.abilities_of(stats.character.profession)
    skills = _brief(_pools(stats, book.skills.values()))
    return [
        _offers(stats),
        Block(
            layout="line", note=_spent_words(stats), items=[_opponent(stats), adding_chip("set-condition")]
        ),
        Block(layout="tiles", items=_brief(_pools(stats, {each.id: each for each in chosen}.values()))),
        Block(
            layout="small-tiles",
            note=f"The skills' odds are against DC {stats['setting.support-dc']}.",
            items=[replace(each, goal="") for each in skills],
        ),
        Block(layout="tiles", items=_brief(_pools(stats, initiative)), buttons=_turn_buttons(stats)),
        Block(title="Abilities", items=[pool for each in abilities for pool in _rows(stats, each)]),
    ]


def _offers(stats: SkirmishStats, *, at_table: bool = False) -> Block:
    items = [pool for move in legality.on_offer(stats) for pool in _rows(stats, move, at_table=at_table)]
    return Block(title="You may now use", items=items, is_urgent=not at_table)


def _main_moves(stats: SkirmishStats) -> list[Move]:
    """The best attack, the best action with another skill, the defence, and what would end a condition."""
    book = stats.book

    def merit(move: Move) -> tuple[int, bool]:
        """Conditions are left out, so that the buttons stay where they are during a fight."""
        return stats[move.checks[0].skill or book.game.luck_skill], move.heals is not None

    rolled = [move for move in book.actions.values() if move in stats.own_moves and move.checks]
    actions = [move for move in rolled if move.takes_action and not move.checks[0].is_defending]
    attacks = [move for move in actions if book.damage_of(move) is not None]
    first = sorted(attacks, key=merit, reverse=True)[:1]
    others = [move for move in actions if move not in first]
    unlike = [move for move in others if move.heals or all(move.skill != each.skill for each in first)]
    defences = [move for move in rolled if move.checks[0].kind == "defence"]
    escapes = [
        move
        for move in rolled
        if any(each.ends in stats.conditions for each in move.effects if not each.target)
    ]
    return [*first, *sorted(unlike, key=merit, reverse=True)[:1], *defences[:1], *escapes]


def _opponent(stats: SkirmishStats) -> Chip:
    fighter = stats.character
    bonus = opponent_words(fighter.opponent_bonus)
    label = "The Director rolls for foes" if fighter.rolls_alone else f"Your opponent has {bonus}"
    return Chip(label=f"{label} ▾", tap=asking("Your opponent", "opponent"))


def _turn_buttons(stats: SkirmishStats) -> list[Button]:
    ending = [Button("End turn", "end-turn")] if stats.character.is_own_turn else []
    return [Button("New turn", "new-turn"), *ending, asking("New combat", "new-combat")]


def _spent_words(stats: SkirmishStats) -> str:
    fighter = stats.character
    said = [] if fighter.initiative is None else [f"Initiative {fighter.initiative}."]
    said += [f"{move.name}: {words}." for move in stats.own_moves if (words := _use_words(stats, move))]
    return " ".join([*said, *descriptions.extra_action_words(stats)])


def _use_words(stats: SkirmishStats, move: Move) -> str:
    """What has been spent of a move's uses, such as "ready in 2 turns"."""
    for limit in move.all_limits:
        used = limits.times_used(stats.character, limit, move.id)
        if limit.per_target:
            if targets := limits.targets_used_on(stats.character, limit, move.id):
                return f"used on {', '.join(targets)}"
        elif used and limit.per == limits.COOLDOWN:
            return f"ready in {counted(used, 'turn')}"
        elif used and limit.uses is not None:
            left = limits.uses_left(stats, limit, move.id)
            return f"{counted(left, 'use')} left" if left else "used"
    return ""


def _rows(stats: SkirmishStats, entry: Skill | Move, *, at_table: bool = False) -> list[DicePool]:
    """Pools that have the room to say what they are for."""
    summary = plain(stats.book, entry.summary)
    return [
        replace(pool, detail=joined(summary, pool.detail and f"{pool.detail}.", by=" "))
        for pool in pools(stats, entry, at_table=at_table)
    ]


def _grouped(stats: SkirmishStats) -> dict[str, list[Move]]:
    actions = [move for move in stats.book.actions.values() if move in stats.own_moves]
    return {title: [move for move in actions if move.group == group] for group, title in _GROUPS.items()}


def _all_rolls(stats: SkirmishStats) -> list[Block]:
    book = stats.book
    groups: dict[str, Sequence[Skill | Move]] = {
        "Skills": list(book.skills.values()),
        **_grouped(stats),
        "Abilities": book.abilities_of(stats.character.profession),
    }
    return [
        Block(note="Tap ☆ to keep one on the Fight tab.", search="Find a skill or an action"),
        *(
            Block(title=title, items=[pool for entry in entries for pool in _rows(stats, entry)])
            for title, entries in groups.items()
        ),
    ]


def _at_table(stats: SkirmishStats) -> list[Block]:
    """What the GM screen shows of a member. The table knows the opponent, so it has none of its own."""
    abilities = stats.book.abilities_of(stats.character.profession)
    skills = _pools(stats, stats.book.skills.values(), at_table=True)
    return [
        _offers(stats, at_table=True),
        Block(note=_spent_words(stats)),
        Block(title="Skills", layout="small-tiles", items=_brief(skills)),
        Block(
            title="Abilities",
            items=[pool for each in abilities for pool in _rows(stats, each, at_table=True)],
        ),
        *(
            Block(title=title, layout="tiles", items=_brief(_pools(stats, moves, at_table=True)))
            for title, moves in _grouped(stats).items()
        ),
        Block(buttons=_turn_buttons(stats)),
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
        Block(title="Where the numbers come from", items=_workings(stats), is_folded=True),
    ]


def _workings(stats: SkirmishStats) -> list[Item]:
    skills = stats.book.skills
    return [
        *(replace(stat_item(stats, key), value=signed(stats[key])) for key in skills),
        replace(stat_item(stats, "movement"), value=counted(stats["movement"], "tile")),
        *(
            Item(label=key, value=str(points), warning=_LOST, is_dim=True)
            for key, points in stats.character.skill_points.items()
            if key not in skills
        ),
    ]
