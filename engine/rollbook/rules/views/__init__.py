"""What people see and fill in: screens, forms and narration. Views read the rules; no rule reads a view."""
