"""Q*'s rules. They change characters and tables, report events, and hold no sentence."""
