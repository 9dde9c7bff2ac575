"""Turns a simulated fighter's choice into the command that the GM screen's form would have made."""

from collections.abc import Sequence

from rollbook.games.death_shatter.rules import table_actions
from rollbook.games.death_shatter.rules.fight_skills import RANGED_REROLLS
from rollbook.games.death_shatter.rules.stats import situation_id
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import IMPOSED_BAD_LUCK, SkillUse, Usage
from rollbook.rules.play import call
from rollbook.rules.simulation import Move


def move_of(session: DeathShatterSession, key: str, use: SkillUse, targets: Sequence[str]) -> Move:
    """Switches and numbers that the use does not set stand where the form starts them."""
    mine, target = session[key].stats, session[targets[0]].stats if targets else None
    if mine.adjusted or (target and target.adjusted) or session.members_with("effects"):
        use = use._replace(situations=use.situations | _ticked(session, key, use, targets))
    if shift := table_actions.dc_shift(session, key, targets):
        use = use._replace(dc_shift=shift)
    book, stats = session.book, mine

    def args() -> dict[str, object]:
        usage = Usage(stats, use, [target] if target else [])
        found: dict[str, object] = {
            "member": key,
            "check": f"against-{use.defence}" if use.defence else use.check,
        }
        found |= {"weapon": use.weapon} if usage.weapon else {}
        found |= {} if use.is_attack else {"skill": use.pool}
        found |= {"again": 1} if use.is_kept_up else {}
        found |= {"boost": use.chosen_pool} if use.chosen_pool else {}
        aimed_at = usage.check.aimed_at if usage.check else "one"
        if aimed_at == "one":
            found["target"] = next(iter(targets), "nobody")
        elif aimed_at == "area":
            found |= {f"in-{each}": int(each in targets) for each in standing}
        for each in (
            stats.situational(RANGED_REROLLS) if usage.weapon and usage.weapon.range != "melee" else ()
        ):
            found[situation_id(each, RANGED_REROLLS)] = int(
                situation_id(each, RANGED_REROLLS) in use.situations
            )
        return found

    standing = (
        [] if use.is_attack else [each for each in session.lined_up(but=key) if not session.is_down(each)]
    )
    uses = [] if use.is_attack or use.is_kept_up else [(key, f"skills/{use.pool}")]
    checks = book.game.attack_checks if use.is_attack else book.skills[use.pool].checks
    check = next((each for each in checks if each.key == use.check), None)
    reaction = use.defence or (check.against if check and check.against in book.skills else "")
    return Move(
        call(table_actions.use_on_members, key, use, targets),
        "attack" if use.is_attack else "use",
        args,
        key,
        [
            *([] if check and check.follows else uses),
            *([(targets[0], f"skills/{reaction}")] if reaction else []),
        ],
    )


def _ticked(session: DeathShatterSession, key: str, use: SkillUse, targets: Sequence[str]) -> frozenset[str]:
    """The situational modifiers that apply unless a player says otherwise."""
    stats = table_actions.stats_against(session, key, targets)
    theirs = [session[each].stats for each in targets[:1]]
    if not any(each.has_switches for each in (stats, *theirs)):
        return frozenset()
    usage = Usage(stats, table_actions.placed(session, key, use, targets), theirs)
    found = [usage.stats.ticked(value) for value in usage.stats.adjusted if value != RANGED_REROLLS]
    if usage.target:
        found += map(usage.target.ticked, ("damage-reduction", IMPOSED_BAD_LUCK))
    return frozenset().union(*found)
