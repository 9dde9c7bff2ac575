"""Commands go in and events come out. Rules change characters and tables here, and write no sentence."""

from rollbook.rules.play.commands import CommandContext, RuleCall, call
from rollbook.rules.play.consequences import ConsequenceApplier
from rollbook.rules.play.events import CheckJudged, DiceRolled, Event
from rollbook.rules.play.table import Table
from rollbook.rules.play.table_session import InitiativeRoll, TableSession
from rollbook.rules.play.update import CharacterUpdate
