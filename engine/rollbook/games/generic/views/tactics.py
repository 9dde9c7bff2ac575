"""A YAML game's simulated tactics in words, and the entries that they leave out."""

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules.entry_roles import Roles
from rollbook.games.generic.rules.tactics import MOST_REROLLS


def stated_tactics(book: GenericBook) -> list[str]:
    """It leaves out what the game has no use for, such as re-rolls."""
    roles = list(Roles(book).by_id.values())
    effects = [each for each in roles if each.kind in ("boost", "hindrance")]
    has_healing = any(each.kind == "healing" for each in roles)
    has_free = any(each.is_free for each in effects)
    has_rerolls = any(each.usable.roll and each.usable.roll.reroll for each in roles)
    sentences = {
        "There is no map, so everyone can reach everyone. Each member uses one entry a turn, and leaves "
        "every switch and difficulty as the form starts it, unless it sets a cost.": True,
        "They make the attack that does the most harm on average, of those that they can pay for.": True,
        "A foe with no attack does nothing on its turn. The party is still hurt by whatever its own rolls "
        "cost it.": True,
        "Healing comes first for a fallen ally whom it would get up. Healing that has a cost or a limit also "
        "comes first for someone who has lost half of what it restores.": has_healing,
        "A bonus to yourself that needs no roll is used before an attack, and does not take the "
        "turn.": has_free,
        "A bonus or a penalty that needs a roll or a target takes the turn. It is used in the first round "
        "by a side that outnumbers the other, and by anyone who cannot attack.": any(
            not each.is_free for each in effects
        ),
        f"After a failure they re-roll the worst die, up to {MOST_REROLLS} times, while they can "
        "pay.": has_rerolls,
        "A reckless fighter never heals, and never gives up an attack. A guarded one spends nothing on "
        "re-rolls, or on a bonus before its attack.": has_healing or effects or has_rerolls,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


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
