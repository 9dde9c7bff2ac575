"""Plays long games on a release that saves in format 1, and keeps the saves as fixtures.

Alone in this folder, it looks inside saves: to make sure that each holds all that a migration must carry.
"""

import base64
import json
import re
import zlib

from tests.replay import misfits, scenes
from tests.replay.playing import MAIN, Play
from tests.replay.recordings import FIXTURES, GAMES, KINDS, history_of, long_save_of, write_lines
from tests.replay.states import StateReader

FEWEST_STEPS = 150
MOST_STEPS = 200
REDO_STEPS = 6
MOST_SEEDS = 12

# The fields that a save must hold, and how many items each needs.
HOLDINGS = {
    "death-shatter": {
        **dict.fromkeys(("weapons", "armor", "gear", "boosts", "dropped_credits"), 2),
        **dict.fromkeys(("uses_today", "drained"), 1),
    },
    "qstar": {
        **dict.fromkeys(("gear", "tasks", "languages", "boosts"), 2),
        **dict.fromkeys(("conditions", "used_this_round"), 1),
    },
    "skirmish": {"conditions": 1, "combat": 2},
}
TABLE_HOLDINGS = {
    "death-shatter": {"labyrinth": 3, "spent": 1, "targets": 1},
    "qstar": {},
    "skirmish": {"offers": 1},
}
LAST_SCENES = {
    "death-shatter": [
        *[("earn", {"amount": 120}), ("respawn", {})] * 2,
        *scenes.OUTFITS["death-shatter"],
        ("condition", {"condition": "disoriented", "turns": 3}),
    ],
    "qstar": [
        *scenes.OUTFITS["qstar"][:8],
        ("work", {"task": "1"}),
        ("perk", {"perk": "blood-rush", "granted": 1}),
        ("perk", {"perk": "opportunist", "granted": 1}),
        ("condition", {"condition": "drunk", "turns": 4}),
        ("use-perk", {"perk": "opportunist"}),
    ],
    "skirmish": [("dogs", {"count": 2}), ("condition", {"condition": "engaged", "on": 1})],
}


class Unsuitable(Exception):
    """This seed's game did not end with everything in it."""


def need(holds, what):
    if not holds:
        raise Unsuitable(what)


def new_misfit(play, name, oddities=()):
    play.step("new", name, build=misfits.BUILDS[play.game], seed=play.seed())
    play.session.saves[name]["character"] |= {**misfits.FORMAT_1_ODDITIES[play.game], **dict(oddities)}


def play_until(play, steps):
    while len(play.session.saves[MAIN]["undo"]) < steps:
        scenes.anything(play)


def last_scenes(play, member):
    """Leaves things running: timers, a held skill, limits that are used up."""
    who = {"member": member} if member else {}
    for action, args in LAST_SCENES[play.game]:
        if member and action == "respawn":
            play.act(action, who, changes=0)
        else:
            scenes.as_sheet(play, member, action, **args)
    if play.game == "death-shatter":
        scenes.as_sheet(play, member, "bad-luck", by=-9)
        scenes.roll_and_tap_a_die(play, member, "use", skill="cool", dc=12)
        skills = play.session.engine.books[play.game].skills.values()
        held = next(skill.id for skill in skills if skill.held and skill.counts)
        limited = next(skill.id for skill in skills if skill.daily_limit)
        for key in (limited, held):
            scenes.as_sheet(play, member, "build-shard", pool=key, by=6)
            aimed = {"target": play.members(foes=True)[0]} if member else {}
            play.act("use", {**who, **aimed, "skill": key}, changes=0)
    if play.game == "skirmish":
        scenes.stack_the_deck(play, member)
        moves = play.session.engine.books[play.game].moves.values()
        play.act("use", {**who, "skill": next(move.id for move in moves if move.cooldown)}, changes=0)


def long_character(play):
    new_misfit(play, MAIN, misfits.LOST_PROFESSION if play.game == "skirmish" else ())
    for action, args in misfits.MISDEEDS[play.game]:
        play.act(action, args, changes=0)
    play_until(play, FEWEST_STEPS - 10)
    last_scenes(play, None)
    play.act("allow-build")


