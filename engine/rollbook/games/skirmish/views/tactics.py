"""Skirmish's simulated tactics in words, and the moves that they leave out."""

from rollbook.games.skirmish.model import Skirmish
from rollbook.games.skirmish.rules.move_roles import earlier_twin, roles

_REASONS = {
    "needs-movement": "It is about moving, and nobody moves.",
    "dog-is-target": "Nobody aims at a dog.",
    "called-for": "It is rolled only when something calls for it, and nothing in these fights does.",
    "no-use": "It does no damage, heals nobody and changes no roll.",
    "no-limit": "It takes no action and has no limit, so only the GM knows how often it may be used.",
}


def stated_tactics(_book: Skirmish) -> list[str]:
    return [
        "There is no map, so everyone can reach everyone. Nobody moves, and nobody counts as Engaged.",
        "Everyone makes the attack with the most damage to expect. They defend with their better skill, and "
        "swap a roll for Luck where that is better on average.",
        "Anyone who can wake a fallen ally does that first. Someone whose bonus to heal is higher than their "
        "bonus to attack also tries to heal a hurt ally, once a fight.",
        "Support actions are taken with an ability that gives extra ones, to set off an unused ability, and "
        "by someone who cannot attack.",
        "Every reaction and free ability that does damage or changes rolls is taken as soon as it is "
        "offered.",
        "An ability that shifts a roll is spent on the first attack that it would turn from a miss into a "
        "hit for a friend, or from a hit into a miss for an enemy.",
        "A reckless fighter never heals, supports only when it cannot attack, and shifts only its own side's "
        "attacks. A guarded one takes no extra actions to attack, and shifts only the enemy's attacks.",
    ]


def unusable_entries(book: Skirmish) -> dict[str, str]:
    found = {}
    for key, role in roles(book).items():
        move = book.moves[key]
        if role == "same-as-another" and (twin := earlier_twin(book, move)):
            found[move.address] = f"With no map it is the same as {twin.name}, which is used in its place."
        elif role in _REASONS:
            found[move.address] = _REASONS[role]
    return found
