"""The builder's taps. None is refused and none undoes another; `problems` flags what no longer fits."""

from dataclasses import replace
from typing import Any

from rollbook.games.death_shatter.character.creation import placed_dice
from rollbook.games.death_shatter.character.standing import picks_of
from rollbook.games.death_shatter.character.state import MOST_DICE, DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.characters.actions import Action, Outcome, Plan, at_once
from rollbook.rules.characters.character import put
from rollbook.rules.views.forms import Form
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import DiceRow, Result, ShownDie


def _edited(character: DeadRinger, label: str, **changes: Any) -> Plan[DeadRinger]:
    return at_once(replace(character, creation=replace(character.creation, **changes)), label, is_quiet=True)


def _stepped(form: Form, current: int) -> int:
    return max(
        0, min(MOST_DICE, current + form.stepper("by", "Change", 1, -MOST_DICE, MOST_DICE, signed=True))
    )


def _patron(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    patron = book.patrons[form.choice("patron", "Patron", book.patrons)]
    return _edited(character, f"Patron: {patron.name}", patron=patron.id)


def _resolve_stat(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    stat = book.attributes[form.choice("attribute", "Attribute", book.attributes)]
    return _edited(character, f"Resolve stat: {stat.name}", resolve_stat=stat.id)


def _attribute(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    attribute = book.attributes[form.choice("attribute", "Attribute", book.attributes)]
    dice = _stepped(form, placed_dice(book, character)[attribute.id])
    attributes = {**character.creation.attributes, attribute.id: dice}
    return _edited(character, f"{attribute.name}: {dice}", attributes=attributes)


def _shard(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    shards = character.creation.shards
    key = form.choice(
        "pool", "Skill or attribute", {**{key: key for key in shards}, **book.attributes, **book.skills}
    )
    count = _stepped(form, shards.get(key, 0))
    name = book.pool(key).name if key in book.attributes or key in book.skills else key
    return _edited(character, f"Shards in {name}: {count}", shards=put(shards, key, count))


def _mastery(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    skill = book.skills[form.choice("skill", "Skill", book.skills)]
    level = _stepped(form, character.creation.mastery.get(skill.id, 0))
    return _edited(
        character, f"{skill.name}: Mastery {level}", mastery=put(character.creation.mastery, skill.id, level)
    )


def _pick(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    offering = {key: skill for key, skill in book.skills.items() if picks_of(skill)}
    skill = offering[form.choice("skill", "Tradition", offering)]
    pick = form.choice("pick", "Free Shard in", {key: book.pool(key) for key in picks_of(skill)})
    choices = {**character.creation.choices, skill.id: pick}
    return _edited(character, f"Free Shard in {book.pool(pick).name}", choices=choices)


def _role(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    role = book.roles.get(form.choice("role", "Role", {"none": "None", **book.roles}))
    return at_once(
        replace(character, role=role.id if role else ""),
        f"Role: {role.name if role else 'none'}",
        is_quiet=True,
    )


def _roll_attributes(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    count, sides, title = book.number("rolled-attribute-dice"), book.number("die-sides"), "Attribute dice"

    def perform(dice: RequestDice) -> Outcome[DeadRinger]:
        faces = [dice.draw(sides) for _ in range(count)]
        least = book.number("fewest-attribute-dice")
        total, detail = max(sum(faces), least), f"{count}d{sides}, at least {least}"
        row = DiceRow(label="", dice=tuple(ShownDie(face=face) for face in faces))
        text = f"{title} ({detail}): {faces} = {total}"
        result = Result(title=title, detail=detail, rows=(row,), total=total, verdict=None, text=text)
        return Outcome(
            replace(character, creation=replace(character.creation, attribute_dice=total)), title, (), result
        )

    return Plan(title=title, perform=perform, button=f"Roll {count}d{sides}", rolls_dice=True)


ACTIONS = {
    "build-patron": Action(_patron, ("patron",)),
    "build-resolve-stat": Action(_resolve_stat, ("attribute",)),
    "build-attribute": Action(_attribute, ("attribute", "by")),
    "build-shard": Action(_shard, ("pool", "by")),
    "build-mastery": Action(_mastery, ("skill", "by")),
    "build-pick": Action(_pick, ("skill", "pick")),
    "build-roll-attributes": Action(_roll_attributes),
    "role": Action(_role, ("role",)),
}