def long_table(play):
    scenes.begin(play)
    play_until(play, FEWEST_STEPS - 25)
    scenes.keep_the_table_going(play)
    play.act("take-settings", {"settings": ""}, changes=0)
    for setting, option in misfits.BUILDS[play.game].get("settings", {}).items():
        play.act("setting", {"setting": setting, "option": option}, changes=0)
    # One misfit arrives with the GM's leave, and the other is given it at the table.
    new_misfit(play, "forgiven", misfits.LOST_PROFESSION if play.game == "skirmish" else ())
    for action, args in misfits.MISDEEDS[play.game]:
        play.act(action, args, on="forgiven", changes=0)
    new_misfit(play, "misfit")
    for name in ("forgiven", "misfit"):
        scenes.join(play, name)
    key = play.session.saves["misfit"]["id"]
    for action, args in misfits.MISDEEDS[play.game]:
        scenes.as_sheet(play, key, action, **args)
    play.act("stat-block", {"block": "new", "name": "Latecomer", "count": 1})
    if play.game == "death-shatter":
        play.act("enter-labyrinth", {"name": "The Sump", "cairns": 4}, changes=0)
        for _ in range(3):
            play.act("cairn")
        play.act("shift-dcs", changes=0.9)
    play.act("start-fight")
    play.act("next-turn")
    last_scenes(play, key)
    for _ in range(8):
        play.act("attack", {"target": play.random.choice(play.members())}, changes=0.15)
        if play.game != "skirmish" or play.session.saves[MAIN]["character"].get("offers"):
            break


def check(play):
    save, game = play.session.saves[MAIN], play.game
    steps, whole = [*save["undo"], *save["redo"]], save["character"]
    need(len(save["undo"]) >= FEWEST_STEPS and len(steps) < MOST_STEPS, "its length")
    need(game == "qstar" or any(step.get("amends") for step in steps), "a re-roll")
    characters = [each["character"] for each in whole.get("members", {}).values()] or [whole]
    for field, count in HOLDINGS[game].items():
        need(any(len(each.get(field, ())) >= count for each in characters), field)
    if game == "death-shatter":
        boosts = [boost for each in characters for boost in each.get("boosts", ())]
        need(all(any(boost.get(key) for boost in boosts) for key in ("streak", "turns")), "a held skill")
    if play.kind == "table":
        for field, count in {"order": 4, "stat_blocks": 2, **TABLE_HOLDINGS[game]}.items():
            need(len(whole.get(field, ())) >= count, field)
    allowed = [text for each in characters for text in each.get("allowed", ())]
    # No action takes a profession away, so one character cannot have both a lost one and none.
    skipped = {"Choose a profession"} if play.kind == "character" else set()
    for kind in misfits.PROBLEM_KINDS[game]:
        need(kind in skipped or any(re.search(kind, text) for text in allowed), kind)


def played(engine, game, kind):
    lacked = []
    for seed in range(MOST_SEEDS):
        play = Play(engine, game, kind, f"long {seed}")
        (long_table if kind == "table" else long_character)(play)
        play_until(play, FEWEST_STEPS)
        end = len(play.session.saves[MAIN]["undo"])
        while len(play.session.saves[MAIN]["undo"]) < end + REDO_STEPS:
            scenes.fight(play) if kind == "table" else scenes.tap(play)
        while len(play.session.saves[MAIN]["undo"]) > end:
            play.turn("undo")
        try:
            check(play)
            return play
        except Unsuitable as cause:
            lacked.append(str(cause))
    raise AssertionError(f"no {game} {kind} had everything; they lacked {lacked}")


def history(play):
    reader = StateReader(play.session)
    while play.session.saves[MAIN]["undo"]:
        play.step("do", action="undo")
    yield reader.state(play.session.saves[MAIN])
    while "save" in play.step("do", action="redo"):
        yield reader.state(play.session.saves[MAIN])


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def link(save):
    shared = {key: value for key, value in save.items() if key not in ("undo", "redo", "journal")}
    return "#c=" + base64.urlsafe_b64encode(zlib.compress(compact(shared).encode())).decode().rstrip("=")


def write_all(engine):
    saves = []
    for game in GAMES:
        for kind in KINDS:
            play = played(engine, game, kind)
            saves.append(play.session.saves[MAIN])
            long_save_of(game, kind).write_text(compact(saves[-1]) + "\n", encoding="utf-8")
            write_lines(history_of(game, kind), history(play))
    backup = {"rollbook": "backup", "format": 1, "characters": saves}
    (FIXTURES / "long-backup-format-1.json").write_text(compact(backup) + "\n", encoding="utf-8")
    pages = {"character": "sheet", "table": "gm"}
    links = "".join(f"{save['game']}/{pages[save['rollbook']]}/{link(save)}\n" for save in saves)
    (FIXTURES / "long-links-format-1.txt").write_text(links, encoding="utf-8")
