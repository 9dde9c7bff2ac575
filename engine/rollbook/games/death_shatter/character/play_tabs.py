"""The sheet's tabs for use at the table: the fight, and every pool."""

from rollbook.games.death_shatter.attempt import checks_of
from rollbook.games.death_shatter.character import derived, items
from rollbook.games.death_shatter.character.charges import streak_of, uses_today
from rollbook.games.death_shatter.character.creation import unknown_ids
from rollbook.games.death_shatter.character.outfit import page_of
from rollbook.games.death_shatter.character.standing import EVERY_POOL, Standing
from rollbook.games.death_shatter.character.state import Boost, Weapon
from rollbook.games.death_shatter.character.strikes import (
    FAULT_WORDS,
    attack_pool,
    complexity_of,
    damage_words,
    mishap_chance,
    weapons_of,
)
from rollbook.games.death_shatter.character.using import check_options
from rollbook.games.death_shatter.character.words import boost_words
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.content import Entry
from rollbook.rules.words import counted
from rollbook.rules.content.prose import plain
from rollbook.rules.words import signed


def use_button(now: Standing, entry: Entry, label: str = "Use") -> Button:
    is_held = isinstance(entry, Skill) and entry.held and streak_of(now, entry)
    return Button(label, "use", {"skill": entry.id, **({"again": 1} if is_held else {})}, asks=True)


def _pool_notes(now: Standing, key: str) -> list[str]:
    temporary = now.amount(key) + now.amount(EVERY_POOL)
    notes = [
        f"of {now.base[key]}" * (now.undrained(key) < now.base[key]),
        signed(temporary) if temporary else "",
        f"Mastery {now.mastery(key)}" * bool(now.mastery(key)),
    ]
    return [note for note in notes if note]


def _tile(now: Standing, entry: Entry) -> Item:
    """A tap rolls at once when there is nothing to set or to pay; the second button always opens the form."""
    checks, form = checks_of(entry), use_button(now, entry, f"Set up {entry.name}")
    is_plain = len(checks) == 1 and checks[0].gm_dc and checks[0].bonus is None and not checks[0].then
    is_free = not isinstance(entry, Skill) or not (entry.has_price or entry.held or entry.daily_limit)
    is_quick = is_plain and is_free and not now.character.bad_luck
    return Item(
        label=entry.name,
        value=str(now.dice(entry.id)),
        detail=" ".join(_pool_notes(now, entry.id)),
        is_dim=not now.dice(entry.id),
        is_homebrew=bool(entry.homebrew),
        tap=Button("Roll", "use", {"skill": entry.id}) if is_quick else form,
        buttons=[form],
    )


def _skill_row(now: Standing, skill: Skill) -> Item:
    words, chance = items.chance_of(now, skill)
    notes = [items.cost_words(now, skill), words, *_pool_notes(now, skill.id)]
    if skill.daily_limit is not None:
        limit = items.own_set_up(now, skill).work_out(skill.daily_limit)
        notes.append(f"{max(0, limit - uses_today(now, skill))} of {limit} left today")
    return Item(
        label=skill.name,
        value=str(now.dice(skill.id)),
        detail=" · ".join(filter(None, notes)),
        warning="It cannot succeed with these dice." * (chance == 0),
        link=f"skills/{skill.id}",
        tap=use_button(now, skill),
    )


def weapon_words(now: Standing, weapon: Weapon) -> str:
    book = now.book
    feet = derived.thrown_range(now).total if weapon.range == "thrown" else weapon.feet
    chance = mishap_chance(book, weapon)
    mishap = f" · {complexity_of(book, weapon).mishap} chance {chance}%" if chance else ""
    return f"{damage_words(book, weapon)} · {weapon.range} {feet} ft · {weapon.speed}{mishap}"


def _attack_row(now: Standing, key: str, weapon: Weapon) -> Item:
    pool = now.book.pool(attack_pool(now.book, weapon))
    return Item(
        label=weapon.name,
        value=str(now.dice(pool.id)),
        detail=f"{pool.name} · {weapon_words(now, weapon)}",
        warning=FAULT_WORDS.get(weapon.fault, ""),
        link=page_of(now.book, weapon),
        tap=Button("Attack", "attack", {"weapon": key}, asks=True),
        buttons=[Button("Clear jam", "clear-jam", {"weapon": key})] * (weapon.fault == "jam"),
    )


