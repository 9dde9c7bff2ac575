"""The mechanics that every game runs on. They only read a character; `play` is what changes one."""

from rollbook.rules.mechanics.checks import RolledDie, judge, outcome_chances
from rollbook.rules.mechanics.modifiers import Modifier, Value, total_of
from rollbook.rules.mechanics.problems import Problem, problem_unless
from rollbook.rules.mechanics.state import Change, Character, Count, Effect, Line, ListItem, added, put
from rollbook.rules.mechanics.stats import Feature, Stats
