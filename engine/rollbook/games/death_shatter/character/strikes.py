"""A weapon's part in an attack: jams, ruptures and damage."""

import math
from dataclasses import dataclass, replace

from rollbook.games.death_shatter.character.scene import Scene, boost_from
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.state import DeadRinger, Weapon
from rollbook.games.death_shatter.character.target import Target
from rollbook.games.death_shatter.character.words import boost_words
from rollbook.games.death_shatter.effects import Complexity
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.characters.character import Problem
from rollbook.rules.views.forms import Form
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import DiceRow, ShownDie

BARE_HANDS = "bare-hands"
MISHAPS = "rules/jams-and-ruptures"
FAULT_WORDS = {"jam": "Jammed", "rupture": "Ruptured"}


def weapons_of(book: DeathShatter, character: DeadRinger) -> dict[str, Weapon]:
    """Numbered from 1, and then bare hands."""
    complexity, physical = book.game.bare_hands
    hands = Weapon(
        name="Bare hands", complexity=complexity, physical=physical, feet=book.number("melee-reach")
    )
    return {**{str(number): weapon for number, weapon in enumerate(character.weapons, 1)}, BARE_HANDS: hands}


def choose_weapon(book: DeathShatter, character: DeadRinger, form: Form) -> tuple[str, Weapon]:
    weapons = weapons_of(book, character)
    key = form.choice(
        "weapon", "Weapon", {key: each.name for key, each in weapons.items()}, next(iter(weapons))
    )
    return key, weapons[key]


def complexity_of(book: DeathShatter, weapon: Weapon) -> Complexity:
    return book.game.complexities.get(weapon.complexity) or Complexity(name=weapon.complexity, dice=0)


def attack_pool(book: DeathShatter, weapon: Weapon) -> str:
    physical = book.game.physical_types.get(weapon.physical) or next(iter(book.game.physical_types.values()))
    return book.game.thrown_pool if weapon.range == "thrown" else physical.attribute


def mishap_chance(book: DeathShatter, weapon: Weapon) -> int:
    return book.number(complexity_of(book, weapon).chance, {"uses": weapon.uses})


def damage_words(book: DeathShatter, weapon: Weapon) -> str:
    types = (book.game.physical_types.get(weapon.physical), book.game.energy_types.get(weapon.energy))
    dice = f"{book.number(complexity_of(book, weapon).dice)}d{book.number('die-sides')}"
    return f"{dice} {' and '.join(each.name for each in types if each)}"


def roll_row(book: DeathShatter, dice: RequestDice, count: int, label: str) -> tuple[int, DiceRow]:
    faces = [dice.follow_up(book.number("die-sides")) for _ in range(count)]
    return sum(faces), DiceRow(label=label, dice=tuple(ShownDie(face=face) for face in faces))


@dataclass(frozen=True)
class Strike:
    """`before` is the attacker as the attack began."""

    before: Standing
    key: str
    weapon: Weapon
    is_halved: bool
    is_vulnerable: bool
    target: Target | None = None

    def objections(self) -> list[Problem]:
        fault = FAULT_WORDS.get(self.weapon.fault)
        return [Problem(f"{self.weapon.name} is {fault.lower()}.", MISHAPS)] if fault else []

    def warnings(self) -> list[str]:
        chance, kind = (
            mishap_chance(self.before.book, self.weapon),
            complexity_of(self.before.book, self.weapon).mishap,
        )
        return [f"{chance}% chance of a {kind}."] if chance else []

    def wear(self, scene: Scene, dice: RequestDice, rows: list[DiceRow]) -> str:
        """Check for a mishap, then count the use. Gives the mishap, if there was one."""
        book, complexity = scene.book, complexity_of(scene.book, self.weapon)
        if complexity.mishap is None:
            return ""
        chance, sides = mishap_chance(book, self.weapon), book.number("percentile-sides")
        face = dice.follow_up(sides) if chance else sides
        if chance:
            rows.append(
                DiceRow(
                    label=f"{complexity.mishap.capitalize()} on {chance} or less", dice=(ShownDie(face=face),)
                )
            )
        worn = replace(
            self.weapon, uses=self.weapon.uses + 1, fault=complexity.mishap if face <= chance else ""
        )
        weapons = scene.character.weapons
        scene.change(
            weapons=tuple(worn if str(number) == self.key else each for number, each in enumerate(weapons, 1))
        )
        if worn.fault == "rupture":
            damage, row = roll_row(book, dice, book.number(complexity.dice), "Rupture damage")
            rows.append(row)
            scene.notes.append(f"{worn.name} is broken until downtime, and deals you {damage} damage.")
            scene.suffer_energy(worn.energy, scene.hurt(damage), is_vulnerable=False)
        elif worn.fault:
            scene.notes.append(f"Clearing {worn.name} takes a focus action.")
        return worn.fault

    def deal(self, scene: Scene, dice: RequestDice, rows: list[DiceRow], *, is_certain: bool) -> None:
        """Add bonuses, double, then halve."""
        book, now, weapon = scene.book, self.before, self.weapon
        damage, row = roll_row(book, dice, book.number(complexity_of(book, weapon).dice), "Damage")
        rows.append(row)
        steps = [f"{damage} rolled", *map(str, now.modifiers("damage-bonus"))]
        damage += now.amount("damage-bonus")
        physical = book.game.physical_types.get(weapon.physical)
        if self.is_vulnerable and physical:
            raised = book.number(physical.vulnerable, {**now.current, "damage": damage})
            steps.append(f"+{raised - damage} vulnerable")
            damage = raised
        for doubling in now.modifiers("damage-doublings"):
            damage *= 2
            steps.append(f"doubled by {doubling.source}")
        if self.is_halved:
            damage = math.ceil(damage / 2)
            steps.append("halved")
        working = f" ({', '.join(steps)})" if len(steps) > 1 else ""
        kind = physical.name.lower() if physical else weapon.physical
        scene.notes.append(
            f"{'Deals' if is_certain else 'On a hit, deals'} {max(0, damage)} {kind} damage{working}."
        )
        if self.target:
            self.target.is_struck(weapon, max(0, damage))
            if self.target.scene.returned:
                scene.hurt(self.target.scene.returned)
        elif energy := book.game.energy_types.get(weapon.energy):
            for who, lasting in (
                ("The target", energy.ordinary),
                (f"A target vulnerable to {energy.name}", energy.vulnerable),
            ):
                boost = boost_from(
                    lasting, energy.name, lambda text: book.number(text, {"damage": max(0, damage)})
                )
                scene.notes.append(f"{who}: {boost_words(book, boost)}.")