def boost_row(now: Standing, number: int, boost: Boost) -> Item:
    skill = now.book.skills.get(boost.skill)
    options = check_options(skill.checks) if skill else {}
    follow_ups = [
        Button(
            check.name or "Roll " + str(check.measures),
            "use",
            {"skill": boost.skill, "check": key},
            asks=True,
        )
        for key, check in options.items()
        if check and check.follows
    ]
    keep_up = [use_button(now, skill, "Maintain")] if skill and boost.streak else []
    return Item(
        label=boost.name,
        detail=boost_words(now.book, boost),
        link=f"skills/{skill.id}"
        if skill
        else f"conditions/{boost.condition}" * (boost.condition in now.book.conditions),
        buttons=[*keep_up, *follow_ups, Button("End", "end", {"effect": str(number)})],
    )


def _asks(*pairs: tuple[str, str]) -> list[Button]:
    return [Button(label, action, asks=True) for label, action in pairs]


def _crisis(now: Standing) -> Block:
    character = now.character
    if character.is_in_cave:
        buttons = _asks(
            ("Swap two pools", "cave-swap"),
            ("Change Resolve stat", "cave-resolve-stat"),
            ("Wake at home", "leave-cave"),
        )
        return Block(
            title="In the Great Cave",
            note="Each change permanently costs Karma and gives you Bad Luck. You need not make any.",
            buttons=buttons,
        )
    if character.fixed_resolve or derived.resolve(now) or not derived.max_resolve(now).total:
        return Block()
    first = (
        ("Enter the Great Cave", "enter-cave")
        if character.is_barred_from_cairns
        else ("Respawn at a cairn", "respawn")
    )
    return Block(
        title="You are at zero Resolve",
        buttons=_asks(first, ("Go home", "go-home"), ("Be revived", "revive")),
    )


def play(now: Standing) -> list[Block]:
    book, character = now.book, now.character
    usable = [
        skill
        for skill in book.skills.values()
        if now.base[skill.id] or (skill.kind != "tradition" and now.amount(skill.id) > 0)
    ]
    special = [skill for skill in usable if skill.kind != "knack"]
    reactions = [skill for skill in usable if skill.kind == "knack" and skill.reaction]
    piles = [
        Item(
            label=f"{counted(pile, 'credit')} dropped",
            buttons=[
                Button("Pick up", "collect", {"pile": str(at)}),
                Button("Lost", "collect", {"pile": str(at), "lost": 1}),
            ],
        )
        for at, pile in enumerate(character.dropped_credits, 1)
    ]
    rests = [
        Button("Rest at a cairn", "cairn-rest"),
        Button("Good night's sleep", "sleep"),
        Button("Sleep at home", "sleep", {"home": 1}),
        *[Button("New session", "new-session")] * (character.setting(book, "karma-returns") == "session"),
    ]
    boosts = [boost_row(now, number, boost) for number, boost in enumerate(character.boosts, 1)]
    passives = [
        Item(label=skill.name, detail=plain(book, skill.summary), link=f"skills/{skill.id}")
        for skill in special
        if not skill.is_active
    ]
    return [
        _crisis(now),
        Block(buttons=[*_asks(("Damage", "damage"), ("Heal", "heal")), Button("Next turn", "next-turn")]),
        Block(title="Effects and dropped credits", items=[*boosts, *piles]),
        Block(layout="tiles", items=[_tile(now, skill) for skill in reactions]),
        Block(
            title="Attacks",
            items=[_attack_row(now, key, each) for key, each in weapons_of(book, character).items()],
        ),
        Block(
            title="Boons and talents",
            items=[_skill_row(now, skill) for skill in special if skill.is_active],
        ),
        Block(title="Always on", items=passives),
        Block(title="Your numbers", items=items.derived_items(now)),
        Block(title="Rest", buttons=rests),
        Block(
            title="From the GM",
            note="Tap Next turn as your turn starts. We count a 2-turn effect as lasting your next 2 turns.",
            buttons=_asks(
                ("Condition", "condition"),
                ("Other effect", "boost"),
                ("Drain", "drain"),
                ("Bad Luck", "bad-luck"),
                ("Great Cave", "enter-cave"),
            ),
        ),
    ]


def pools(now: Standing) -> list[Block]:
    book = now.book
    gone = [
        Item(label=key, value=str(now.base[key]), warning="No longer in the rules.")
        for key in unknown_ids(book, now.character)
    ]
    rollable = [skill for skill in now.known_skills if skill.checks]
    return [
        *(
            Block(
                title=attribute.name,
                layout="tiles",
                items=[
                    _tile(now, attribute),
                    *(_tile(now, skill) for skill in rollable if skill.attribute == key),
                ],
            )
            for key, attribute in book.attributes.items()
        ),
        Block(title="Kept from older rules", items=gone),
    ]
