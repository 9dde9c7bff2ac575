# yaml-language-server: $schema=../../.schemas/advances.json
- name: Raise a stat
  summary: Add 1 to a stat.
  cost: {xp: 4}
  stat: stats
  then: {improve: {stat: 1}}
- name: Learn a talent
  summary: Take another talent.
  cost: {xp: 3}
  learns: talents
