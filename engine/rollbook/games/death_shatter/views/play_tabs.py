"""The sheet's tabs for use at the table: the fight, and every pool."""

from collections.abc import Sequence

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.creation import lost_pools
from rollbook.games.death_shatter.rules.later_consequences import origin_of
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.views import items
from rollbook.games.death_shatter.views.fight_forms import COUNTDOWN
from rollbook.games.death_shatter.views.pool_buttons import PoolButtons, use_button
from rollbook.games.death_shatter.views.wording import effect_address, effect_words
from rollbook.rules.content import Entry
from rollbook.rules.mechanics import Effect
from rollbook.rules.views.blocks import asking, entry_item
from rollbook.rules.views.components import Chip
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.vitals import adding_chip
from rollbook.rules.words import counted

_FROM_THE_GM = {"Other effect": "boost", "Drain": "drain", "Bad Luck": "bad-luck", "Great Cave": "enter-cave"}


def offer_buttons(stats: DeadRingerStats, effect: Effect) -> list[Button]:
    """What an effect lets its bearer do now: a free attack, a skill that was prompted, or its own offer."""
    if any("free-attacks" in change.to for change in effect.changes):
        return [asking("Attack", "attack")]
    skill, key = origin_of(stats.book, effect)
    if skill and key in skill.offers:
        return [asking(skill.offers[key], "use", {"skill": skill.id, "check": key})]
    prompted = stats.book.record(effect.source) if effect.charges else None
    return [asking("Use", "use", {"skill": prompted.id})] if prompted else []


def effect_buttons(stats: DeadRingerStats, effect: Effect) -> list[Button]:
    """For the skill that began an effect: keeping it up, and the rolls that follow from it."""
    skill = stats.book.record(effect.source)
    if not isinstance(skill, Skill):
        return []
    follow_ups = [
        asking(check.name or f"Roll {check.measures}", "use", {"skill": skill.id, "check": check.key})
        for check in skill.checks
        if check.follows and not check.is_included
    ]
    return [*([use_button(stats, skill, skill.maintain_label)] if effect.upkeep_rolls else []), *follow_ups]


def effect_row(stats: DeadRingerStats, effect: Effect, buttons: list[Button]) -> Item:
    detail, link = effect_words(stats.book, effect), effect_address(stats.book, effect)
    return Item(label=effect.name, detail=detail, link=link, buttons=buttons)


def fallen_block(stats: DeadRingerStats) -> Block:
    if stats["in-great-cave"]:
        return Block(
            title="In the Great Cave",
            note="Each change permanently costs Karma and gives you Bad Luck. You need not make any.",
            buttons=[
                asking("Swap two pools", "cave-swap"),
                asking("Change Resolve stat", "cave-resolve-stat"),
                asking("Wake at home", "leave-cave"),
            ],
            is_urgent=True,
        )
    if stats.character.fixed_resolve or stats.health or not stats.max_health:
        return Block()
    price = f"Drop your credits, and lose {stats.book.number('respawn-penalty')} maximum Resolve"
    first = Button("Respawn at a cairn", "respawn", asks=True, hint=price, is_primary=True)
    if stats["barred-from-cairns"]:
        first = Button("Enter the Great Cave", "enter-cave", asks=True, hint="You cannot respawn this time")
    return Block(
        title="You are at zero Resolve",
        note="You cannot act until you choose how to come back.",
        buttons=[
            first,
            Button("Go home", "go-home", asks=True, hint="Keep your credits, and wait for the Gang"),
            Button("Be revived", "revive", asks=True, hint="Only if someone uses a boon on you"),
        ],
        is_urgent=True,
    )


def _dc_chip(stats: DeadRingerStats) -> Chip:
    dc = stats.character.sheet_dc
    return Chip(
        label=f"Rolling against DC {dc} ▾" if dc else "Rolling with no DC ▾", tap=asking("DC", "set-dc")
    )


def _drain_chips(stats: DeadRingerStats) -> list[Chip]:
    """Karma has a meter of its own."""
    return [
        Chip(
            label=f"{pool.name} drained to {stats.undrained(key)} of {stats.base[key]}",
            detail="Drained dice return after a good night's sleep.",
            tap=asking("Drain", "drain", {"pool": key}),
        )
        for key in stats.character.drained
        if key != KARMA and (pool := stats.book.rollable.get(key)) and stats.undrained(key) < stats.base[key]
    ]


def _effect_rows(stats: DeadRingerStats) -> tuple[list[Item], list[Item]]:
    """Those that give the player something to do, and the rest."""
    ready: list[Item] = []
    others: list[Item] = []
    for each in stats.character.effects:
        buttons = [*offer_buttons(stats, each), *effect_buttons(stats, each)]
        row = effect_row(stats, each, [*buttons, Button("End", "end", {"effect": each.id})])
        (ready if buttons else others).append(row)
    return ready, others


