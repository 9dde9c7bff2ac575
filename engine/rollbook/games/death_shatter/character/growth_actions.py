"""Spending Shards, training, and passing the days between sessions."""

from dataclasses import replace

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.learning import barriers, lacking
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import Standing, granted_by, picks_of
from rollbook.games.death_shatter.character.state import Course, DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.routes import is_tier
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.characters.actions import Action, Plan, unless
from rollbook.rules.characters.character import Problem, raised
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted

DAYS_IN_A_WEEK = 7
MOST_DAYS = 3_650


def course_weeks(now: Standing, attribute: str) -> int:
    return now.book.number("training-weeks", {"attribute": now.base[attribute]})


def price_of_a_die(now: Standing, pool: str) -> tuple[int, int]:
    """Shards and weeks. Only a first die in a tier, or a further tradition, takes time."""
    book, skill = now.book, now.book.skills.get(pool)
    if skill and skill.kind == "tradition":
        return book.number("tradition-shards"), course_weeks(now, skill.attribute)
    if skill and not now.base[pool] and is_tier(book, skill):
        return book.number("tier-shards"), book.number("tier-weeks")
    return book.number("die-shards"), 0


def _buy(scene: Scene, shards: int, course: Course) -> list[Problem]:
    """Pay now. What takes no time is done at once."""
    held, busy = derived.shards(scene.now), scene.character.course
    objections = unless(
        held >= shards, f"This costs {counted(shards, 'Shard')}, and you have {held}.", "rules/shards"
    )
    scene.change(shards=scene.character.shards - min(held, shards))
    scene.notes.append(f"Shards {held} → {max(0, held - shards)}.")
    if not course.days_left:
        _complete(scene, course)
        return objections
    if busy:
        # The GM's leave to take a second course finishes the first, so that its Shards are not lost.
        _complete(scene, busy)
    scene.change(course=course)
    scene.notes.append(f"Training takes {counted(course.days_left // DAYS_IN_A_WEEK, 'week')} of downtime.")
    return objections + unless(busy is None, "You can train only one thing at a time.", "rules/downtime")


def _add_die(scene: Scene, pool: str, pick: str = "") -> None:
    before, skill, most = (
        scene.now.base[pool],
        scene.book.skills.get(pool),
        derived.max_resolve(scene.now).total,
    )
    scene.change(gained=raised(scene.character.gained, pool, 1))
    if scene.character.resolve is not None:
        scene.change(resolve=min(scene.character.resolve, most) + derived.max_resolve(scene.now).total - most)
    if skill or pool in scene.book.attributes:
        is_tradition = skill is not None and skill.kind == "tradition"
        name = scene.book.pool(pool).name
        scene.notes.append(
            f"You have learned {name}." if is_tradition else f"{name} {before} → {before + 1}."
        )
    for free in granted_by(skill, pick) if skill and not before else ():
        _add_die(scene, free)


def _complete(scene: Scene, course: Course) -> None:
    if course.kind == "learn":
        _add_die(scene, course.subject, course.pick)
    elif course.kind == "mastery":
        scene.change(mastery=raised(scene.character.mastery, course.subject, 1))
        scene.notes.append(f"{course_name(scene.book, course)} is complete.")
    else:
        scene.change(studies=(*scene.character.studies, course.subject))
        scene.notes.append(f"You have learned {course.subject}.")


def course_name(book: DeathShatter, course: Course) -> str:
    name = book.skills[course.subject].name if course.subject in book.skills else course.subject
    return f"Mastery in {name}" if course.kind == "mastery" else name


