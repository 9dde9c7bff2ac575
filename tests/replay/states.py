"""Reads what a save holds through requests alone, so that the same reading works in every save format."""


def _value(session, save, op, **request):
    return session.engine.answer(
        {"op": f"{save['rollbook']}.{op}", "game": session.game, "save": save, **request}
    )


def fight_of(session, save):
    """A table's round, its turn order and whose turn it is."""
    view = _value(session, save, "view", tab="fight")
    rows = [item for block in view["blocks"] for item in block.get("items", ())]
    # The release marked the turn in the label.
    marked = [row["tap"]["args"]["tab"] for row in rows if row.get("is_turn") or row["label"].startswith("▶")]
    if not marked:
        return {"round": view["values"]["round"], "order": [], "turn": None}
    who, place = _value(session, save, "plan", action="reorder")["controls"]
    # Latecomers are listed after those who have a place.
    order = [key for key, _ in who["options"][: place["maximum"]]]
    return {"round": view["values"]["round"], "order": order, "turn": marked[0].removeprefix("member-")}


class StateReader:
    def __init__(self, session):
        self.session = session
        self._shown = {}

    def state(self, save):
        """`problems` counts the open ones: the character's, or each member's."""
        if save["rollbook"] == "character":
            return self._character(save)
        members = {
            key: self._character(_value(self.session, save, "hand-back", member=key)["save"])
            for key in sorted(save["character"].get("members", ()))
        }
        return {
            **fight_of(self.session, save),
            "values": {key: each["values"] for key, each in members.items()},
            "problems": {key: each["problems"] for key, each in members.items()},
        }

    def _character(self, save):
        # Most members are the same from one step to the next.
        mark = repr(save["character"])
        if mark not in self._shown:
            shown = _value(self.session, save, "show")
            self._shown[mark] = {"values": shown["values"], "problems": len(shown["problems"])}
        return self._shown[mark]
