# Written by `rollbook rate`. Do not edit it: run that command again after changing a foe or the rules.
# A threat lies between its two matchups, each with the fights that the ready-made characters won.
- foe: lookout
  threat: '0.25'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 20, wins: 28}
  - {characters: 4, foes: 16, wins: 129}
  sample_damage: 127
  foe_fingerprint: 56590ad37ee8
  rules_fingerprint: 198e0e889c05
- foe: bruiser
  threat: '0.5'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 8, wins: 117}
  - {characters: 4, foes: 6, wins: 230}
  sample_damage: 118
  foe_fingerprint: 7ef4c0574a91
  rules_fingerprint: 198e0e889c05
- foe: hired-gun
  threat: '0.59'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 8, wins: 30}
  - {characters: 4, foes: 6, wins: 194}
  sample_damage: 122
  foe_fingerprint: 153977edc10b
  rules_fingerprint: 198e0e889c05
- foe: back-alley-doctor
  threat: '0.69'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 6, wins: 96}
  - {characters: 4, foes: 5, wins: 193}
  sample_damage: 127
  foe_fingerprint: 190a51278e30
  rules_fingerprint: 198e0e889c05
- foe: crime-boss
  threat: '2'
  fights: 240
  seed: 1
  matchups:
  - {characters: 4, foes: 2, wins: 111}
  - {characters: 4, foes: 1, wins: 239}
  sample_damage: 53
  foe_fingerprint: 6ba7ad70c44f
  rules_fingerprint: 198e0e889c05
