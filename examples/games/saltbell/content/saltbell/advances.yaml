- name: Rise in rank
  summary: Gain 2 Vigour and a chime.
  cost: {xp: 3 * rank}
  most_times: 3
  learns: chimes
  then: {improve: {max-vigour: 2}}
- name: Train a skill
  summary: Pay half the new die's size. You need rank 3 to pass a d8.
  stat: skills
  cost: {xp: "max(stat / 2 + 1, 2)"}
  use_requires: {when: stat < 8 or rank >= 3, words: "the skill is under a d8, or your rank is at least 3"}
  then: {improve: {stat: 1}}
