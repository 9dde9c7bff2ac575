"""Plays a character through the engine's JSON entry point, as the page does."""

import json

from rollbook import RollbookError


class Objection(Exception):
    pass


class Player:
    kind = "character"

    def __init__(self, engine, game, **new):
        self.engine, self.game = engine, game
        self.save = self.ask("character.new", **new)["save"]

    def ask(self, op, **request):
        op = op.replace("character.", f"{self.kind}.")
        answer = json.loads(self.engine.handle(json.dumps({"op": op, "game": self.game, **request})))
        if "error" in answer:
            raise RollbookError(answer["error"]["message"])
        return answer["value"]

    def do(self, action, *, faces=None, allow=False, seed=None, rerolls=(), **args):
        dice = {"faces": faces, "seed": seed, "rerolls": rerolls}
        return self._keep(
            self.ask("character.do", save=self.save, action=action, args=_ids(args), allow=allow, **dice)
        )

    def send(self, action, args=None, **request):
        """Like `do`, but takes the arguments as they are, and any other field of the request."""
        return self._keep(self.ask("character.do", save=self.save, action=action, args=args, **request))

    def reroll(self, done, die, face):
        resume = done["result"]["resume"]
        request = {key: value for key, value in resume.items() if key not in ("op", "game")}
        request |= {"rerolls": [*resume["rerolls"], die], "faces": [face]}
        return self._keep(self.ask("character.do", save=self.save, **request))

    def plan(self, action, **args):
        return self.ask("character.plan", save=self.save, action=action, args=_ids(args))

    def view(self, screen="sheet", tab=None):
        return self.ask("character.view", save=self.save, screen=screen, tab=tab)

    def items(self, screen="sheet", tab=None):
        return {
            item["label"]: item
            for block in self.view(screen, tab)["blocks"]
            for item in block.get("items", ())
        }

    def buttons(self, screen, members=None):
        """Each button of every tab, once. A table has a tab per member, of which `members` names some."""
        members = self.save["character"].get("members", ()) if members is None else members
        first, found = self.view(screen), {}
        for tab in [*(tab["id"] for tab in first["tabs"]), *(f"member-{key}" for key in members)]:
            view = first if tab == first["tab"] else self.view(screen, tab)
            for button in buttons_in(view):
                found.setdefault(repr([button.get(key) for key in ("action", "args", "asks")]), button)
        yield from found.values()

    @property
    def values(self):
        return self.ask("character.show", save=self.save)["values"]

    @property
    def problems(self):
        return [problem["text"] for problem in self.ask("character.show", save=self.save)["problems"]]

    def has(self, *keys):
        values = self.values
        return tuple(values[key] for key in keys)

    def _keep(self, done):
        if "objections" in done:
            raise Objection(" ".join(each["text"] for each in done["objections"]))
        self.save = done["save"]
        return done


class GameMaster(Player):
    """Members are named as the table shows them."""

    kind = "table"

    def seat(self, *players):
        for player in players:
            self.do("join", document=json.dumps(player.save))

    def key(self, name):
        members = self.save["character"]["members"]
        return next(key for key, member in members.items() if member["character"].get("name") == name)

    def handed_back(self, name):
        player = Player(self.engine, self.game)
        player.save = self.ask("table.hand-back", save=self.save, member=self.key(name))["save"]
        return player

    def of(self, name, *keys):
        return self.handed_back(name).has(*keys)

    def plan(self, action, **args):
        return super().plan(action, **self._keyed(args))

    def _keyed(self, args):
        """Only a finished form takes a name for a key."""
        names = {
            member["character"].get("name") for member in self.save["character"].get("members", {}).values()
        }
        return {
            name: self.key(value) if value in names and name in ("member", "target") else value
            for name, value in args.items()
        }


def ready_made(engine, game, place=0):
    return Player(engine, game, ready_made=engine.books[game].game.ready_made[place].id)


def _ids(args):
    return {key.rstrip("_").replace("_", "-"): value for key, value in args.items()}


def chips(row):
    """The conditions on a member's row, each with its turns left."""
    return [(each["label"], each.get("turns")) for each in row.get("chips", ())]


def buttons_in(part):
    """Every button in a view that the engine answers, however deep in a component it lies."""
    if isinstance(part, dict) and "action" in part:
        # The page's own buttons start with @, and those of a map need the squares that were tapped.
        yield from [] if part["action"].startswith("@") else [part]
    elif isinstance(part, list) or (isinstance(part, dict) and part.get("kind") != "map"):
        for each in part.values() if isinstance(part, dict) else part:
            yield from buttons_in(each)


def conditions(player):
    """The chips at the top of a sheet."""
    return [each["label"] for each in player.view()["chips"]]
