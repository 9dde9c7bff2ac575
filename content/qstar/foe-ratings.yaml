# Written by `rollbook rate`. Do not edit it: run that command again after changing a foe or the rules.
# A threat lies between its two matchups, each with the fights that the ready-made characters won.
- foe: duct-crawler
  threat: '0.15'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 28, wins: 97}
  - {characters: 4, foes: 20, wins: 240}
  sample_damage: 356
  foe_fingerprint: 28b3af0ebee8
  rules_fingerprint: dffcc020b7e6
- foe: dock-tough
  threat: '0.43'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 10, wins: 66}
  - {characters: 4, foes: 8, wins: 206}
  sample_damage: 333
  foe_fingerprint: 5bff39131582
  rules_fingerprint: dffcc020b7e6
- foe: security-drone
  threat: '0.33'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 16, wins: 1}
  - {characters: 4, foes: 12, wins: 124}
  sample_damage: 457
  foe_fingerprint: 350089e9a806
  rules_fingerprint: dffcc020b7e6
- foe: pirate-boarder
  threat: '0.8'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 5, wins: 119}
  - {characters: 4, foes: 4, wins: 202}
  sample_damage: 335
  foe_fingerprint: 4a0dcbdc80a0
  rules_fingerprint: dffcc020b7e6
- foe: mercenary-captain
  threat: '1.3'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 4, wins: 8}
  - {characters: 4, foes: 3, wins: 120}
  sample_damage: 392
  foe_fingerprint: 0a7c0a7f5ece
  rules_fingerprint: dffcc020b7e6
- foe: combat-walker
  threat: '3.4'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 2, wins: 0}
  - {characters: 4, foes: 1, wins: 205}
  sample_damage: 347
  foe_fingerprint: b50bf4188dad
  rules_fingerprint: dffcc020b7e6
