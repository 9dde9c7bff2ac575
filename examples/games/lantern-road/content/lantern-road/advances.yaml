- name: Raise a stat
  summary: Add 1 to a stat, up to +3.
  cost: {xp: 5}
  stat: stats
  most_times: 3
  then: {improve: {stat: 1}}
- name: Learn a move
  summary: Take another move that is open to you.
  cost: {xp: 5}
  learns: moves