def _learn(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    now, entry = (
        scene.now,
        book.pool(form.choice("pool", "Skill or attribute", {**book.attributes, **book.skills})),
    )
    (shards, weeks), objections, pick = price_of_a_die(now, entry.id), [], ""
    if isinstance(entry, Skill):
        objections = barriers(now, entry)
        if entry.kind == "tradition":
            objections += unless(
                not now.base[entry.id], f"{entry.name} has no dice to raise.", "rules/fighting-traditions"
            )
        if picks_of(entry) and not now.base[entry.id]:
            pick = form.choice("pick", "Free Shard in", {key: book.pool(key) for key in picks_of(entry)})
    objections += _buy(
        scene, shards, Course(kind="learn", subject=entry.id, days_left=weeks * DAYS_IN_A_WEEK, pick=pick)
    )
    plan = scene.plan(
        f"{'Raise' if now.base[entry.id] else 'Learn'} {entry.name}", "rules/levelling", objections
    )
    is_wasted = isinstance(entry, Skill) and entry.one_die_is_enough and now.base[entry.id]
    return replace(
        plan, warnings=["Another die in this skill only makes room for Mastery."] if is_wasted else []
    )


def _master(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    now, skills = scene.now, {key: skill for key, skill in book.skills.items() if skill.kind != "tradition"}
    skill = skills[form.choice("skill", "Skill", skills)]
    level = now.mastery(skill.id) + 1
    objections = barriers(now, skill) + unless(
        level <= now.base[skill.id],
        f"Mastery {level} needs {counted(level, 'die', 'dice')} in {skill.name}.",
        "rules/mastery",
    )
    scene.notes.append(f"You need a willing teacher with Mastery {level} or more.")
    course = Course(
        kind="mastery", subject=skill.id, days_left=course_weeks(now, skill.attribute) * DAYS_IN_A_WEEK
    )
    objections += _buy(scene, book.number("mastery-shards", {"level": level}), course)
    return scene.plan(f"Train {skill.name} to Mastery {level}", "rules/mastery", objections)


def _study(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, link = Scene(book, character), "rules/languages-and-trades"
    study = book.game.studies[
        form.choice("kind", "Kind", {key: each.name for key, each in book.game.studies.items()})
    ]
    subject = f"{form.text('name', 'Which') or 'Unnamed'} ({study.name.lower()})"
    objections = [Problem(f"This needs {words}.", link) for words in lacking(scene.now, study.requires)]
    days = course_weeks(scene.now, study.attribute) * DAYS_IN_A_WEEK if study.attribute else 0
    objections += _buy(
        scene, book.number(study.shards), Course(kind="study", subject=subject, days_left=days)
    )
    return scene.plan(f"Study {subject}", link, objections)


def _downtime(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, course = Scene(book, character), character.course
    days = form.stepper("days", "Days", course.days_left if course else DAYS_IN_A_WEEK, 1, MOST_DAYS)
    wage = form.stepper("wage", "Daily wage", character.wage, 0, 99_999)
    # The week's place is kept, so that short spells add up to the same working days as one long one.
    worked = sum(
        day % DAYS_IN_A_WEEK < book.number("working-days")
        for day in range(character.day, character.day + days)
    )
    earned = book.number("wages", {"daily-wage": wage, "days-worked": worked})
    scene.change(day=character.day + days, wage=wage, credits=character.credits + earned)
    if earned:
        scene.notes.append(f"{counted(worked, 'day')} of work pay {counted(earned, 'credit')}.")
    if course and course.days_left > days:
        scene.change(course=replace(course, days_left=course.days_left - days))
        scene.notes.append(f"{counted(course.days_left - days, 'day')} of training left.")
    elif course:
        scene.change(course=None)
        _complete(scene, course)
    if any(weapon.uses or weapon.fault for weapon in character.weapons) and form.switch(
        "mend", "Maintain weapons", True
    ):
        scene.change(weapons=tuple(replace(weapon, uses=0, fault="") for weapon in character.weapons))
        scene.notes.append("Your weapons are repaired, and their chance to jam or rupture is back to 0%.")
    scene.sleep(is_home=True)
    low, high = book.number("lowest-wage"), book.number("highest-wage")
    plan = scene.plan(
        f"{counted(days, 'day')} of downtime",
        "rules/downtime",
        unless(not character.is_in_cave, "Wake from the Great Cave first.", "rules/great-cave"),
    )
    return replace(
        plan, warnings=[] if low <= wage <= high else [f"A job pays {low} to {high} credits a day."]
    )


ACTIONS = {
    "learn": Action(_learn, ("pool", "pick")),
    "master": Action(_master, ("skill",)),
    "study": Action(_study, ("kind", "name")),
    "downtime": Action(_downtime, ("days",)),
}
