"""Rest, sleep, falling, and the Great Cave."""

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import KARMA
from rollbook.games.death_shatter.character.state import DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.characters.actions import Action, Plan, unless
from rollbook.rules.characters.character import Problem, put, raised
from rollbook.rules.views.forms import Form
from rollbook.rules.content import Entry
from rollbook.rules.words import counted

ZERO = "rules/zero-resolve"
CAVE = "rules/great-cave"


def _cairn_rest(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    objections = unless(derived.resolve(scene.now), "At 0 Resolve, you must respawn or go home.", ZERO)
    objections += unless(not character.is_in_cave, "Wake from the Great Cave first.", CAVE)
    scene.refresh()
    scene.notes.append("The labyrinth's enemies, traps and puzzles reset.")
    return scene.plan("Rest at a cairn", "rules/cairns", objections)


def _sleep(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, is_home = Scene(book, character), form.switch("home", "At home, hideout or patron lodging")
    scene.sleep(is_home=is_home)
    objections = unless(not character.is_in_cave, "Wake from the Great Cave first.", CAVE)
    return scene.plan("Sleep at home" if is_home else "Good night's sleep", "rules/sleep", objections)


def _new_session(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    if character.setting(book, "karma-returns") == "session":
        scene.change(drained=put(character.drained, KARMA, 0))
        scene.notes.append("Karma returns.")
    return scene.plan("New session", "rules/karma-dice")


def _has_fallen(scene: Scene) -> list[Problem]:
    return [
        *unless(not derived.resolve(scene.now), "You still have Resolve.", ZERO),
        *unless(not scene.character.is_in_cave, "You are in the Great Cave.", CAVE),
    ]


def _respawn(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    objections = _has_fallen(scene) + unless(
        not character.is_barred_from_cairns,
        "The skill that took you to 0 Resolve stops you from respawning.",
        ZERO,
    )
    piles = (
        (*character.dropped_credits, character.credits) if character.credits else character.dropped_credits
    )
    scene.change(respawns=character.respawns + 1, credits=0, dropped_credits=piles, is_in_cave=False)
    scene.end(lambda _: True, quietly=True)
    scene.refresh()
    scene.notes.append(
        f"Your maximum Resolve is {derived.max_resolve(scene.now).total} until you sleep at home."
    )
    if character.credits:
        scene.notes.append(f"You drop {counted(character.credits, 'credit')} where you reached 0 Resolve.")
    return scene.plan("Respawn at a cairn", ZERO, objections)


def _go_home(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    objections = unless(not character.is_in_cave, "Wake from the Great Cave first.", CAVE)
    scene.sleep(is_home=True)
    scene.notes.append("You keep your credits, and wait at home until the Gang returns.")
    return scene.plan("Go home", ZERO, objections)


def _revive(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    objections = _has_fallen(scene)
    scene.revive()
    return scene.plan("Be revived", ZERO, objections)


def _collect(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, piles = Scene(book, character), character.dropped_credits
    at = (
        int(
            form.choice(
                "pile", "Pile", {str(at): counted(pile, "credit") for at, pile in enumerate(piles, 1)}
            )
        )
        - 1
    )
    is_lost = form.switch("lost", "The labyrinth was sealed, so they are lost")
    scene.change(
        dropped_credits=piles[:at] + piles[at + 1 :],
        credits=character.credits + (0 if is_lost else piles[at]),
    )
    return scene.plan(f"{'Lose' if is_lost else 'Pick up'} {counted(piles[at], 'credit')}", ZERO)


def _enter_cave(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    scene.enter_cave()
    objections = unless(
        character.is_barred_from_cairns, "You can visit by choice only if the GM allows it.", CAVE
    )
    return scene.plan("Enter the Great Cave", CAVE, objections)


def _paid_change(scene: Scene, label: str) -> Plan[DeadRinger]:
    """Each change costs base Karma for good, and brings Bad Luck: more of it when there is no Karma."""
    book, karma = scene.book, scene.now.base[KARMA]
    paid = min(karma, book.number("cave-change-karma"))
    scene.change(gained=raised(scene.character.gained, KARMA, -paid))
    scene.notes.append(f"Karma {karma} → {karma - paid}, permanently.")
    scene.gain_bad_luck(
        book.number("cave-change-bad-luck" if paid else "cave-change-bad-luck-at-zero"),
        "you made a change in the Great Cave",
    )
    objections = [
        *unless(scene.character.is_in_cave, "You are not in the Great Cave.", CAVE),
        *unless(
            scene.now.base[scene.character.resolve_stat], "That leaves your Resolve stat with no dice.", CAVE
        ),
    ]
    return scene.plan(label, CAVE, objections)


def _cave_swap(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    base = scene.now.base
    attributes: dict[str, Entry] = {key: each for key, each in book.attributes.items() if key != KARMA}
    knacks: dict[str, Entry] = {key: each for key, each in book.skills.items() if each.kind == "knack"}
    first = form.choice("first", "Swap", {**attributes, **knacks})
    alike = attributes if first in attributes else knacks
    second = form.choice("second", "With", {key: each for key, each in alike.items() if key != first})
    gap = base[second] - base[first]
    scene.change(gained=raised(raised(character.gained, first, gap), second, -gap))
    scene.notes += [
        f"{alike[one].name} {base[one]} → {base[other]}." for one, other in ((first, second), (second, first))
    ]
    return _paid_change(scene, f"Swap {alike[first].name} and {alike[second].name}")


def _cave_resolve_stat(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    stats = {
        key: each
        for key, each in book.attributes.items()
        if each.resolve_stat and key != character.resolve_stat
    }
    stat = stats[form.choice("attribute", "New Resolve stat", stats)]
    scene.change(later_resolve_stat=stat.id)
    return _paid_change(scene, f"Make {stat.name} your Resolve stat")


def _leave_cave(book: DeathShatter, character: DeadRinger, _form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    scene.change(is_in_cave=False)
    scene.sleep(is_home=True)
    return scene.plan(
        "Wake at home", CAVE, unless(character.is_in_cave, "You are not in the Great Cave.", CAVE)
    )


ACTIONS = {
    "cairn-rest": Action(_cairn_rest),
    "sleep": Action(_sleep),
    "new-session": Action(_new_session),
    "respawn": Action(_respawn),
    "go-home": Action(_go_home),
    "revive": Action(_revive),
    "collect": Action(_collect, ("pile",)),
    "enter-cave": Action(_enter_cave),
    "cave-swap": Action(_cave_swap, ("first", "second")),
    "cave-resolve-stat": Action(_cave_resolve_stat, ("attribute",)),
    "leave-cave": Action(_leave_cave),
}
