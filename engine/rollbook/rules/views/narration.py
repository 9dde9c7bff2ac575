"""Puts events and problems into words. Each game extends `Narrator` for the events and codes of its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from string import Formatter
from typing import ClassVar

from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics import Problem, RolledDie
from rollbook.rules.play import CheckJudged, DiceRolled, Event, events
from rollbook.rules.play.dice import FATE, Throw
from rollbook.rules.views.results import DiceRow, Result, ShownDie, Verdict, against_dc, against_opponent
from rollbook.rules.views.screens import ShownProblem
from rollbook.rules.words import capital, counted, joined, listing, number_text, plural_of, signed

# A problem's sentence, and the address of its rule. With no address, it links to the problem's subject.
Wording = tuple[str, str]

_PROBLEMS: Mapping[str, Wording] = {
    "pick-missing": ("Choose a {pick}.", ""),
    "too-many-picks": ("You have {amount} {pick}s, and may have {most}.", ""),
    "over-budget": ("You have spent {used} of {total}. Take back {amount}.", ""),
    "under-budget": ("Spend {points} more.", ""),
    "over-cap": ("{subject} has {amount:point}, and the cap is {cap}.", ""),
    "no-longer-in-rules": ("'{subject}' is no longer in the rules. It is kept.", ""),
    "too-little": ("This costs {price}, and you have {held:,}.", ""),
    "limit-per-turn": ("{subject} has no uses left this turn.", ""),
    "limit-per-fight": ("{subject} has no uses left in this fight.", ""),
    "limit-per-day": ("{subject} has no uses left today.", ""),
    "limit-per-cooldown": ("{subject} is ready again in {turns:turn}.", ""),
    "used-on-target": ("You have already used {subject} on {target}.", ""),
    "older-copy": ("This is older than the one at the table.", ""),
    "merge-conflict": ("The two copies disagree. Choose which to keep.", ""),
    "fight-is-on": ("A fight is already on.", ""),
    "ends-another-turn": ("This ends {turn:member}'s turn.", ""),
    "out-of-range": ("{target:member} is {distance:distance} away, and this reaches {range:distance}.", ""),
    "no-line-of-sight": ("A wall blocks the line of sight to {target:member}.", ""),
    "no-route": ("Walls or enemies block every way to {square}.", ""),
    "too-far-to-move": ("The way there is {distance:distance}, and {member} can move {left:distance}.", ""),
}
# The purposes of dice that may be rolled against each other, and what some purposes are called.
_SIDES = ("check", "attack", "defence")
_THROWS = {
    "check": "roll",
    "defence": "defense",
    "help": "helpers",
    "mishap": "jam or rupture check",
    "karma": "Karma dice",
}


class Narrator(Formatter):
    """`name_of` gives a member's name at a table. What happens to the `actor` is told without their name.

    In a template, `{n:die|dice}` counts, `{n:+}` adds a sign, `{x:name}` names the entry at an address, and
    `{x:member}` names a member. `{n:distance}` adds the unit of the game's map.
    A problem's `{subject}` and `{member}` are named already.
    """

    PROBLEMS: ClassVar[Mapping[str, Wording]] = {}
    # What each purpose's row of dice is called, where that is not just the purpose.
    ROW_LABELS: ClassVar[Mapping[str, str]] = {}

    def __init__(self, book: Rulebook, name_of: Callable[[str], str] = str, actor: str = "") -> None:
        self.book, self.name_of, self.actor = book, name_of, actor
        # A table puts "they" in place of "you" with this, since the GM is reading.
        self.reword: Callable[[str], str] = str

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec in ("name", "member"):
            return (self.book.name_at if format_spec == "name" else self.name_of)(str(value))
        if not isinstance(value, int):
            return str(value)
        if format_spec == "distance":
            format_spec = self.book.game.grid.unit
        if format_spec in ("", ",", "+"):
            return signed(value) if format_spec == "+" else number_text(value)
        return counted(value, *format_spec.split("|"))

    # Problems.

    def problem(self, problem: Problem) -> ShownProblem:
        book, details, subject = self.book, dict(problem.details), problem.subject
        template, link = self.PROBLEMS.get(problem.code) or _PROBLEMS[problem.code]
        see = str(details.get("see") or "") or (subject if book.record(subject) else None)
        if problem.code in ("pick-missing", "too-many-picks"):
            details["pick"], see = book.game.picks[subject].name, book.game.picks[subject].see
        elif problem.code in ("over-budget", "under-budget"):
            noun, see = book.game.budgets[subject].name, book.game.budgets[subject].see
            used, points = (self.format_field(details.get(key, 0), noun) for key in ("spent", "amount"))
            details |= {"budget": noun, "used": used, "points": points}
        elif problem.code == "too-little":
            details["price"], see = self.amount(subject, details["cost"]), book.resources[subject].see
        member = self.name_of(problem.member) if problem.member else ""
        text = self.vformat(
            template,
            (),
            {"subject": book.name_at(subject), "member": member, **details, **self.problem_words(problem)},
        )
        if problem.member not in ("", self.actor) and "{member}" not in template:
            text = f"{member}: {text}"
        return ShownProblem(self.reword(text), link or see or "", problem.code)

    def problem_words(self, problem: Problem) -> Mapping[str, str]:
        """Further fields for a problem's template, where a detail is more than a name or a number."""
        return {}

    def texts(self, problems: Iterable[Problem]) -> list[str]:
        return [self.problem(each).text for each in problems]

    def amount(self, resource_id: str, amount: object) -> str:
        """For example "3 credits" or "2 Influence"."""
        resource = self.book.resources[resource_id]
        return self.format_field(amount, resource.noun or f"{resource.name}|{resource.name}")

    # Events.

    def names(self, members: Iterable[str]) -> str:
        return listing(map(self.name_of, members))

    def sentence(self, event: Event) -> str:
        """What the player is told of an event, with a line for each note, or "" if it goes without saying."""
        ours = "" if self.book.game.by_author else ", by our default"
        match event:
            case events.ResourceChanged(resource, before, after):
                return f"{self.book.resources[resource].name} {number_text(before)} → {number_text(after)}."
            case events.DamageTaken(amount, source, is_over_time=True):
                return f"{source} deals {amount} damage."
            case events.EffectStarted(effect) if effect.turns is not None:
                start = ", starting with the next" if effect.is_pending else ""
                return f"{effect.name} for {counted(effect.turns, 'turn')}{start}."
            case events.EffectEnded(effect, is_expected=False):
                return f"{effect.name} ends."
            case events.AmountFound(name, amount):
                return f"{name}: {amount}."
            case events.StatFound(stat, amount):
                return f"{self.book.stats[stat].name}: {amount}."
            case events.EntriesPicked(key, entries):
                pick = self.book.game.picks[key]
                names = (self.book.name_at(f"{pick.collection}/{each}") for each in entries)
                return f"{capital(pick.name)}: {listing(names)}."
            case events.PointsPlaced(key, points):
                budget = self.book.game.budgets[key]
                known = {k: v for home in budget.collections for k, v in self.book.collection(home).items()}
                placed = (f"{known[k].name if k in known else k} {signed(v)}" for k, v in points.items())
                return f"{capital(plural_of(budget.name))}: {listing(placed)}."
            case events.ProblemAllowed(problem):
                return self.problem(problem).text
            case events.MembersSeated(seated, left_out=left_out) if left_out:
                return f"There is room for only {len(seated)} more."
            case events.MembersSeated(seated, act_last, are_foes=True) if seated:
                verb = "joins" if len(seated) == 1 else "join"
                joins = f"{self.names(seated)} {verb} the table."
                return joined(joins, f"They act last{ours}." if act_last else "", by="\n")
            case events.MembersSeated(seated, act_last=True):
                return f"{self.names(seated)} acts last in this fight{ours}."
            case events.MembersAway(away):
                return f"{self.names(away)} {'is' if len(away) == 1 else 'are'} away, and out of any fight."
            case events.MembersReturned(back):
                return f"{self.names(back)} {'is' if len(back) == 1 else 'are'} back."
            case events.StatBlockEdited(seated, are_updated=True):
                return f"The change reaches {self.names(seated)} at the table. Damage and effects stay."
            case events.StatBlockEdited(seated):
                return f"The change does not reach {self.names(seated)} at the table."
            case events.InitiativeRolled(totals, faces, breaks_a_tie=True):
                tied = (f"{self.name_of(key)} {list(faces[key])} = {total}" for key, total in totals.items())
                return f"Rolled to break a tie: {', '.join(tied)}."
            case events.InitiativeRolled(totals, faces):
                bonuses = {key: total - sum(faces[key]) for key, total in totals.items()}
                rolls = (
                    f"{self.name_of(key)} {list(faces[key])}{signed(bonuses[key]) if bonuses[key] else ''} "
                    f"= {number_text(total)}"
                    for key, total in totals.items()
                )
                return f"Initiative: {'; '.join(rolls)}."
            case events.TokenMoved(_, distance, left):
                rest = "" if left is None else self.format(", with {0:distance} left", left)
                return self.format("That is {0:distance}{1}.", distance, rest)
            case events.FightStarted(order):
                return f"Order: {', '.join(map(self.name_of, order))}."
        return ""

    def notes(self, happened: Sequence[Event]) -> list[str]:
        """The actor's sentences first. Each other member's are then gathered under their name.

        A change to the actor's own health could be taken for another member's. So if the notes speak of
        others too, they follow the order of events, and name the actor like anyone else. They also name
        the actor under a label that says whose turn has now begun.
        """
        told = [
            (event, text)
            for event in happened
            for text in self.reword(self.sentence(event)).split("\n")
            if text
        ]
        # There may be many of these, and the order that they led to matters more.
        told.sort(key=lambda each: isinstance(each[0], events.InitiativeRolled) and each[0].breaks_a_tie)
        own = [at for at, (event, _) in enumerate(told) if event.member == self.actor != ""]
        others = [at for at, (event, _) in enumerate(told) if event.member not in ("", self.actor)]
        hurt = [at for at in own if self._changes_health(told[at][0])]
        if any(isinstance(each, events.TurnStarted) and each.turn != self.actor for each in happened):
            own = []
        elif hurt and others:
            own = [at for at in own if at < min(hurt[0], others[0])]
        notes = [told[at][1] for at in own]
        rest = (each for at, each in enumerate(told) if at not in own)
        for member, group in groupby(rest, lambda each: each[0].member):
            texts = [text for _, text in group]
            notes += [f"{self.name_of(member)}: {' '.join(texts)}"] if member else texts
        return notes

    def _changes_health(self, event: Event) -> bool:
        return isinstance(event, events.ResourceChanged) and event.resource == self.book.game.health

    def label(self, title: str, happened: Sequence[Event]) -> str:
        """What undo and the journal call a step. Moving on a turn is named for whose turn it now is."""
        for each in happened:
            if isinstance(each, events.FightStarted):
                break
            if isinstance(each, events.TurnStarted):
                turn = f"Round {each.round}: {self.name_of(each.turn)}"
                has_left = any(
                    isinstance(one, events.MembersRemoved | events.MembersAway) for one in happened
                )
                return f"{title}. {turn}" if has_left else turn
        return title

    # Rolls.

    def result(self, title: str, happened: Sequence[Event]) -> Result | None:
        """The roll as the tray shows it. Its one-line text quotes the first dice that were reported."""
        check = next((each for each in happened if isinstance(each, CheckJudged)), None)
        if check is None:
            return None
        rolled = [each for each in happened if isinstance(each, DiceRolled)]
        detail, verdict = self.detail(check), self.verdict(check)
        faces = ", ".join(map(self.die_words, rolled[0].dice if rolled else ()))
        line = f"{joined(title, detail and f'({detail})', by=' ')}: [{faces}] = {number_text(check.total)}."
        return Result(
            title=title,
            detail=detail,
            rows=tuple(self.row(each, check) for each in rolled),
            total=check.total,
            verdict=verdict,
            text=joined(line, f"{verdict.text}." if verdict else "", by=" "),
            outcome=self.outcome(check, happened),
            hint=self.hint(check, happened),
        )

    def roll_result(self, title: str, happened: Sequence[Event]) -> Result:
        """For a roller, whose events always hold a check."""
        result = self.result(title, happened)
        assert result is not None
        return result

    def verdict(self, check: CheckJudged) -> Verdict | None:
        outcome, margin = check.outcome, check.total - (check.against or 0)
        if outcome is None:
            return None
        if outcome.name:
            return Verdict("tie" if outcome.kind == "partial" else outcome.kind, outcome.name)
        return against_opponent(margin) if check.is_contest else against_dc(outcome.kind == "success", margin)

    def throw_names(self, throws: Sequence[tuple[str, str, str]]) -> list[str]:
        """Says whose each throw is and what for, such as "Slag's attack", from its purpose, member and name.

        Of two sides that roll against each other, the first is the roller. The other may not be a member.
        """
        sides = [(purpose, member) for purpose, member, _ in throws if purpose in _SIDES]
        names = []
        for purpose, member, name in throws:
            is_other_side = purpose in _SIDES and (purpose, member) != sides[0]
            whose = f"{self.name_of(member)}'s" if member else "Your"
            if is_other_side and member in ("", sides[0][1]):
                whose = "Their"
            what = _THROWS.get(purpose) or self.ROW_LABELS.get(purpose, "").lower() or purpose
            if purpose == "defence" and is_other_side and sides[0][0] != "attack":
                what = "roll"
            names.append(f"{whose} roll for {name}" if name else f"{whose} {what}")
        return names

    def dice_line(self, throws: Sequence[Throw], happened: Sequence[Event], *, has_result: bool) -> str:
        """The journal's list of the dice that neither the result's line nor a note has quoted."""
        named = {(each.purpose, each.member): each.name for each in happened if isinstance(each, DiceRolled)}
        faces: dict[tuple[str, str], list[int]] = {}
        for throw in throws:
            shown = (face - 2 * throw.purpose.endswith(FATE) for face in throw.faces)
            faces.setdefault((throw.purpose.removesuffix(FATE), throw.member), []).extend(shown)
        names = self.throw_names([(*key, named.get(key, "")) for key in faces])
        quoted = next(iter(named), None) if has_result else None
        told = [
            f"{name} {faces[key]}"
            for key, name in zip(faces, names, strict=True)
            if key != quoted and key[0] != "initiative"
        ]
        return f"Dice: {'; '.join(told)}." if told else ""

    def row(self, rolled: DiceRolled, check: CheckJudged) -> DiceRow:
        """The dice for the `check` or `attack` itself are yours, and those for `defence` are theirs."""
        label = rolled.name or self.ROW_LABELS.get(rolled.purpose, capital(rolled.purpose))
        if rolled.purpose in ("check", "attack", "defence"):
            own = "Them" if rolled.purpose == "defence" else "You"
            label = "" if not check.is_contest else self.name_of(rolled.member) if rolled.member else own
        return DiceRow(label=label, dice=tuple(ShownDie(**vars(die)) for die in rolled.dice))

    def changes_to_roll(self, happened: Sequence[Event]) -> list[str]:
        """What someone did to a roll after its dice fell, where only `detail` would say so."""
        return []

    def reroll_payers(self, happened: Sequence[Event]) -> dict[int, str]:
        """By the `reroll` number of each die that can be tapped, the member whose choice that is."""
        rolled = (each for each in happened if isinstance(each, DiceRolled))
        return {die.reroll: each.member for each in rolled for die in each.dice if die.reroll is not None}

    def die_words(self, die: RolledDie) -> str:
        return (
            f"{die.face} re-rolled from {die.was}"
            if die.was is not None
            else " ".join([str(die.face), *die.marks])
        )

    def detail(self, check: CheckJudged) -> str:
        """What was rolled and against what, such as "3d6, DC 12"."""
        return ""

    def outcome(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        """What the verdict means, such as "You hit."."""
        return ""

    def hint(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        """What tapping a die would do."""
        return ""
