"""What makes a project's site its own: its name, colours, logo, help pages and publishing workflow."""
