# The book lists no weapons, only the traits that any weapon is made of.

attack_checks:
  - {name: Against armor, gm_dc: true, strikes: full, success: You hit., failure: You miss.}
  - {name: Against a Dodge, against: dodge, strikes: full, success: You hit., failure: You miss., tie: You miss.}
  - {name: Against a Parry, against: parry, strikes: full, success: You hit., failure: You miss., tie: You miss.}

initiative_pool: balance
melee_reactions: [parry]
thrown_pool: throwing
bare_hands: [conventional, blunt]
bare_hands_name: Bare hands
fired_type: piercing

complexities:
  conventional: {name: Conventional, dice: conventional-dice}
  mechanical: {name: Mechanical, dice: mechanical-dice, mishap: jam, chance: jam-chance}
  energy: {name: Energy, dice: energy-dice, mishap: rupture, chance: rupture-chance, has_energy: true}

physical_types:
  slashing: {name: Slashing, attribute: balance, vulnerable: vulnerable-slashing-damage}
  blunt: {name: Blunt, attribute: muscle, vulnerable: vulnerable-blunt-damage}
  piercing: {name: Piercing, attribute: intuition, vulnerable: vulnerable-piercing-damage}

energy_types:
  fire:
    name: Fire
    capped_by: fire-duration
    ordinary: {turns: fire-turns, adjusts: [{to: [burn], by: fire-damage}]}
    vulnerable: {turns: vulnerable-fire-turns, adjusts: [{to: [burn], by: vulnerable-fire-damage}]}
  cryo:
    name: Cryo
    ordinary: {turns: cryo-turns, adjusts: [{to: [movement], by: -cryo-slow}]}
    vulnerable: {turns: vulnerable-cryo-turns, adjusts: [{to: [movement], by: -vulnerable-cryo-slow}]}
  disruption:
    name: Disruption
    ordinary: {turns: disruption-turns, adjusts: [{to: [every-pool], by: -disruption-dice}]}
    vulnerable: {turns: vulnerable-disruption-turns, adjusts: [{to: [every-pool], by: -vulnerable-disruption-dice}]}
