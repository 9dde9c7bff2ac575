- {name: Rations, summary: Food for three days., price: 2}
- {name: Cable, summary: "Fifty feet, strong enough to climb.", price: 3}
- name: Poultice
  summary: Use it up to regain 1d4 Strength.
  price: 4
  consumed: true
  then:
    - {roll: d4, name: Strength regained}
    - {change: {strength: rolled}}
- name: Spore bomb
  summary: Throw it to leave a foe Choking.
  price: 10
  consumed: true
  then: {target: true, condition: choking}
