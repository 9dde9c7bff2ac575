# The starter kit. The book lists no armor, so every name, number and price here is ours.

- id: work-leathers
  name: Work leathers
  starter_kit: true
  summary: Thick clothes, which are a little better than nothing.
  value: 5
  weight: 4
  price: 40

- id: padded-jacket
  name: Padded jacket
  starter_kit: true
  summary: A riding jacket with plates at the elbows and spine.
  value: 7
  weight: 6
  price: 120

- id: scrap-plate
  name: Scrap plate
  starter_kit: true
  summary: Road signs and car doors, strapped together. It is cheap because it is heavy.
  value: 9
  weight: 30
  heavy: true
  penalty: 10
  dc: 7
  price: 200

- id: ballistic-vest
  name: Ballistic vest
  starter_kit: true
  summary: Good protection that does not slow you.
  value: 8
  weight: 8
  price: 300

- id: riot-gear
  name: Riot gear
  starter_kit: true
  summary: A helmet, pads and a chest plate.
  value: 10
  weight: 22
  heavy: true
  penalty: 5
  dc: 5
  price: 600

- id: mesh-bodysuit
  name: Mesh bodysuit
  starter_kit: true
  summary: A fine weave that hardens when it is struck, and fits under your clothes.
  value: 10
  weight: 3
  price: 1200

- id: combat-plate
  name: Combat plate
  starter_kit: true
  summary: A full military suit.
  value: 12
  weight: 35
  heavy: true
  penalty: 10
  dc: 8
  price: 1800

- id: powered-shell
  name: Powered shell
  starter_kit: true
  summary: A sealed suit whose motors carry some of its own weight.
  value: 14
  weight: 60
  heavy: true
  penalty: 10
  dc: 10
  price: 4000
