# yaml-language-server: $schema=../../.schemas/gear.json
# `damage` and `price` are fields of your own, which game.yaml declares.
- {name: Sword, summary: A plain blade., roll: attack, stat: might, damage: d8, price: 6}
- {name: Bow, summary: It comes with arrows., roll: attack, stat: agility, damage: d6, price: 5}
- {name: Rope, summary: Fifty feet of it., price: 1}
- name: Shield
  summary: Add 1 to your Defense while you hold it.
  price: 4
  worn: true
  adjusts: {to: defense, by: 1}
