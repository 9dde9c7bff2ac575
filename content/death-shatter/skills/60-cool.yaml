- id: mettle
  name: Mettle
  summary: Withstand stress, temptation, pain and mental attacks.
  asks:
    - willpower
    - will save
    - resist mind control or temptation
    - stay calm under stress
    - wisdom saving throw
    - keep my nerve
    - hold out under interrogation
    - mental fortitude
    - grit and self-control
  kind: knack
  attribute: cool
  speed: [passive]
  everyday_word: true
  text: |
    Roll this to withstand pain, stress, temptation, a mental attack or another person's attempt to influence you.

    Nobody's [[disposition]] changes this roll.
  checks:
    - gm_dc: true
      success: You hold firm.
      failure: The GM chooses between damaging your Resolve and putting a penalty on your skills.

- id: flirt
  name: Flirt
  summary: Charm someone who is Curious or better toward you, and improve their disposition.
  asks:
    - seduce someone
    - romance an NPC
    - sweet talk
    - charm a shopkeeper
    - hit on someone
    - pickup line
    - butter them up
    - ask someone on a date
    - rizz
  kind: knack
  attribute: cool
  speed: [focus]
  use_requires: {situation: The target's disposition toward you is Curious or better}
  inputs:
    disposition: {name: the target's disposition, start: 1, minimum: 1, maximum: 5}
  everyday_word: true
  text: |
    Roll this to influence someone with friendliness, flattery or seduction. It can also help with selling, bartering
    and matters of etiquette.
  checks:
    - gm_dc: true
      bonus: disposition
      success: You sway them, and their [[disposition]] toward you rises by {disposition-shift}.
      then:
        - {on: [success], target: true, sway: disposition-shift}

- id: bluff
  name: Bluff
  summary: Lie to, trick or deceive someone.
  asks:
    - deception check
    - tell a lie
    - con or trick someone
    - fast talk
    - make up a cover story
    - poker face
    - fib to the guards
    - scam a mark
    - feign innocence
  kind: knack
  attribute: cool
  speed: [passive]
  inputs:
    disposition: {name: the target's disposition, start: 0, minimum: -5, maximum: 5}
  everyday_word: true
  text: |
    Roll this for any kind of deceit, including lies, tricks, bluster, misdirection and evasive answers. It also helps
    with acting, and a Disguise can support it.
  checks:
    - gm_dc: true
      bonus: disposition
  see_also: [disposition]

- id: intimidation
  name: Intimidation
  aliases: [Intimidate]
  summary: Frighten someone into obeying you or talking.
  asks:
    - threaten someone
    - interrogate a prisoner
    - scare an NPC
    - bully
    - coerce someone
    - make them talk
    - shake down a shopkeeper
    - menacing glare
    - strong-arm
  kind: knack
  attribute: cool
  speed: [focus]
  inputs:
    disposition: {name: the target's disposition, start: 0, minimum: -5, maximum: 5}
  everyday_word: true
  mentions: [Intimidation]
  text: |
    Roll this to make someone cooperate or give up information through fear. You can use your physical presence, taunts,
    threats or torture.
  checks:
    - gm_dc: true
      bonus: disposition
      failure: Their [[disposition]] toward you falls by {disposition-shift}.
      then:
        - {on: [failure], target: true, sway: -disposition-shift}

- id: persuasion
  name: Persuasion
  summary: Convince someone to do something or to tell you something.
  asks:
    - convince someone
    - negotiate or haggle
    - bribe a guard
    - diplomacy check
    - talk someone into it
    - win an argument
    - ask for a better price
    - plead our case
    - address a crowd
    - convince an NPC
  kind: knack
  attribute: cool
  speed: [focus]
  inputs:
    disposition: {name: the target's disposition, start: 0, minimum: -5, maximum: 5}
  everyday_word: true
  text: |
    Roll this to influence someone through honest discussion, debate, diplomacy or bribery. You also roll it to
    negotiate a deal, give a speech or tell a story.
  checks:
    - gm_dc: true
      bonus: disposition
      failure: Their [[disposition]] toward you falls by {disposition-shift}.
      then:
        - {on: [failure], target: true, sway: -disposition-shift}

- id: command
  name: Command
  summary: As the Ace, give orders that add to everyone's next roll, or subtract from it if you fail.
  asks:
    - leadership
    - give orders to the party
    - buff the whole team
    - rally the group
    - pep talk
    - bark instructions
    - call out a battle plan
    - leader's bonus to everyone's roll
    - warlord ability
  kind: talent
  attribute: cool
  speed: [flash]
  requires: {role: ace}
  amounts: {x: self}
  everyday_word: true
  text: |
    Roll this to coordinate the Gang. Only the Ace can use it, and you must show the GM effective leadership. A Gang
    that plays without roles may still name an Ace for this.

    The simpler the plan and the more united the Gang seems, the lower the GM sets the DC.

    X is this talent's modifier (your number of dice in it). With 2 dice, everyone gets +2 on a success and −2 on a
    failure.
  checks:
    - gm_dc: true
      success: Everyone in the Gang adds X to their next roll.
      failure: Everyone in the Gang subtracts X from their next roll.
      reaches_the_gang: true
      then:
        - {on: [success], lasting: {until: roll, adjusts: [{to: [roll-bonus], by: x}]}}
        - {on: [failure], lasting: {until: roll, adjusts: [{to: [roll-bonus], by: -x}]}}
        - {on: [success], target: true, lasting: {until: roll, adjusts: [{to: [roll-bonus], by: x}]}}
        - {on: [failure], target: true, lasting: {until: roll, adjusts: [{to: [roll-bonus], by: -x}]}}
  only_when: [is-the-ace]
  automation: applied
  left_to_you: >-
    The GM gives the DC. A sheet alone changes only your own next roll, and the others add theirs as a modifier.
