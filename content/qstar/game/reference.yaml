# These cards must print on one A4 page, in three columns.

reference:
  - name: Rolling
    see: rules/rolling
    text: |
      Roll one die and add modifiers. **Meet or beat the difficulty**, normally {default-difficulty}. The highest number
      explodes. If you roll a 1, roll again: a second 1 is a critical failure. Extras are the total ÷ {extra-size},
      minus 1.
  - name: Difficulty
    see: rules/difficulty
    figure: ladder
  - name: Modifiers
    see: rules/modifiers
    text: Of modifiers with the same type and origin, only the largest counts.
    figure: circumstances
  - name: Contests and help
    see: rules/contests
    text: |
      The higher total wins, and the active side wins a tie. Helpers roll against {help-difficulty}: any success gives
      +{help-bonus} once, and each critical failure −{help-penalty}.
  - name: Turns
    see: rules/turns
    text: Roll Mind for turn order. Each turn gives {action-point-gain} action points, up to {max-action-points}.
  - name: Parry
    see: rules/parry
    text: |
      Parry is the number of sides on your Melee die. Take −1 for each enemy after the first (up to −{most-crowding}),
      and −{unarmed-penalty} with no melee weapon. The minimum is {least-parry}.
  - name: Wounds
    see: rules/wounds
    text: |
      At 0 Health you are incapacitated and take {dying-wounds} wound a turn; at {death-health} you die. Over
      {heavy-hit} wounds at once also incapacitates. Medicine heals {medicine-healing}. A daily Body roll heals
      {natural-healing}.
  - name: Pace and Bulk
    see: rules/bulk
    text: |
      Use your Body die's number of sides. Pace is {pace} meters. Capacity is {capacity}, and each Bulk over it lowers
      Pace by {overload-pace}. 1 Loot is {loot-bulk} Bulk, and {light-items-per-bulk} light items are 1 Bulk.
  - name: Spare Time
    see: rules/spare-time-tasks
    text: "`2t4` means two successes at difficulty 4. Every roll costs 1 Spare Time, pass or fail."
  - name: Levels
    see: rules/levels
    text: |
      The next level takes {xp-a-level} XP times your level, and gives {skill-points-a-level} Skill Points. A skill step
      costs {step-cost}, or {dear-step-cost} above its attribute. Every {levels-an-attribute-point} levels give an
      Attribute Point.
