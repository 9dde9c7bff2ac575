"""The live sheet's screens."""

from rollbook.games.skirmish import stats
from rollbook.games.skirmish.attempt import Standing
from rollbook.games.skirmish.character import derived, legality
from rollbook.games.skirmish.character.builder import dogs_item
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.model import Condition, Skirmish, address_of
from rollbook.games.skirmish.moves import Check, Move
from rollbook.rules.characters.common import about_block, settings_blocks
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted
from rollbook.rules.names import slug
from rollbook.rules.content.prose import plain
from rollbook.rules.words import signed


def sheet(book: Skirmish, fighter: Fighter) -> Screen:
    view = _Sheet(book, fighter)
    return Screen(
        subtitle=" · ".join([derived.subtitle(book, fighter), *(each.name for each in view.conditions)]),
        status=view.status(),
        tabs=[
            Tab("fight", "Fight", view.fight),
            Tab("skills", "Skills", view.skills),
            Tab("state", "Status", view.state),
            Tab("about", "About", lambda: [about_block(book, fighter), *settings_blocks(book, fighter)]),
        ],
    )


def _use_button(move: Move, check: Check | None = None) -> Button:
    """A move with anything to set or to read opens its form first."""
    args = {"skill": move.id, **({"check": slug(check.name)} if check else {})}
    is_plain_roll = bool(move.checks) and move.checks[0].kind == "initiative"
    return Button(move.name, "use", args, asks=not is_plain_roll)


