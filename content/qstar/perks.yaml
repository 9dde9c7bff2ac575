- id: animal-friend
  name: Animal Friend
  summary: You can tame a peaceful animal with Persuade.
  asks:
    - tame a beast
    - get a pet
    - animal handling
    - beastmaster
    - befriend alien wildlife
    - creature companion
    - horse whisperer
  needs: {soul: 8}
  automation: narrative
  left_to_you: Roll Persuade as usual. The GM says whether the animal is peaceful, and sets the difficulty.

- id: beast-of-burden
  name: Beast of Burden
  summary: You can carry more Bulk.
  asks:
    - perk to carry more
    - increase carrying capacity
    - bigger inventory with no downside
    - strong back
    - plus 2 carry limit
    - haul more without slowing
  needs: {body: 8}
  effects: [{to: [capacity], by: 2}]
  see_also: [traits/beast-of-burden]
  automation: applied

- id: healthy
  name: Healthy
  summary: Your maximum Health is higher.
  asks: [more hit points, toughness, extra HP, tough feat, plus 5 max HP, bigger health bar, harder to kill]
  needs: {body: 8}
  effects: [{to: [max-health], by: 5}]
  automation: applied

- id: light-footed
  name: Light-footed
  summary: You get a bonus on Stealth rolls.
  asks: [sneak better, stealth bonus, quiet steps, silent movement perk, catlike tread, ninja feat, plus 1 to sneaking]
  needs: {body: 8}
  effects: [{to: [stealth], by: 1}]
  automation: applied

- id: versatile
  name: Versatile
  summary: You have more Skill Points to spend.
  asks:
    - extra skill point
    - jack of all trades
    - skilled feat
    - well rounded
    - one more point for skills
    - perk humans get free
  needs: {mind: 6}
  effects: [{to: [skill-points], by: 1}]
  automation: applied

- id: resourceful
  name: Resourceful
  summary: Your current and maximum Resources are higher.
  asks: [raise my resource cap, more materials, scrounger, MacGyver, bigger gear budget, plus 1 Resources]
  needs: {mind: 8}
  acquisitions: {resources: 1}
  automation: applied

- id: scientist
  name: Scientist
  summary: Your current and maximum Technology are higher.
  asks:
    - raise my tech cap
    - more research points
    - inventor perk
    - researcher background
    - plus 1 Technology
    - unlock more prototypes
  needs: {mind: 8}
  acquisitions: {technology: 1}
  automation: applied

- id: wealthy
  name: Wealthy
  summary: Your current and maximum Influence are higher.
  asks: [raise my influence cap, be rich, noble background, well connected, deep pockets, plus 1 Influence]
  needs: {soul: 8}
  acquisitions: {influence: 1}
  automation: applied

- id: assassin
  name: Assassin
  summary: When you hit a target who has not seen you, add Mind to the damage.
  asks:
    - sneak attack
    - backstab
    - bonus damage from hiding
    - stealth kill
    - ambush an unaware guard
    - surprise attack damage
    - add my Mind die to damage
  needs: {stealth: 10}
  unseen_damage: mind
  ours: We read this as a roll of your Mind die, which can explode.
  automation: applied
  left_to_you: You say whether the target has seen you. If they have not, turn on the Unseen switch when you attack.

- id: blood-rush
  name: Blood Rush
  summary: While you are under half Health, you gain and can hold more action points.
  asks:
    - adrenaline
    - more actions at low health
    - bonus when bloodied
    - berserker rage
    - stronger when hurt
    - extra AP below 50 percent
    - desperation boost
  needs: {body: 8}
  effects:
    - {to: [max-action-points, action-point-gain], by: 1, when: [under-half-health]}
  automation: applied

- id: bloodthirsty
  name: Bloodthirsty
  summary: A kill in melee gives you action points back.
  asks:
    - regain AP on a kill
    - reward for killing
    - killing spree
    - refund 2 AP after a takedown
    - keep going after slaying someone
    - melee kill reset
  needs: {melee: 8}
  on_melee_kill: true
  action_points: 2
  once_a_round: true
  automation: applied
  left_to_you: >-
    The GM screen gives you the action points by itself. Your own sheet cannot see the kill, so there you tap Use on the
    Fight tab.

- id: cleave
  name: Cleave
  summary: After a kill in melee, make a free attack on another enemy within reach.
  asks:
    - extra attack after a kill
    - hit a second enemy
    - carry my swing into another foe
    - mow through minions
    - chain kills
    - great weapon master
  needs: {melee: 8}
  on_melee_kill: true
  free_attack: true
  automation: applied
  left_to_you: >-
    You check that another enemy is within reach. The GM screen offers the free attack after a kill. Your own sheet
    cannot see the kill, so there you turn on the Free switch when you attack.

- id: combat-reflexes
  name: Combat Reflexes
  summary: Aiming costs you fewer action points.
  asks: [aim faster, cheaper aiming, snap shot, line up a shot quickly, aim for one less AP, quickscope]
  needs: {light-weapons: 8}
  saves: {aiming: 1}
  once_a_round: true
  automation: applied
  left_to_you: >-
    Tap Aim on the Fight tab to pay the lower cost. What aiming does is outside the Character chapter, so you add any
    bonus to your shot as a modifier.

- id: fighter
  name: Fighter
  summary: Your Parry counts one enemy fewer when you are outnumbered.
  asks:
    - fight multiple enemies
    - reduce the outnumbered penalty
    - surrounded
    - hold off a mob
    - resist flanking
    - ganged up on
    - defend better two against one
  needs: {melee: 8}
  effects: [{to: [ignored-enemies], by: 1}]
  automation: applied
  left_to_you: You say how many enemies are next to you, on the Fight tab or in the form for an attack on you.

- id: gunslinger
  name: Gunslinger
  summary: Drawing a hand weapon costs you fewer action points.
  asks:
    - quick draw
    - unholster a pistol faster
    - fastest gun in the west
    - pull my sidearm cheaply
    - cowboy duel
    - ready a weapon for less AP
  needs: {body: 8}
  saves: {drawing-a-hand-weapon: 1}
  automation: applied
  left_to_you: >-
    Tap Draw a hand weapon on the Fight tab to pay the lower cost. The sheet does not track which weapon is in your
    hand.

- id: lightning-reflexes
  name: Lightning Reflexes
  summary: You get a bonus on your turn order roll.
  asks:
    - initiative bonus perk
    - act first
    - improved initiative
    - plus 2 initiative with no drawback
    - beat enemies to the punch
    - go earlier in combat
  needs: {melee: 8}
  effects: [{to: [turn-order], by: 2}]
  automation: applied

- id: martial-arts-master
  name: Martial Arts Master
  summary: Unarmed attacks cost you fewer action points.
  asks:
    - punch faster
    - kung fu
    - cheaper unarmed strikes
    - monk
    - karate black belt
    - flurry of blows
    - kicks cost less AP
    - perk that costs 2 Influence
  needs: {melee: 12}
  cost: 2
  saves: {unarmed-attack: 1}
  automation: applied
  left_to_you: >-
    The Unarmed switch on an attack starts on if you carry no melee weapon. Otherwise you turn it on yourself.

- id: opportunist
  name: Opportunist
  summary: When an enemy steps out of your reach, make a free melee attack on them.
  asks:
    - attack of opportunity
    - hit a fleeing enemy
    - AoO
    - punish a retreat
    - sentinel feat
    - free swing when they disengage
  needs: {melee: 6}
  free_attack: true
  once_a_round: true
  automation: applied
  left_to_you: >-
    The GM screen's map offers this attack. Without a map, you say when an enemy leaves your reach, and attack with the
    Free switch on.
