- name: Train
  summary: Pay a teacher to add 1 to an ability, up to 18.
  cost: {cogs: stat * 2}
  stat: abilities
  then: {improve: {stat: 1}}
- name: Toughen up
  summary: Add 1d4 to your Guard. Each time costs more.
  cost: {cogs: 20 * (taken.toughen-up + 1)}
  most_times: 4
  then:
    - {roll: d4, name: Guard gained}
    - {improve: {max-guard: rolled}}
