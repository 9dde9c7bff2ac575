"""The first questions of a skill's form: which weapon, and which of the skill's checks."""

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import checks_of
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage
from rollbook.rules.content import Entry
from rollbook.rules.views.forms import Form


def choose_weapon(stats: DeadRingerStats, form: Form) -> Weapon:
    weapons = (*stats.character.weapons, attacks.bare_hands(stats.book))
    return form.item("weapon", "Weapon", weapons, lambda each: each.name, weapons[0].id)


def ways_to_roll(
    stats: DeadRingerStats, entry: Entry, target: DeadRingerStats | None = None, *, is_attack: bool = False
) -> dict[str, tuple[str, SkillUse]]:
    """By key, the label of each check and the start of its command. A target's defenses add more."""
    checks, offers = checks_of(stats.book, entry, is_attack=is_attack), {}
    if isinstance(entry, Skill) and not is_attack:
        offers = dict(entry.offers)
    ways = {
        key: (
            (check and check.name) or offers.get(key) or key.replace("-", " ").capitalize(),
            SkillUse(entry.id, key, is_attack),
        )
        for key, check in checks.items()
    }
    written = [check for check in checks.values() if check]
    can_be_met = any(
        check.against in stats.book.skills and stats.book.skills[check.against].reaction
        for check in written
        if check.against
    )
    unopposed = next(
        (check for check in written if not check.against and (check.strikes or check.measures)), None
    )
    if target and can_be_met and unopposed:
        for skill in target.known_skills:
            if skill.defence == "avoids" or (skill.defence and unopposed.strikes):
                use = SkillUse(entry.id, unopposed.key, is_attack, defence=skill.id)
                ways[f"against-{skill.id}"] = f"Against {skill.name}", use
    return ways


def defences(usage: Usage) -> dict[str, str]:
    """Of the ways to roll, those that the target chooses between, each named for what the target does."""
    book, is_attack = usage.book, usage.use.is_attack
    checks = checks_of(book, usage.entry, is_attack=is_attack)
    ways = ways_to_roll(usage.stats, usage.entry, usage.target, is_attack=is_attack)
    names, can_react = {}, False
    for key, (_, use) in ways.items():
        check = checks[use.check]
        skill = book.skills.get(use.defence or (check and check.against) or "")
        if skill and (use.defence or skill.reaction):
            names[key], can_react = skill.name, True
        elif check and not check.against and (check.strikes or check.measures):
            names[key] = "Rely on armor" if check.strikes else "Do not react"
    return names if can_react else {}


def choose_check(
    stats: DeadRingerStats,
    form: Form,
    entry: Entry,
    target: DeadRingerStats | None = None,
    *,
    is_attack: bool = False,
) -> SkillUse:
    """The start of a command: which of the entry's checks is rolled."""
    ways = ways_to_roll(stats, entry, target, is_attack=is_attack)
    key = next(iter(ways))
    if len(ways) > 1 or "check" in form.values:
        key = form.choice("check", "Roll", {each: label for each, (label, _) in ways.items()}, key)
    return ways[key][1]


def start_attack(stats: DeadRingerStats, form: Form, target: DeadRingerStats | None = None) -> SkillUse:
    pool = stats.book.pool(attacks.attack_pool(stats.book, choose_weapon(stats, form)))
    return choose_check(stats, form, pool, target, is_attack=True)
