"""Reads the rules written after dice: re-roll, explode, clamp, keep or drop, and count."""

from dataclasses import replace

from rollbook.dice.syntax import Comparison, Condition, Dice, Selection
from rollbook.dice.tokens import Token, Tokens
from rollbook.errors import RollbookError

COMPARISONS = frozenset({"=", ">=", "<=", ">", "<"})
# Each spelling's (keep, highest).
_SELECTIONS = {
    **dict.fromkeys(("k", "kh"), (True, True)),
    "kl": (True, False),
    **dict.fromkeys(("dh", "ph"), (False, True)),
    **dict.fromkeys(("d", "dl", "pl"), (False, False)),
}
_REROLLS = ("r", "ro", "rr")
_EXPLOSIONS = ("!", "e", "x", "xo")
_CLAMPS = ("min", "mi", "max", "ma")
MODIFIERS = frozenset({*_SELECTIONS, *_REROLLS, *_EXPLOSIONS, *_CLAMPS, "cs", "f"})
SELECTIONS = frozenset(_SELECTIONS)


def read_condition(tokens: Tokens, *, bare: Comparison = "=") -> Condition:
    sign = tokens.take() if tokens.next.kind in COMPARISONS else None
    if sign and sign.kind == "=" and tokens.next.kind in ("<", ">", "="):
        meant = (tokens.next.kind + "=").replace("==", "=")
        raise tokens.error(
            sign, f'Write this as "{meant}".', tokens.rewrite(sign.start, tokens.next.stop, meant)
        )
    number = tokens.take_signed_number()
    if sign is None:
        return Condition(bare, number)
    if sign.kind in ("<", ">"):
        beyond = number + (1 if sign.kind == ">" else -1)
        raise tokens.error(
            sign,
            f'"{sign.kind}{number}" includes {number} in Roll20 but not elsewhere. Use "{sign.kind}=".',
            *(
                tokens.rewrite(sign.start, tokens.last.stop, f"{sign.kind}={each}")
                for each in (number, beyond)
            ),
        )
    return Condition(">=" if sign.kind == ">=" else "<=" if sign.kind == "<=" else "=", number)


def read_selection(tokens: Tokens) -> Selection:
    """The keep or drop whose keyword was just taken."""
    keep, highest = _SELECTIONS[tokens.last.kind]
    return Selection(keep, highest, tokens.take_number() if tokens.next.kind == "number" else 1)


