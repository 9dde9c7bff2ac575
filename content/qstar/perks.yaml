- id: animal-friend
  name: Animal Friend
  summary: You can tame a peaceful animal with Persuade.
  asks: [tame a beast, get a pet, animal handling]
  needs: {soul: 8}

- id: beast-of-burden
  name: Beast of Burden
  summary: You can carry more Bulk.
  asks: [perk to carry more, increase carrying capacity]
  needs: {body: 8}
  effects: [{to: [capacity], by: 2}]
  see_also: [traits/beast-of-burden]

- id: healthy
  name: Healthy
  summary: Your maximum Health is higher.
  asks: [more hit points, toughness, extra HP]
  needs: {body: 8}
  effects: [{to: [max-health], by: 5}]

- id: light-footed
  name: Light-footed
  summary: You get a bonus on Stealth rolls.
  asks: [sneak better, stealth bonus, quiet steps]
  needs: {body: 8}
  effects: [{to: [stealth], by: 1}]

- id: versatile
  name: Versatile
  summary: You have more Skill Points to spend.
  asks: [extra skill point, jack of all trades]
  needs: {mind: 6}
  effects: [{to: [skill-points], by: 1}]

- id: resourceful
  name: Resourceful
  summary: Your current and maximum Resources are higher.
  asks: [raise my resource cap, more materials]
  needs: {mind: 8}
  acquisitions: {resources: 1}

- id: scientist
  name: Scientist
  summary: Your current and maximum Technology are higher.
  asks: [raise my tech cap, more research points]
  needs: {mind: 8}
  acquisitions: {technology: 1}

- id: wealthy
  name: Wealthy
  summary: Your current and maximum Influence are higher.
  asks: [raise my influence cap, be rich]
  needs: {soul: 8}
  acquisitions: {influence: 1}

- id: assassin
  name: Assassin
  summary: When you hit a target who has not seen you, add Mind to the damage.
  asks: [sneak attack, backstab, bonus damage from hiding]
  needs: {stealth: 10}
  unseen_damage: mind
  ours: We read this as a roll of your Mind die, which can explode.

- id: blood-rush
  name: Blood Rush
  summary: While you are under half Health, you gain and can hold more action points.
  asks: [adrenaline, more actions at low health, bonus when bloodied]
  needs: {body: 8}
  effects:
    - {to: [max-action-points, action-point-gain], by: 1, when: [under-half-health]}

- id: bloodthirsty
  name: Bloodthirsty
  summary: A kill in melee gives you action points back.
  asks: [regain AP on a kill, reward for killing]
  needs: {melee: 8}
  on_melee_kill: true
  action_points: 2
  once_a_round: true

- id: cleave
  name: Cleave
  summary: After a kill in melee, make a free attack on another enemy within reach.
  asks: [extra attack after a kill, hit a second enemy]
  needs: {melee: 8}
  on_melee_kill: true
  free_attack: true

- id: combat-reflexes
  name: Combat Reflexes
  summary: Aiming costs you fewer action points.
  asks: [aim faster, cheaper aiming]
  needs: {light-weapons: 8}
  saves: {aiming: 1}
  once_a_round: true

- id: fighter
  name: Fighter
  summary: Your Parry counts one enemy fewer when you are outnumbered.
  asks: [fight multiple enemies, reduce the outnumbered penalty, surrounded]
  needs: {melee: 8}
  effects: [{to: [ignored-enemies], by: 1}]

- id: gunslinger
  name: Gunslinger
  summary: Drawing a hand weapon costs you fewer action points.
  asks: [quick draw, unholster a pistol faster]
  needs: {body: 8}
  saves: {drawing-a-hand-weapon: 1}

- id: lightning-reflexes
  name: Lightning Reflexes
  summary: You get a bonus on your turn order roll.
  asks: [initiative bonus perk, act first]
  needs: {melee: 8}
  effects: [{to: [turn-order], by: 2}]

- id: martial-arts-master
  name: Martial Arts Master
  summary: Unarmed attacks cost you fewer action points.
  asks: [punch faster, kung fu, cheaper unarmed strikes]
  needs: {melee: 12}
  cost: 2
  saves: {unarmed-attack: 1}

- id: opportunist
  name: Opportunist
  summary: When an enemy steps out of your reach, make a free melee attack on them.
  asks: [attack of opportunity, hit a fleeing enemy]
  needs: {melee: 6}
  free_attack: true
  once_a_round: true
