# These cards must print on one A4 page, in three columns.

reference:
  - name: Rolling
    see: rules/rolling
    text: |
      Roll **d{die-sides} + skill**. Advantage keeps the higher of two dice and disadvantage the lower; together they
      cancel. You may swap any roll for the lower of two dice + Luck.

  - name: Your turn
    see: rules/turns
    text: |
      The highest Deft roll goes first. Take **one action** and move {movement} tiles. A Dash spends your action to
      double that.

  - name: Attacks
    see: rules/attacks
    text: |
      Roll Sharp or Brutal against Resolve. The defender wins a tie. A hit deals **{attack-damage} damage**. Win a
      defense by **{retaliation-margin} or more** and you may Retaliate for {retaliation-damage} damage. You shoot with
      disadvantage next to an enemy.

  - name: Criticals
    see: rules/criticals
    text: |
      **Attack:** a natural {die-sides}, or {critical-margin} or more above the defense. **Support and Heal:** DC +
      {critical-margin}. A critical Intimidate drops the target's next roll one step.

  - name: Support
    see: rules/support
    text: |
      Roll against DC {support-dc}.

      - **Intimidate:** disadvantage on their next attack.
      - **Taunt:** next turn, they may harm only you.
      - **Inspire:** advantage on their next attack.
      - **Instruct:** +{instruct-damage} damage on their next hit.

  - name: Ranges
    see: rules/range
    figure: ranges

  - name: Hit points
    see: rules/hit-points
    text: |
      You have {max-hp} HP. At {wounded-hp} or less you are Wounded and attack with disadvantage. At 0 you are
      Unconscious. Heal restores {healed-hp} HP to an adjacent Wounded target. Only a Medic can heal someone at 0.

  - name: Professions
    see: rules/making-a-character
    figure: professions

  - name: Attack dogs
    see: rules/attack-dogs
    text: |
      **Maul:** Wit against Deft, within {maul-range} tiles. Dogs share your HP and initiative, and defend with Resolve
      {dog-resolve}. If you dismiss them, they stay out for the rest of the combat.
