- id: animal-handling
  name: Animal Handling
  summary: Understand a wild or domesticated creature, and improve its disposition toward you.
  asks:
    - calm an animal
    - tame a beast
    - befriend a dog or horse
    - try again after failing with an animal
    - soothe a growling dog
    - train a pet
    - read a beast's body language
    - wrangle livestock
    - horse whisperer
  kind: knack
  attribute: intuition
  speed: [focus]
  inputs:
    disposition: {name: the creature's disposition, start: 0, minimum: -5, maximum: 5}
  text: |
    Roll this to work out what a creature wants and how its instincts will make it act. Add its [[disposition]] toward
    you to the roll. For example, a Wary dog gives you −3.
  checks:
    - gm_dc: true
      bonus: disposition
      success: Its disposition toward you usually rises by {disposition-shift}.
      failure: >-
        Its disposition usually falls by {disposition-shift}. You cannot try again until after a
        [[sleep|good night's sleep]].
      then:
        - {on: [success], target: true, sway: disposition-shift}
        - {on: [failure], target: true, sway: -disposition-shift}
  see_also: [creature-speaker, beast-charm]

- id: artist
  name: Artist
  summary: Make a work of art, or analyze and critique one.
  asks:
    - play an instrument
    - sing or perform a song
    - paint or draw a picture
    - critique artwork
    - performance check
    - compose music
    - carve a statue
    - DJ a set
    - is this painting any good
  kind: knack
  attribute: intuition
  speed: [ritual, focus]
  everyday_word: true
  text: |
    Any form counts, from sculpture, painting and digital media to dance and music. Roll this to create a piece, or to
    study one and say what it means and how good it is.

    The GM decides whether the work is a ritual or a focus action.
  checks:
    - gm_dc: true

- id: speaking
  name: Speaking
  aliases: [Speach]
  summary: Understand spoken languages.
  asks:
    - learn a new language
    - what languages do I know
    - understand a foreign tongue
    - translate speech
    - what are they saying
    - be bilingual
    - act as interpreter
    - linguistics
    - language barrier
  kind: knack
  attribute: intuition
  speed: [passive]
  everyday_word: true
  text: |
    Roll this to understand what someone is saying. Every character knows Kinglish, and the GM may let you inherit other
    languages or learn them.

    To learn a new language, spend {language-shards} Shard and train for a number of weeks equal to
    {training-weeks: attribute=intuition}.
  checks:
    - gm_dc: true
  see_also: [literacy, mastery]

- id: search
  name: Search
  summary: Actively look or listen for hidden things, hidden people and weaknesses.
  asks:
    - find a secret door
    - spot something hidden
    - eavesdrop on a conversation
    - lipreading
    - look around a room
    - active perception check
    - rummage through drawers
    - listen at the door
    - check for hidden loot
    - stake out a place
  kind: knack
  attribute: intuition
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to find a hidden object or person, or to find a weakness. You also roll it to spy on someone by watching
    them, listening in or reading their lips.
  checks:
    - gm_dc: true
  see_also: [perception, investigation]

- id: perception
  name: Perception
  aliases: [Passive Perception]
  summary: Notice what is around you without trying.
  asks:
    - calculate passive perception
    - awareness score
    - notice an ambush
    - perception formula
    - passive wisdom
    - do I notice anything
    - alertness
    - spot danger automatically
    - glimpse from the corner of my eye
  kind: knack
  attribute: intuition
  speed: [passive]
  everyday_word: true
  mentions: [Perception, passive perception]
  text: |
    Your passive Perception is **{passive-perception}**, using the modifier of each. With 3 dice in Intuition and 1 in
    Perception, it is {passive-perception: intuition=3, perception=1}.

    You are always aware of your surroundings, so the GM normally uses this score and you do not roll.
  checks:
    - gm_dc: true
  see_also: [search]

- id: survival
  name: Survival
  summary: Survive in the wilderness, and identify plants and animals.
  asks:
    - forage for food
    - identify plants and herbs
    - camp outdoors
    - nature check
    - live off the land
    - bushcraft
    - is this mushroom edible
    - build a shelter and campfire
    - herbalism
  kind: knack
  attribute: intuition
  speed: [ritual]
  everyday_word: true
  text: |
    Roll this to stay alive in the wilderness. It also tells you what a plant or an animal is, and whether it is useful
    as food or medicine.
  checks:
    - gm_dc: true

- id: tracking
  name: Tracking
  aliases: [Track]
  summary: Follow a trail, or keep up with a moving target.
  asks:
    - follow footprints
    - shadow a suspect
    - hunt someone down
    - tail someone
    - which way did they go
    - stalk prey
    - pick up the scent
    - ranger skill for pursuing quarry
  kind: knack
  attribute: intuition
  speed: [focus]
  everyday_word: true
  mentions: [Tracking]
  text: |
    Roll this to follow the trail that a person, an animal or any other creature has left. You also roll it to stay
    behind a moving target, whether or not you want to be noticed.
  checks:
    - gm_dc: true

- id: disguise
  name: Disguise
  summary: Change your looks so that you are not recognized, or pass for someone else.
  asks:
    - impersonate someone
    - wear a costume
    - change my appearance
    - go undercover
    - pretend to be someone else
    - dress up as a guard
    - wig and makeup
    - go incognito
    - masquerade
  kind: knack
  attribute: intuition
  speed: [ritual]
  everyday_word: true
  text: |
    You change your face or your clothes until nobody knows you, or until they take you for another person. It helps
    when you act a part, and it can back up a Bluff.
  checks:
    - gm_dc: true

- id: gambling
  name: Gambling
  aliases: [Gamble]
  summary: Play games of luck or strategy, or cheat at them.
  asks:
    - play cards or poker
    - place a bet
    - cheat at dice
    - casino
    - wager money
    - blackjack or roulette
    - rig a card game
    - play chess
    - hustle at the tables
  kind: knack
  attribute: intuition
  speed: [focus]
  everyday_word: true
  mentions: [Gambling]
  text: Roll this for any game of luck or strategy, whether you play fairly or cheat.
  checks:
    - gm_dc: true

- id: investigation
  name: Investigation
  summary: Gather information, do research and work out what clues mean.
  asks:
    - solve a mystery
    - detective work
    - examine a crime scene
    - piece clues together
    - deduce what happened
    - look it up in the library
    - forensics
    - analyze evidence
    - connect the dots
  kind: knack
  attribute: intuition
  speed: [focus]
  everyday_word: true
  text: Roll this to collect information or research a subject, and to make sense of the data and clues that you have.
  checks:
    - gm_dc: true
  see_also: [search]

- id: creature-speaker
  name: Creature Speaker
  summary: Understand the language of one species, and roll extra dice for Animal Handling with it.
  asks:
    - talk to animals
    - speak with beasts
    - learn another animal language
    - speak with animals
    - understand what dogs say
    - Doctor Dolittle
    - bonus dice with one kind of animal
    - chat with birds
  kind: talent
  attribute: intuition
  speed: [passive]
  amounts: {x: self}
  flavour: Pick your species with care.
  text: |
    Choose one species. You understand its language, and you roll X extra dice when you use Animal Handling on it.

    X is this talent's modifier (your number of dice in it). With 2 dice here and 1 in Animal Handling, you roll 3 dice.

    Once you have Mastery {species-mastery} in this talent, you can add more species for {species-shards} Shard each.
  effects:
    - {to: [animal-handling], by: x, ask: It is a species that I speak to}
  automation: applied
  left_to_you: >-
    Note your species yourself, and tick the switch on an Animal Handling roll when it applies.

- id: beast-charm
  name: Beast Charm
  summary: Once a day, pass an Animal Handling check without rolling and make the creature Friendly or Fawning.
  asks:
    - automatically tame an animal
    - auto succeed animal handling
    - make a hostile beast friendly
    - animal friendship
    - instantly pacify a wild animal
    - make a critter adore me
    - daily guaranteed taming
  kind: talent
  attribute: intuition
  speed: [passive]
  requires: {skill: creature-speaker, mastery: 1}
  cost: {karma: 1}
  daily_limit: 1
  one_die_is_enough: true
  text: |
    You may declare an Animal Handling check a success instead of rolling it. Pay the cost only when you do.

    The creature's [[disposition]] toward you then improves:

    | It was | It is now |
    |---|---|
    | Hesitant or worse | Friendly |
    | Neutral or better | Fawning |
  aims_at_enemy: true
  inputs:
    disposition: {name: the creature's disposition, start: 0, minimum: -5, maximum: 5}
  then:
    - {only_if: disposition < 0, name: New disposition (Friendly), amount: friendly-disposition}
    - {only_if: disposition >= 0, name: New disposition (Fawning), amount: disposition-limit}
    - {only_if: disposition < 0, target: true, set: {disposition: friendly-disposition}}
    - {only_if: disposition >= 0, target: true, set: {disposition: disposition-limit}}
  automation: applied
  left_to_you: >-
    A sheet asks for the creature's disposition and tells you the new one. Only the GM screen changes the creature.
