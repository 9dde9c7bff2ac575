- id: intuition
  name: Intuition
  asks:
    - wisdom
    - instinct stat
    - gut feeling
    - which stat is for aiming
    - awareness stat
    - wisdom score
    - WIS
    - best stat for a sniper
    - stat for bows and spears
    - sixth sense
    - trusting my hunches
  summary: Awareness, flow and emotional clarity. You roll it to attack with piercing weapons.
  everyday_word: true
  flavour: Try not to overthink it.
  text: |
    - Roll Intuition to [[attacks|attack]] with a piercing weapon, and with most fired weapons. A thrown weapon uses
      Throwing.
    - Add your Intuition modifier to the damage if the target is
      [[damage-types#physical|vulnerable to piercing damage]].
    - Your passive Perception is {passive-perception}.

    Intuition is your sense of being in tune and in the flow, with nothing in your mind holding you back.
  see_also: [omen-pact]

- id: muscle
  name: Muscle
  asks:
    - strength stat
    - STR
    - constitution
    - how strong am I
    - brawn
    - toughness
    - strength score
    - physical power
    - best stat for clubs and hammers
    - CON score
    - make a big beefy character
  summary: Strength, endurance and physical tenacity. You roll it to attack with blunt weapons.
  everyday_word: true
  resolve_stat: true
  text: |
    - Roll Muscle to [[attacks|attack]] with a blunt weapon.
    - Add your Muscle modifier to the damage if the target is [[damage-types#physical|vulnerable to blunt damage]].
    - If you make Muscle your Resolve stat, each of its dice gives you {resolve-per-die} Resolve.
  see_also: [black-dragon-ring]

- id: balance
  name: Balance
  asks:
    - dexterity
    - DEX
    - agility stat
    - how nimble am I
    - finesse
    - dexterity score
    - best stat for swords and knives
    - stat that improves initiative
    - quick and graceful character
    - hand-eye coordination stat
  summary: >-
    Reflexes and coordination. You roll it to attack with slashing weapons, and it decides who goes first in combat.
  everyday_word: true
  flavour: This is where Muscle and Intuition shake hands and dance a tango.
  text: |
    - Roll Balance to [[attacks|attack]] with a slashing weapon.
    - Add your Balance modifier to the damage if the target is [[damage-types#physical|vulnerable to slashing damage]].
    - Whoever has the most Balance dice goes first in [[initiative]] order.

    Balance is where mind and body meet. It measures your flexibility, quickness and hand-eye coordination.
  see_also: [kali-sudo]

- id: conduit
  name: Conduit
  asks:
    - magic stat
    - psychic attribute
    - spellcasting ability
    - psionics
    - is Conduit useful if I am not a Violet
    - spell power
    - arcane aptitude
    - supernatural potential
    - safest dump stat
    - stat with only boons
    - does Conduit have basic skills or knacks
  summary: The reach of your subconscious into time, space, physics and the unseen.
  everyday_word: true
  text: |
    Conduit has no knacks or talents. Every Conduit skill is a boon, which you can learn only if your patron is
    [[ultraviolets-touch]]. These skills can be very powerful, but they are hard to control, fail often and take a heavy
    toll on your body.

    Whoever your patron is, you start with at least {attribute-minimum} die in Conduit.
  see_also: [ultraviolets-touch]

- id: nerd
  name: Nerd
  asks:
    - intelligence
    - INT
    - how smart am I
    - brains
    - knowledge stat
    - intelligence score
    - IQ
    - book smarts
    - play a genius
    - stat for reasoning and puzzles
  summary: Logic, intellect and technical knowledge.
  everyday_word: true
  flavour: |
    "Erm, actually…" Honestly, it is kind of cute.
  text: Nerd is raw brainpower. It covers analyzing a problem and reasoning your way through it.
  see_also: [ccti]

- id: cool
  name: Cool
  asks:
    - charisma
    - CHA
    - social stat
    - charm
    - personality
    - charisma score
    - people skills
    - stat for the party face
    - how likable am I
    - style and confidence
  summary: Presence, composure and a feel for people and culture.
  everyday_word: true
  resolve_stat: true
  adds_disposition: true
  flavour: People stop to look at you, or you slip past unseen. There is nothing in between.
  text: |
    - When you roll Cool against someone, add their [[disposition]] toward you.
    - If you make Cool your Resolve stat, each of its dice gives you {resolve-per-die} Resolve.

    Cool is your personal vibe. It covers how well you read people, places, culture and relationships, and how well you
    keep your head.
  see_also: [phoenix-united]

- id: karma
  name: Karma
  asks:
    - luck stat
    - how lucky am I
    - fate
    - fortune
    - what does Karma represent
    - what does low Karma feel like
    - luck score
    - attribute with no skills
    - destiny stat
    - blessed by the universe
    - spiritual alignment
  summary: Your luck. Spend its dice to re-roll, or to pay for certain skills.
  resolve_stat: true
  flavour: The World Soul looks up at you with grace.
  text: |
    Karma has no skills. You spend its dice instead, as [[karma-dice]] explains. If you make Karma your Resolve stat,
    each of its dice gives you {resolve-per-die} Resolve, even after you spend it.

    Karma is your connection to fate, to intuition and to the hidden workings of City. It reflects how clear your mind
    is and how aligned your spirit. When it is low, your instincts feel dull. When it is high, the world seems to move
    in step with you.
  see_also: [karma-dice, bad-luck]
