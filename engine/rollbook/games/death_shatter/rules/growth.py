"""Spending Shards, training, and passing the days between sessions."""

from dataclasses import replace

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import events, rest
from rollbook.games.death_shatter.rules.creation import granted_by
from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.routes import is_tier
from rollbook.games.death_shatter.rules.state import Course
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.mechanics import RolledDie, added
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.play import CheckJudged, DiceRolled

DAYS_IN_A_WEEK = 7


def roll_attribute_dice(update: DeadRingerUpdate) -> None:
    """For a table that rolls how many dice a new character places."""
    book, source = update.book, update.dice("check")
    faces = [source.draw(book.number("die-sides")) for _ in range(book.number("rolled-attribute-dice"))]
    total = max(sum(faces), book.number("fewest-attribute-dice"))
    update.change(attribute_roll=total)
    update.emit(DiceRolled("check", tuple(map(RolledDie, faces)), sum(faces)))
    update.emit(CheckJudged(total, None, False, None))


def _course_weeks(stats: DeadRingerStats, attribute: str) -> int:
    return stats.book.number("training-weeks", {"attribute": stats.base[attribute]})


def price_of_a_die(stats: DeadRingerStats, pool: str) -> tuple[int, int]:
    """Shards and weeks. Only a first die in a tier, or a further tradition, takes time."""
    book, skill = stats.book, stats.book.skills.get(pool)
    if skill and skill.kind == "tradition":
        return book.number("tradition-shards"), _course_weeks(stats, skill.attribute)
    if skill and not stats.base[pool] and is_tier(book, skill):
        return book.number("tier-shards"), book.number("tier-weeks")
    return book.number("die-shards"), 0


def learn(update: DeadRingerUpdate, pool: str, pick: str) -> None:
    stats, entry = update.stats, update.book.pool(pool)
    if isinstance(entry, Skill):
        update.object_to(learning_problems(stats, entry))
        update.require(
            not (entry.kind == "tradition" and stats.base[pool]), "tradition-has-no-dice", entry.address
        )
    shards, weeks = price_of_a_die(stats, pool)
    _buy(update, shards, Course(kind="learn", subject=pool, days_left=weeks * DAYS_IN_A_WEEK, pick=pick))


def master(update: DeadRingerUpdate, skill_id: str) -> None:
    stats, skill = update.stats, update.book.skills[skill_id]
    level, days = stats.mastery(skill_id) + 1, _course_weeks(stats, skill.attribute) * DAYS_IN_A_WEEK
    update.object_to(learning_problems(stats, skill))
    update.require(level <= stats.base[skill_id], "mastery-needs-dice", skill.address, level=level)
    _buy(
        update,
        update.book.number("mastery-shards", {"level": level}),
        Course(kind="mastery", subject=skill_id, days_left=days),
    )


def study(update: DeadRingerUpdate, kind: str, subject: str) -> None:
    """A language, a trade or a species."""
    written = update.book.game.studies[kind]
    missing = unmet(update.stats, written.requires)
    update.require(not missing, "study-requirement-unmet", missing=missing)
    days = _course_weeks(update.stats, written.attribute) * DAYS_IN_A_WEEK if written.attribute else 0
    _buy(update, update.book.number(written.shards), Course(kind="study", subject=subject, days_left=days))


def pass_downtime(update: DeadRingerUpdate, days: int, wage: int, *, repairs_weapons: bool = True) -> None:
    book, character, course = update.book, update.character, update.character.course
    # The week's place is kept, so that short spells add up to the same working days as one long one.
    worked = sum(
        day % DAYS_IN_A_WEEK < book.number("working-days")
        for day in range(character.day, character.day + days)
    )
    update.change(day=character.day + days, wage=wage)
    if earned := book.number("wages", {"daily-wage": wage, "days-worked": worked}):
        update.emit(events.WagesEarned(worked, earned))
        update.gain("credits", earned)
    if course and course.days_left > days:
        update.change(course=(shortened := replace(course, days_left=course.days_left - days)))
        update.emit(events.TrainingChanged(shortened, "continued"))
    elif course:
        update.change(course=None)
        _complete(update, course)
    if repairs_weapons and repair_weapons(update):
        update.emit(events.WeaponsRepaired())
    rest.sleep(update, is_home=True)


def repair_weapons(update: DeadRingerUpdate) -> bool:
    """Whether any needed it."""
    worn = [weapon for weapon in update.character.weapons if weapon.uses or weapon.fault]
    for weapon in worn:
        update.save_item("weapons", replace(weapon, uses=0, fault=""))
    return bool(worn)


def _buy(update: DeadRingerUpdate, shards: int, course: Course) -> None:
    """The Shards are paid now. What takes no time is done at once."""
    update.spend("shards", shards)
    if not course.days_left:
        _complete(update, course)
        return
    if busy := update.character.course:
        # The GM's leave to take a second course finishes the first, so that its Shards are not lost.
        update.require(False, "already-training")
        _complete(update, busy)
    update.change(course=course)
    update.emit(events.TrainingChanged(course, "started"))


def _complete(update: DeadRingerUpdate, course: Course) -> None:
    if course.kind == "learn":
        _add_die(update, course.subject, course.pick)
    elif course.kind == "mastery":
        update.change(mastery=added(update.character.mastery, course.subject, 1))
    else:
        update.change(studies=(*update.character.studies, course.subject))
    update.emit(events.TrainingChanged(course, "completed"))


def _add_die(update: DeadRingerUpdate, pool: str, pick: str = "") -> None:
    """A die that raises maximum Resolve raises current Resolve as much."""
    before, skill = update.stats, update.book.skills.get(pool)
    update.change(gained=added(update.character.gained, pool, 1))
    update.emit(events.BaseDiceChanged(pool, before.base[pool], before.base[pool] + 1))
    update.set_resource("resolve", before.health + update.stats.max_health - before.max_health)
    for free in granted_by(skill, pick) if skill and not before.base[pool] else ():
        _add_die(update, free)
