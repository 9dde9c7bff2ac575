"""Seeded random play on several copies of one character, in every game."""

from collections import Counter
from random import Random

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from tests.characters.test_random_play import damaged
from tests.replay.playing import buttons_in
from tests.support.copies import as_link, handed_back, merge, other_device, page_load, table_for, update_at
from tests.support.player import Objection, Player, ready_made

each_game = pytest.mark.parametrize("game", GAME_IDS)
# A number that only rises in this play, and the action that raises it by an amount from where it stands.
COUNTERS = {
    "death-shatter": ("credits", lambda amount, _held: {"do": "earn", "amount": amount}),
    "qstar": ("xp", lambda amount, _held: {"do": "xp", "amount": amount}),
    "skirmish": ("dogs", lambda amount, held: {"do": "dogs", "count": held + amount}),
}


class Holder:
    """A sheet or a table, beside an oracle: the set of changes that its copy should hold, each once."""

    def __init__(self, player, gm=None, changes=frozenset()):
        self.player, self.gm, self.changes = player, gm, changes
        self.undo, self.redo, self.ids = [], [], page_load()

    def copy(self):
        return handed_back(self.gm, self.player) if self.gm else self.player.save

    def held(self):
        return other_device(self.player, self.copy()).values[COUNTERS[self.player.game][0]]

    def send(self, action, args=None):
        return (self.gm or self.player).send(action, args, command_id=next(self.ids))

    def note(self, amount):
        self.changes |= {(object(), amount)}

    def gain(self, amount):
        args = COUNTERS[self.player.game][1](amount, self.held())
        if self.gm:
            self.send("as-member", {"member": self.player.save["id"], **args})
        else:
            self.send(args.pop("do"), args)
        self.note(amount)
        self.undo, self.redo = [*self.undo, amount], []

    def turn(self, way):
        """Undoing a change is a change of its own. Undoing a merge forgets it."""
        taken, given = (self.undo, self.redo) if way == "undo" else (self.redo, self.undo)
        if taken:
            self.send(way)
            given.append(step := taken.pop())
            if isinstance(step, int):
                self.note(-step if way == "undo" else step)
            elif step:
                self.changes = step[0] if way == "undo" else self.changes | step[1]

    def receive(self, save, changes):
        """False if the engine could not find the ancestor, and so had to ask."""
        answer = self.player.ask(
            "character.merge", save=self.copy(), incoming=save, command_id=next(self.ids)
        )
        if not answer["has_ancestor"]:
            return False
        assert answer["conflicts"] == []
        if self.gm and answer["has_news"]:
            depth = len(self.gm.save["undo"])
            try:
                update_at(self.gm, save)
            except Objection:
                return True
            if "merged" not in self.gm.save["undo"][depth]:
                self.undo, self.redo = [*self.undo, ()], []
                return True
        elif answer["has_news"]:
            self.player.save = answer["save"]
        else:
            assert sum(amount for _, amount in changes - self.changes) == 0
            return True
        self.undo, self.redo = [*self.undo, (self.changes, changes)], []
        self.changes |= changes
        return True


def exchange(engine, game, seed, *, by_link, devices, tables):
    """Copies are sent at random, and arrive late, twice or never. Counts those that merged unasked."""
    random, player = Random(seed), ready_made(engine, game)
    start = Holder(player).held()
    holders = [Holder(other_device(player)) for _ in range(devices)]
    holders += [Holder(player, table_for(player)) for _ in range(tables)]
    post, outcomes, room = [], Counter(), 9
    for _ in range(70):
        holder, what = random.choice(holders), random.choice("gggssssrrrrruudl")
        if what == "g" and (room > 0 or game != "skirmish"):
            room -= 1
            holder.gain(1 if game == "skirmish" else random.randint(1, 999))
        elif what == "s":
            post.append((as_link(holder.copy()) if by_link else holder.copy(), holder.changes))
        elif what == "r" and post:
            outcomes[holder.receive(*random.choice(post[-4:]))] += 1
        elif what in "ud":
            holder.turn("undo" if what == "u" else "redo")
        elif what == "l":
            holder.ids = page_load()
        assert holder.held() == start + sum(amount for _, amount in holder.changes), seed
    return outcomes


@each_game
@pytest.mark.parametrize("by_link", [False, True])
def test_a_player_and_a_table_count_each_change_once_and_never_have_to_ask(engine, game, by_link):
    outcomes = sum(
        (exchange(engine, game, n, by_link=by_link, devices=1, tables=1) for n in range(8)), Counter()
    )
    assert outcomes[True] > 100 and not outcomes[False]


