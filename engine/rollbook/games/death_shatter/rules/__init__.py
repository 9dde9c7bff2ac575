"""What happens to a Dead-Ringer and at a table. These rules report events, and write no sentences."""
