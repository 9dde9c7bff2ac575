"""Q*'s simulated tactics in words, and the entries that they leave out."""

from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.model.effects import ATTACK_TARGETS
from rollbook.games.qstar.rules.action_costs import actions_changed_by
from rollbook.games.qstar.rules.attacks import gives_free_attack
from rollbook.games.qstar.rules.tactics import MOST_ACTIONS, is_used_by_itself

HOW_TO_ARM = "An attack needs a die in at least one weapon skill."


def stated_tactics(book: QStar) -> list[str]:
    return [
        "There is no map, so everyone can reach everyone. Nobody moves, aims, reloads or takes cover, and a "
        f"shot is rolled against difficulty {book.number('default-difficulty')}.",
        "Everyone attacks for as long as their action points last, up to "
        f"{MOST_ACTIONS} times a turn. They choose the weapon whose damage, times its chance to hit, is "
        "highest for each action point.",
        "Someone with no weapon that has numbers attacks with their best weapon skill, for "
        f"{book.number('usual-damage')} damage and {book.number('usual-attack-cost')} action points.",
        "Whoever last attacked a target in melee counts as next to it, and so lowers its Parry.",
        "Perks that change an attack or follow a kill are used whenever they apply. A perk with limited uses "
        "that gives its holder something is used as their turn starts, but one that heals waits until they "
        "are under half Health.",
        "Anyone whose healing skill is above the lowest die first treats an incapacitated ally whom a plain "
        "success would get up. If they cannot attack at all, they also treat the standing ally with the "
        "least Health.",
        "Q* has no defense to spend points on. A reckless fighter never treats anyone. A guarded one attacks "
        "once a turn, and spends the rest on treatment if it can.",
    ]


def unusable_entries(book: QStar) -> dict[str, str]:
    """Skills that neither attack nor heal are listed too, since points in them buy nothing in a fight."""
    found = {
        f"skills/{key}": "It neither attacks nor heals."
        for key, skill in book.skills.items()
        if not (skill.attacks or skill.heals)
    }
    return found | {f"perks/{key}": why for key, perk in book.perks.items() if (why := _why_unused(perk))}


def _why_unused(perk: Perk) -> str:
    """It is empty for a perk that is used, and for one that only changes numbers."""
    on_attacks = [each for each in perk.adjustments if set(ATTACK_TARGETS).intersection(each.to)]
    if is_used_by_itself(perk) or (perk.trigger and perk.consequences):
        return ""
    if on_attacks:
        is_free = gives_free_attack(on_attacks)
        if not on_attacks[0].ask or on_attacks[0].starts_on or (is_free and perk.trigger):
            return ""
        if is_free:
            return "It answers an enemy who moves away, and nobody moves."
        return f"It needs the {on_attacks[0].ask} switch, which only the players can judge."
    if actions_changed_by(perk):
        return "It changes the cost of an action that the tactics never take."
    if perk.consequences:
        return "The tactics use a perk by itself only if it has limited uses and gives its holder something."
    if perk.adjustments:
        is_asked = all(each.ask for each in perk.adjustments)
        return "It applies in a situation that only the players can judge." if is_asked else ""
    return "The GM decides what it does."
