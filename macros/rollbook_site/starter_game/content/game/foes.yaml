# yaml-language-server: $schema=../../.schemas/foes.json
# The GM screen can seat these.
- name: Bandit
  summary: A robber who flees when a fight turns.
  values: {health: 6, defense: 8, might: 1, agility: 1}
  grants: [sword]
