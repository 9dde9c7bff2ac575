"""A live table at the engine's JSON entry point, with no network between its devices."""

import json

from tests.support.player import GameMaster, Objection, ready_made

GAMES = ("death-shatter", "qstar", "skirmish", "lantern-road", "rust-and-root")


class LiveTable(GameMaster):
    def __init__(self, engine, game):
        super().__init__(engine, game)
        self.guests = []
        self._start()

    def _start(self):
        self.save = self.ask("live.start", save=self.save, players=[each.id for each in self.guests])["save"]

    def admit(self, player):
        guest = Guest(self, player, f"{len(self.guests) + 1:08x}")
        self.guests.append(guest)
        self._start()
        guest.send_copy(admits=True)
        return guest

    def admit_ready_made(self, *places):
        return [self.admit(ready_made(self.engine, self.game, place)) for place in places]

    def views(self):
        return self.ask("live.views", save=self.save)

    @property
    def log(self):
        return [each["text"] for each in self.views()["shared"]["log"].values()]

    @property
    def prompts(self):
        return self.views()["gm"]["prompts"]

    def press(self, button, **request):
        return self.send(button["action"], button.get("args"), **request)

    def confirm(self, action, args, **request):
        """Opens a form and confirms it as it stands."""
        form = self.ask("table.plan", save=self.save, action=action, args=args)
        return self.send(action, arguments_of(form), **request)

    def turn_to(self, key):
        while self.save["character"]["turn"] != key:
            self.do("next-turn")


class Guest:
    """A player's seat. `player` holds their own copy of the character."""

    def __init__(self, table, player, run):
        self.table, self.player, self.run, self.id, self.sent = table, player, run, player.save["id"], 0

    def _ask(self, op, **request):
        self.sent += 1
        seat = {"member": self.id, "run": self.run, "command_id": f"{self.run}.{self.sent}"}
        answer = self.table.ask(op, save=self.table.save, **{**seat, **request})
        self.table.save = answer.get("save", self.table.save)
        return answer

    def plan(self, action, args=None):
        return self._ask("live.plan", command={"action": action, "args": args or {}})

    def do(self, action, args=None, *, seed=None, **more):
        reply = self._ask("live.do", command={"action": action, "args": args or {}, **more}, seed=seed)[
            "reply"
        ]
        if "objections" in reply:
            raise Objection(" ".join(each["text"] for each in reply["objections"]))
        return reply

    def confirm(self, action, args=None, **more):
        return self.do(action, arguments_of(self.plan(action, args)), **more)

    def press(self, button, **more):
        return (self.confirm if button.get("asks") else self.do)(button["action"], button.get("args"), **more)

    @property
    def view(self):
        views = self.table.views()
        return {**views["shared"], **views["seats"][self.id]}

    @property
    def everything_sent(self):
        return json.dumps(self.view, ensure_ascii=False)

    def send_copy(self, **more):
        self._follow(**self._ask("live.seat", copy=self.player.save, **more)["reply"])

    def _follow(self, copy, holds=None):
        told = list(self.view["log"].values())
        answer = self.player.ask("live.follow", save=self.player.save, copy=copy, told=told, holds=holds)
        self.player.save = answer.get("save", self.player.save)
        return answer["is_ahead"]

    def catch_up(self):
        """Gives the player, with a copy that the table's is equal to."""
        if self._follow(self.view["copy"]):
            self.send_copy()
        assert self.player.save["character"] == self.table.save["character"]["members"][self.id]["character"]
        return self.player


def arguments_of(form):
    return {each["id"]: each["value"] for each in form["controls"] if each["value"] is not None}


def button_of(item, label):
    return next(each for each in item["buttons"] if each["label"] == label)
