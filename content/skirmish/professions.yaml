- id: gunman
  name: Gunman
  summary: A ranged fighter who can stop a target from moving with Suppressing Fire.
  asks: [ranged class, sniper or marksman, best class for shooting]
  bonuses: {sharp: 2, charm: 1}
  favours: [sharp, resolve]

- id: brawler
  name: Brawler
  summary: A melee fighter who can attack back with Riposte after being hit.
  asks: [melee class, fighter or warrior, best class for close combat]
  bonuses: {brutal: 2, deft: 1}
  favours: [brutal, resolve]

- id: medic
  name: Medic
  summary: The only profession that can heal an Unconscious player.
  asks: [healer class, doctor, who can revive]
  bonuses: {wit: 2, resolve: 1}
  favours: [wit, resolve]

- id: negotiator
  name: Negotiator
  summary: A talker who can make an enemy Hopeless, or take two support actions in one turn.
  asks: [support class, bard or face, leader]
  bonuses: {charm: 2, sharp: 1}
  favours: [charm, wit]

- id: hunk
  name: Hunk
  summary: A tough fighter who gets back up once per combat with Second Wind.
  asks: [tank class, toughest profession, bodyguard]
  bonuses: {resolve: 2, deft: 1}
  favours: [resolve, brutal]

- id: gambit
  name: Gambit
  summary: A lucky character who can raise or lower anyone's roll once per combat.
  asks: [luck class, gambler, lucky profession]
  bonuses: {luck: 3}
  favours: [luck, deft]
