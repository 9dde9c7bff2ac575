"""How the simulator plays a YAML game. `views/tactics.py` says the same in words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple, cast

from rollbook.errors import RollbookError
from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.checks import OpenRoll
from rollbook.games.generic.rules.entry_roles import Kind, Role, Roles
from rollbook.games.generic.rules.expected_harm import expected_harm
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.table import GenericSession
from rollbook.games.generic.rules.use_values import Answers, best_stat, gather, input_values
from rollbook.rules import simulation
from rollbook.rules.mechanics import Stats, limits
from rollbook.rules.play import call
from rollbook.rules.play.commands import Update

# The most ways of paying for one entry that are compared, and the most re-rolls of one roll.
MOST_WAYS = 8
MOST_REROLLS = 3

Fight = simulation.Fight[GenericSession]


class _Way(NamedTuple):
    """An entry, with values for the inputs that set what it costs."""

    role: Role
    inputs: Mapping[str, int]


def check_can_fight(book: GenericBook, roles: Roles) -> None:
    if not book.game.health:
        raise RollbookError(
            f"{book.game.name} names no `health`, so nobody can win a fight. "
            "To simulate one, set `health` in the game's file to the resource that damage comes off."
        )
    if not any(role.kind == "attack" for role in roles.by_id.values()):
        raise RollbookError(
            f"Nothing in {book.game.name} harms another character, so nobody can win a fight. To simulate "
            "one, give an entry or a roll a consequence such as `then: {target: true, damage: d6}`."
        )


class GenericTactician(simulation.Tactician[GenericSession]):
    session_type = GenericSession
    book: GenericBook

    def __init__(self, book: GenericBook) -> None:
        super().__init__(book)
        self.roles = Roles(book)
        check_can_fight(book, self.roles)
        self._ways: dict[tuple[Stats, Stats], dict[Kind, list[_Way]]] = {}
        # The resources that an entry with a role costs, or that its re-roll does.
        used = [role.usable for role in self.roles.by_id.values()]
        costs = [each.roll.reroll.cost for each in used if each.roll and each.roll.reroll]
        paid = {key for cost in (*costs, *(each.cost for each in used)) for key in cost}
        self._currencies = [key for key in book.resources if key in paid and key != book.game.health]

    def take_turn(self, fight: Fight, key: str) -> None:
        if not fight.memory:
            self._list_ways(fight)
        if not (ways := _ways_of(fight, key)):
            return
        if fight.session.is_down(key):
            # Only an entry that asks for its user to be down may be used now.
            self._heal(
                fight, key, [way for way in ways.get("healing", ()) if way.role.usable.is_for_the_fallen]
            )
            return
        stance, target = fight.tactics_of(key).stance, fight.target_for(key)
        if stance != "reckless" and "healing" in ways and self._heal(fight, key, ways["healing"]):
            return
        effects = [*ways.get("hindrance", ()), *ways.get("boost", ())]
        if effects and stance != "reckless" and self._open_with(fight, key, effects, target):
            return
        for way in effects if stance != "guarded" else ():
            if way.role.is_free:
                self._try(fight, key, way, target)
        if not any(self._try(fight, key, way, target) for way in ways.get("attack", ())):
            self._fall_back(fight, key, effects, target)

    def can_attack(self, fight: Fight, key: str) -> bool:
        if not fight.memory:
            self._list_ways(fight)
        return "attack" in _ways_of(fight, key)

    def rerolls(self, fight: Fight, update: Update, roll: object) -> Iterator[int]:
        """A failure's worst die is thrown again. A guarded member keeps its points for other things."""
        roll = cast("OpenRoll", roll)
        for _ in range(MOST_REROLLS):
            if not roll.has_failed() or fight.tactics_of(update.member).stance == "guarded":
                return
            if not (offered := roll.offered()):
                return
            yield (min if roll.kind.under is None else max)(offered, key=offered.__getitem__)

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        """The resources that pay for things, and what is left of each entry that runs out."""
        left = {self.book.resources[key].name: stats.amount_of(key) for key in self._currencies}
        for key, count in cast("GenericStats", stats).had.items():
            entry = self.book.by_id[key]
            for limit in entry.limits if key in self.roles.by_id else ():
                if limit.per not in ("turn", limits.COOLDOWN):
                    left[entry.name] = limits.uses_left(stats, limit, key)
            if entry.consumed or key in self.roles.ammunition:
                left[entry.name] = count
        return left

    # What each member has.

    def _list_ways(self, fight: Fight) -> None:
        """Goes by the members as they were seated, so that no fight depends on an earlier one."""
        members = fight.session.table.members
        first_of_side = {member.is_foe: key for key, member in reversed(list(members.items()))}
        for key, member in members.items():
            pair = fight.like(key), fight.like(first_of_side[not member.is_foe])
            if pair not in self._ways:
                self._ways[pair] = self._ranked_ways(*cast(tuple[GenericStats, GenericStats], pair))
            fight.memory[key] = self._ways[pair]
        if not any("attack" in _ways_of(fight, key) for key in members):
            raise RollbookError(
                "Nobody in this fight has anything that harms an enemy. Give someone an attack "
                "through `grants` or `picks`."
            )

    def _ranked_ways(self, stats: GenericStats, enemy: GenericStats) -> dict[Kind, list[_Way]]:
        ways: dict[Kind, list[_Way]] = {}
        for role in self.roles.by_id.values():
            if role.usable.entry is None or uses.is_available(stats, role.usable.entry):
                ways.setdefault(role.kind, []).extend(_ways_to_pay(stats, role))
        if len(ways.get("attack", ())) > 1:
            ways["attack"].sort(key=lambda way: -self._harm(stats, way, enemy))
        return ways

    def _harm(self, stats: GenericStats, way: _Way, enemy: GenericStats) -> float:
        usable = way.role.usable
        use = gather(stats, usable, best_stat(stats, usable), enemy, Answers(way.inputs))
        return expected_harm(self.roles, stats, usable, use)

    # A turn.

    def _heal(self, fight: Fight, key: str, ways: Sequence[_Way], *, is_idle: bool = False) -> bool:
        """Healing with no limit could hold a fight up for ever, so it waits for a fall or an idle turn."""
        session = fight.session
        for way in ways:
            role = way.role
            side = (
                [each for each in session.table.order if session.are_allies(key, each)]
                if role.is_aimed
                else [key]
            )
            for patient in sorted(
                side, key=lambda each: (not session.is_down(each), session[each].stats.health)
            ):
                stats = session[patient].stats
                if stats.is_down:
                    is_wanted = _would_stand(stats, role.restores)
                else:
                    is_wanted = (role.is_limited or is_idle) and any(
                        self._is_half_gone(stats, each) for each in role.restores
                    )
                if is_wanted and self._try(fight, key, way, patient):
                    return True
        return False

    def _is_half_gone(self, stats: GenericStats, resource_id: str) -> bool:
        held, most = stats.amount_of(resource_id), stats.maximum_of(resource_id)
        if self.roles.fills(resource_id):
            return 2 * held >= (most or 1)
        most = most or stats.number(self.book.resources[resource_id].start)
        return held < most and 2 * held <= most

    def _open_with(self, fight: Fight, key: str, ways: Sequence[_Way], enemy: str) -> bool:
        """An effect is worth a whole turn only in the first round, to a side that has turns to spare."""
        if fight.session.table.round > 1 or len(fight.allies(key)) <= len(fight.enemies(key)):
            return False
        return any(self._try(fight, key, way, enemy) for way in ways if not way.role.is_free)

    def _fall_back(self, fight: Fight, key: str, effects: Sequence[_Way], enemy: str) -> bool:
        """For a member who cannot attack."""
        may_heal = fight.tactics_of(key).stance != "reckless"
        if may_heal and self._heal(fight, key, _ways_of(fight, key).get("healing", ()), is_idle=True):
            return True
        return any(self._try(fight, key, way, enemy) for way in effects if not way.role.is_free)

    def _try(self, fight: Fight, key: str, way: _Way, target: str) -> bool:
        """Gives False if the rules object, or if the use would only start again what is already running."""
        session, (role, inputs), usable = fight.session, way, way.role.usable
        if role.kind == "boost" and role.is_aimed:
            target = next((each for each in fight.allies(key) if each != key), "")
        stats, target = session[key].stats, target if usable.has_target else ""
        if usable.has_target and (not target or (target == key and not usable.is_kind)):
            return False
        held = session[target if role.is_aimed else key].character.effects
        if role.starts and any(each.condition in role.starts or each.source in role.starts for each in held):
            return False
        stat = best_stat(stats, usable)
        use = gather(stats, usable, stat, session[target].stats if target else None, Answers(inputs))

        def args() -> dict[str, object]:
            chosen = {"stat": stat} if len(usable.stat_options()) > 1 else {}
            return {
                "member": key,
                "entry": usable.id,
                **({"target": target} if target else {}),
                **chosen,
                **inputs,
            }

        used = [(key, usable.link)] if usable.entry else []
        return fight.do(simulation.Move(call(uses.use_on_member, key, use, target), "use", args, key, used))


def _ways_of(fight: Fight, key: str) -> dict[Kind, list[_Way]]:
    return cast(dict[Kind, list[_Way]], fight.memory[key])


def _ways_to_pay(stats: GenericStats, role: Role) -> list[_Way]:
    """Each setting of the inputs that its cost reads. Healing and effects try the highest first."""
    usable = role.usable
    paid = [key for key in stats.book.names_in(usable.cost.values()) if key in usable.inputs]
    settings = list(islice(product(*(input_values(usable.inputs[key], stats) for key in paid)), MOST_WAYS))
    ways = [_Way(role, dict(zip(paid, each, strict=True))) for each in settings]
    return ways if role.kind == "attack" else ways[::-1]


def _would_stand(stats: GenericStats, restored: frozenset[str]) -> bool:
    """Whether a fallen character would be up again with these resources as they started."""
    others = {key: saved for key, saved in stats.character.resources.items() if key not in restored}
    return not stats.after(stats.character.with_fields(resources=others)).is_down


TACTICIAN = GenericTactician
