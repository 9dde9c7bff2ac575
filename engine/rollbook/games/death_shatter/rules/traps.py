"""A trap in the Gang's room: one member's roll against it, and the harm that a failure does."""

from dataclasses import replace

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.model.labyrinths import Trap
from rollbook.games.death_shatter.rules import damage, labyrinth_events, objections
from rollbook.games.death_shatter.rules.checks import checks_of
from rollbook.games.death_shatter.rules.exploring import whereabouts
from rollbook.games.death_shatter.rules.labyrinth_plans import key_of
from rollbook.games.death_shatter.rules.skill_use import perform_use
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage


def check_against_traps(book: DeathShatter, pool: str) -> str | None:
    """The key of the pool's check whose DC is simply the GM's, if it has one."""
    checks = checks_of(book, book.rollable[pool]) if pool in book.rollable else {}
    plain = (key for key, each in checks.items() if each and each.gm_dc and not (each.dc or each.follows))
    return next(plain, None)


def face(session: DeathShatterSession, trap: Trap, use: SkillUse) -> None:
    """The trap is then sprung until the area resets, though others may still roll against it."""
    progress, _, room = whereabouts(session)
    member, faced = session[use.member], progress.sprung.get(key_of(room, trap), ())
    usage = Usage(member.stats, use)
    member.require(use.member not in faced, "trap-was-faced")
    objections.check_use(member, usage)
    faced = tuple(dict.fromkeys((*faced, use.member)))
    session.change(labyrinth=replace(progress, sprung={**progress.sprung, key_of(room, trap): faced}))
    if perform_use(member, usage, ()).kind != "success" and trap.damage_dice:
        sides = session.book.number("die-sides")
        amount, dice = member.roll_total("damage", trap.damage_dice, sides), f"{trap.damage_dice}d{sides}"
        member.emit(labyrinth_events.TrapHit(trap.name, session.name(use.member), dice, amount))
        damage.take_hit(member, amount, trap.name, trap.energy or "", ())


def set_trap(session: DeathShatterSession, trap: Trap, *, is_set: bool) -> None:
    """Disarms it with no roll, or sets it again."""
    progress, _, room = whereabouts(session)
    others = {key: faced for key, faced in progress.sprung.items() if key != key_of(room, trap)}
    session.change(
        labyrinth=replace(progress, sprung=others if is_set else {**others, key_of(room, trap): ()})
    )
