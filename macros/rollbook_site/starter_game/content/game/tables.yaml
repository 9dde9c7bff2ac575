# yaml-language-server: $schema=../../.schemas/tables.json
- name: On the road
  summary: What the party meets on a journey.
  table:
    dice: d6
    rows:
      - {roll: 1-2, text: "A [[bandit]] steps out from the trees."}
      - {roll: 3-5, text: The road is quiet.}
      - {roll: 6, text: You find a purse with 2d6 coins.}
