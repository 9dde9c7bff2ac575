"""Death:Shatter's screens, forms and narration."""
