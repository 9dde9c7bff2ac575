# The starter kit. The book lists no foes, so every name and number here is ours.

- id: lookout
  name: Lookout
  starter_kit: true
  summary: A nervous youth who was paid to shout, and not to fight.
  hp: 2
  skills: {sharp: 1, deft: 2}
  how_to_play: It calls for help on its first turn, and runs once it is alone.

- id: bruiser
  name: Bruiser
  starter_kit: true
  summary: A debt collector with a tire iron.
  hp: 1d3+2
  skills: {brutal: 4, resolve: 2, deft: 1}
  gear: [tire-iron]
  tactics: {targets: toughest, stance: reckless}
  how_to_play: It walks straight at the biggest of the party.

- id: hired-gun
  name: Hired gun
  starter_kit: true
  summary: A steady shot who works by the day.
  hp: 1d3+2
  skills: {sharp: 4, resolve: 2, deft: 3}
  gear: [service-pistol]
  tactics: {targets: weakest}
  how_to_play: Keep it far away and behind the others. It backs off when anyone comes close.

- id: back-alley-doctor
  name: Back-alley doctor
  starter_kit: true
  summary: The reason that the others keep getting up.
  hp: 4
  profession: medic
  skills: {wit: 4, resolve: 3, deft: 2, sharp: 2}
  gear: [first-aid-bag, service-pistol]
  tactics: {stance: guarded}
  how_to_play: Put it behind two or three others, and let the party work out whom to stop first.

- id: crime-boss
  name: Crime boss
  starter_kit: true
  summary: Someone who got to the top by being the last one standing.
  hp: 2d4+6
  profession: brawler
  skills: {brutal: 6, sharp: 4, resolve: 6, deft: 4}
  gear: [tire-iron, service-pistol]
  tactics: {targets: weakest}
  how_to_play: Give it one hireling, and an offer that it makes before anyone draws.
