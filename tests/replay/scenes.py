"""What a random player does: sets up, taps about, and goes through a game's skills one by one."""

from tests.replay.playing import MAIN, NAMES, TABLE_ACTIONS, TABLES_OWN

# Enough of everything that each action has something to work on.
OUTFITS = {
    "death-shatter": [
        *[("weapon", {"item": "new"})] * 3,
        *[("armor", {"item": "new"})] * 2,
        *[("gear", {"item": "new"})] * 2,
        *[("boost", {})] * 2,
        ("earn", {"amount": 900}),
        ("shards", {"by": 12}),
    ],
    "qstar": [
        *[("add-gear", {}), ("add-task", {}), ("add-language", {}), ("add-modifier", {})] * 2,
        *[("perk", {"granted": 1})] * 3,
        ("xp", {"amount": 40}),
        ("session", {"amount": 8}),
    ],
    "skirmish": [("dogs", {"count": 2}), ("condition", {})],
}


def begin(play):
    if play.kind == "character":
        return new_character(play, MAIN)
    play.step("new", seed=play.seed())
    for _ in range(3):
        seat_a_player(play)
    for _ in range(2):
        play.act("stat-block", {"block": "new", "count": play.random.randint(1, 2)}, changes=0.5)
    return play.act("start-fight")


def new_character(play, name):
    play.step("new", name, random=True, seed=play.seed())
    play.act("rename", {"text": play.random.choice(NAMES)}, on=name, changes=0)
    for action, args in OUTFITS[play.game]:
        if name == MAIN or play.chance(0.5):
            play.act(action, args, on=name)


def seat_a_player(play):
    name = f"player-{len(play.steps)}"
    new_character(play, name)
    join(play, name)


def join(play, name):
    play.step("plan", more={"seats": name}, action="join")
    if "objections" in play.step("do", more={"seats": name}, action="join"):
        play.step("do", more={"seats": name}, action="join", allow=True)
    play.done["join", None] += 1
    play.after(MAIN)


def come_back(play):
    """A player takes the character home, plays it there and sends it again."""
    play.step("hand-back", more={"into": "away"}, member=play.random.choice(play.members(foes=False)))
    play.act(play.random.choice(play.sheet_actions), on="away")
    join(play, "away")


def keep_the_table_going(play):
    if play.kind == "table":
        while len(play.members(foes=False)) < 2:
            seat_a_player(play)
        if not play.members(foes=True):
            play.act("stat-block", {"block": "new", "count": 2})
        if not play.peek("show")["values"]["round"] and play.chance(0.5):
            play.act("start-fight")


def all_actions(play):
    """Pairs of an action and, for `as-member`, the sheet's action."""
    if play.kind == "character":
        return [(action, None) for action in play.sheet_actions]
    own = [(action, None) for action in TABLE_ACTIONS[play.game] if action != "as-member"]
    return own + [("as-member", each) for each in play.sheet_actions if each not in TABLES_OWN[play.game]]


def by_name(play, action, do=None):
    keep_the_table_going(play)
    if action == "join":
        return come_back(play)
    args = {"do": do, "member": play.random.choice(play.members())} if do else {}
    # Piles of credits come only from a fall.
    if "collect" in (action, do):
        member = play.random.choice(play.members(foes=False)) if do else None
        for _ in range(2):
            as_sheet(play, member, "earn", amount=play.random.randint(20, 400))
            play.act("respawn", {"member": member} if do else {})
        args |= {"member": member} if do else {}
    return play.act(action, args, insists=play.chance(0.8))


def tap(play):
    screen, tab = ("sheet", None) if play.chance(0.4) else play.random.choice(play.tabs())
    if buttons := play.look(screen, tab):
        action = play.random.choice(sorted({button["action"] for button in buttons}))
        button = play.random.choice([each for each in buttons if each["action"] == action])
        play.act(action, button.get("args"), changes=0.3 if button.get("asks") else 0.1)


