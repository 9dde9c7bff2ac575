"""A foe's stat block, and any member at a glance."""

from rollbook.games.skirmish.attempt import Form
from rollbook.games.skirmish.character import derived
from rollbook.games.skirmish.character.fighter import (
    MOST_DOGS,
    MOST_HP,
    MOST_POINTS,
    MOST_REACH,
    NO_PROFESSION,
    Fighter,
)
from rollbook.games.skirmish.model import Skirmish
from rollbook.rules.views.screens import Item
from rollbook.rules.views.forms import Controls
from rollbook.rules.words import counted


def foe(book: Skirmish, controls: Controls, old: Fighter | None) -> Fighter:
    old = old or Fighter(skill_points=dict.fromkeys(book.skills, book.number("foe-skill")))
    max_hp = controls.stepper("hp", "HP", derived.max_hp(book, old), 1, MOST_HP)
    points = {
        key: controls.stepper(key, skill.name, old.skill_points.get(key, 0), 0, MOST_POINTS)
        for key, skill in book.skills.items()
    }
    professions = {NO_PROFESSION: "None", **{key: each.name for key, each in book.professions.items()}}
    profession = controls.choice("profession", "Profession", professions, old.profession or NO_PROFESSION)
    form = Form(controls)
    form.unfold()
    reach = form.rare_stepper("reach", "Reach", derived.reach(book, old), 1, MOST_REACH)
    return Fighter(
        profession="" if profession == NO_PROFESSION else profession,
        skill_points={key: spent for key, spent in points.items() if spent},
        max_hp=None if max_hp == book.number("max-hp") else max_hp,
        reach=None if reach == book.number("melee-range") else reach,
        dogs=form.rare_stepper("dogs", "Attack dogs", old.dogs, 0, MOST_DOGS),
    )


def glance(book: Skirmish, fighter: Fighter) -> Item:
    left, most = derived.hp(book, fighter), derived.max_hp(book, fighter)
    profession = book.professions.get(fighter.profession)
    words = [
        profession.name if profession else "",
        counted(fighter.dogs, "dog") if derived.has_dog(fighter) else "",
        f"Reach {fighter.reach}" if fighter.reach else "",
        *(condition.name for condition in derived.active_conditions(book, fighter)),
    ]
    return Item(
        label=fighter.name,
        value=f"{left}/{most}",
        meter=(left, most),
        detail=" · ".join(filter(None, words)),
        is_dim=not left,
    )
