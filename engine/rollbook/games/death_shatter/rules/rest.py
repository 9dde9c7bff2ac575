"""Rest, sleep, falling, and the Great Cave."""

from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.state import Pile
from rollbook.games.death_shatter.rules.stats import KARMA
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.mechanics import added, put


def refresh(update: DeadRingerUpdate) -> None:
    """At a cairn, Resolve returns and conditions end. Drain, daily uses and Bad Luck stay."""
    cause = update.stats.cause_of("no-cairns")
    update.require(not cause, "no-cairns", cause=cause)
    update.remove_effects(lambda effect: effect.condition or effect.group)
    update.set_resource("resolve", update.stats.max_health)


def rest_at_cairn(update: DeadRingerUpdate) -> None:
    update.require(update.stats.health, "must-respawn")
    update.require_awake()
    refresh(update)


def go_to_sleep(update: DeadRingerUpdate, *, is_home: bool) -> None:
    """Someone who has fallen cannot sleep it off, and must respawn or go home."""
    stats = update.stats
    update.require(stats.health or not stats.max_health or stats["in-great-cave"], "must-respawn")
    sleep(update, is_home=is_home)


def sleep(update: DeadRingerUpdate, *, is_home: bool) -> None:
    """Every effect ends but a condition with no timer. Only sleeping at home removes the respawn penalty."""
    update.require_awake()
    keeps_karma_spent, had_respawned = (
        update.stats.setting("karma-returns") == "session",
        update.stats["respawns"],
    )
    update.run_out_effects(lambda effect: not (effect.condition and effect.turns is None))
    update.change(
        drained={
            pool: dice
            for pool, dice in update.character.drained.items()
            if pool == KARMA and keeps_karma_spent
        }
    )
    update.pass_moment("day")
    if is_home:
        update.set_resource("respawns", 0)
    update.set_resource("resolve", update.stats.max_health)
    update.emit(events.Slept(keeps_karma_spent, bool(had_respawned), is_home))
    if owed := update.character.owed:
        update.change(owed={})
        update.pay({pool: dice for pool, dice in owed.items() if pool in update.book.rollable})


def new_session(update: DeadRingerUpdate) -> None:
    if update.stats.setting("karma-returns") == "session":
        update.change(drained=put(update.character.drained, KARMA, 0))
        update.emit(events.KarmaReturned())


def _require_fallen(update: DeadRingerUpdate) -> None:
    update.require(not update.stats.health, "still-has-resolve")
    update.require(not update.stats["in-great-cave"], "already-in-great-cave")


def respawn(update: DeadRingerUpdate) -> None:
    _require_fallen(update)
    update.require(not update.stats["barred-from-cairns"], "barred-from-cairns")
    if credits := update.stats["credits"]:
        update.save_item("dropped_credits", Pile(credits=credits))
    update.set_resource("credits", 0)
    update.set_resource("in-great-cave", 0)
    update.gain("respawns", 1)
    update.run_out_effects(lambda _: True, is_expected=True)
    refresh(update)
    update.emit(events.Respawned(update.stats.max_health, credits))


def revive(update: DeadRingerUpdate) -> None:
    _require_fallen(update)
    update.set_resource("resolve", update.stats.number("revived-resolve"))


def collect(update: DeadRingerUpdate, pile: Pile, *, is_lost: bool) -> None:
    update.remove_item("dropped_credits", pile)
    update.gain("credits", 0 if is_lost else pile.credits)


def enter_cave(update: DeadRingerUpdate) -> None:
    update.require(update.stats["barred-from-cairns"], "cave-by-choice")
    update.set_resource("in-great-cave", 1)


def leave_cave(update: DeadRingerUpdate) -> None:
    update.require(update.stats["in-great-cave"], "not-in-great-cave")
    update.set_resource("in-great-cave", 0)
    sleep(update, is_home=True)


def swap_pools(update: DeadRingerUpdate, first: str, second: str) -> None:
    base = update.stats.base
    gap = base[second] - base[first]
    update.change(gained=added(added(update.character.gained, first, gap), second, -gap))
    update.emit(events.BaseDiceChanged(first, base[first], base[second]))
    update.emit(events.BaseDiceChanged(second, base[second], base[first]))
    _pay_for_change(update)


def change_resolve_stat(update: DeadRingerUpdate, attribute: str) -> None:
    update.change(later_resolve_stat=attribute)
    _pay_for_change(update)


def _pay_for_change(update: DeadRingerUpdate) -> None:
    """Each change costs base Karma for good, and brings Bad Luck: more of it when there is no Karma."""
    book, karma = update.book, update.stats.base[KARMA]
    paid = min(karma, book.number("cave-change-karma"))
    update.change(gained=added(update.character.gained, KARMA, -paid))
    update.emit(events.BaseDiceChanged(KARMA, karma, karma - paid, is_price=True))
    update.gain_bad_luck(book.number("cave-change-bad-luck" if paid else "cave-change-bad-luck-at-zero"))
    update.require(update.stats["in-great-cave"], "not-in-great-cave")
    update.require(update.stats["resolve-stat"], "resolve-stat-without-dice")
