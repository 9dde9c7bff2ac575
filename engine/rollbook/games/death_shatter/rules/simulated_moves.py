"""Turns a simulated fighter's choice into the command that the GM screen's form would have made."""

from collections.abc import Sequence
from typing import Any

from rollbook.games.death_shatter.rules import table_actions
from rollbook.games.death_shatter.rules.checks import checks_of
from rollbook.games.death_shatter.rules.fight_skills import RANGED_REROLLS
from rollbook.games.death_shatter.rules.stats import situation_id
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import IMPOSED_BAD_LUCK, SkillUse, Usage
from rollbook.rules.mechanics.state import without_empty
from rollbook.rules.play import call
from rollbook.rules.simulation import Move


def move_of(
    session: DeathShatterSession, key: str, use: SkillUse, targets: Sequence[str], **chosen: Any
) -> Move:
    """`chosen` replaces fields of the use. Whatever is left unsaid stands where the form starts it."""
    stats, opponent = session[key].stats, targets[0] if targets else ""
    target = session[opponent].stats if opponent else None
    shift = table_actions.dc_shift(session, key, targets)
    use = use._replace(member=key, opponent=opponent, is_in_a_fight=True, dc_shift=shift, **chosen)
    mine = table_actions.stats_against(session, key, targets)
    if mine.has_switches or (target and target.has_switches):
        use = use._replace(situations=use.situations | _ticked(Usage(mine, use, [target] if target else [])))
    check = (
        session.book.attack_checks
        if use.is_attack
        else checks_of(session.book, session.book.skills[use.pool])
    )[use.check]
    uses = []
    if not (use.is_attack or use.is_kept_up or (check and check.follows)):
        uses.append((key, f"skills/{use.pool}"))
    if (reaction := use.defence or (check and check.against)) in session.book.skills:
        uses.append((opponent, f"skills/{reaction}"))
    is_an_area = check and check.aimed_at == "area"
    standing = [
        each for each in session.table.order if is_an_area and each != key and not session.is_down(each)
    ]
    return Move(
        call(table_actions.use_on_members, key, use, targets),
        "attack" if use.is_attack else "use",
        lambda: _arguments(Usage(stats, use, [target] if target else []), targets, standing),
        key,
        uses,
    )


def _arguments(usage: Usage, targets: Sequence[str], could_be_in_area: Sequence[str]) -> dict[str, object]:
    use, weapon = usage.use, usage.weapon
    is_aimed_at_one = not usage.check or usage.check.aimed_at == "one"
    named = {
        "member": use.member,
        "target": (use.opponent or "nobody") if is_aimed_at_one else "",
        "skill": "" if use.is_attack else use.pool,
        "check": f"against-{use.defence}" if use.defence else use.check,
        "weapon": use.weapon if weapon else "",
        "again": int(use.is_kept_up),
        "boost": use.chosen_pool,
    }
    rerolls = usage.stats.situational(RANGED_REROLLS) if weapon and weapon.range != "melee" else ()
    switches = (situation_id(each, RANGED_REROLLS) for each in rerolls)
    return {
        **without_empty(named),
        **{f"in-{each}": int(each in targets) for each in could_be_in_area},
        **{each: int(each in use.situations) for each in switches},
    }


def _ticked(usage: Usage) -> frozenset[str]:
    """The situational modifiers that apply unless a player says otherwise."""
    found = [usage.stats.ticked(value) for value in usage.stats.adjusted if value != RANGED_REROLLS]
    if usage.target:
        found += map(usage.target.ticked, ("damage-reduction", IMPOSED_BAD_LUCK))
    return frozenset().union(*found)
