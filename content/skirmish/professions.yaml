- id: gunman
  name: Gunman
  emblem: pistol
  summary: A ranged fighter who can stop a target from moving with Suppressing Fire.
  asks:
    - ranged class
    - sniper or marksman
    - best class for shooting
    - gunslinger
    - ranger or archer
    - soldier class
    - class with plus 2 Sharp
    - ranged DPS
  bonuses: {sharp: 2, charm: 1}
  favours: [sharp, resolve]
  automation: applied

- id: brawler
  name: Brawler
  emblem: boxing-glove
  summary: A melee fighter who can attack back with Riposte after being hit.
  asks:
    - melee class
    - fighter or warrior
    - best class for close combat
    - barbarian
    - boxer or martial artist
    - street fighter
    - class with plus 2 Brutal
    - melee DPS
  bonuses: {brutal: 2, deft: 1}
  favours: [brutal, resolve]
  automation: applied

- id: medic
  name: Medic
  emblem: medical-bag
  summary: The only profession that can heal an Unconscious player.
  asks: [healer class, doctor, who can revive, cleric, nurse or paramedic, field surgeon, class with plus 2 Wit]
  bonuses: {wit: 2, resolve: 1}
  favours: [wit, resolve]
  automation: applied

- id: negotiator
  name: Negotiator
  emblem: handshake
  summary: A talker who can make an enemy Hopeless, or take two support actions in one turn.
  asks:
    - support class
    - bard or face
    - leader
    - diplomat
    - silver tongued character
    - buffer and debuffer
    - class with plus 2 Charm
  bonuses: {charm: 2, sharp: 1}
  favours: [charm, wit]
  automation: applied

- id: hunk
  name: Hunk
  emblem: arm-flex
  summary: A tough fighter who gets back up once per combat with Second Wind.
  asks:
    - tank class
    - toughest profession
    - bodyguard
    - meat shield
    - big beefy guy
    - hardest class to kill
    - class with plus 2 Resolve
  bonuses: {resolve: 2, deft: 1}
  favours: [resolve, brutal]
  automation: applied

- id: gambit
  name: Gambit
  emblem: cards-playing
  summary: A lucky character who can raise or lower anyone's roll once per combat.
  asks: [luck class, gambler, lucky profession, card shark, dice manipulator, risk taker, class with plus 3 Luck]
  bonuses: {luck: 3}
  favours: [luck, deft]
  automation: applied
