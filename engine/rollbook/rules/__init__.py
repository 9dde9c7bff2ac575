"""What every game shares. Imports run one way: `content`, then `mechanics`, then `play`, then `views`."""