def _debts_and_piles(stats: DeadRingerStats) -> list[Item]:
    book, character = stats.book, stats.character
    owed = [
        Item(label=f"{dice} {book.pool(pool).name} to pay", detail="after your next good night's sleep")
        for pool, dice in character.owed.items()
        if pool in book.rollable
    ]
    piles = [
        Item(
            label=f"{counted(pile.credits, 'credit')} dropped",
            buttons=[
                Button("Pick up", "collect", {"pile": pile.id}),
                Button("Lost", "collect", {"pile": pile.id, "lost": 1}),
            ],
        )
        for pile in character.dropped_credits
    ]
    return [*owed, *piles]


def _rest_buttons(stats: DeadRingerStats) -> list[Button]:
    rests = [
        Button("Rest at a cairn", "cairn-rest"),
        Button("Good night's sleep", "sleep"),
        Button("Sleep at home", "sleep", {"home": 1}),
    ]
    if stats.setting("karma-returns") == "session":
        rests.append(Button("New session", "new-session"))
    return rests


def _usable_skills(stats: DeadRingerStats) -> list[Skill]:
    """Those that are learned, and those that an effect lends dice to."""
    return [
        skill
        for key, skill in stats.book.skills.items()
        if stats.base[key] or (key in stats.adjusted and key in stats.book.rollable and stats.bonus(key) > 0)
    ]


def _main_actions(stats: DeadRingerStats, buttons: PoolButtons, usable: Sequence[Skill]) -> list[Item]:
    """Attacks, pinned skills, defenses, and then the other boons and talents."""
    weapons, pins = stats.character.weapons, stats.character.pins
    defences = (each for each in usable if each.defence or (each.kind == "knack" and each.reaction))
    pinnable: list[Entry] = [stats.book.attributes[KARMA], *(each for each in usable if each.is_active)]
    pinned = (each for each in pinnable if stats.book.pool_address(each.id) in pins)
    special = (each for each in usable if each.kind != "knack" and each.is_active)
    skills = {each.id: each for each in (*pinned, *defences, *special)}
    bare_hands = buttons.attack(attacks.bare_hands(stats.book))
    pools = [*map(buttons.attack, weapons), *map(buttons.pool, skills.values())]
    return [*pools, bare_hands] if weapons else [bare_hands, *pools]


def play(stats: DeadRingerStats, *, at_table: bool = False) -> list[Block]:
    book, buttons, usable = stats.book, PoolButtons(stats, at_table=at_table), _usable_skills(stats)
    ready, effects = _effect_rows(stats)
    attributes = [buttons.pool(each) for key, each in book.attributes.items() if key != KARMA]
    carried = (items.gear_item(stats, each) for each in stats.character.gear)
    passive = (skill for skill in usable if skill.kind != "knack" and not skill.is_active)
    return [
        fallen_block(stats),
        Block(title="Ready to use", items=ready, is_urgent=not at_table),
        Block(
            layout="line",
            items=[
                *([] if at_table else [_dc_chip(stats), adding_chip("change-effect")]),
                *_drain_chips(stats),
            ],
        ),
        Block(layout="small-tiles", items=attributes),
        Block(layout="tiles", items=_main_actions(stats, buttons, usable)),
        Block(buttons=[Button("Next turn", "next-turn")]),
        Block(title="Effects and dropped credits", items=[*effects, *_debts_and_piles(stats)]),
        Block(title="Items to use", items=[each for each in carried if each.buttons]),
        Block(title="Always on", items=[entry_item(book, "skills", skill) for skill in passive]),
        Block(title="Your numbers", items=items.stat_items(stats)),
        Block(title="Rest", buttons=_rest_buttons(stats)),
        Block(
            title="From the GM",
            note=COUNTDOWN,
            buttons=[asking(label, action) for label, action in _FROM_THE_GM.items()],
        ),
    ]


def pools(stats: DeadRingerStats, *, at_table: bool = False) -> list[Block]:
    book, buttons = stats.book, PoolButtons(stats, at_table=at_table)
    lost = [
        Item(label=key, value=str(stats.base[key]), warning="No longer in the rules.")
        for key in lost_pools(stats)
    ]
    blocks = [
        Block(
            title=each.name,
            items=[
                buttons.pool(each, is_row=True),
                *(
                    buttons.pool(skill, is_row=True) if skill.is_active else entry_item(book, "skills", skill)
                    for skill in stats.known_skills
                    if skill.attribute == key
                ),
            ],
        )
        for key, each in book.attributes.items()
    ]
    heading = [
        Block(layout="line", items=[_dc_chip(stats)]),
        Block(search="Find a skill", note="Tap ☆ to pin a skill to the Play tab."),
    ]
    return [*([] if at_table else heading), *blocks, Block(title="Kept from older rules", items=lost)]