@pytest.mark.parametrize("by_link", [False, True])
def test_two_devices_and_two_tables_count_each_change_once_or_ask(engine, by_link):
    plays = (exchange(engine, "death-shatter", n, by_link=by_link, devices=2, tables=2) for n in range(12))
    outcomes = sum(plays, Counter())
    assert outcomes[True] > 10 * outcomes[False]


def tap_at_random(player, random, ids):
    screen = random.choice(["sheet"] * 5 + ["builder"])
    tab = random.choice(player.view(screen)["tabs"])["id"]
    buttons = buttons_in(player.view(screen, tab))
    if not buttons:
        return
    action = random.choice(sorted({each["action"] for each in buttons}))
    args = dict(random.choice([each for each in buttons if each["action"] == action]).get("args", {}))

    def controls():
        return player.ask("character.plan", save=player.save, action=action, args=args)["controls"]

    for control in controls():
        if control["id"] in args or random.random() < 0.3:
            continue
        if control["kind"] == "choice":
            args[control["id"]] = random.choice(control["options"])[0]
        elif control["kind"] in ("line", "text"):
            args[control["id"]] = random.choice(["Ash", "Zoë 龍", "<img onerror=x>"])
        else:
            args[control["id"]] = random.randint(max(control["minimum"], -3), max(control["minimum"], 6))
    args = {each["id"]: each["value"] for each in controls() if each["value"] is not None}
    player.send(action, args, seed=random.randrange(999), allow=True, command_id=next(ids))


def leaves(value, path=()):
    """Every value of a saved character by its path, with a list's items under their ids."""
    if isinstance(value, list) and all(isinstance(each, dict) and "id" in each for each in value):
        value = {each["id"]: each for each in value}
    if not isinstance(value, dict):
        return {path: value}
    return {at: leaf for key, each in value.items() for at, leaf in leaves(each, (*path, key)).items()}


def played_apart(engine, game, seed):
    random, one = Random(f"{game} {seed}"), Player(engine, game, random=True, seed=seed)
    for _ in range(6):
        tap_at_random(one, random, page_load())
    base, other = one.save, other_device(one)
    for player in (one, other):
        ids = page_load()
        for _ in range(10):
            tap_at_random(player, random, ids)
    return base, one, other


@each_game
@pytest.mark.parametrize("seed", range(6))
def test_any_play_merges_with_nothing_lost(engine, game, seed):
    base, one, other = played_apart(engine, game, seed)
    mine, theirs = one.save, other.save
    answer = merge(one, theirs)
    merged = one.save
    assert answer["has_ancestor"] and one.ask("character.open", save=merged)["save"] == merged

    # Whatever only one side changed has that side's value, unless the player was told or asked of it.
    old, new = leaves(base["character"]), leaves(merged["character"])
    asked = {each["id"].partition("/")[0] for each in answer["conflicts"]}
    for side, opposite in ((mine, theirs), (theirs, mine)):
        own, others = leaves(side["character"]), leaves(opposite["character"])
        touched = {path[:2] for path in {*old, *others} if others.get(path) != old.get(path)}
        for path in {*old, *own}:
            is_shared = path[0] in ("resources", "effects") and any(at[0] == path[0] for at in touched)
            is_alone = path[:2] not in touched and path[0] not in asked and not is_shared
            if is_alone and own.get(path) != old.get(path) and path != ("resources", "resolve"):
                assert new.get(path) == own.get(path), path
    assert Counter(merged["journal"][:-1]) == (
        Counter(mine["journal"]) + Counter(theirs["journal"]) - Counter(base["journal"])
    )

    for again in (theirs, mine, base, merged):
        repeated = merge(one, again)
        assert (repeated["save"], repeated["changes"], repeated["conflicts"]) == (merged, [], [])

    # The other side merges too, and settles each conflict the same way.
    choices = {each["id"]: "incoming" for each in answer["conflicts"]}
    assert merge(other, mine, choices=choices)["conflicts"] == []
    assert other.save["character"] == merged["character"]
    assert merge(other, merged)["save"]["character"] == merged["character"]

    assert one.do("undo")["save"]["character"] == mine["character"]
    assert merge(one, theirs)["save"]["character"] == merged["character"]


@each_game
def test_a_damaged_lineage_is_refused_or_merged_and_never_crashes(engine, game):
    player = ready_made(engine, game)
    gm = table_for(player)
    gm.send("as-member", {"member": player.save["id"], "do": "damage"})
    player.do("damage")
    incoming, refused = handed_back(gm, player), 0
    for parts in damaged({key: incoming[key] for key in ("lineages", "journal_sources")}, set()):
        for pair in ((player.save, incoming), (incoming, player.save)) if isinstance(parts, dict) else ():
            save, other = (each | parts if each is incoming else each for each in pair)
            try:
                player.ask("character.merge", save=save, incoming=other)
            except RollbookError:
                refused += 1
    assert refused > 50
