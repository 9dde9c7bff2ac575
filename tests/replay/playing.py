"""Plays a seeded random game through the JSON entry point, and writes down each step with its answer."""

from collections import Counter
from random import Random

from tests.replay.session import Session

_EVERY_TABLE = (
    "take-settings rename write setting allow-build join stat-block add-foes leave clear-foes as-member "
    "start-fight next-turn reorder end-fight"
)
# No request lists a table's actions. `Play.look` fails if a screen offers one that is missing here.
TABLE_ACTIONS = {
    game: f"{_EVERY_TABLE} {own}".split()
    for game, own in {
        "death-shatter": "attack use damage go-home other-action enter-labyrinth cairn respawn shift-dcs "
        "seal award pass-days gift wholeness reputation cap-fire",
        "qstar": "attack treat contest condition award",
        "skirmish": "attack support use roll parting-blow decline sheet-turn",
    }.items()
}
# Actions that the release lacked, so that no recording can hold them. Each game's own tests play them.
_SHARED = ("map", "remove-map", "move", "walls", "area", "encounter", "start-encounter")
_LABYRINTHS = {
    *(
        f"{verb}-labyrinth"
        for verb in ("run", "leave", "new", "copy", "generate", "edit", "restart", "remove")
    ),
    *(f"edit-{part}" for part in ("room", "passage", "foes", "trap", "loot")),
    *("add-room", "remove-room", "go-to-room", "fight-room", "skip-fight", "face-trap", "disarm-trap"),
    "find-passage",
    *("take-loot", "share-spoils", "pick-up", "respawn-all"),
}
NEWER_ACTIONS = {
    "death-shatter": {*_SHARED, "sheet-turn", "come-back", "boss", "set-condition", *_LABYRINTHS},
    "qstar": {
        *_SHARED,
        "sheet-turn",
        "come-back",
        "own-end-fight",
        "own-attack",
        "own-rest",
        "take-action",
        "set-condition",
    },
    "skirmish": {*_SHARED, "come-back", "set-condition"},
}
NEWER_SHEET_ACTIONS = {
    "death-shatter": {
        "pin",
        "finish-build",
        "build-fix",
        "build-tradition",
        "change-effect",
        "set-dc",
        "buy",
        "sell",
        "loadout",
        "use-item",
        "fail-armor-check",
    },
    "qstar": {"pin", "finish-build", "set-condition", "attack", "take-action", "buy", "sell"},
    "skirmish": {"pin", "finish-build", "set-condition", "opponent", "add-gear"},
}
# A table does these its own way, so `as-member` is not played with them.
TABLES_OWN = {
    "death-shatter": {"attack", "use", "damage", "respawn", "go-home", "next-turn", "cairn-rest"},
    "qstar": {"turn", "end-fight"},
    "skirmish": {"use", "roll", "new-turn", "end-turn"},
}
NAMES = ["Ash", "Brine", "Cinder", "Dusk", "Ember", "Flint", "Gale", "Zoë Ångström 龍", "<img onerror=x>"]
MAIN = "main"


def sheet_actions(session):
    table = session.ask({"op": "table.new"})["value"]["save"]
    seated = session.ask({"op": "table.do", "save": table, "action": "stat-block", "args": {"block": "new"}})
    form = {"op": "table.plan", "save": seated["value"]["save"], "action": "as-member"}
    controls = session.ask({**form, "args": {"do": "rename"}})["value"]["controls"]
    offered = [key for control in controls if control["id"] == "do" for key, _ in control["options"]]
    return [key for key in offered if key not in NEWER_SHEET_ACTIONS[session.game]]


def buttons_in(view):
    items = [*view["status"], *(item for block in view["blocks"] for item in block.get("items", ()))]
    buttons = [button for holder in (*view["blocks"], *items) for button in holder.get("buttons", ())]
    buttons += [item[key] for item in items for key in ("tap", "less", "more") if key in item]
    return [button for button in buttons if not button["action"].startswith("@")]


