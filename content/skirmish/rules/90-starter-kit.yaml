- id: starter-kit
  name: The starter kit
  chapter: Starter kit
  starter_kit: true
  summary: Our own foes and a little gear, so that you can play without inventing them first.
  text: |
    The book lists no enemies or equipment, so we made a few [[foes]] and a little [[gear]]. **They are not the
    community's, and no people have playtested them.** A model wrote them, and checked their numbers in simulated fights.

    Gear has no price and changes no roll. It is only something for your character to carry.
  sections:
    - id: rating-the-foes
      name: How hard the foes are
      text: |
        Each foe's page says how it fights, and gives a threat rating that our simulator found by playing fights against
        the ready-made characters. The simulator uses simple tactics and no map, so clever players will do better.

        Where a foe's health is dice, each one that you add to the GM screen rolls its own. You can take the average
        instead, rounded down.
    - id: hiding-it
      name: Hiding it
      text: |
        To play by the book alone, set the kit's [[settings/starter-kit|table setting]] to hidden, on a sheet
        or on the GM screen. Lists and pickers then leave the kit out. A character keeps whatever they already carry,
        and foes at the table stay there. These pages stay too.
  see_also: [rules/attacks, rules/hit-points]
