# yaml-language-server: $schema=../.schemas/labyrinths.json
- id: dead-substation
  name: The Dead Substation
  summary: Two rooms behind a fence that still hums.
  reward: 100                    # Credits for each Dead-Ringer.
  rooms:                         # The first is the entrance.
    - id: yard
      name: Yard
      column: 1
      row: 1
      traps: [{id: live-wire, name: Live wire, dc: 4, damage_dice: 1}]
    - id: switch-room
      name: Switch room
      column: 1
      row: 2
      boss: true
      cairn: last
      foes: [{foe: wire-rat, count: 4}]
      loot: [{id: copper, name: Stripped copper, credits: 60}]
  passages:
    - rooms: [yard, switch-room]
