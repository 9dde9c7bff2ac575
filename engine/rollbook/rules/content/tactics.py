"""How a foe fights. The simulator follows this, and the foe's page says it in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rollbook.rules.content.fields import Model

Targets = Literal["anyone", "weakest", "toughest"]
Stance = Literal["balanced", "reckless", "guarded"]


@dataclass(frozen=True, kw_only=True)
class Tactics(Model):
    """`targets` says whom it attacks, and `stance` how much it holds back to defend itself."""

    targets: Targets = "anyone"
    stance: Stance = "balanced"


TARGETS_IN_WORDS: Mapping[Targets, str] = {
    "anyone": "It attacks any enemy who is standing, chosen at random each turn.",
    "weakest": "It attacks the enemy who has the least health left.",
    "toughest": "It attacks the enemy who has the most health left.",
}
STANCES_IN_WORDS: Mapping[Stance, str] = {
    "balanced": "It attacks first, and defends itself with whatever it has left.",
    "reckless": "It puts everything into attacking, and never spends anything on defence.",
    "guarded": "It attacks once a turn, and keeps the rest for defence.",
}
