- id: bluffing
  name: Bluffing
  attribute: soul
  summary: Lie to someone convincingly.
  asks:
    - deception
    - tell a lie
    - con someone
    - fast talk
    - make up a cover story
    - poker face
    - trick a guard
    - pretend to be someone else
  text: Roll this against your listener's Empathy.

- id: command
  name: Command
  attribute: soul
  everyday_word: true
  summary: Lead, and give orders that are followed.
  asks: [leadership, order the crew, captain's skill, rally the troops, take charge, make subordinates obey]
  ours: We take this skill's scope from its name.

- id: commerce
  name: Commerce
  attribute: soul
  summary: Buy, sell and trade, or find a seller.
  asks:
    - negotiate a price
    - barter
    - buy a rare item
    - trade goods
    - haggle
    - shopping
    - merchant skill
    - find a black market dealer
    - get a discount
  text: |
    For example, a search of the black market for something very rare could be a `2t4`
    [[spare-time-tasks|Spare Time task]] with this skill.
  ours: The book gives only the black market example. We take the rest of this skill's scope from its name.

- id: empathy
  name: Empathy
  attribute: soul
  opposes: bluffing
  summary: Read what someone feels, and catch a lie.
  asks:
    - insight
    - sense motive
    - tell if someone is lying
    - read body language
    - see through a bluff
    - gauge their mood
    - lie detector
    - are they being honest

- id: intimidate
  name: Intimidate
  attribute: soul
  everyday_word: true
  summary: Frighten someone into doing what you want.
  asks: [threaten someone, interrogate, scare an NPC, bully, coerce, make them talk, menacing glare]
  ours: We take this skill's scope from its name.

- id: perform
  name: Perform
  attribute: soul
  everyday_word: true
  summary: Entertain an audience.
  asks:
    - sing or play music
    - act on stage
    - entertain a crowd
    - dance
    - put on a show
    - tell jokes
    - bard skill
    - busk with an instrument
  ours: We take this skill's scope from its name.

- id: persuade
  name: Persuade
  attribute: soul
  everyday_word: true
  summary: Convince someone to agree with you.
  asks: [convince someone, diplomacy, charm an NPC, talk someone into it, win an argument, sweet talk, plead our case]
  ours: We take this skill's scope from its name.

- id: tactics
  name: Tactics
  attribute: soul
  summary: Coordinate with your allies in a fight without speaking.
  asks:
    - hand signals
    - plan a battle
    - squad coordination
    - silent teamwork
    - combat strategy
    - signal teammates wordlessly
    - move as a unit
