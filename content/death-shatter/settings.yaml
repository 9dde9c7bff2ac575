- id: attribute-dice
  name: Attribute dice
  options:
    fixed: Everyone starts with {attribute-dice} attribute dice.
    rolled: Roll {rolled-attribute-dice}d6 for your attribute dice, and take at least {fewest-attribute-dice}.
  default: fixed
  see: making-a-dead-ringer#attribute-dice
  ruling: fixed-attribute-dice

- id: mastery-at-creation
  name: Mastery at creation
  options:
    "off": A new character cannot buy Mastery.
    "on": A new character may spend starting Shards on Mastery.
  default: "off"
  see: making-a-dead-ringer#starting-shards
  ruling: no-starting-mastery

- id: karma-use
  name: What Karma does
  options:
    re-roll: Each Karma die that you spend re-rolls one die.
    add-a-die: After a roll, you may spend {added-karma-dice} Karma die, roll it and add it to your total.
  default: re-roll
  see: karma-dice#re-rolling
  ruling: karma-re-rolls

- id: karma-returns
  name: When Karma returns
  options:
    sleep: Karma refills after a good night's sleep in a safe place.
    session: Karma refills between sessions.
  default: sleep
  see: karma-dice#getting-it-back
  ruling: karma-returns-with-sleep

- id: flash-move
  name: Flash move
  options:
    ten-feet: A flash action moves you up to {flash-move-feet} ft.
    five-feet: A flash action moves you up to {short-flash-move-feet} ft.
  default: ten-feet
  see: movement
  ruling: flash-move-distance

- id: reacting
  name: Reacting to an attack
  options:
    replaces-armor: Your reaction roll replaces your armor, even if it is lower.
    higher: You defend with your reaction roll or your armor, whichever is higher.
  default: replaces-armor
  see: attacks#defending
  ruling: reacting-replaces-armor

- id: fire-duration
  name: How long fire burns
  options:
    uncapped: Fire burns for its full number of turns.
    capped: Fire burns for no more than a number of turns that your table agrees on.
  default: uncapped
  see: damage-types#fire
  ruling: fire-adds-up

- id: weight-capacity
  name: Weight capacity
  options:
    "off": You do not track weight, but you should keep your load reasonable.
    "on": You can carry {capacity} lb before you slow down.
  default: "off"
  see: weight

- id: gang-roles
  name: Gang roles
  options:
    "off": The Gang has no formal roles, though it may still name an Ace.
    "on": Each player takes a role.
  default: "off"
  see: gang-roles

- id: starter-kit
  name: Starter kit
  options:
    shown: Sheets and the GM screen offer the starter kit, which is ours and not the book's.
    hidden: They leave the starter kit out. Whatever is already carried or seated stays.
  default: shown
  see: rules/starter-kit
