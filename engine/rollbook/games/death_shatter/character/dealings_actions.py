"""Credits, Shards, reputation and patrons."""

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import circles
from rollbook.games.death_shatter.character.state import MOST_CREDITS, DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.characters.actions import Action, Plan, unless
from rollbook.rules.characters.character import Problem, raised
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.words import signed

MOST_SHARDS = 999
CHANGING = "rules/changing-patron"


def _move_credits(scene: Scene, by: int) -> list[Problem]:
    held = scene.character.credits
    scene.change(credits=max(0, held + by))
    scene.notes.append(f"Credits {held:,} → {scene.character.credits:,}.")
    return unless(held + by >= 0, f"You have only {counted(held, 'credit')}.", "rules/credits")


def _move_shards(scene: Scene, by: int) -> list[Problem]:
    held = derived.shards(scene.now)
    scene.change(shards=scene.character.shards + max(-held, by))
    scene.notes.append(f"Shards {held} → {derived.shards(scene.now)}.")
    return unless(held + by >= 0, f"You have only {counted(held, 'Shard')}.", "rules/shards")


def _earn(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, amount = (
        Scene(book, character),
        form.stepper("amount", "Credits", 0, 0, MOST_CREDITS - character.credits),
    )
    _move_credits(scene, amount)
    return scene.plan(f"Earn {counted(amount, 'credit')}", "rules/credits")


def _spend(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, amount = Scene(book, character), form.stepper("amount", "Credits", 0, 0, MOST_CREDITS)
    return scene.plan(f"Spend {counted(amount, 'credit')}", "rules/credits", _move_credits(scene, -amount))


def _shards(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    by = form.stepper("by", "Shards gained or given up", 1, -MOST_SHARDS, MOST_SHARDS, signed=True)
    label = f"{'Gain' if by >= 0 else 'Give up'} {counted(abs(by), 'Shard')}"
    return scene.plan(label, "rules/shards", _move_shards(scene, by))


def _exchange(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    by = form.stepper("shards", "Shards to buy (a negative number sells)", 1, -MOST_SHARDS, MOST_SHARDS)
    objections = _move_shards(scene, by) + _move_credits(
        scene, -book.number("credits-for-shards", {"shards": by})
    )
    return scene.plan(
        f"{'Buy' if by >= 0 else 'Sell'} {counted(abs(by), 'Shard')}", "rules/shards", objections
    )


def _set_reputation(scene: Scene, circle: str, wanted: int) -> None:
    limit, before = scene.book.number("disposition-limit"), derived.reputation(scene.now, circle).total
    after = max(-limit, min(limit, wanted))
    if after != before:
        gap = after - derived.unclamped_reputation(scene.now, circle).total
        scene.change(reputation=raised(scene.character.reputation, circle, gap))
    scene.notes.append(
        f"{circles(scene.book)[circle]}: {derived.disposition_name(scene.book, after)} ({signed(after)})."
    )


def _reputation(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, span = Scene(book, character), 2 * book.number("disposition-limit")
    circle = form.choice("with", "With", circles(book))
    by = form.stepper("by", "Change", book.number("disposition-shift"), -span, span, signed=True)
    _set_reputation(scene, circle, derived.reputation(scene.now, circle).total + by)
    return scene.plan(f"Reputation {signed(by)}", "rules/disposition")


def _change_patron(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, old = Scene(book, character), book.patrons.get(character.patron)
    others = {key: patron for key, patron in book.patrons.items() if patron is not old}
    new = book.patrons.get(form.choice("patron", "New patron", {**others, "none": "None"}))
    objections = []
    if old:
        loss = form.stepper(
            "loss", f"Reputation lost with {old.name}", 0, 0, 2 * book.number("disposition-limit")
        )
        _set_reputation(scene, old.id, derived.reputation(scene.now, old.id).total - loss)
        scene.notes.append("The GM sets the ordeals. You can use your old boons, but not advance them.")
    if new:
        standing = derived.reputation(scene.now, new.id).total
        objections = unless(standing >= 0, f"{new.name} must be at least Neutral toward you.", CHANGING)
        _set_reputation(
            scene, new.id, max(standing, book.dispositions[book.game.patron_disposition].modifier)
        )
    scene.change(later_patrons=(*character.later_patrons, new.id if new else ""))
    return scene.plan(f"Join {new.name}" if new else "Denounce your patron", CHANGING, objections)


ACTIONS = {
    "earn": Action(_earn, ("amount",)),
    "spend": Action(_spend, ("amount",)),
    "shards": Action(_shards, ("by",)),
    "exchange": Action(_exchange, ("shards",)),
    "reputation": Action(_reputation, ("with", "by")),
    "change-patron": Action(_change_patron, ("patron",)),
}
