- name: Encumbered
  summary: You carry more than your slots hold, and your saves are 4 harder.
  when: overloaded
  adjusts: {to: save, by: -4}
- name: Choking
  summary: You take 1 damage as each of your next 3 turns starts.
  turns: 3
  adjusts: {to: damage-each-turn, by: 1}
