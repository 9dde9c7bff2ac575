"""Says in words what the simulator's tactics do in Death:Shatter, and what they leave out."""

from collections.abc import Mapping

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules.estimates import ENEMIES_IN_AN_AREA
from rollbook.games.death_shatter.rules.fight_skills import Reason, why_unused
from rollbook.games.death_shatter.rules.healing_tactics import heals

_REASONS: Mapping[Reason, str] = {
    "unwritten": "The book has not written what it does.",
    "ritual": "It is a ritual, which takes too long for a fight.",
    "gm-dc": "The GM sets its DC.",
    "gm-number": "It needs a number from the GM.",
    "situation": "It depends on hiding, moving or something else that only the GM can judge.",
    "others-turns": "It is kept up during other creatures' turns, which the tactics do not plan.",
    "offer": "Its user chooses what it changes afterwards, and the tactics make no such choice.",
    "no-effect": "The tactics weigh only damage, healing, protection and dice, and it gives none of those.",
}


def stated_tactics(book: DeathShatter) -> list[str]:
    return [
        "Each action goes to the weapon or boon that promises the most damage dealt or prevented, less what "
        "its cost takes from later rolls. A weapon is put away once it has failed, or once its chance of a "
        "mishap makes another better.",
        "Before that, once a turn, a fighter heals whoever on their side is worst hurt: with a boon at half "
        "Resolve or less if it is worth its cost, or with an item at a third or less.",
        "A target with an action left uses the Dodge, Parry or boon that lowers the chance of a hit the "
        "most, "
        "and strikes back if a skill allows it.",
        "Karma is spent when one more die has at least an even chance of turning a roll.",
        "Nobody overdraws a pool, and the GM never calls in Bad Luck.",
        f"There is no map and no cover. Everyone can reach everyone, and an area holds {ENEMIES_IN_AN_AREA} "
        "enemies and no allies: the target, and the standing enemy who is seated next.",
        "Someone with no armor has an armor value of 0, unless the GM has typed another.",
    ]


def unusable_entries(book: DeathShatter) -> dict[str, str]:
    reasons = ((each, why_unused(book, each)) for each in book.skills.values() if each.kind != "tradition")
    items = (each for each in book.items.values() if each.is_usable and not heals(each))
    return {
        **{skill.address: _REASONS[reason] for skill, reason in reasons if reason},
        **{f"items/{each.id}": "The tactics use an item only to heal." for each in items},
    }
