"""Sends recorded steps to an engine, which carries its own saves forward.

A step is a `request` with no save in it, and the name of the save that it is `on`. It may also have:

- `into`: the name for the save that comes back, if that is another one.
- `seats`: the name of the save to send as a `join` action's document.
- `resumes`: the request goes on top of the last roll's `resume`, as a re-roll does.
"""

import json
import re

ITEM_ID = re.compile(r"[a-z]+(-[a-z]+)*-[0-9a-f]{6}")
ITEM_ID_END = re.compile(r'-[0-9a-f]{6}"')


class Session:
    def __init__(self, engine, game):
        self.engine, self.game = engine, game
        self.saves, self.resumes = {}, {}

    def ask(self, request):
        return json.loads(self.engine.handle(json.dumps({"game": self.game, **request})))

    def request_for(self, step):
        name, request = step["on"], {"game": self.game, **step["request"]}
        if step.get("resumes"):
            request = {**self.resumes.get(name, {}), **request}
        if "seats" in step:
            request["args"] = {"document": json.dumps(self.saves.get(step["seats"]))}
        if name in self.saves and not request["op"].endswith(".new"):
            request["save"] = self.saves[name]
        return request

    def keep(self, step, answer):
        value = answer.get("value", {})
        if "save" in value:
            self.saves[step.get("into", step["on"])] = value["save"]
        if resume := (value.get("result") or value).get("resume"):
            self.resumes[step["on"]] = resume

    def send(self, step):
        """Gives the answer in a form that depends on neither the save format nor the ids of list items."""
        request = self.request_for(step)
        answer = self.ask(request)
        self.keep(step, answer)
        if "value" not in answer:
            return answer
        # Events are newer than the recordings, and their fields could be taken for a form's.
        value = {key: each for key, each in answer["value"].items() if key != "events"}
        if "save" in value:
            value["save"] = outline(value["save"])
        if "seats" in step and "controls" in value:
            value["controls"] = [{**each, "value": "the save"} for each in value["controls"]]
        has_ids = ITEM_ID_END.search(json.dumps(value))
        return {"value": self._by_position(value, request, {}) if has_ids else value}

    def _by_position(self, value, request, known):
        """Puts "1", "2" and so on for the ids of a character's weapons, effects and other listed items."""
        if isinstance(value, list):
            return [self._by_position(each, request, known) for each in value]
        if not isinstance(value, dict):
            return value
        value = {key: self._by_position(each, request, known) for key, each in value.items()}
        if places := _places(value):
            value["options"] = [[places.get(key, key), name] for key, name in value["options"]]
            value["value"] = places.get(value["value"], value["value"])
        if "action" in value and "args" in value:
            value["args"] = self._placed(value["args"], value, request, known)
        if "assumed" in value:
            value["assumed"] = self._placed(value["assumed"], request, request, known)
        return value

    def _placed(self, args, form, request, known):
        """An id's position is the one that it has in the form of the action that takes it."""
        owner = form.get("args", {}).get("member")
        ids = [each for each in args.values() if isinstance(each, str) and ITEM_ID.fullmatch(each)]
        if any((owner, each) not in known for each in ids):
            op = request["op"].partition(".")[0] + ".plan"
            asked = {"op": op, "save": request["save"], "action": form["action"], "args": form.get("args")}
            for control in self.ask(asked).get("value", {}).get("controls", ()):
                known |= {(owner, key): place for key, place in _places(control).items()}
        return {key: known.get((owner, each), each) if each in ids else each for key, each in args.items()}


def _places(control):
    ids = [key for key, _ in control.get("options", ()) if ITEM_ID.fullmatch(key)]
    return {key: str(place) for place, key in enumerate(ids, 1)}


def outline(save):
    """The parts of a save that the page reads, which keep their place in every format."""
    character = save["character"]
    return {
        "name": character.get("name", ""),
        "settings": character.get("settings", {}),
        "members": {
            key: {"name": member["character"].get("name", ""), "is_foe": member.get("is_foe", False)}
            for key, member in character.get("members", {}).items()
        },
        "undo_depth": len(save["undo"]),
        "redo_depth": len(save["redo"]),
        "journal_length": len(save["journal"]),
        "latest": [*(step["label"] for step in save["undo"][-1:] + save["redo"][-1:]), *save["journal"][-1:]],
    }
