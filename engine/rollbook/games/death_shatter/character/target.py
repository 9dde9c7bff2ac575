"""The other side of a roll, where the GM's table knows who that is."""

from dataclasses import replace

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.state import MOST_POINTS, DeadRinger, Weapon
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.pool import Pool
from rollbook.rules.adjustments import Modifier
from rollbook.rules.views.forms import Form
from rollbook.rules.names import TARGET


class Target:
    """`now` is the target as the roll began, and `scene` takes what then happens to it."""

    def __init__(self, book: DeathShatter, character: DeadRinger, cap: int | None, bare_armor: int) -> None:
        self.scene, self.bare_armor = Scene(book, character, cap), bare_armor
        self.now = self.scene.now
        self.guards: list[Modifier] = []
        self.spends_bad_luck = False

    def values(self) -> dict[str, int]:
        own = {**self.now.current, "resolve-stat": self.now.base[self.now.character.resolve_stat]}
        return {TARGET + name: dice for name, dice in own.items()}

    def pool(self, key: str) -> Pool:
        return self.now.pool(key, modifier=self.now.amount("roll-bonus"))

    def reaction(self, key: str, form: Form) -> Pool:
        """The GM picks which roll takes a point of Bad Luck."""
        self.spends_bad_luck = bool(self.now.character.bad_luck) and form.switch(
            "their-bad-luck", "Their Bad Luck"
        )
        return replace(self.pool(key), bad_luck=self.spends_bad_luck)

    def armor(self, form: Form) -> int:
        """The book gives no value for bare skin, so the GM can always set it."""
        self.guards = self.now.asked("damage-reduction", form)
        own, is_bare = derived.armor(self.now).total, self.now.character.worn is None
        typed = form.stepper("armor", "Their armor", own + self.bare_armor * is_bare, 0, MOST_POINTS)
        if is_bare:
            self.bare_armor = max(0, typed - own)
        return typed

    def has_reacted(self, key: str) -> None:
        if self.spends_bad_luck:
            self.scene.spend_bad_luck()
        self.scene.spend("roll", key)

    def is_struck(self, weapon: Weapon, damage: int) -> None:
        dealt = self.scene.hurt(damage, self.guards, is_attack=True)
        if derived.resolve(self.scene.now):
            is_vulnerable = weapon.energy in self.now.character.vulnerable_to
            self.scene.suffer_energy(weapon.energy, dealt, is_vulnerable=is_vulnerable)
