# yaml-language-server: $schema=../.schemas/foes.json
- id: wire-rat
  name: Wire Rat
  summary: It chews through live cable and seems to enjoy it.
  resolve: 1d4+2                 # Or a plain number.
  armor: 3
  dice: {intuition: 2, dodge: 2} # Any pool left out is the same as a new character's.
  attacks:                       # Or `weapons: [cable-whip]`.
    - {name: Bite, complexity: conventional, damage_type: piercing}
  vulnerable_to: [cryo]
  credits: 5                     # What it drops.
  tactics: {targets: weakest, stance: reckless}
