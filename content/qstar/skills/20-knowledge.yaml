- id: engineering
  name: Engineering
  attribute: mind
  summary: Build, repair and understand machines.
  asks:
    - repair a machine
    - fix the engine
    - mechanic
    - tinker with a gadget
    - patch the reactor
    - jury-rig a device
    - technician
    - how does this contraption work
  ours: We take this skill's scope from its name.

- id: explosives
  name: Explosives
  attribute: mind
  summary: Set and disarm explosives.
  asks:
    - defuse a bomb
    - blow something up
    - demolitions
    - plant C4
    - rig a mine
    - cut the red wire
    - breaching charge
    - dynamite
  ours: We take this skill's scope from its name.

- id: linguistics
  name: Linguistics
  attribute: mind
  summary: Learn and decipher languages.
  asks:
    - translate alien text
    - decipher writing
    - interpreter
    - polyglot
    - make sense of a foreign tongue
    - read unknown glyphs
  text: |
    This is the skill that you roll to study [[rules/languages|a language]]. Each step that you buy in it at character
    creation also improves one of your languages.

- id: medicine
  name: Medicine
  attribute: mind
  heals: medicine-healing
  summary: Treat wounds.
  asks: [first aid, doctor skill, bandage an ally, patch up a teammate, medic, stitch a cut, use a medkit, surgery]
  text: |
    A success heals {medicine-healing: extras=0} wound, plus one more for each Extra. A total of 9 earns
    {extras-for: total=9} Extra, so it heals {medicine-healing: extras=1} wounds.

- id: politics
  name: Politics
  attribute: mind
  everyday_word: true
  summary: Know who holds power, and how it works.
  asks: [government knowledge, law and factions, who is in charge here, bureaucracy, court intrigue, current affairs]
  ours: We take this skill's scope from its name.

- id: science
  name: Science
  attribute: mind
  everyday_word: true
  summary: Research, analyze and explain.
  asks:
    - physics or chemistry
    - examine a sample
    - lab work
    - biology or astronomy
    - run an experiment
    - identify a substance
    - study an anomaly
  ours: We take this skill's scope from its name.

- id: search
  name: Search
  attribute: mind
  opposes: stealth
  everyday_word: true
  summary: Actively look for something hidden.
  asks:
    - find clues
    - investigate a room
    - spot a hidden enemy
    - active perception check
    - rummage through a cabin
    - sweep for stowaways
    - find a secret compartment
  text: Roll this when you set out to find something. Noticing something without looking for it uses Perception.

- id: survival
  name: Survival
  attribute: mind
  summary: Stay alive in the wild.
  asks:
    - forage for food
    - wilderness skill
    - find shelter
    - live off the land
    - make camp
    - stranded on a planet
    - bushcraft
    - hunt and find water
  ours: We take this skill's scope from its name.
