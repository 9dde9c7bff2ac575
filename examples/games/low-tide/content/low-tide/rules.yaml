- name: Action rolls
  summary: Roll a die for each dot, and read the highest.
  asks: zero dice
  text: |
    Roll one six-sided die for each dot that you have in the action, and read the highest. A 6 is a success, a 4 or a 5 is
    a partial success, and anything lower is a failure. Two sixes are a critical.

    If you have no dice, roll two and read the lower. That roll cannot be a critical. You may push yourself for one more
    die, which gives you {push-cost} stress. A roll from a desperate position gives you 1 XP.
  sections:
    - {id: outcomes, name: Outcomes, figure: action}
  examples:
    - name: Under the customs house
      text: Sill has two dots in Dive, and both dice show a 6.
      roll: {pool: dive, values: {stat: 2}, faces: [6, 6]}
- name: Stress
  summary: Take stress to resist a consequence. A full track leaves a scar.
  text: |
    You may resist any consequence. Roll the action that fits, and take stress equal to 6 minus your highest die. So a 4
    gives you 2 stress.

    When your stress track fills, clear it, mark a scar, and roll on [[breaking-point]]. Your third scar is your last job.
    When you lie low between jobs, you heal 1 wound and clear 1d6 stress.
- name: Clocks
  summary: A clock counts down to trouble, or up to a goal.
  text: |
    The GM starts a clock for anything that takes more than one roll, such as the returning tide. A partial success ticks
    one segment of a dangerous clock, and a failure ticks two. When the clock is full, the thing happens.
