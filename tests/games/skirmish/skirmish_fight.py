"""Runs a Skirmish table through the engine's own requests, as the GM screen would."""

from tests.games.skirmish.skirmish_table import book, engine
from tests.support import player

# Whole bonuses of the ready-made party:
#   Rex, Gunman        Sharp 7, Deft 4, Resolve 3, Wit 3, Charm 1
#   Marta, Brawler     Brutal 7, Deft 6, Resolve 5
#   Osei, Medic, a dog Wit 7, Resolve 5, Deft 4, Sharp 2
#   Vivian, Negotiator Charm 7, Sharp 4, Resolve 3, Wit 2, Deft 2
#   Tor, Hunk          Resolve 7, Brutal 4, Deft 4, Charm 3
#   Penny, Gambit      Luck 8, Deft 4, Resolve 4, Sharp 2
# A Thug has 2 in every skill.


class Director(player.GameMaster):
    def __init__(self, *party, thugs=1, rules=None, **stats):
        super().__init__(rules or engine(), "skirmish")
        self.seat(*(player.Player(self.engine, "skirmish", ready_made=name.lower()) for name in party))
        if thugs:
            self.do("stat-block", block="new", name="Thug", count=thugs, **stats)

    def fight(self, *names):
        """Starts a fight in this order."""
        listed = list(self.rows)
        bonuses = {name: self.of(name, "deft")[0] for name in listed}
        self.do("start-fight", faces=[17 - 2 * names.index(name) - bonuses[name] for name in listed])
        assert self.order == list(names)
        return self

    def act(self, action, member, target=None, faces=None, **args):
        aimed = {"target": self.key(target)} if target else {}
        return self.do(action, member=self.key(member), faces=faces, **aimed, **args)

    def next(self, times=1):
        return [self.do("next-turn") for _ in range(times)][-1]

    def hurt(self, name, amount):
        self.do("as-member", member=self.key(name), do="damage", amount=amount)

    def press(self, button, faces=None, allow=False):
        """As the page does: a form sends back every control that it was shown."""
        args = button.get("args", {})
        if button.get("asks"):
            plan = self.ask("character.plan", save=self.save, action=button["action"], args=args)
            args = {each["id"]: each["value"] for each in plan["controls"] if each["value"] is not None}
        request = {"action": button["action"], "args": args, "faces": faces, "allow": allow}
        return self._keep(self.ask("character.do", save=self.save, **request))

    def stack(self, done, die):
        request = {key: value for key, value in done["result"]["resume"].items() if key not in ("op", "game")}
        request["rerolls"] = [*request["rerolls"], die]
        return self._keep(self.ask("character.do", save=self.save, **request))

    def starts(self, action, **args):
        return {each["id"]: each["value"] for each in self.plan(action, **args)["controls"]}

    def objections(self, action, **args):
        return " ".join(each["text"] for each in self.plan(action, **args)["objections"])

    def hp(self, *names):
        return tuple(self.of(name, "hp")[0] for name in names)

    def conditions(self, name):
        names = {each.name for each in book().conditions.values()}
        words = (label.partition(" from ")[0] for label, _ in player.chips(self.rows[name]))
        return [word for word in words if word in names]

    def block(self, title):
        return next((each for each in self.view()["blocks"] if each.get("title") == title), {})

    def labels(self, title):
        return [button["label"] for button in self.block(title).get("buttons", ())]

    @property
    def rows(self):
        items = (item for block in self.view()["blocks"] for item in block.get("items", ()))
        return {item["label"]: item for item in items if item.get("kind") == "combatant"}

    @property
    def order(self):
        table = self.save["character"]
        return [table["members"][key]["character"]["name"] for key in table["order"]]

    @property
    def reactions(self):
        return {item["label"]: item["buttons"] for item in self.block("Reactions").get("items", ())}
