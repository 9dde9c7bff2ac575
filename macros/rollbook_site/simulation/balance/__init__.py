"""The report that `rollbook balance` makes: which choices of a build win fights."""
