"""A foe has a player's statistics, with its Resolve typed in."""

from dataclasses import replace

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.gear_actions import weapon_from
from rollbook.games.death_shatter.character.outfit import page_of
from rollbook.games.death_shatter.character.standing import KARMA, Standing
from rollbook.games.death_shatter.character.state import (
    MOST_CREDITS,
    MOST_DICE,
    MOST_POINTS,
    Armor,
    Creation,
    DeadRinger,
)
from rollbook.games.death_shatter.character.strikes import BARE_HANDS, weapons_of
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.views.screens import Item
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted


def foe(book: DeathShatter, form: Form, old: DeadRinger | None) -> DeadRinger:
    was = old or DeadRinger(fixed_resolve=book.number("max-resolve", {"resolve-stat": 1}))
    before, limit = Standing(book, was), book.number("disposition-limit")
    resolve = form.stepper("resolve", "Resolve", was.fixed_resolve or 1, 1, MOST_POINTS)
    armor = form.stepper("armor", "Armor", derived.armor(before).total, 0, MOST_POINTS)
    fighting = {each.attribute for each in book.game.physical_types.values()}
    reactions = [key for key, skill in book.skills.items() if skill.kind == "knack" and skill.reaction]

    def asked(keys: list[str]) -> dict[str, int]:
        return {key: form.stepper(key, book.pool(key).name, before.base[key], 0, MOST_DICE) for key in keys}

    dice = asked([*(key for key in book.attributes if key in fighting), *reactions])
    hands = replace(weapons_of(book, was)[BARE_HANDS], name="Attack")
    weapon = weapon_from(book, form, was.weapons[0] if was.weapons else hands)
    if form.switch("more", "Vulnerability, loot and other dice", old is not None):
        others = [key for key in book.attributes if key not in fighting and key != KARMA]
        dice |= asked([*others, book.game.thrown_pool, *book.game.foe_skills])
        was = replace(
            was,
            credits=form.stepper("credits", "Credits dropped", was.credits, 0, MOST_CREDITS),
            disposition=form.stepper(
                "disposition", "Disposition", was.disposition, -limit, limit, signed=True
            ),
            vulnerable_to=tuple(
                key
                for key, name in book.game.damage_types().items()
                if form.switch(f"vulnerable-{key}", f"Vulnerable to {name}", key in was.vulnerable_to)
            ),
        )
    start = book.game.starting_dice["knack"]
    attributes = {
        **was.creation.attributes,
        **{key: count for key, count in dice.items() if key in book.attributes},
    }
    gained = {**was.gained, **{key: count - start for key, count in dice.items() if key in book.skills}}
    return replace(
        was,
        fixed_resolve=resolve,
        creation=Creation(attributes=attributes),
        gained={key: count for key, count in gained.items() if count},
        armor=(Armor(name="Armor", value=armor, is_worn=True),) if armor else (),
        weapons=(weapon,),
    )


def glance(book: DeathShatter, character: DeadRinger) -> Item:
    now = Standing(book, character)
    left, most = derived.resolve(now), derived.max_resolve(now).total
    effects = [
        boost.name + (f" ({counted(boost.turns, 'turn')})" if boost.turns else "")
        for boost in character.boosts
    ]
    warnings = [
        "In the Great Cave" * character.is_in_cave,
        f"Bad Luck {character.bad_luck}" * bool(character.bad_luck),
        *(f"{weapon.name}: {weapon.fault}" for weapon in character.weapons if weapon.fault),
    ]
    return Item(
        label=character.name,
        value=f"{left}/{most}",
        meter=(left, most),
        detail=" · ".join([f"Armor {derived.armor(now).total}", *effects]),
        warning=" · ".join(filter(None, warnings)),
        is_dim=not left or character.is_in_cave,
        link=page_of(book, character),
    )
