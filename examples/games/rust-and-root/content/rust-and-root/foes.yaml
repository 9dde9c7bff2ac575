- name: Scrap thief
  summary: It wants your pack, and not a fight.
  values: {guard: 3, strength: 9, agility: 12, will: 8}
  grants: machete
- name: Bramble hound
  summary: A dog's shape, grown in thorns.
  values: {guard: 4, strength: 11, agility: 14, will: 6, armor-value: 1}
  then: {target: true, damage: d6}