class ModifierReader:
    """Collects the modifiers of one group of dice, which begins at the token `first`."""

    def __init__(self, tokens: Tokens, first: Token, dice: Dice) -> None:
        self.tokens = tokens
        self.first = first
        self.dice = dice
        self.first_selection: Token | None = None
        self.first_clamp: Token | None = None

    def read(self) -> Dice:
        tokens = self.tokens
        while tokens.next.kind in MODIFIERS:
            before = tokens.last
            token = tokens.take()
            if token.kind in _SELECTIONS:
                self._selection(token, spaced=before.stop < token.start)
            elif token.kind in _CLAMPS:
                self._clamp(token)
            elif token.kind == "cs":
                self._only_one(token, self.dice.success, "count of successes")
                self.dice = replace(self.dice, success=read_condition(tokens))
            elif token.kind == "f":
                self._failure(token)
            else:
                condition = self._reroll(token) if token.kind in _REROLLS else self._explosion(token)
                self._check_order(token, condition)
                self._check_stops(token)
        return self.dice

    def _selection(self, token: Token, *, spaced: bool) -> None:
        tokens, dice = self.tokens, self.dice
        if dice.selects_first:
            raise tokens.error(token, "Keep or drop inside the parentheses, or use none.")
        selection = read_selection(tokens)
        if token.kind == "d" and spaced and selection.amount >= dice.count:
            raise tokens.error(
                token,
                "This could be another die, or could drop every die before it.",
                tokens.rewrite(token.start, token.start, "+ "),
                tokens.rewrite(token.start, token.stop, "dl"),
            )
        self.first_selection = self.first_selection or token
        self.dice = replace(dice, selections=(*dice.selections, selection))

    def _failure(self, token: Token) -> None:
        tokens, success = self.tokens, self.dice.success
        if success is None:
            raise tokens.error(token, 'Failures take successes away, so "f" follows "cs", as in 7d10cs>=7f1.')
        self._only_one(token, self.dice.failure, "count of failures")
        failure = read_condition(tokens)
        if success.holds(failure.number) or failure.holds(success.number):
            raise tokens.error(token, "A die cannot be both a success and a failure.")
        self.dice = replace(self.dice, failure=failure)

    def _clamp(self, token: Token) -> None:
        dice = self.dice
        if token.kind in ("min", "mi"):
            self._only_one(token, dice.at_least, "min")
            dice = replace(dice, at_least=self.tokens.take_signed_number())
        else:
            self._only_one(token, dice.at_most, "max")
            dice = replace(dice, at_most=self.tokens.take_signed_number())
        if dice.at_least is not None and dice.at_most is not None and dice.at_least > dice.at_most:
            raise self.tokens.error(token, f"No die is at least {dice.at_least} and at most {dice.at_most}.")
        self.first_clamp = self.first_clamp or token
        self.dice = dice

    def _reroll(self, token: Token) -> Condition:
        tokens = self.tokens
        if token.kind == "r":
            spellings = ["ro", "rr"]
            # Dice Maiden writes it after a space, and re-rolls everything up to the number.
            if tokens.all[tokens.position - 2].stop < token.start and tokens.next.text != "1":
                spellings.append("ro<=")
            raise tokens.error(
                token,
                "Rollers disagree on whether this re-rolls once or repeats. "
                'Use "ro" for once or "rr" to repeat.',
                *(tokens.rewrite(token.start, token.stop, spelling) for spelling in spellings),
            )
        self._only_one(token, self.dice.reroll, 're-roll; "<=" or ">=" covers several faces')
        condition = read_condition(tokens)
        self.dice = replace(self.dice, reroll=condition, reroll_repeats=token.kind == "rr")
        return condition

    def _explosion(self, token: Token) -> Condition:
        tokens = self.tokens
        compounds = token.kind == "!" and tokens.skip("!")
        following = tokens.next
        if self.dice.selects_first and (compounds or token.kind == "xo"):
            raise tokens.error(token, 'Dice that are already kept can only explode with a single "!".')
        if token.kind == "x" and following.kind in ("number", "(", "floor", "ceil"):
            spellings = "*" if tokens.after_next.kind in ("d", "df") else "*e"
            raise tokens.error(
                token,
                '"x" before a number could multiply or explode. Use "*" to multiply or "e" to explode.',
                *(tokens.rewrite(token.start, token.stop, spelling) for spelling in spellings),
            )
        if token.kind == "!" and following.text == "p":
            raise tokens.error(token, "Penetrating dice are not supported.")
        if token.kind == "!" and following.kind == "number" and following.start > tokens.last.stop:
            raise tokens.error(
                following,
                "This number could be added, or could be the face that explodes.",
                tokens.rewrite(tokens.last.stop, following.start, "+"),
                tokens.rewrite(token.start, following.start, "!!" if compounds else "e"),
            )
        self._only_one(token, self.dice.explode, 'explosion; ">=" or "<=" covers several faces')
        condition = Condition("=", self.dice.faces[-1])
        if token.kind == "e" or following.kind == "number" or following.kind in COMPARISONS:
            condition = read_condition(tokens)
        self.dice = replace(
            self.dice, explode=condition, compounds=compounds, explodes_once=token.kind == "xo"
        )
        return condition

    def _only_one(self, token: Token, earlier: object, rule: str) -> None:
        if earlier is not None:
            raise self.tokens.error(token, f"A group of dice takes only one {rule}.")

    def _check_order(self, token: Token, condition: Condition) -> None:
        tokens, dice = self.tokens, self.dice
        action = "re-roll" if token.kind in _REROLLS else "explosion"
        if dice.selects_first and dice.reroll and dice.explode:
            raise tokens.error(token, "Dice that are already kept may re-roll or explode, but not both.")
        if self.first_selection:
            kept = tokens.typed[self.first.start : token.start].rstrip()
            raise tokens.error(
                token,
                f"Rollers disagree on whether the keep or drop comes before this {action}. "
                f"Write the {action} first, or put what comes first in parentheses.",
                self._moved_before(self.first_selection, token),
                tokens.rewrite(self.first.start, token.start, f"({kept})"),
            )
        if self.first_clamp and (dice.compounds or self._clamp_changes(condition)):
            raise tokens.error(
                token,
                f"Rollers disagree on whether min and max come first. Write the {action} before them.",
                self._moved_before(self.first_clamp, token),
            )

    def _clamp_changes(self, condition: Condition) -> bool:
        faces = self.dice.faces
        # A condition only changes its answer next to its number.
        probes = {faces[0], faces[-1], condition.number - 1, condition.number, condition.number + 1}
        return any(
            condition.holds(face) != condition.holds(self.dice.clamp(face))
            for face in probes
            if face in faces
        )

    def _moved_before(self, earlier: Token, token: Token) -> str:
        typed, stop = self.tokens.typed, self.tokens.last.stop
        swapped = typed[token.start : stop] + typed[earlier.start : token.start].rstrip()
        return self.tokens.rewrite(earlier.start, stop, swapped)

    def _check_stops(self, token: Token) -> None:
        dice = self.dice
        if dice.weight_of(dice.faces) == 0:
            raise self._endless(token, "is re-rolled")
        if not dice.explodes_once and dice.weight_of(dice.exploding_faces) == dice.weight_of(dice.faces):
            raise self._endless(token, "is re-rolled or explodes" if dice.reroll else "explodes")

    def _endless(self, token: Token, fate: str) -> RollbookError:
        once = [self.tokens.rewrite(token.start, token.stop, "ro")] if token.kind == "rr" else []
        return self.tokens.error(token, f"Every face {fate}, so this roll would never stop.", *once)
