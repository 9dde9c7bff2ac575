sheet_fields:
  player: {name: Player}
  look: {name: Look}
  gear: {name: Weapons and gear, lines: 2}
  notes: {name: Notes, lines: 3}

random_names: [Ash, Bex, Cole, Dara, Eli, Finch, Gus, Hollis, Ivy, Jonah, Kit, Lark, Mack, Nadia, Orla, Pike, Quinn, Rook]

ready_made:
  - id: rex
    summary: A Gunman who holds a street from the far end of it.
    build:
      name: Rex
      profession: gunman
      skills: {sharp: 5, deft: 4, resolve: 3, wit: 3}
      gear: Scoped rifle, throwing knives
  - id: marta
    summary: A Brawler who closes fast and hits back.
    build:
      name: Marta
      profession: brawler
      skills: {brutal: 5, resolve: 5, deft: 5}
      gear: Crowbar, taped knuckles
  - id: osei
    summary: A Medic with a dog, who keeps the rest on their feet.
    build:
      name: Osei
      profession: medic
      skills: {wit: 5, resolve: 4, deft: 4, sharp: 2}
      dogs: 1
      gear: Field kit, pistol
  - id: vivian
    summary: A Negotiator who wins fights by talking through them.
    build:
      name: Vivian
      profession: negotiator
      skills: {charm: 5, sharp: 3, resolve: 3, wit: 2, deft: 2}
      gear: Revolver, megaphone
  - id: tor
    summary: A Hunk who draws the fire and gets up again.
    build:
      name: Tor
      profession: hunk
      skills: {resolve: 5, brutal: 4, charm: 3, deft: 3}
      gear: Sledgehammer
  - id: penny
    summary: A Gambit who trusts to Luck for nearly everything.
    build:
      name: Penny
      profession: gambit
      skills: {luck: 5, deft: 4, resolve: 4, sharp: 2}
      gear: Derringer, marked cards
