- id: charm
  name: Charm
  aliases: [persuasion, charisma]
  summary: Persuade people, handle social situations and scare others into doing what you want.
  asks:
    - convince an NPC
    - social skill
    - talk my way out
    - lie or bluff
    - charisma score
    - deception check
    - flirt or seduce
    - haggle and bargain
    - diplomacy
  text: |
    Roll Charm to persuade or frighten someone, or to get through a social situation. In combat, it is the skill for
    Intimidate, Taunt and Inspire.

- id: sharp
  name: Sharp
  aliases: [aim, accuracy]
  everyday_word: true
  summary: Your accuracy with a gun or with anything thrown.
  asks:
    - which stat for guns
    - marksmanship
    - shooting skill
    - ranged attack bonus
    - steady hands
    - hit a bullseye
    - hand-eye coordination
  text: Roll Sharp whenever accuracy matters, from holding a gun steady to putting a knife in a dartboard.

- id: brutal
  name: Brutal
  aliases: [strength]
  summary: Your strength, and your skill in melee combat.
  asks:
    - kick down a door
    - lift something heavy
    - which stat for melee
    - swordsmanship
    - strength score
    - STR
    - athletics check
    - muscle
    - smash things open
  text: |
    Roll Brutal to break down a door, lift a heavy object or fight in melee. It covers technique as well as strength, so
    a master fencer and a brute both have high Brutal.

- id: resolve
  name: Resolve
  aliases: [toughness, willpower]
  summary: Your ability to resist physical and mental damage.
  asks:
    - constitution
    - resist stress
    - mental fortitude
    - which stat for defense
    - constitution score
    - will save
    - grit
    - endure pain
    - keep my sanity
  text: Roll Resolve to withstand damage or stress. It is your usual defense against attacks.
  flavour: >-
    Sometimes the stress builds until you snap. At other times you lock in and take the blows, heedless of your own
    safety.

- id: deft
  name: Deft
  aliases: [agility, dexterity]
  summary: Your ability to balance, jump and dodge.
  asks:
    - dodge an explosion
    - jump a gap
    - acrobatics
    - reflexes
    - dexterity score
    - DEX
    - reflex save
    - parkour across rooftops
    - stat for speed and initiative
  text: |
    Roll Deft to keep your balance, jump between buildings or dodge an explosive. It also sets your [[initiative]] and
    how far you [[actions/movement|move]].

- id: wit
  name: Wit
  aliases: [intellect, intelligence]
  summary: Your intellect, education and street smarts, including medicine, machines and spotting things.
  asks:
    - repair a vehicle
    - perform surgery
    - knowledge check
    - hacking or technology
    - intelligence score
    - INT
    - how smart am I
    - fix a truck engine
    - stat for healing
  text: |
    Roll Wit to perform surgery, maintain a big rig or other technology, or use your education or street smarts. You
    also roll it to spot something and recognize what it is.

- id: luck
  name: Luck
  aliases: [fortune]
  summary: How often things happen to go your way. You can roll it in place of any other skill.
  asks:
    - random chance
    - find something by chance
    - what is the luck stat for
    - leave it to fate
    - coin flip
    - do I find anything on the body
    - wildcard stat
    - karma
  text: |
    Roll Luck when only chance can decide, such as whether a key falls out of a corpse's pocket, or whether a bite
    [[infection|infects]] you.

    You may also [[rolling#the-luck-exchange|exchange any other roll]] for a Luck roll: roll two dice, keep the lower
    and add your Luck.
  flavour: You do not need fancy skills when the odds favor you.
  sections:
    - id: is-it-worth-it
      name: Is the swap worth it?
      asks: [luck versus my normal skill, is a luck build good, when should I use luck]
      figure: luck-odds
