name: Lantern Road
summary: Carry the last lit lantern from town to town. Roll two dice and add a stat.
credit: This is an example game. A language model wrote it, and no people have playtested it. Its three bands and
  its playbooks follow the form of Apocalypse World, by D. Vincent Baker and Meguey Baker.

collections:
  playbooks:
    summary: Your playbook says who you are on the road, and gives you a move of your own.
  stats:
    summary: You add one of these to each roll.
    rating: {kind: modifier, array: [2, 1, 0, -1], maximum: 3}
  moves:
    summary: When you do what a move describes, follow its rule.
    fields:
      playbook: {kind: entry, of: playbooks, filter: true}
      basic: {name: Basic move, kind: yes-no, filter: true}

rolls:
  move:
    dice: 2d6 + stat + bonus
    see: rules/making-moves
    outcomes:
      - {name: Strong hit, kind: success, when: total >= 10, text: You do it.}
      - {name: Weak hit, kind: partial, when: total >= 7, text: "You do it, at a cost."}
      - name: Miss
        kind: failure
        text: The GM says what goes wrong.
        then: {change: {xp: 1}}

resources:
  harm: {maximum: 5, style: track, see: rules/harm-and-oil, gains: {camp: -1}}
  oil:
    maximum: 4
    start: full
    style: track
    see: rules/harm-and-oil
    resets_at: town
    when_empty: {say: The lantern gutters out.}
  xp: {name: XP, see: rules/growing}
health: harm
down_word: Out cold

picks:
  playbook: {collection: playbooks}
  extra-move: {name: second move, collection: moves, where: not basic}

moments:
  camp: {name: Make camp, text: You heal 1 harm., see: rules/harm-and-oil}
  town:
    name: Reach a town
    text: You refill your oil and heal all your harm.
    see: rules/harm-and-oil
    includes: camp
    then: {set: {harm: 0}}

sheet_fields:
  look: {}
  promise: {name: What you promised to deliver}
  notes: {lines: 6}
random_names: [Ansa, Brill, Corvin, Dov, Elke, Fenn]

ready_made:
  - id: maren
    summary: A Warden who stands between the lantern and the dark.
    build: {name: Maren, playbook: warden, extra-move: iron-hide, stats: {grit: 2, heart: 1, wits: 0, grace: -1}}
  - id: tuck
    summary: A Scout who has already been round the next bend.
    build: {name: Tuck, playbook: scout, extra-move: night-eyes, stats: {wits: 2, grace: 1, grit: 0, heart: -1}}
