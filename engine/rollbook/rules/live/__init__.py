"""The live table: what each player may do, and what each may see.

The page downloads this package only when a table is live.
"""
