"""Seeded random play on several copies of one character, in every game."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from random import Random
from typing import NamedTuple

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from tests.characters.test_random_play import damaged
from tests.replay.playing import buttons_in
from tests.support.copies import as_link, handed_back, merge, other_device, page_load, table_for, update_at
from tests.support.player import Objection, Player, ready_made

each_game = pytest.mark.parametrize("game", GAME_IDS)


class Total(NamedTuple):
    """A number that this play moves only one way, but for undo. A `sign` of -1 means down."""

    game: str
    key: str
    action: Callable[[int, int], dict]
    largest_step: int
    sign: int = 1
    limit: int | None = None
    opening: dict | None = None
    most_steps: int = 99


def by(action):
    return lambda amount, _held: {"do": action, "amount": amount}


TOTALS = {
    "credits": Total("death-shatter", "credits", by("earn"), 999),
    "xp": Total("qstar", "xp", by("xp"), 999),
    "dogs": Total("skirmish", "dogs", lambda by, held: {"do": "dogs", "count": held + by}, 1, most_steps=9),
    "spending": Total("death-shatter", "credits", by("spend"), 800, -1, 0, by("earn")(1000, 0)),
    "damage": Total("death-shatter", "resolve", by("damage"), 7, -1, 0),
    "healing": Total("death-shatter", "resolve", by("heal"), 7, 1, 12, by("damage")(11, 0)),
}


class Change(NamedTuple):
    """`turns` is 0 for a step, 1 for its undo, 2 for the redo after that, and so on, in whichever copy."""

    step: object
    amount: int
    turns: int = 0


class Merged(NamedTuple):
    before: frozenset
    incoming: frozenset


def added_up(changes):
    return sum(-each.amount if each.turns % 2 else each.amount for each in changes)


class Holder:
    """A sheet or a table, beside an oracle: the set of changes that its copy should hold, each once."""

    def __init__(self, total, player, gm=None):
        self.total, self.player, self.gm = total, player, gm
        self.undo, self.redo, self.ids = [], [], page_load()
        # `own` has the command with which this copy made each of its own changes.
        self.changes, self.own = frozenset(), {}

    def twin(self):
        """Its whole file on another device, with the same steps to undo and redo."""
        twin = copy(self)
        twin.player, twin.gm = other_device(self.player), self.gm and other_device(self.gm)
        twin.undo, twin.redo, twin.ids = [*self.undo], [*self.redo], page_load()
        return twin

    def copy(self):
        return handed_back(self.gm, self.player) if self.gm else self.player.save

    def held(self):
        return other_device(self.player, self.copy()).values[self.total.key]

    def send(self, action, args=None):
        return (self.gm or self.player).send(action, args, command_id=next(self.ids))

    def note(self, change):
        self.changes |= {change}
        self.own = {**self.own, change: object()}
        return change

    def move(self, amount):
        held = self.held()
        if self.total.limit is not None:
            amount = min(amount, abs(held - self.total.limit) - 1)
        if amount < 1:
            return
        args = self.total.action(amount, held)
        if self.gm:
            self.send("as-member", {"member": self.player.save["id"], **args})
        else:
            self.send(args.pop("do"), args)
        self.undo, self.redo = [*self.undo, self.note(Change(object(), self.total.sign * amount))], []

    def turn(self, way):
        """Undoing a change is a change of its own. Undoing a merge forgets what the other copy brought."""
        taken, given = (self.undo, self.redo) if way == "undo" else (self.redo, self.undo)
        if not taken:
            return
        self.send(way)
        step = taken.pop()
        if isinstance(step, Change):
            step = self.note(step._replace(turns=step.turns + 1))
        elif step and way == "undo":
            self.changes = step.before.union(self.own)
        elif step:
            self.changes |= step.incoming
        given.append(step)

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
            assert added_up(changes - self.changes) == 0
            return True
        self.undo, self.redo = [*self.undo, Merged(self.changes, changes)], []
        self.changes |= changes
        return True


def exchange(engine, name, seed, *, by_link, devices, tables, twins=False):
    """Copies are sent at random, and arrive late, twice or never. Counts what came of it."""
    total = TOTALS[name]
    random, player = Random(seed), ready_made(engine, total.game)
    if total.opening:
        player.send(total.opening["do"], {"amount": total.opening["amount"]})
    start = Holder(total, player).held()
    holders = [Holder(total, other_device(player)) for _ in range(devices)]
    holders += [Holder(total, player, table_for(player)) for _ in range(tables)]
    post, outcomes, room = [], Counter(), total.most_steps
    for _ in range(70):
        holder, what = random.choice(holders), random.choice("gggssssrrrrruudl" + ("tt" if twins else ""))
        if what == "g" and room > 0:
            room -= 1
            holder.move(random.randint(1, total.largest_step))
        elif what == "s":
            post.append((as_link(holder.copy()) if by_link else holder.copy(), holder.changes, holder.own))
        elif what == "r" and post:
            save, changes, own = random.choice(post[-4:])
            outcomes["same undo"] += any(holder.own.get(each, made) is not made for each, made in own.items())
            outcomes["merged" if holder.receive(save, changes) else "asked"] += 1
        elif what in "ud":
            holder.turn("undo" if what == "u" else "redo")
        elif what == "l":
            holder.ids = page_load()
        elif what == "t":
            holder.move(random.randint(1, total.largest_step))
            holders.remove(random.choice([each for each in holders if each is not holder]))
            holders.append(twin := holder.twin())
            for each in (holder, twin):
                for way in random.choice(["u", "u", "uu", "ud", "udu"]):
                    each.turn("undo" if way == "u" else "redo")
                post.append((as_link(each.copy()) if by_link else each.copy(), each.changes, each.own))
        wanted = start + added_up(holder.changes)
        expected = wanted if total.limit is None else (min if total.sign > 0 else max)(wanted, total.limit)
        outcomes["past the limit"] += expected != wanted
        assert holder.held() == expected, seed
    return outcomes


def exchanges(engine, name, plays, **how):
    return sum((exchange(engine, name, seed, **how) for seed in range(plays)), Counter())


@pytest.mark.parametrize("name", TOTALS)
@pytest.mark.parametrize("by_link", [False, True])
def test_a_player_and_a_table_count_each_change_once_and_never_have_to_ask(engine, name, by_link):
    outcomes = exchanges(engine, name, 8, by_link=by_link, devices=1, tables=1)
    assert outcomes["merged"] > 100 and not outcomes["asked"]
    assert outcomes["past the limit"] > 20 or TOTALS[name].limit is None


@pytest.mark.parametrize("by_link", [False, True])
def test_two_devices_and_two_tables_count_each_change_once_or_ask(engine, by_link):
    outcomes = exchanges(engine, "credits", 12, by_link=by_link, devices=2, tables=2)
    assert outcomes["merged"] > 10 * outcomes["asked"]


@pytest.mark.parametrize("name", ["credits", "spending"])
@pytest.mark.parametrize(("by_link", "devices", "tables"), [(False, 2, 0), (True, 3, 0), (False, 1, 2)])
def test_copies_that_share_their_steps_count_each_undo_and_redo_once(engine, name, by_link, devices, tables):
    outcomes = exchanges(engine, name, 8, by_link=by_link, devices=devices, tables=tables, twins=True)
    assert outcomes["same undo"] > 20 and outcomes["merged"] > 10 * outcomes["asked"]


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
    player.do("damage")
    update_at(gm, player.save)
    gm.send("as-member", {"member": player.save["id"], "do": "damage"})
    merge(player, handed_back(gm, player))
    gm.do("undo")
    gm.do("undo")
    player.do("damage")
    incoming, refused = handed_back(gm, player), 0
    # Only a list's first item is damaged, so the version with turns is damaged apart.
    link = as_link(incoming)["lineages"][""]
    *earlier, last = link["versions"]
    for parts in (
        *damaged({key: incoming[key] for key in ("lineages", "journal_sources")}, set()),
        *({"lineages": {"": link | {"versions": [*earlier, each]}}} for each in damaged(last, set())),
    ):
        for pair in ((player.save, incoming), (incoming, player.save)) if isinstance(parts, dict) else ():
            save, other = (each | parts if each is incoming else each for each in pair)
            try:
                player.ask("character.merge", save=save, incoming=other)
            except RollbookError:
                refused += 1
    assert refused > 50