class _Sheet:
    def __init__(self, book: Skirmish, fighter: Fighter) -> None:
        self.book, self.fighter, self.combat = book, fighter, fighter.combat
        self.conditions = derived.active_conditions(book, fighter)

    def status(self) -> list[Item]:
        book, fighter = self.book, self.fighter
        left, most, moving = (
            derived.hp(book, fighter),
            derived.max_hp(book, fighter),
            derived.movement(book, fighter),
        )
        return [
            Item(
                label="HP",
                value=derived.hp_words(book, fighter),
                meter=(left, most),
                tap=Button("Damage", "damage", asks=True),
            ),
            Item(label="Move", value=str(moving.total), sources=moving.sources),
            Item(
                label="Turn",
                value=str(self.combat.turn or "–"),
                tap=Button("New turn", "new-turn", asks=True),
            ),
        ]

    def fight(self) -> list[Block]:
        book, fighter = self.book, self.fighter
        offered = [self._row(move) for move in legality.on_offer(book, fighter)]
        defences = [
            self._tile(move, check if len(move.checks) > 1 else None)
            for move in self._group("defence")
            for check in move.checks or (None,)
        ]
        dogs = self._group("dogs") if fighter.dogs else []
        return [
            Block(title="You may now use", items=offered),
            self._turn_block(),
            self._tiles("Attack", self._group("attack")),
            Block(title="Defend", layout="tiles", items=defences),
            self._tiles("Support", self._group("support")),
            Block(
                title="Abilities", items=[self._row(each) for each in book.abilities_of(fighter.profession)]
            ),
            self._tiles("Dogs", dogs),
            self._tiles("Other", self._group("other")),
        ]

    def skills(self) -> list[Block]:
        book, tiles, workings = self.book, [], []
        for key, skill in book.skills.items():
            value = derived.skill(book, self.fighter, key)
            edge = self._edge(derived.standing(book, self.fighter, skill, book.checks_of(skill)[0]))
            tap = Button(f"Roll {skill.name}", "use", {"skill": key})
            tiles.append(Item(label=skill.name, value=signed(value.total), detail=edge, tap=tap))
            workings.append(
                Item(label=skill.name, value=signed(value.total), sources=value.sources, link=f"skills/{key}")
            )
        moving = derived.movement(book, self.fighter)
        workings.append(
            Item(
                label="Movement",
                value=counted(moving.total, "tile"),
                sources=moving.sources,
                link="actions/movement",
            )
        )
        workings += [
            Item(label=key, value=str(points), warning="No longer in the rules.", is_dim=True)
            for key, points in self.fighter.skill_points.items()
            if key not in book.skills
        ]
        options = Button("Roll with a DC, Luck or advantage", "roll", asks=True)
        return [
            Block(title="Tap to roll", layout="tiles", items=tiles, buttons=[options]),
            Block(title="Where the numbers come from", items=workings, is_folded=True),
        ]

    def state(self) -> list[Block]:
        book = self.book
        by_hp = [
            Item(label=each.name, detail=plain(book, each.summary), link=f"conditions/{each.id}")
            for each in self.conditions
            if each.at_hp is not None
        ]
        toggles = [self._toggle(each) for each in book.conditions.values() if each.at_hp is None]
        unknown = [
            Item(
                label=each.id, warning="No longer in the rules.", chosen=True, tap=_switch(each.id, on=False)
            )
            for each in self.fighter.conditions
            if each.id not in book.conditions
        ]
        health = [
            Button("Damage", "damage", asks=True),
            Button("Regain HP", "heal", asks=True),
            Button("Rest", "sleep", asks=True),
        ]
        return [
            Block(title="Health", items=by_hp, buttons=health),
            Block(title="Conditions", items=[*toggles, *unknown]),
            Block(title="Dogs", items=[dogs_item(self.fighter)]),
        ]

    def _turn_block(self) -> Block:
        combat, moves = self.combat, self.book.moves
        said = [] if combat.initiative is None else [f"Initiative {combat.initiative}."]
        if combat.is_own_turn:
            said.append(f"Your turn: action {'taken' if combat.has_acted else 'ready'}.")
        said += [
            f"{moves[key].name}: {counted(left, 'action')} left."
            for key, left in combat.extra_actions.items()
            if key in moves
        ]
        ending = [Button("End turn", "end-turn")] if combat.is_own_turn else []
        left, most = derived.hp(self.book, self.fighter), derived.max_hp(self.book, self.fighter)
        health = Item(
            label="HP",
            value=str(left),
            less=Button("Lose 1 HP", "damage", {"amount": 1}) if left else None,
            more=Button("Regain 1 HP", "heal", {"amount": 1}) if left < most else None,
        )
        return Block(
            note=" ".join(said),
            items=[health],
            buttons=[Button("New turn", "new-turn"), *ending, Button("New combat", "new-combat", asks=True)],
        )

    def _group(self, group: str) -> list[Move]:
        return [action for action in self.book.actions.values() if action.group == group]

    def _tiles(self, title: str, moves: list[Move]) -> Block:
        return Block(title=title, layout="tiles", items=[self._tile(move) for move in moves])

    def _tile(self, move: Move, check: Check | None = None) -> Item:
        book, value, detail = self.book, "", stats.speed_words(move)
        if rolled := check or next(iter(move.checks), None):
            standing = derived.standing(book, self.fighter, move, rolled)
            value = signed(standing.bonus)
            detail = self._edge(standing) or stats.range_words(book, move)
            detail = detail or (book.skills[rolled.skill].name if rolled.skill and not check else "")
        return Item(
            label=f"Defend: {check.name}" if check else move.name,
            value=value,
            detail=detail,
            is_dim=bool(legality.objections(book, self.fighter, move)),
            tap=_use_button(move, check),
        )

    def _row(self, move: Move) -> Item:
        state = "Ready"
        if move.per_combat is not None and self.combat.uses.get(move.id, 0) >= move.per_combat:
            state = "Used"
        elif waiting := self.combat.cooldowns.get(move.id):
            state = f"In {counted(waiting, 'turn')}"
        targets = self.combat.used_on.get(move.id)
        return Item(
            label=move.name,
            value=state,
            detail=plain(self.book, move.summary) + (f" Used on {', '.join(targets)}." if targets else ""),
            link=address_of(move),
            is_dim=bool(legality.objections(self.book, self.fighter, move)),
            tap=_use_button(move),
        )

    def _toggle(self, condition: Condition) -> Item:
        is_held = condition in self.conditions
        return Item(
            label=condition.name,
            detail=plain(self.book, condition.summary),
            link=f"conditions/{condition.id}",
            chosen=is_held,
            tap=_switch(condition.id, on=not is_held),
        )

    @staticmethod
    def _edge(standing: Standing) -> str:
        if bool(standing.advantage) == bool(standing.disadvantage):
            return ""
        return "Advantage" if standing.advantage else "Disadvantage"


def _switch(condition_id: str, *, on: bool) -> Button:
    return Button("Add" if on else "Remove", "condition", {"condition": condition_id, "on": int(on)})
