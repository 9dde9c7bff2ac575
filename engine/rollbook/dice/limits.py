"""How large a roll may be. The manual's dice page lists the same figures."""

MAX_LENGTH = 1_000
# Plain English and other rollers' spellings are read by many patterns in turn.
MAX_TRANSLATED_LENGTH = 200
MAX_NESTING = 32
MAX_SUB_ROLLS = 100
MAX_DICE = 10_000
MAX_PARTS = 10
MAX_ROLLS = 100
MAX_TARGETS = 10
MAX_SIDES = 1_000_000
MAX_NUMBER = 1_000_000_000
# Below 2**53, so that JavaScript reads every total exactly.
MAX_TOTAL = 10**15

# Throws include re-rolls and explosions. The average is checked first; the hard stop guarantees an end.
MAX_AVERAGE_THROWS = 20_000
MAX_THROWS = 200_000

MAX_OUTCOMES = 100_000
# A step is about a microsecond of CPython.
MAX_ODDS_STEPS = 3_000_000
