"""A Dead-Ringer from a build file, and a foe from the stat block form."""

from dataclasses import replace

from rollbook.dice.source import DiceSource
from rollbook.games.death_shatter.rules.attacks import bare_hands
from rollbook.games.death_shatter.rules.creation import attribute_points, placed_dice
from rollbook.games.death_shatter.rules.equipment import foe_armor
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.state import MOST_CREDITS, DeadRinger
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.views.equipment_forms import ask_weapon_traits
from rollbook.rules.mechanics.state import LARGEST_COUNT, without_empty
from rollbook.rules.play.commands import short_id
from rollbook.rules.views.build_files import BuildFile, picker, whole_number
from rollbook.rules.views.forms import Form


def from_build(blank: DeadRingerStats, build: BuildFile, _source: DiceSource) -> DeadRinger:
    book, credits = blank.book, whole_number(0, MOST_CREDITS)
    dice = whole_number(0, MAX_DICE, suffix=f"d{book.number('die-sides')}")
    shards = build.table("shards", {**book.attributes, **book.skills}, "skill or attribute", dice)
    picks = {
        "patron": build.pick("patron", book.patrons, "patron"),
        "resolve-stat": build.pick("resolve_stat", book.attributes, "attribute"),
        "role": build.pick("role", book.roles, "role"),
    }
    attributes = attribute_points(book, build.table("attributes", book.attributes, "attribute", dice))
    return DeadRinger(
        **build.common(),
        picks={key: (chosen,) for key, chosen in picks.items() if chosen},
        points=without_empty({"attributes": attributes, "shards": without_empty(shards)}),
        starting_mastery=build.table("mastery", book.skills, "skill", dice),
        free_picks=build.table("choices", book.skills, "tradition", picker(book.skills, "skill")),
        attribute_roll=build.value("attribute_dice", dice, None),
        resources=without_empty(
            {"credits": build.value("credits", credits, book.number("starting-credits"))}
        ),
        wage=build.value("wage", credits, 0),
    )


def foe_form(before: DeadRingerStats, form: Form, is_new: bool) -> DeadRinger:
    """A foe has a player's statistics, with its Resolve typed in."""
    book, old, limit = before.book, before.character, before.book.number("disposition-limit")
    resolve = form.stepper(
        "resolve",
        "Resolve",
        old.fixed_resolve or book.number("max-resolve", {"resolve-stat": 1}),
        1,
        LARGEST_COUNT,
    )
    armor = form.stepper("armor", "Armor", before["armor"], 0, LARGEST_COUNT)

    def ask_dice(*keys: str) -> dict[str, int]:
        return {key: form.stepper(key, book.pool(key).name, before.base[key], 0, MAX_DICE) for key in keys}

    fighting = {each.attribute for each in book.game.physical_types.values()}
    dice = ask_dice(
        *(key for key in book.attributes if key in fighting),
        *(key for key, each in book.knacks().items() if each.reaction),
    )
    usual = replace(bare_hands(book), id=short_id("weapon", "Attack 1"), name="Attack")
    weapon = ask_weapon_traits(book, form, old.weapons[0] if old.weapons else usual)
    is_boss = form.switch("boss", "A boss, which stays beaten when the area resets", old.is_boss)
    if form.switch("more", "Vulnerability, loot and other dice", not is_new):
        dice |= ask_dice(
            *(key for key in book.attributes if key not in (*fighting, KARMA)),
            book.game.thrown_pool,
            *book.game.foe_skills,
        )
        resources = {
            "credits": form.stepper("credits", "Credits dropped", before["credits"], 0, MOST_CREDITS),
            "disposition": form.stepper(
                "disposition", "Disposition", before["disposition"], -limit, limit, signed=True
            ),
        }
        types = book.game.damage_types().items()
        weaknesses = (
            key
            for key, name in types
            if form.switch(f"vulnerable-{key}", f"Vulnerable to {name}", key in old.vulnerable_to)
        )
        old = replace(old, resources=without_empty(resources), vulnerable_to=tuple(weaknesses))
    attributes = {key: dice.get(key, count) for key, count in placed_dice(book, old).items()}
    knacks = {
        key: count - book.game.starting_dice["knack"] for key, count in dice.items() if key in book.skills
    }
    return replace(
        old,
        fixed_resolve=resolve,
        is_boss=is_boss,
        points=without_empty({"attributes": attribute_points(book, attributes)}),
        gained=without_empty({**old.gained, **knacks}),
        armor=foe_armor(book, armor),
        weapons=(weapon,),
    )
