"""What a skill's or an attribute's page says about the active character."""

from rollbook.games.death_shatter.attempt import checks_of
from rollbook.games.death_shatter.character.gear_actions import NEW
from rollbook.games.death_shatter.character.learning import barriers
from rollbook.games.death_shatter.character.play_tabs import use_button
from rollbook.games.death_shatter.character.sheet import price_words
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.state import Armor, DeadRinger, Weapon
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.views.screens import Advice, Button
from rollbook.rules.names import POOL_COLLECTIONS, SELF
from rollbook.rules.words import counted

# The action that adds one of each collection's entries to a sheet.
OWNED = {"weapons": "weapon", "armor": "armor"}


def advice(book: DeathShatter, character: DeadRinger, collection: str, entry_id: str) -> Advice | None:
    if action := OWNED.get(collection):
        owned: tuple[Weapon | Armor, ...] = getattr(character, collection)
        has_one = any(each.listed_as == f"{collection}/{entry_id}" for each in owned)
        adding = Button("Add it to the sheet", action, {"item": NEW, "listed": entry_id}, asks=True)
        return Advice(text="has one." if has_one else "does not have one.", buttons=[adding])
    if collection not in POOL_COLLECTIONS:
        return None
    now, entry = Standing(book, character), book.pool(entry_id)
    skill = entry if isinstance(entry, Skill) else None
    rolled = [check.pool or entry_id for check in checks_of(entry)]
    values = [
        {
            **now.current,
            SELF: now.dice(entry_id),
            "dice": now.dice(pool),
            "mastery": min(now.mastery(pool), now.undrained(pool)),
        }
        for pool in rolled
    ]
    if skill and not now.base[entry_id]:
        problems = [problem.text for problem in barriers(now, skill)]
        text = "cannot learn this yet." if problems else f"can learn this for {price_words(now, entry_id)}."
        learn = [] if problems else [Button("Learn it", "learn", {"pool": entry_id}, asks=True)]
        # With no dice yet, the roller shows how a first one would fare.
        return Advice(
            text=text,
            problems=problems,
            buttons=learn,
            values=[{**each, "dice": max(1, each["dice"])} for each in values],
        )
    if skill and skill.kind == "tradition":
        return Advice(text="follows this tradition.")
    drained = f" of {now.base[entry_id]}" if now.dice(entry_id) != now.base[entry_id] else ""
    level = f", with Mastery {now.mastery(entry_id)}" if now.mastery(entry_id) else ""
    dice = f"{now.dice(entry_id)}{drained} dice" if drained else counted(now.dice(entry_id), "die", "dice")
    is_usable = skill is None or skill.is_active
    return Advice(
        text=f"has {dice} in {entry.name}{level}.",
        buttons=[use_button(now, entry, "Use it from the sheet")] * is_usable,
        values=values,
    )
