"""Records a release's answers, for later engines to be held to.

    mkdir release && git archive 393bf4b | tar -x -C release
    python -m tests.replay.record release

The same release always gives the same files. With `--saves`, it writes the long saves in `tests/fixtures/`
instead, which takes a release that saves in format 1.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

from tests.replay import long_saves, scenes
from tests.replay.comparing import without_sentences
from tests.replay.playing import MAIN, Play
from tests.replay.published import without_prose
from tests.replay.recordings import GAMES, KINDS, published_data_of, recording_of, write_lines
from tests.replay.released_saves import write_saves
from tests.replay.states import fight_of

# Several short games replay faster than one long one, whose save keeps growing.
GAMES_PLAYED = 4
RANDOM_SCENES = {"death-shatter": 8, "qstar": 15, "skirmish": 30}
MOST_TRIES = 30
MOST_SWITCHES = 6


class RecordedPlay(Play):
    def __init__(self, *args):
        super().__init__(*args)
        self.last_members, self.last_turn = {}, None
        self.forms, self.switched = set(), {}

    def filled(self, action, given, on, changes):
        """Turns on a switch that this action has not yet been done with, if there is one."""
        args = super().filled(action, given, on, changes)
        if on != MAIN or not changes:
            return args
        switched = self.switched.setdefault((action, args.get("do")), {})
        controls = self.peek("plan", action=action, args=args).get("controls", ())
        keys = [each["id"] for each in controls if each["kind"] == "switch" and each["id"] not in given]
        for key in keys:
            switched[key] = switched.get(key) or bool(args.get(key))
        for key in [key for key in keys if not switched[key]][:1]:
            switched[key] = True
            return super().filled(action, {**args, key: 1}, on, changes)
        return args

    def plan(self, action, args, on):
        """Each form is written down once, and after that only if it has odds."""
        plan = self.peek("plan", on, action=action, args=args)
        form = action, args.get("do"), *(each["id"] for each in plan.get("controls", ()))
        if on == MAIN and (plan.get("chances") or form not in self.forms):
            self.forms.add(form)
            super().plan(action, args, on)

    def after(self, on):
        if on != MAIN:
            return
        if self.kind == "character":
            self.step("show")
            return
        members = self.session.saves[MAIN]["character"].get("members", {})
        for key in self.members():
            if members[key] != self.last_members.get(key):
                self.show_member(key)
        turn = fight_of(self.session, self.session.saves[MAIN])
        if turn != self.last_turn:
            # One form lists the members in turn order, and the other starts at whoever acts now.
            self.step("plan", action="reorder")
            self.step("plan", action="attack")
            self.step("show")
        self.last_members, self.last_turn = members, turn


def recorded(engine, game, kind):
    play = RecordedPlay(engine, game, kind, 0)
    for part in range(GAMES_PLAYED):
        scenes.begin(play)
        if game == "skirmish":
            scenes.stack_the_deck(play, next(iter(play.members(foes=False)), None))
        planned = [None] * RANDOM_SCENES[game] + scenes.repertoire(play)[part::GAMES_PLAYED]
        play.random.shuffle(planned)
        for each in planned:
            scenes.try_out(play, *each) if each else scenes.anything(play)
    for action in scenes.all_actions(play):
        scenes.until_done(play, action, MOST_TRIES)
        for _ in range(MOST_SWITCHES):
            if not all(play.switched.get(action, {}).values()):
                scenes.by_name(play, *action)
    for way in ("undo", "undo", "redo", "redo", "redo"):
        play.turn(way)
    play.step("do", action="no-such-action")
    play.step("do", action="rename", args={"no-such-control": 1})
    if kind == "character":
        read_the_wiki(play)
    return [{**step, "answer": without_sentences(step["answer"])} for step in play.steps]


def read_the_wiki(play):
    """Entries' advice, their rollers and the ready-made characters."""
    for screen, tab in play.tabs():
        play.look(screen, tab)
    for link in sorted(play.links):
        play.advise(link)
    for sort, key in [("skill", None), *scenes.repertoire(play)]:
        if sort == "skill":
            play.roller(key)
    for ready in [None, *(each.id for each in play.session.engine.books[play.game].game.ready_made)]:
        play.step("new", "ready-made", ready_made=ready, seed=play.seed())
        play.step("show", "ready-made")


def engine_of(release):
    sys.path[:0] = [str(release / "engine"), str(release / "macros")]
    from rollbook.api import Engine
    from rollbook_site import project
    from rollbook_site.content.loader import load_content

    if release != project.ROOT:
        sys.exit(f"{release} does not hold a release of Rollbook")
    return Engine(load_content(project.CONTENT))


def published(book):
    """Imports here, since `engine_of` has put the release's modules in place of today's."""
    from rollbook.rules.codec import encode_book
    from rollbook_site.site.addresses import entry_url

    return without_prose(encode_book(book, partial(entry_url, book.game.id)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("release", type=Path, help="the folder of an unpacked release")
    parser.add_argument("--saves", action="store_true", help="write the long saves instead")
    arguments = parser.parse_args()
    engine = engine_of(arguments.release.resolve())
    if arguments.saves:
        long_saves.write_all(engine)
        return
    for game in GAMES:
        write_lines(published_data_of(game), [published(engine.books[game])])
        for kind in KINDS:
            steps = recorded(engine, game, kind)
            write_lines(recording_of(game, kind), steps)
            write_saves(engine, game, kind, steps)


if __name__ == "__main__":
    main()
