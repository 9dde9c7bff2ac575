"""Estimates the cost of big-integer work, in steps of about a microsecond, and enforces a limit on it."""

from rollbook.dice.limits import MAX_ODDS_STEPS
from rollbook.errors import RollbookError

_DIGIT_BITS = 30
_KARATSUBA_DIGITS = 70
# Adding or multiplying two small Fractions and hashing the result.
FRACTION_STEPS = 4.0


class TooMuchWork(RollbookError):
    def __init__(self) -> None:
        super().__init__(
            f"These odds are too much work: the limit is {MAX_ODDS_STEPS:,} steps. Use fewer or smaller dice."
        )


class Budget:
    """The steps that a calculation has left. Call `spend` before each piece of work."""

    def __init__(self, steps: float = MAX_ODDS_STEPS) -> None:
        self._left = steps

    def spend(self, steps: float) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooMuchWork

    def require(self, steps: float) -> None:
        """Raises `TooMuchWork` unless this many steps are left, but spends none of them."""
        if steps > self._left:
            raise TooMuchWork


# For work that the estimate has already allowed.
UNLIMITED = Budget(float("inf"))


def product_steps(bits: float, other_bits: float) -> float:
    """The cost of multiplying two integers and adding the product to a third."""
    small, large = min(bits, other_bits) / _DIGIT_BITS + 1, max(bits, other_bits) / _DIGIT_BITS + 1
    if small > _KARATSUBA_DIGITS:
        small = _KARATSUBA_DIGITS * (small / _KARATSUBA_DIGITS) ** 0.6
    return 0.12 + large * (0.003 + 0.0016 * small)


def quotient_steps(bits: float) -> float:
    """The cost of dividing an integer by a small one."""
    return 0.1 + 0.008 * bits / _DIGIT_BITS


def reduction_steps(bits: float) -> float:
    """The cost of reducing a fraction to its lowest terms."""
    digits = bits / _DIGIT_BITS
    return 1.5 + digits * (0.15 + 0.002 * digits)


def pairwise_steps(pairs: float, bits: float, other_bits: float) -> float:
    return pairs * (0.08 + product_steps(bits, other_bits))


def packed_steps(length: float, other_length: float, bits: float) -> float:
    """The cost of convolving two dense lists whose product has weights of `bits` bits."""
    slot = bits + 8
    return (
        8 + (length + other_length) * (0.8 + slot / 250) + product_steps(length * slot, other_length * slot)
    )
