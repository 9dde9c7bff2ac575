"""The sheet's tabs for use at the table: the fight, and every pool."""

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.creation import lost_pools
from rollbook.games.death_shatter.rules.later_consequences import origin_of
from rollbook.games.death_shatter.rules.skill_costs import held_effect
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import items
from rollbook.games.death_shatter.views.wording import effect_words
from rollbook.rules.content import Entry
from rollbook.rules.mechanics import Effect
from rollbook.rules.mechanics.limits import uses_left
from rollbook.rules.views.blocks import asking, entry_item
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted, joined, signed

_FAULTS = {"jam": "Jammed", "rupture": "Ruptured"}


def use_button(stats: DeadRingerStats, entry: Entry, label: str = "Use") -> Button:
    is_held = isinstance(entry, Skill) and entry.held and held_effect(stats, entry)
    return asking(label, "use", {"skill": entry.id, **({"again": 1} if is_held else {})})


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
    link = next(
        (each for each in (effect.source, f"conditions/{effect.condition}") if stats.book.record(each)), ""
    )
    return Item(label=effect.name, detail=effect_words(stats.book, effect), link=link, buttons=buttons)


def _pool_notes(stats: DeadRingerStats, key: str) -> list[str]:
    temporary, mastery = stats.temporary_dice(key), stats.mastery(key)
    drained = f"of {stats.base[key]}" if stats.undrained(key) < stats.base[key] else ""
    return [drained, signed(temporary) if temporary else "", f"Mastery {mastery}" if mastery else ""]


def _is_quick(skill: Skill) -> bool:
    """Whether there is nothing to set or to pay before it is rolled."""
    check = skill.checks[0] if len(skill.checks) == 1 else None
    is_plain = check is not None and check.gm_dc and check.bonus is None and not check.then
    return is_plain and not (
        skill.has_price or skill.held or any(each.per == "day" for each in skill.use_limits)
    )


def _tile(stats: DeadRingerStats, entry: Entry) -> Item:
    """A tap rolls at once where it can. The second button always opens the form."""
    form = use_button(stats, entry, f"Set up {entry.name}")
    is_quick = (not isinstance(entry, Skill) or _is_quick(entry)) and not stats["bad-luck"]
    return Item(
        label=entry.name,
        value=str(stats.dice(entry.id)),
        detail=joined(*_pool_notes(stats, entry.id), by=" "),
        is_dim=not stats.dice(entry.id),
        is_homebrew=bool(entry.homebrew),
        tap=Button("Roll", "use", {"skill": entry.id}) if is_quick else form,
        buttons=[form],
    )


def _skill_row(stats: DeadRingerStats, skill: Skill) -> Item:
    odds, chance = items.chance_of(stats, skill)
    notes = [items.cost_words(stats.book, skill), odds, *_pool_notes(stats, skill.id)]
    for limit in (each for each in skill.use_limits if each.per == "day" and each.uses is not None):
        most = work_out(stats.book, skill, limit.uses, items.starting_inputs(stats, skill))
        notes.append(f"{uses_left(stats, limit, skill.id, allowed=most)} of {most} left today")
    return Item(
        label=skill.name,
        value=str(stats.dice(skill.id)) if skill.id in stats.book.rollable else "",
        detail=joined(*notes),
        warning=items.CANNOT_SUCCEED if chance == 0 else "",
        link=skill.address,
        tap=use_button(stats, skill),
    )


def _attack_row(stats: DeadRingerStats, weapon: Weapon) -> Item:
    pool = stats.book.pool(attacks.attack_pool(stats.book, weapon))
    return Item(
        label=weapon.name,
        value=str(stats.dice(pool.id)),
        detail=joined(pool.name, items.weapon_words(stats, weapon)),
        warning=_FAULTS.get(weapon.fault, ""),
        link=items.page_of(stats.book, weapon),
        tap=asking("Attack", "attack", {"weapon": weapon.id}),
        buttons=[Button("Clear jam", "clear-jam", {"weapon": weapon.id})] if weapon.fault == "jam" else [],
    )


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
        )
    if stats.character.fixed_resolve or stats.health or not stats.max_health:
        return Block()
    first = (
        asking("Enter the Great Cave", "enter-cave")
        if stats["barred-from-cairns"]
        else asking("Respawn at a cairn", "respawn")
    )
    return Block(
        title="You are at zero Resolve",
        buttons=[first, asking("Go home", "go-home"), asking("Be revived", "revive")],
    )


def play(stats: DeadRingerStats) -> list[Block]:
    book, character = stats.book, stats.character
    usable = [
        skill
        for key, skill in book.skills.items()
        if stats.base[key] or (key in book.rollable and stats.bonus(key) > 0)
    ]
    special = [skill for skill in usable if skill.kind != "knack"]
    effects = [
        effect_row(
            stats,
            each,
            [
                *offer_buttons(stats, each),
                *effect_buttons(stats, each),
                Button("End", "end", {"effect": each.id}),
            ],
        )
        for each in character.effects
    ]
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
    rests = [
        Button("Rest at a cairn", "cairn-rest"),
        Button("Good night's sleep", "sleep"),
        Button("Sleep at home", "sleep", {"home": 1}),
    ]
    if stats.setting("karma-returns") == "session":
        rests.append(Button("New session", "new-session"))
    from_the_gm = {
        "Condition": "condition",
        "Other effect": "boost",
        "Drain": "drain",
        "Bad Luck": "bad-luck",
        "Great Cave": "enter-cave",
    }
    return [
        fallen_block(stats),
        Block(buttons=[asking("Damage", "damage"), asking("Heal", "heal"), Button("Next turn", "next-turn")]),
        Block(title="Effects and dropped credits", items=[*effects, *owed, *piles]),
        Block(
            layout="tiles",
            items=[
                _tile(stats, skill)
                for skill in usable
                if skill.defence or (skill.kind == "knack" and skill.reaction)
            ],
        ),
        Block(
            title="Attacks",
            items=[_attack_row(stats, each) for each in (*character.weapons, attacks.bare_hands(book))],
        ),
        Block(
            title="Boons and talents",
            items=[_skill_row(stats, skill) for skill in special if skill.is_active],
        ),
        Block(
            title="Always on",
            items=[entry_item(book, "skills", skill) for skill in special if not skill.is_active],
        ),
        Block(title="Your numbers", items=items.stat_items(stats)),
        Block(title="Rest", buttons=rests),
        Block(
            title="From the GM",
            note="Effects count down as each of your turns starts. "
            "We count a 2-turn effect as lasting your next 2 turns.",
            buttons=[asking(label, action) for label, action in from_the_gm.items()],
        ),
    ]


def pools(stats: DeadRingerStats) -> list[Block]:
    lost = [
        Item(label=key, value=str(stats.base[key]), warning="No longer in the rules.")
        for key in lost_pools(stats)
    ]
    rolled = [skill for skill in stats.known_skills if skill.checks]
    blocks = [
        Block(
            title=each.name,
            layout="tiles",
            items=[
                _tile(stats, pool) for pool in (each, *(skill for skill in rolled if skill.attribute == key))
            ],
        )
        for key, each in stats.book.attributes.items()
    ]
    return [*blocks, Block(title="Kept from older rules", items=lost)]
