# Written by `rollbook rate`. Do not edit it: run that command again after changing a foe or the rules.
# A threat lies between its two matchups, each with the fights that the ready-made characters won.
- foe: tunnel-rat
  threat: '0.26'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 16, wins: 103}
  - {characters: 4, foes: 12, wins: 201}
  sample_damage: 200
  foe_fingerprint: be628543fac9
  rules_fingerprint: 55e1e060b0e8
- foe: rot-roach
  threat: '0.29'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 16, wins: 51}
  - {characters: 4, foes: 12, wins: 178}
  sample_damage: 187
  foe_fingerprint: eda862d60656
  rules_fingerprint: 55e1e060b0e8
- foe: scrap-drone
  threat: '0.3'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 16, wins: 49}
  - {characters: 4, foes: 12, wins: 172}
  sample_damage: 245
  foe_fingerprint: 1a2f4a3467b2
  rules_fingerprint: 55e1e060b0e8
- foe: feral-hound
  threat: '0.38'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 12, wins: 71}
  - {characters: 4, foes: 10, wins: 141}
  sample_damage: 278
  foe_fingerprint: 9f2e30852009
  rules_fingerprint: 55e1e060b0e8
- foe: street-thug
  threat: '0.53'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 8, wins: 95}
  - {characters: 4, foes: 6, wins: 193}
  sample_damage: 247
  foe_fingerprint: cb5deb049c25
  rules_fingerprint: 55e1e060b0e8
- foe: husk
  threat: '0.4'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 10, wins: 118}
  - {characters: 4, foes: 8, wins: 186}
  sample_damage: 399
  foe_fingerprint: 97a60d20e3ea
  rules_fingerprint: 55e1e060b0e8
- foe: destiny-cultist
  threat: '0.51'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 8, wins: 111}
  - {characters: 4, foes: 6, wins: 203}
  sample_damage: 265
  foe_fingerprint: 95227bad75f1
  rules_fingerprint: 55e1e060b0e8
- foe: loman
  threat: '0.49'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 10, wins: 40}
  - {characters: 4, foes: 8, wins: 128}
  sample_damage: 307
  foe_fingerprint: 8c0c6f3d52e8
  rules_fingerprint: 55e1e060b0e8
- foe: sentry-turret
  threat: '0.66'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 8, wins: 27}
  - {characters: 4, foes: 6, wins: 128}
  sample_damage: 296
  foe_fingerprint: 121359eba945
  rules_fingerprint: 55e1e060b0e8
- foe: bear-pilgrim
  threat: '0.7'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 6, wins: 102}
  - {characters: 4, foes: 5, wins: 161}
  sample_damage: 342
  foe_fingerprint: 528f02298ef9
  rules_fingerprint: 55e1e060b0e8
- foe: wire-stalker
  threat: '1.1'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 4, wins: 77}
  - {characters: 4, foes: 3, wins: 174}
  sample_damage: 196
  foe_fingerprint: 2ecd92f90b7a
  rules_fingerprint: 55e1e060b0e8
- foe: loman-sergeant
  threat: '0.9'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 5, wins: 78}
  - {characters: 4, foes: 4, wins: 159}
  sample_damage: 313
  foe_fingerprint: 05f565da4f80
  rules_fingerprint: 55e1e060b0e8
- foe: destiny-brute
  threat: '0.98'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 5, wins: 42}
  - {characters: 4, foes: 4, wins: 128}
  sample_damage: 478
  foe_fingerprint: 5a0a96367f38
  rules_fingerprint: 55e1e060b0e8
- foe: bounty-hunter
  threat: '1.2'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 4, wins: 42}
  - {characters: 4, foes: 3, wins: 169}
  sample_damage: 274
  foe_fingerprint: b643bc382cf4
  rules_fingerprint: 55e1e060b0e8
- foe: guardian-ai
  threat: '1.5'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 3, wins: 81}
  - {characters: 4, foes: 2, wins: 187}
  sample_damage: 259
  foe_fingerprint: 43d0534e4ee5
  rules_fingerprint: 55e1e060b0e8
- foe: black-knight
  threat: '2.2'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 2, wins: 101}
  - {characters: 4, foes: 1, wins: 209}
  sample_damage: 206
  foe_fingerprint: e32b2343e25c
  rules_fingerprint: 55e1e060b0e8
- foe: rat-king
  threat: '1.5'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 3, wins: 83}
  - {characters: 4, foes: 2, wins: 181}
  sample_damage: 320
  foe_fingerprint: 76cad830d3b6
  rules_fingerprint: 55e1e060b0e8
- foe: destiny-prophet
  threat: '2.7'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 2, wins: 64}
  - {characters: 4, foes: 1, wins: 195}
  sample_damage: 284
  foe_fingerprint: 46a04f36709b
  rules_fingerprint: 55e1e060b0e8
- foe: black-knight-commander
  threat: '4'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 2, wins: 1}
  - {characters: 4, foes: 1, wins: 125}
  sample_damage: 302
  foe_fingerprint: a26c4340ac05
  rules_fingerprint: 55e1e060b0e8
- foe: hive-core
  threat: '4.4'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 1, wins: 92}
  - {characters: 5, foes: 1, wins: 157}
  sample_damage: 533
  foe_fingerprint: 51245259240c
  rules_fingerprint: 55e1e060b0e8
