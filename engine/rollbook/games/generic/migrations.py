"""YAML games came with save format 2, so they have no older saves to bring up to date."""

from collections.abc import Mapping

from rollbook.rules.play.migrations import Migration

MIGRATIONS: Mapping[int, Migration] = {}
