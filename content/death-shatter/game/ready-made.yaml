# One for each patron. The book promises ready-made characters and has none, so these are ours.

ready_made:
  - id: wren
    summary: An Omen Pact dream-walker who talks first and reads minds after dark.
    build:
      name: Wren
      patron: omen-pact
      resolve_stat: cool
      attributes: {intuition: 2, muscle: 1, balance: 2, conduit: 1, nerd: 1, cool: 3, karma: 1}
      shards: {clairvoyance: 3, dream-projection: 3, persuasion: 2}
  - id: slag
    summary: A Black Dragon pit fighter with no armor, who sets everything nearby alight.
    build:
      name: Slag
      patron: black-dragon-ring
      resolve_stat: muscle
      attributes: {intuition: 1, muscle: 4, balance: 2, conduit: 1, nerd: 1, cool: 1, karma: 1}
      shards: {draconic-rage: 3, blood-fire-tongue: 2, dodge: 2, literacy: 1}
  - id: moth
    summary: A Kali-Sudo monk of the Tigers Paw, who strikes from hiding.
    build:
      name: Moth
      patron: kali-sudo
      resolve_stat: karma
      attributes: {intuition: 1, muscle: 1, balance: 3, conduit: 1, nerd: 1, cool: 1, karma: 3}
      shards: {tigers-paw: 1, shroud-claw: 3, stealth: 2, mettle: 1, dodge: 1}
      choices: {tigers-paw: shroud-claw}
  - id: indigo
    summary: One of the Violets, who mends flesh with a touch and sees the fields around it.
    build:
      name: Indigo
      patron: ultraviolets-touch
      resolve_stat: muscle
      attributes: {intuition: 1, muscle: 3, balance: 1, conduit: 3, nerd: 1, cool: 1, karma: 1}
      shards: {regeneration: 4, aura-sense: 3, acrobatics: 1}
  - id: patch
    summary: A CCTI netrunner who can guess the number behind anything.
    build:
      name: Patch
      patron: ccti
      resolve_stat: cool
      attributes: {intuition: 1, muscle: 1, balance: 2, conduit: 1, nerd: 3, cool: 2, karma: 1}
      shards: {netrunning: 3, probability-logic: 3, tech: 2}
  - id: cinder
    summary: A Phoenix United organizer who knows everyone, and leads the Gang.
    build:
      name: Cinder
      patron: phoenix-united
      resolve_stat: cool
      role: ace
      attributes: {intuition: 3, muscle: 1, balance: 1, conduit: 1, nerd: 1, cool: 3, karma: 1}
      shards: {street-sense: 2, street-cred: 1, command: 2, persuasion: 2, dodge: 1}