def fight(play):
    """An attack and whatever it leads to, which the first tab offers above its rows."""
    play.act("attack", {"target": play.random.choice(play.members())}, changes=0.15)
    for _ in range(2):
        buttons = play.look("sheet", None)
        offers = [each for each in buttons if "skill" in each.get("args", {}) or each["action"] == "decline"]
        if offers and play.chance(0.7):
            button = play.random.choice(offers)
            play.act(button["action"], button["args"], changes=0.1)
    if play.chance(0.7):
        play.act("next-turn")


def anything(play):
    keep_the_table_going(play)
    roll = play.random.random()
    if roll < 0.08:
        steps = play.random.randint(1, 3)
        for way in ["undo"] * steps + ["redo"] * play.random.randint(0, steps + 1):
            play.turn(way)
    elif roll < 0.12:
        play.act("setting")
    elif roll < 0.45:
        by_name(play, *min(all_actions(play), key=lambda each: play.done[each] + play.random.random()))
    elif roll < 0.7 and play.kind == "table":
        fight(play)
    else:
        tap(play)


def as_sheet(play, member, action, **args):
    """A sheet's action, for the character or for a member of the table."""
    if member:
        return play.act("as-member", {"member": member, "do": action, **args}, changes=0)
    return play.act(action, args, changes=0)


def repertoire(play):
    """Every skill and move of the game, and in Q* every perk."""
    play.session.saves["blank"] = play.session.ask({"op": "character.new"})["value"]["save"]
    skills = [("skill", key) for key in play.options("use", "skill", "blank")]
    return skills + [("perk", key) for key in play.options("perk", "perk", "blank")]


def try_out(play, sort, key):
    """Gives someone a skill or a perk, and uses it in each way that it can be used."""
    keep_the_table_going(play)
    member = play.random.choice(play.members(foes=False)) if play.kind == "table" else None
    who = {"member": member} if member else {}
    if sort == "perk":
        return _try_a_perk(play, member, key)
    if play.game == "qstar":
        if member:
            play.act("contest", {**who, "skill": key})
            return play.act("as-member", {**who, "do": "use", "skill": key})
        return play.act("use", {"skill": key})
    if play.game == "death-shatter":
        as_sheet(play, member, "build-shard", pool=key, by=1)
    if play.chance(0.3):
        as_sheet(play, member, "sleep")
    for check in play.options("use", "check", **who, skill=key) or [None]:
        args = {**who, "skill": key, **({"check": check} if check else {})}
        play.act("use", args)
        controls = play.peek("plan", action="use", args=args).get("controls", ())
        if any(control["id"] == "again" for control in controls):
            play.act("use", {**args, "again": 1})
    return None


def _try_a_perk(play, member, key):
    as_sheet(play, member, "perk", perk=key, granted=1)
    as_sheet(play, member, "use-perk", perk=key)
    if member:
        for skill in ("melee", "light-weapons"):
            target = play.random.choice(play.members(foes=True))
            play.act("attack", {"member": member, "target": target, "skill": skill}, changes=0.6)


def until_done(play, action, tries):
    """Some actions work only after others, so other things are done between tries."""
    for _ in range(tries):
        if play.done[action]:
            return
        by_name(play, *action)
        if not play.done[action]:
            _prepare(play)
    raise AssertionError(f"{play.game}: {action} never succeeded")


def _prepare(play):
    if play.kind == "character":
        for action, args in OUTFITS[play.game]:
            play.act(action, args)
    elif play.game == "death-shatter" and not play.peek("plan", action="cairn"):
        play.act("enter-labyrinth")
    else:
        seat_a_player(play)
        fight(play)


def stack_the_deck(play, member):
    """A Gambit taps a die of a roll in a fight."""
    as_sheet(play, member, "profession", profession="gambit")
    roll_and_tap_a_die(play, member, "roll", skill="sharp", dc=12)


def roll_and_tap_a_die(play, member, action, **args):
    args |= {"member": member} if member else {}
    result = play.step("do", action=action, args=args, seed=play.seed(), allow=True)["result"]
    taps = [die["reroll"] for row in result["rows"] for die in row["dice"] if "reroll" in die]
    play.step("do", more={"resumes": True}, rerolls=taps[:1], seed=play.seed())
    play.after(MAIN)
