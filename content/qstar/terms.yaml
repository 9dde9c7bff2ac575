- id: character
  name: Character
  mentions: [NPC, NPCs]
  aliases: [NPC, player character, creature]
  summary: Anyone in the game. Player characters, NPCs, animals, monsters and robots are all built the same way.
  asks:
    - do monsters use the same rules
    - how to stat an enemy
    - are robots characters
    - stat block
    - bestiary
    - building droids and beasts
    - PC versus NPC
  see_also: [making-a-character]

- id: attribute-point
  name: Attribute Point
  mentions: [Attribute Point, Attribute Points]
  summary: A point that raises Body, Mind or Soul by one step.
  asks:
    - how many attribute points do I get
    - when do I get another attribute point
    - stat points
    - ability score increase
    - ASI
    - currency for raising stats
  text: You start with {starting-attribute-points}, and gain one every {levels-an-attribute-point} levels.
  see_also: [improving]

- id: skill-point
  name: Skill Point
  mentions: [Skill Point, Skill Points]
  summary: A point that you spend to raise a skill.
  asks:
    - how many skill points do I get
    - skill points per level
    - starting skill points
    - skill ranks
    - training points
    - currency for improving skills
  text: You start with {starting-skill-points}, and each new level gives {skill-points-a-level}.
  see_also: [improving]

- id: critical-failure
  name: Critical failure
  mentions: [critical failure]
  aliases: [fumble, botch]
  summary: You roll a 1, roll again and get another 1. The roll fails whatever its modifiers.
  asks: [snake eyes, crit fail, double ones, rolled two ones in a row, epic fail, automatic failure despite bonuses]
  see_also: [rolling#critical-failures]

- id: extra
  name: Extra
  mentions: [Extra, Extras]
  aliases: [raise]
  summary: A bonus for a high total in combat or healing. Each Extra deals or heals one more wound.
  asks:
    - degrees of success
    - critical hit
    - bonus damage for a high roll
    - margin of success
    - overkill on a roll
    - additional wounds for rolling well
  text: |
    Divide your total by {extra-size}, round down and subtract 1. A total of 13 earns {extras-for: total=13} Extras.
  see_also: [rolling#extras]

- id: cover
  name: Cover
  mentions: []
  summary: An obstacle between you and a shooter, which makes you harder to hit.
  asks:
    - hide behind a wall
    - shooting at someone behind an obstacle
    - light versus heavy cover
    - duck behind a crate
    - half cover
    - shelter from gunfire
    - barricade penalty to shots
  text: Light cover gives an attacker −{cover}, and heavy cover −{heavy-cover}.
  see_also: [kneeling, prone]

- id: incapacitated
  name: Incapacitated
  mentions: [incapacitated]
  summary: You are out of the fight, because you reached 0 Health or took more than {heavy-hit} wounds from one hit.
  asks: [knocked out, unconscious, downed, KO, taken out by one big hit, passed out, dropped in combat]
  see_also: [wounds]

- id: dormant
  name: Dormant
  mentions: [dormant]
  summary: A perk that you own but whose requirement you no longer meet. It does nothing until you do.
  asks:
    - I no longer meet a perk's prerequisite
    - inactive perk
    - do I lose my perk
    - perk stopped working
    - stat fell below the requirement
    - suspended feat
    - perk switched off
  see_also: [traits-perks-and-flaws#perks]

- id: crisis
  name: Crisis
  summary: Trouble that earns XP once you resolve it.
  asks:
    - what counts as a crisis
    - encounter that gives XP
    - resolving a crisis
    - emergency worth experience
    - major problem to solve
    - dangerous situation with a reward
  unwritten: The Character chapter names Crises and leaves their rules to another.

- id: vessel
  name: Vessel
  mentions: [vessel, vessels]
  summary: A ship or other craft. You get one with Influence, repair it with Resources and pilot it with Operate.
  asks: [spaceship, get a ship, vehicles, starship, our ride, shuttle or freighter, owning a spacecraft]
  unwritten: The lists of vessels are outside the Character chapter.
