"""What forms have gained since the recorded release. A program that leaves these out gets their defaults."""

from tests.replay.playing import NEWER_SHEET_ACTIONS

NEW_CONTROLS = {
    "death-shatter": {
        *("boss", "check", "cover", "disposition", "feet", "listed", "reverse", "scales", "update-seated"),
        "check-dc",
        *("target.balance", "target.movement-speed", "target.muscle", "target.resolve-stat"),
    },
    "qstar": {"skill"},
    "skirmish": set(),
}
# By the id of a choice, the options that it has gained.
NEW_OPTIONS = {
    "death-shatter": {
        "skill": {"guarded-mantis"},
        "setting": {"starter-kit"},
        "check": {"against-river-step"},
        "do": NEWER_SHEET_ACTIONS["death-shatter"],
    },
    "qstar": {"do": NEWER_SHEET_ACTIONS["qstar"], "setting": {"starter-kit"}},
    "skirmish": {"do": NEWER_SHEET_ACTIONS["skirmish"], "setting": {"starter-kit"}},
}


def without_additions(game, released, answer):
    """Today's answer without the listed controls and options, wherever the release's answer lacks them."""
    old, value = released.get("value", {}), dict(answer.get("value", {}))
    if "assumed" in old and "assumed" in value:
        added = NEW_CONTROLS[game] - old["assumed"].keys()
        value["assumed"] = {key: each for key, each in value["assumed"].items() if key not in added}
    if "controls" in old and "controls" in value:
        options = {each["id"]: {key for key, _ in each["options"]} for each in old["controls"]}
        value["controls"] = [
            _without_options(each, NEW_OPTIONS[game].get(each["id"], set()) - options.get(each["id"], set()))
            for each in value["controls"]
            if each["id"] in options or each["id"] not in NEW_CONTROLS[game]
        ]
    return {"value": value} if "value" in answer else answer


def _without_options(control, added):
    """The list of foes to add has gained the starter kit's, and a way to type in a new one."""
    if control["id"] == "block" and control.get("search"):
        added = added | {"new", *(key for key, name in control["options"] if name.endswith("(starter kit)"))}
    return {**control, "options": [each for each in control["options"] if each[0] not in added]}
