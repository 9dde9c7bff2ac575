- id: starter-kit
  name: The starter kit
  chapter: Starter kit
  starter_kit: true
  summary: Our own weapons, armor, items and foes, so that you can play without inventing them first.
  text: |
    The book lists no gear, prices or monsters, so we made some. **The kit is not the author's, and no people have
    playtested it.** A model wrote it, and checked its numbers in simulated fights. Change whatever does not suit your
    table.

    It borrows a few names from the book, such as chainswords, LoMen and Black Knights. Everything else that it says
    about them is a suggestion, and no part of the game's lore.
  sections:
    - id: what-is-in-it
      name: What is in it
      text: |
        - [[weapons/|Weapons]], from a stick to a laser rifle.
        - [[armor/|Armor]], light and heavy.
        - [[items|Items and body mods]]. Each page says whether your sheet applies the item or the GM does. Two of the
          same item give its bonus only once.
        - [[foes|Foes]], from vermin to bosses.
        - A suggested loadout on the page of each of the [[patrons]].
    - id: prices
      name: How we set the prices
      text: |
        The book pays {lowest-wage} to {highest-wage} [[rules/credits|credits]] a day, and wants high-end gear to take
        saving for. We priced the kit for the middle wage of {(lowest-wage + highest-wage) / 2} credits a day, which is
        {working-days * (lowest-wage + highest-wage) / 2} a week.

        | Gear | Takes |
        |---|---|
        | Supplies, tools and plain conventional weapons | Up to 4 days' pay |
        | A mechanical weapon | 3 to 6 days' pay |
        | A conventional weapon that takes only a flash action | 7 days' pay |
        | Armor | From a day's pay to 16 weeks' |
        | A body mod, an energy weapon or a fast mechanical one | 8 days' to 6 weeks' pay |

        A fast conventional weapon costs more than a mechanical one, because two attacks that never jam won more of our
        simulated fights. Remember that a [[rules/jams-and-ruptures|jam]] grows likelier from one fight to the next, so
        carry something that cannot jam as well.

        A patron's loadout is worth up to two weeks' pay, which is one Shard. The book leaves starting gear to the GM, so
        the builder gives it free.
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
  see_also: [rules/weapons, rules/armor, rules/equipment, rules/enemies]
