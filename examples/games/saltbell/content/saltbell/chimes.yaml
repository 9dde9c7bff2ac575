- name: Toll
  summary: Deal a d6 for each Breath.
  then: {on: success, target: true, damage: (power)d6}
- name: Mend
  summary: Heal an ally a d4 for each Breath.
  then: {on: success, target: true, heal: (power)d4}
- name: Hum
  summary: Gain 1 armour for each Breath, for three turns.
  then: {on: success, lasting: {turns: 3, adjusts: {to: armour, by: power}}}
- name: Hush
  summary: Daze a foe for one turn for each Breath.
  then: {on: success, target: true, lasting: {turns: power, condition: dazed}}
