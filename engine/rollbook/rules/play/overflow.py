"""Remembers what a merge cut off a total at its limit, so that an undo does not give that part back.

Of 100 credits, one copy spends 80 and the other 70. The merge leaves 0, with an overflow of 50. If the 70 are
then undone, 50 of them cancel the overflow, and 20 are left.
"""

from collections.abc import Mapping

from rollbook.rules.play.patches import Path

# For each side, the fields and resources in which it has undone or redone a step that the other side holds.
Undone = tuple[set[str], set[str]]
EVERYTHING = "*"


class Overflow:
    """One merge of three characters' `overflow`. The merged one is `amounts`."""

    def __init__(
        self, base: Mapping[str, int], mine: Mapping[str, int], incoming: Mapping[str, int], undone: Undone
    ) -> None:
        self._undone = undone
        held = {
            key: [each.get(key, 0) for each in (base, mine, incoming)] for key in {**base, **mine, **incoming}
        }
        self._changed = {key: each for key, each in held.items() if len(set(each)) > 1}
        self.amounts = {key: own + theirs - old for key, (old, own, theirs) in held.items()}
        # By a total's path, what each side's part in it comes to beyond the number that it shows.
        self.cancelled: dict[Path, list[int]] = {}

    def has_changed_in(self, path: Path) -> bool:
        return any(key.startswith(_key(path, "")) for key in self._changed)

    def cancel(self, path: Path, base: int, mine: int, incoming: int) -> int:
        """Sets each side's new overflow against the other's undo, and gives what that adds to the total."""
        total = 0
        for end, sign in (("low", 1), ("high", -1)):
            if (key := _key(path, end)) not in self._changed:
                continue
            old, *sides = self._changed[key]
            # Each side's new overflow, where the other side has undone something in this total.
            exposed = [
                held - old if undone & {EVERYTHING, *path[:2]} else 0
                for held, undone in zip(sides, self._undone[::-1], strict=True)
            ]
            changes = (sign * (other - base) for other in (incoming, mine))
            parts = [max(0, min(pair)) for pair in zip(exposed, changes, strict=True)]
            # Both sides may have cancelled the same overflow already, and then one of them gets it back.
            amount = min(sum(parts), self.amounts[key])
            self.amounts[key] -= amount
            total -= sign * amount
            # Undos that pull both ways hide each other, so the total is in doubt even if nothing cancels.
            if amount or max(exposed) > 0 or max(sides) < old:
                self.cancelled[path] = [-sign * part for part in parts]
        return total

    def add(self, path: Path, wanted: int, kept: int) -> None:
        key = _key(path, "low" if wanted < kept else "high")
        self.amounts[key] = self.amounts.get(key, 0) + abs(wanted - kept)


def _key(path: Path, end: str) -> str:
    return "/".join((*path, end))
