"""Checks of a whole rulebook: what would fail in play, and what a designer would want to know."""

from rollbook.games.death_shatter.validation.design_review import findings
from rollbook.games.death_shatter.validation.smoke_checks import smoke_check
from rollbook.games.death_shatter.validation.whole_book import NEEDED_IDS, faults
