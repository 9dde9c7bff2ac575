- id: street-sense
  name: Street Sense
  aliases: [Street-sense]
  summary: Find information, goods and contacts in City.
  asks:
    - streetwise
    - find a contact
    - ask around town
    - underground rumors
    - I know a guy
    - word on the street
    - street smarts
    - find an informant
    - predict what rebels will do
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [passive]
  text: |
    Roll this to track down a contact, an item or a piece of information in City, above all by way of the Phoenix
    United underground.

    It also helps you to guess what an enemy of the Empire is after and how they would go about it, whether that is one
    person or a whole faction.
  checks:
    - gm_dc: true
  automation: narrative

- id: street-cred
  name: Street Cred
  summary: Raise your reputation by {with-citizens} with ordinary citizens and by {with-members} with Phoenix United.
  asks:
    - boost my reputation
    - be well known on the streets
    - fame with citizens
    - local celebrity
    - folk hero
    - respected in the neighborhood
    - make fellow rebels adore me
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [passive]
  amounts: {with-citizens: 1, with-members: 2}
  requires: {skill: street-sense}
  one_die_is_enough: true
  text: |
    Your [[disposition|reputation]] goes up:

    - By {with-citizens} point with ordinary citizens.
    - By {with-members} points with members of Phoenix United, which takes them from Friendly to Fawning.
  effects:
    - {to: [reputation-citizens], by: with-citizens}
    - {to: [reputation-phoenix-united], by: with-members}
  automation: applied
  left_to_you: >-
    The sheet shows the new reputation. You type a person's disposition into a roll yourself.

- id: family-fixer
  name: Family Fixer
  summary: A Phoenix United boon that follows Street Cred. Its effect is unwritten.
  asks: [boon after street cred, family fixer effect, mob fixer boon, prerequisite for Phoenix Dawn]
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [passive]
  requires: {skill: street-cred}
  text: Agree with your GM what it does.
  draft: true
  unwritten: The book gives a speed and a requirement, and no effect.
  automation: unwritten

- id: phoenix-dawn
  name: Phoenix Dawn
  summary: A Phoenix United boon that follows Family Fixer. Its effect is unwritten.
  asks: [last phoenix united boon, boon after family fixer, Phoenix capstone, top of the Street Sense tree]
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [passive]
  requires: {skill: family-fixer}
  text: Agree with your GM what it does.
  draft: true
  unwritten: The book gives a speed and a requirement, and no effect.
  automation: unwritten

- id: black-market-connections
  name: Black Market Connections
  summary: A Phoenix United boon that leads to Fence. Its effect is unwritten.
  asks: [buy illegal goods, smuggler contacts, contraband dealer, underworld suppliers]
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [passive]
  text: Agree with your GM what it does.
  draft: true
  unwritten: The book gives a speed and a patron, and no effect.
  automation: unwritten

- id: counterfeiter
  name: Counterfeiter
  summary: A Phoenix United boon that the book names and does not describe.
  asks: [make fake money, forge credits, print phony cash, bootleg currency]
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [ritual]
  everyday_word: true
  text: Agree with your GM what it does.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The book gives a patron, and no speed or effect.
  ours: The book does not say that this is rolled. The roller is here in case your GM asks for a roll.
  automation: unwritten

- id: fence
  name: Fence
  summary: A Phoenix United boon that follows Black Market Connections. Its effect is unwritten.
  asks: [sell stolen goods, offload loot, move hot merchandise, buyer for things we stole]
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [focus]
  requires: {skill: black-market-connections}
  everyday_word: true
  text: Agree with your GM what it does.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The book gives a requirement, and no speed or effect.
  ours: The book does not say that this is rolled. The roller is here in case your GM asks for a roll.
  automation: unwritten

- id: grease-bunny
  name: Grease Bunny
  summary: A Phoenix United boon that the book names and does not describe.
  asks: [phoenix mechanic boon, grease monkey, gearhead boon, rebel car repair boon]
  kind: boon
  attribute: cool
  patron: phoenix-united
  speed: [focus]
  text: Agree with your GM what it does.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The book gives a patron, and no speed or effect.
  ours: The book does not say that this is rolled. The roller is here in case your GM asks for a roll.
  automation: unwritten
