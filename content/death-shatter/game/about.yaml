id: death-shatter
name: Death:Shatter
authors: [Nomes De Guerre]
summary: A dark fantasy of neon and rot, in a future where nothing is able to die.
featured: [dodge, stealth, search, persuasion, shroud-claw, draconic-rage]

collections:
  rules:
    name: Rules
    singular: Rule
    summary: How to play, one topic to a page.
  skills:
    name: Skills
    singular: Skill
    summary: Every knack, talent, boon and fighting tradition.
  attributes:
    name: Attributes
    singular: Attribute
    summary: The broad qualities of a Dead-Ringer, each with its own pool and its own skills.
  patrons:
    name: Patrons
    singular: Patron
    summary: Who stands behind your Dead-Ringer, and the boons that they teach.
  factions:
    name: Factions
    singular: Faction
    summary: The powers of the world, and what each thinks of the others.
  places:
    name: Places
    singular: Place
    summary: City, its districts and the land around it.
  conditions:
    name: Conditions
    singular: Condition
    summary: The states that skills can put a creature in. The book defines almost none of them.
  weapons:
    name: Weapons
    singular: Weapon
    summary: Ready to add to a sheet. The book lists none of its own; see [[rules/weapons]] for how they work.
  armor:
    name: Armor
    singular: Armor
    summary: Ready to add to a sheet. The book lists none of its own; see [[rules/armor]] for how it works.
  items:
    name: Items and body mods
    singular: Item
    summary: Ready to add to a sheet. The book lists none of its own; see [[rules/equipment]] and [[rules/body-mods]].
  foes:
    name: Foes
    singular: Foe
    summary: Ready to add to the GM screen. The book lists none of its own; see [[rules/enemies]] to make more.
  labyrinths:
    name: Labyrinths to run
    singular: Labyrinth
    summary: Ready to run on the GM screen. The book has none of its own; see [[rules/labyrinths]] for how they work.
  encounters:
    name: Encounters
    singular: Encounter
    summary: Fights that are ready to start on the GM screen. The book lists none of its own.
  dispositions:
    name: Dispositions
    singular: Disposition
    summary: The scale of how a creature or a faction feels about you.
  roles:
    name: Roles
    singular: Role
    summary: Optional jobs for the players in a Gang.
  terms:
    name: Terms
    singular: Term
    summary: The game's own words.
