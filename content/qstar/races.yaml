- id: human
  name: Human
  emblem: rocket-launch
  summary: Humans start with a higher Soul and the Versatile perk.
  asks:
    - racial bonuses
    - playable species
    - what do humans get
    - earthling
    - default ancestry
    - can I play an alien
    - species with a free perk
  steps: {soul: 1}
  perks: [versatile]
  text: What your race gives you is free, and works whether or not you meet its requirements.
  unwritten: The book lists no other race.
  automation: applied
