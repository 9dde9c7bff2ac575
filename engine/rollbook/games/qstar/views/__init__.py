"""What people see and fill in for Q*: forms, screens and narration."""
