# The starter kit. The book has no encounters, so these are ours.

- id: shakedown
  name: Shakedown
  starter_kit: true
  summary: Three bruisers and their lookout have come to collect a debt.
  foes:
    - {foe: bruiser, count: 3}
    - {foe: lookout}
  notes: They accept payment or a convincing promise. The lookout runs for help when a bruiser falls.

- id: warehouse-deal
  name: Warehouse deal
  starter_kit: true
  summary: A crime boss and a hired gun wait among the crates. It comes with a battle map.
  foes:
    - {foe: crime-boss, squares: [E2]}
    - {foe: hired-gun, squares: [H3]}
  map:
    width: 10
    height: 10
    walls: [B4, C4, G4, G5, D6, I7]
    party: [E9, F9, D10, G10]
  notes: The boss talks first. The hired gun surrenders if the boss falls, since nobody is left to pay.
