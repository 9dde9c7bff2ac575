- id: ties
  name: Tied contests
  options:
    active: The active side wins a tie.
    re-roll: Both sides roll again until one is ahead.
  default: active
  see: contests
  ruling: tied-contests

- id: parry
  name: Parry
  options:
    sides: Parry starts from the sides of your Melee die.
    half: Parry starts from half the sides of your Melee die.
  default: sides
  see: rules/parry
  ruling: parry-uses-sides

- id: living-standard
  name: Living standard
  options:
    normal: Ordinary lodging, meals and local travel cost you nothing.
    survival: You keep track of food, drink and whatever else keeps you alive.
  default: normal
  see: rules/living-standard

- id: starter-kit
  name: Starter kit
  options:
    shown: Sheets and the GM screen offer the starter kit, which is ours and not the book's.
    hidden: They leave the starter kit out. Whatever is already carried or seated stays.
  default: shown
  see: rules/starter-kit
