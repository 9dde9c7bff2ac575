"""Typed dice, such as `2d6+1`, that the GM's device rolls for the whole table to see."""

from rollbook.api.dice_requests import OPERATIONS
from rollbook.api.live.recording import RecordingHandler
from rollbook.api.live.waiting import plain_form
from rollbook.errors import RollbookError
from rollbook.rules.live.state import Told
from rollbook.rules.live.telling import SECRET_ROLL
from rollbook.rules.request import Json
from rollbook.rules.views.forms import Form

MOST_DICE = 100


def _ask(args: Json) -> tuple[Form, str]:
    form = Form(args)
    return form, form.text("text", "Dice, such as 2d6+1 or d20", "2d6")


def roll_form(args: Json, *, is_secret: bool = False) -> Json:
    note = "Only you will see this roll." if is_secret else "Everyone at the table sees this roll."
    view = plain_form("Roll dice", "Roll", list(_ask(args)[0].shown.values()))
    return {**view, "notes": [note], "rolls_dice": True}


def roll_dice(handler: RecordingHandler, args: Json, member: str = "", name: str = "The GM") -> Json:
    result = OPERATIONS["roll"]({"text": _ask(args)[1], "seed": handler.request.get("seed")})
    if "results" in result or sum(len(row["dice"]) for row in result["rows"]) > MOST_DICE:
        raise RollbookError(f"A roll for the table is one total, of at most {MOST_DICE} dice.")
    title, line = f"{name}: {result['title']}", f"{name} rolls {result['text']}."
    result = {**result, "title": title, "text": line, "warnings": []}
    told = Told(step="", label=title, text=line, actor=member, has_dice=True, result=result)
    if handler.live.is_secret and not member:
        told = Told(step="", label=SECRET_ROLL, text=f"{SECRET_ROLL}.", has_dice=True, is_secret=True)
    return {**handler.noted(handler.live, title, line=line, told=told), "result": result}
