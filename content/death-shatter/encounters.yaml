# The starter kit. The book has no encounters, so these are ours.

- id: alley-mugging
  name: Alley mugging
  starter_kit: true
  summary: Two thugs and their dog want the Gang's credits. It is a first fight for four characters.
  foes:
    - {foe: street-thug, count: 2}
    - {foe: feral-hound}
  notes: The thugs ask for 50 credits before they attack. If one of them falls, the other runs.

- id: lomen-checkpoint
  name: LoMen checkpoint
  starter_kit: true
  summary: A sergeant and two LoMen hold a barricade. It comes with a battle map.
  foes:
    - {foe: loman, count: 2, squares: [C3, H3]}
    - {foe: loman-sergeant, squares: [E2]}
  map:
    width: 10
    height: 10
    walls: [A4, B4, D4, G4, I4, J4, C7, H7]
    party: [E9, F9, D10, G10]
  notes: The sergeant lets the Gang through for a bribe or a good story. The LoMen stay behind the barricade and shoot.

- id: cultists-sermon
  name: Cultists' sermon
  starter_kit: true
  summary: Destiny cultists and two brutes object to being interrupted. It is a hard fight for four characters.
  foes:
    - {foe: destiny-cultist, count: 4}
    - {foe: destiny-brute, count: 2}
  notes: The cultists try to convert the Gang first. The brutes attack as soon as anyone mocks them.
