# The starter kit. The Character chapter lists no foes, so every name and number here is ours.

- id: duct-crawler
  name: Duct crawler
  starter_kit: true
  summary: A six-legged pest that lives in the vents.
  health: 1d4+1
  dice: {melee: 4, stealth: 8}
  attacks: [{skill: melee, damage: 1, cost: 2}]
  tactics: {targets: weakest, stance: reckless}
  how_to_play: Send several at once, out of different vents.

- id: dock-tough
  name: Dock tough
  starter_kit: true
  summary: A hired pair of fists with a knife.
  health: 1d6+4
  dice: {body: 6, melee: 6, intimidate: 6}
  gear: [combat-knife]
  how_to_play: It threatens first, and gives up once it is hurt.

- id: security-drone
  name: Security drone
  starter_kit: true
  summary: A hovering camera with a small gun.
  health: 6
  dice: {mind: 6, light-weapons: 6, search: 8}
  attacks: [{skill: light-weapons, damage: 3, cost: 2}]
  tactics: {stance: reckless}
  how_to_play: It gives one warning, then fires at anyone without a pass.

- id: pirate-boarder
  name: Pirate boarder
  starter_kit: true
  summary: A raider who wants the cargo more than the fight.
  health: 2d4+5
  dice: {body: 8, melee: 8, light-weapons: 6}
  gear: [breaching-axe, sidearm]
  tactics: {targets: weakest}
  how_to_play: It rushes whoever is alone, and leaves as soon as it has something to sell.

- id: mercenary-captain
  name: Mercenary captain
  starter_kit: true
  summary: A veteran who has never taken a job that looked fair.
  health: 2d6+12
  dice: {body: 8, mind: 8, soul: 8, light-weapons: 10, melee: 8, tactics: 8}
  gear: [carbine, combat-knife]
  tactics: {targets: weakest}
  how_to_play: Give it two or three hirelings and good cover. It will listen to a better offer.

- id: combat-walker
  name: Combat walker
  starter_kit: true
  summary: Three metres of armor and ammunition.
  health: 6d6+44
  dice: {body: 12, mind: 6, heavy-weapons: 12, melee: 10}
  attacks: [{skill: heavy-weapons, damage: 8, cost: 2}, {skill: melee, damage: 6, cost: 2}]
  tactics: {stance: reckless}
  how_to_play: Use it to end a job, and give the crew a corridor that is too narrow for it.