class Play:
    """`kind` is `character` or `table`. The save in play is `MAIN`; a table's players have their own."""

    def __init__(self, engine, game, kind, seed):
        self.session, self.game, self.kind = Session(engine, game), game, kind
        self.random = Random(f"{game} {kind} {seed}")
        self.steps, self.done, self.links = [], Counter(), set()
        self.sheet_actions = sheet_actions(self.session)

    def step(self, op, on=MAIN, *, more=None, **request):
        kind = self.kind if on == MAIN else "character"
        step = {"on": on, "request": {"op": op if "." in op else f"{kind}.{op}", **request}, **(more or {})}
        self.steps.append({**step, "answer": self.session.send(step)})
        return self.steps[-1]["answer"].get("value", {})

    def peek(self, op, on=MAIN, **request):
        """Asks without writing it down or keeping the save."""
        kind = self.kind if on == MAIN else "character"
        asked = {"op": f"{kind}.{op}", "save": self.session.saves[on], **request}
        return self.session.ask(asked).get("value", {})

    def seed(self):
        return self.random.randrange(10**6)

    def chance(self, of):
        return self.random.random() < of

    def members(self, *, foes=None):
        members = self.session.saves[MAIN]["character"].get("members", {})
        return sorted(key for key, each in members.items() if foes in (None, each.get("is_foe", False)))

    def options(self, action, control, on=MAIN, **args):
        controls = self.peek("plan", on, action=action, args=args).get("controls", ())
        return [key for each in controls if each["id"] == control for key, _ in each["options"]]

    def tabs(self):
        if self.kind == "table":
            named = [tab["id"] for tab in self.peek("view")["tabs"]]
            return [("sheet", tab) for tab in (*named, *(f"member-{key}" for key in self.members()))]
        screens = ("sheet", "builder")
        return [(each, tab["id"]) for each in screens for tab in self.peek("view", screen=each)["tabs"]]

    def look(self, screen, tab):
        view = self.peek("view", screen=screen, tab=tab)
        items = (item for block in view["blocks"] for item in block.get("items", ()))
        self.links |= {item["link"].partition("#")[0] for item in items if "link" in item}
        buttons = buttons_in(view)
        known = TABLE_ACTIONS[self.game] if self.kind == "table" else self.sheet_actions
        newer = (NEWER_ACTIONS if self.kind == "table" else NEWER_SHEET_ACTIONS)[self.game]
        buttons = [each for each in buttons if each["action"] not in newer]
        assert {button["action"] for button in buttons} <= set(known)
        return [each for each in buttons if each.get("args", {}).get("do") not in TABLES_OWN[self.game]]

    def any_value(self, control):
        low, high, kind = control["minimum"], control["maximum"], control["kind"]
        if kind == "choice":
            return self.random.choice(control["options"])[0]
        if kind in ("line", "text"):
            return self.random.choice(NAMES)
        if kind == "switch":
            return int(self.chance(0.25 if control["id"] in ("remove", "all", "lost") else 0.7))
        near = control["first"] if control.get("value") is None else control["value"]
        wanted = near + self.random.randint(-3, 4) if self.chance(0.7) else self.random.randint(-6, 14)
        return max(low, min(high, wanted))

    def filled(self, action, given, on, changes):
        """The form's values after a player has changed some, each with the chance `changes`."""
        args, seen = dict(given), set(given)
        while controls := self.peek("plan", on, action=action, args=args).get("controls"):
            fresh = [each for each in controls if each["id"] not in seen]
            if not fresh:
                kept = [each for each in controls if each["id"] in args or each["kind"] == "choice"]
                return {each["id"]: each["value"] for each in kept}
            for control in fresh:
                seen.add(control["id"])
                is_free = control["kind"] in ("choice", "line", "text")
                if self.chance(min(0.9, changes * 2.5) if is_free else changes):
                    args[control["id"]] = self.any_value(control)
                    # The rest of the form may depend on a choice.
                    if control["kind"] == "choice":
                        break
        return args

    def act(self, action, given=None, *, on=MAIN, changes=0.3, insists=True):
        """Plans an action and does it. On an objection, the GM allows it if the player `insists`."""
        given = dict(given or {})
        if "take-settings" in (action, given.get("do")) and "settings" not in given:
            given["settings"] = self.some_settings(on)
        args = self.filled(action, given, on, changes)
        if changes:
            self.plan(action, args, on)
        request = {"action": action, "args": args}
        dice = self.dice(on, request)
        done = self.step("do", on, **request, **dice)
        if "objections" in done and insists:
            done = self.step("do", on, **request, **dice, allow=True)
        if "save" in done:
            self.done[action, args.get("do")] += on == MAIN
            self.after(on)
            self.reroll(on, done["result"])
        return done

    def plan(self, action, args, on):
        self.step("plan", on, action=action, args=args)

    def dice(self, on, request):
        """A seed, or at times the same dice as typed faces."""
        seeded = {"seed": self.seed()}
        if self.chance(0.3) and (
            result := self.peek("do", on, **request, **seeded, allow=True).get("result")
        ):
            typed = {"faces": [*result["resume"]["drawn"], *result["resume"]["follow_ups"]]}
            if self.peek("do", on, **request, **typed, allow=True).get("result") == result:
                return typed
        return seeded

    def reroll(self, on, result):
        for _ in range(3):
            dice = [die for row in (result or {}).get("rows", ()) for die in row["dice"]]
            taps = [die["reroll"] for die in dice if "reroll" in die]
            if not taps or not self.chance(0.6 if self.game == "skirmish" else 0.25):
                return
            rerolls = [*result["resume"]["rerolls"], self.random.choice(taps)]
            done = self.step("do", on, more={"resumes": True}, rerolls=rerolls, seed=self.seed())
            result = done.get("result")
            self.after(on)

    def some_settings(self, on):
        settings = [each for each in self.options("setting", "setting", on) if self.chance(0.4)]
        picks = [self.random.choice(self.options("setting", "option", on, setting=each)) for each in settings]
        return "".join(f"{key}.{pick}~" for key, pick in zip(settings, picks, strict=True))

    def turn(self, way):
        if "save" in self.step("do", action=way):
            self.after(MAIN)

    def after(self, on):
        """Writes down what an action left behind."""
        self.step("show", on)

    def show_member(self, key):
        self.step("hand-back", more={"into": "handed"}, member=key)
        return self.step("show", "handed")

    def advise(self, link):
        collection, _, entry = link.partition("/")
        self.step("advise", collection=collection, id=entry)

    def roller(self, pool):
        """Each check of a page's roller: as it starts, then changed, rolled and re-rolled."""
        checks = self.step("check.preview", "roller", pool=pool).get("checks", ())
        for check in range(len(checks)):
            asked = {"pool": pool, "check": check}
            controls = self.session.ask({"op": "check.preview", **asked})["value"]["controls"]
            asked["values"] = {each["id"]: self.any_value(each) for each in controls if self.chance(0.4)}
            self.step("check.preview", "roller", **asked, chart=self.chance(0.1))
            result = self.step("check.roll", "roller", **asked, seed=self.seed())
            dice = [die for row in result.get("rows", ()) for die in row["dice"]]
            if taps := [die["reroll"] for die in dice if "reroll" in die]:
                self.step("check.roll", "roller", more={"resumes": True}, rerolls=taps[:1], seed=self.seed())
