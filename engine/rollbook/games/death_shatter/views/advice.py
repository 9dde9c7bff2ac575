"""What the page of a skill, an attribute or an item says about the active character."""

from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import items
from rollbook.games.death_shatter.views.money_forms import SHOP
from rollbook.games.death_shatter.views.pool_buttons import use_button
from rollbook.games.death_shatter.views.roller import page_checks
from rollbook.rules.names import POOL_COLLECTIONS, SELF
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Advice, Button
from rollbook.rules.words import counted

# The collections whose entries are for sale.
OWNED = ("weapons", "armor", "items")


def advice(stats: DeadRingerStats, collection: str, entry_id: str) -> Advice | None:
    """Each text follows the character's name."""
    book = stats.book
    if collection in OWNED:
        return SHOP.advice(stats, f"{collection}/{entry_id}")
    if collection not in POOL_COLLECTIONS:
        return None
    entry, skill = book.pool(entry_id), book.skills.get(entry_id)
    base, dice, level = stats.base[entry_id], stats.dice(entry_id), stats.mastery(entry_id)
    own = {**{key: stats.dice(key) for key in book.rollable}, SELF: dice}
    rolled = [check.pool or entry_id for check in skill.checks] if skill else [entry_id]
    values = [
        {**own, "dice": stats.dice(pool), "mastery": min(stats.mastery(pool), stats.undrained(pool))}
        for pool in rolled
    ]
    if skill and not base:
        problems = items.learning_warnings(stats, skill)
        return Advice(
            text="cannot learn this yet."
            if problems
            else f"can learn this for {items.price_words(stats, entry_id)}.",
            problems=problems,
            buttons=[] if problems else [asking("Learn it", "learn", {"pool": entry_id})],
            # With no dice yet, the roller shows how a first one would fare.
            values=[{**each, "dice": max(1, each["dice"])} for each in values],
        )
    if skill and skill.kind == "tradition":
        return Advice(text="follows this tradition.")
    held = f"{dice} of {base} dice" if dice != base else counted(dice, "die", "dice")
    return Advice(
        text=f"has {held} in {entry.name}{f', with Mastery {level}' if level else ''}.",
        buttons=[use_button(stats, entry, "Use it from the sheet")]
        if skill is None or skill.is_active
        else [],
        values=values,
        rolls=[
            Button("Roll", "use", {"skill": entry.id, "check": check.key}) for check in page_checks(entry)
        ],
    )
