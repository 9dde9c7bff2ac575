"""A YAML game's simulated tactics in words, and the entries that they leave out."""

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules.entry_roles import Roles
from rollbook.games.generic.rules.tactics import MOST_REROLLS

HOW_TO_ARM = "A foe gets an attack from its `grants`, and a character from their `picks` or what those grant."


def stated_tactics(book: GenericBook) -> list[str]:
    """It leaves out what the game has no use for, such as re-rolls."""
    roles = list(Roles(book).by_id.values())
    effects = [each for each in roles if each.kind in ("boost", "hindrance")]
    has_healing = any(each.kind == "healing" for each in roles)
    has_rerolls = any(each.usable.roll and each.usable.roll.reroll for each in roles)
    sentences = [
        "There is no map, so everyone can reach everyone. Each member uses one entry a turn. Switches and "
        "difficulties stay as the form starts them, unless they set a cost.",
        "They make the attack that does the most harm on average, of those that they can pay for. A foe with "
        "nothing to use passes its turn. The party still takes any harm that its own rolls bring.",
    ]
    if has_healing:
        sentences.append(
            "Healing comes first for a fallen ally whom it would get up. Healing that has a cost or a limit "
            "also comes first for someone who has lost half of what it restores."
        )
    if any(each.is_free for each in effects):
        sentences.append("A bonus to yourself that needs no roll is used before an attack, in the same turn.")
    if not all(each.is_free for each in effects):
        sentences.append(
            "A bonus or a penalty that needs a roll or a target takes the turn. It is used in the first "
            "round by a side that outnumbers the other, and by anyone who cannot attack."
        )
    if has_rerolls:
        sentences.append(
            f"They re-roll a failure up to {MOST_REROLLS} times while they can pay, and choose the worst die."
        )
    if has_healing or effects or has_rerolls:
        sentences.append(
            "A reckless fighter never gives up an attack, and does not heal while standing. A guarded one "
            "spends nothing on re-rolls, or on a bonus in the turn of its attack."
        )
    return sentences


def unusable_entries(book: GenericBook) -> dict[str, str]:
    """Ratings are left out, since an attack reads one without using it."""
    roles = Roles(book)
    return {
        each.link: "Nothing that it declares harms an enemy, heals, or changes a number that an attack reads."
        if each.consequences
        else "It declares no consequence, so only the GM knows what it does."
        for each in roles.usables
        if each.entry and each.id not in roles.by_id and each.id not in book.ratings
    }
