- name: Practise
  summary: Add a dot to an action, up to 3.
  cost: {xp: 6}
  stat: actions
  then: {improve: {stat: 1}}
- name: Pick up a knack
  summary: Take another knack.
  cost: {xp: 6}
  learns: knacks
