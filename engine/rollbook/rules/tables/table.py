"""`TableRules` is another name for `rollbook.rules.views.kits.TableKit`."""

from rollbook.rules.views.kits import TableKit

TableRules = TableKit
