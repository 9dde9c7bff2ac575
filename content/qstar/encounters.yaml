# The starter kit. The book has no encounters, so these are ours.

- id: dockside-brawl
  name: Dockside brawl
  starter_kit: true
  summary: A quarrel over a berth turns into a fight.
  foes:
    - {foe: dock-tough, count: 3}
  notes: Nobody here wants to kill. The toughs give up once two of them are down.

- id: boarding-party
  name: Boarding party
  starter_kit: true
  summary: Pirates come through the airlock. It comes with a battle map.
  foes:
    - {foe: pirate-boarder, count: 2, squares: [D2, E2]}
  map:
    width: 8
    height: 10
    walls: [A3, B3, C3, F3, G3, H3, B6, G6, D7]
    party: [C9, F9, B8, G8]
  notes: The pirates want the cargo, and leave with whatever they can carry if the fight goes badly.
