"""Plays Skirmish through the engine's own requests, as a page would."""

import json
from functools import cache

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.rules.codec import encode_book
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support import player


@cache
def book():
    return load_content(project.CONTENT, only="skirmish")["skirmish"]


@cache
def engine():
    engine = Engine()
    engine.load(json.dumps(encode_book(book(), lambda *_: "")))
    return engine


def ask(op, **request):
    answer = json.loads(engine().handle(json.dumps({"op": op, "game": "skirmish", **request})))
    if "error" in answer:
        raise RollbookError(answer["error"]["message"])
    return answer["value"]


def hyphenated(values):
    return {key.replace("_", "-"): value for key, value in values.items()}


def roll(pool, faces, check=0, **values):
    return ask("check.roll", pool=pool, check=check, faces=faces, values=hyphenated(values))


class Player(player.Player):
    def __init__(self, profession="gunman", *, dogs=0, settings=None, save=None, **skills):
        build = {"profession": profession, "skills": skills, "dogs": dogs, "settings": settings}
        super().__init__(engine(), "skirmish", build=build)
        self.save = save or self.save

    def use(self, skill, faces=None, **args):
        done = self.do("use", faces=faces, skill=skill, **args)
        return done["result"] or done

    def form(self, skill, **args):
        return self.plan("use", skill=skill, **args)

    def objections(self, skill, **args):
        return " ".join(each["text"] for each in self.form(skill, **args)["objections"])

    @property
    def conditions(self):
        return player.conditions(self)

    @property
    def offered(self):
        blocks = [each for each in self.view()["blocks"] if each.get("title") == "You may now use"]
        return [item["label"] for block in blocks for item in block["items"]]
