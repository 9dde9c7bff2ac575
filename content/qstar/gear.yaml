# The starter kit. The Character chapter lists no gear, so every name and number here is ours.

- id: combat-knife
  name: Combat knife
  starter_kit: true
  summary: A light blade that is quick to use.
  attack: {skill: melee, damage: 2, cost: 1}

- id: breaching-axe
  name: Breaching axe
  starter_kit: true
  summary: It opens doors, and whoever is behind them.
  bulk: 1
  upkeep: 1
  attack: {skill: melee, damage: 5, cost: 2}

- id: sidearm
  name: Sidearm
  starter_kit: true
  summary: A compact pistol.
  upkeep: 1
  attack: {skill: light-weapons, damage: 4, cost: 2}

- id: carbine
  name: Carbine
  starter_kit: true
  summary: A short rifle for corridors.
  bulk: 2
  upkeep: 2
  attack: {skill: light-weapons, damage: 5, cost: 2}

- id: support-gun
  name: Support gun
  starter_kit: true
  summary: A belt-fed gun that is slow to bring to bear.
  bulk: 3
  upkeep: 2
  attack: {skill: heavy-weapons, damage: 8, cost: 3}

- id: vacuum-suit
  name: Vacuum suit
  starter_kit: true
  summary: It holds air and warmth for a few hours outside a hull.
  bulk: 2
  upkeep: 1
  automation: narrative
  left_to_you: The sheet counts its Bulk and upkeep. The GM decides what it protects you from.

- id: repair-kit
  name: Repair kit
  starter_kit: true
  summary: Tools, patches and sealant.
  bulk: 1
  automation: narrative
  left_to_you: The sheet counts its Bulk. The GM decides which repairs it makes possible.
