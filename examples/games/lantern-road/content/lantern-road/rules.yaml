- name: Making moves
  summary: Roll two dice, add a stat, and read one of three outcomes.
  text: |
    When you do what one of the [[moves]] describes, roll 2d6 and add the stat that it names. A total of 10 or more is a
    strong hit, 7 to 9 is a weak hit, and 6 or less is a miss. The GM never rolls.
  sections:
    - {id: outcomes, name: Outcomes, figure: move}
  examples:
    - name: A fight at the ford
      text: Maren has Grit +2, and rolls a 3 and a 4.
      roll: {pool: fight, values: {stat: 2}, faces: [3, 4]}
- name: Harm and oil
  summary: Harm fills a track, and oil keeps the lantern lit.
  text: |
    Mark a box for each harm that you take. When every box is marked, you are out cold. You heal 1 harm when you make
    camp, and all of it when you reach a town. Your oil is refilled in a town too, and reaching one
    counts as making camp.
- name: Growing
  summary: A miss gives 1 XP, and 5 XP buy an advance.
  text: Each miss gives you 1 XP. At any time, you may spend 5 XP on one of the [[advances]].
