# These cards must print on one A4 page, in three columns.

reference:
  - name: Rolling
    see: rules/rolling
    text: |
      Roll one pool and add it up. **Meet or exceed the DC to succeed.** In a contest the higher total wins, and the
      defender wins a tie. With no dice, you fail. Halves round up. Each Mastery level makes one die a {mastered-face}.

  - name: Costs and Karma
    see: rules/costs
    text: |
      Pay even if you fail. Pay Karma before the roll, and other costs after it. Gain {overdraft-bad-luck} Bad Luck for
      each pool with too few dice to pay.

      After a roll, spend a Karma die to re-roll a die, unless you have Bad Luck. With no Karma, you can re-roll one die
      and gain {overdraft-bad-luck} Bad Luck.

  - name: Bad Luck
    see: rules/bad-luck
    text: On a roll that the GM picks, add dice and drop that many of the highest.
    figure: bad-luck-bands

  - name: Your turn
    see: rules/actions
    text: |
      The highest Balance goes first. Roll Balance to break ties. Take **a flash and a focus action**, or **two flash
      actions**. A reaction uses a flash action. Move {flash-move-feet} ft as a flash action, or your movement speed as
      a focus action. A round is {round-seconds} seconds.

  - name: Attacks
    see: rules/attacks
    text: |
      Usually a focus action. Roll Balance for slashing, Muscle for blunt, Intuition for piercing or Throwing for
      thrown. **Meet their armor** to hit, or **beat their Dodge or Parry** if they react. If they are vulnerable to the
      type, add its attribute's modifier to the damage.

  - name: Weapons
    see: rules/weapons
    text: |
      | Kind | Damage | Can |
      |---|---|---|
      | Conventional | {conventional-dice}d6 | |
      | Mechanical | {mechanical-dice}d6 | Jam |
      | Energy | {energy-dice}d6 | Rupture |

      Roll 1d{percentile-sides} each time you attack. At or under the weapon's chance, it jams or ruptures. The chance
      starts at 0%, and each attack raises it by {jam-step}%. Clearing a jam is a focus action. A rupture breaks the
      weapon and damages you.

  - name: Energy damage
    see: rules/damage-types
    text: |
      X is the hit's damage. For half X turns, the target:

      - **Fire:** takes half X damage a turn.
      - **Cryo:** moves X ft less.
      - **Disruption:** loses {disruption-dice} die from every pool.

      A vulnerable target suffers for X turns. It takes X damage a turn, moves twice X ft less, or loses
      {vulnerable-disruption-dice} dice.

  - name: Zero Resolve
    see: rules/zero-resolve
    text: |
      **Respawn** at a cairn, drop your credits and lose {respawn-penalty} maximum Resolve. Or **go home**, keep your
      credits and wait for the Gang. Enemies reset either way. At a maximum of {lowest-max-resolve}, any damage sends
      you to the Great Cave.

  - name: Recovery
    see: rules/sleep
    text: |
      **A cairn** restores Resolve and ends conditions, but enemies reset. **A good night's sleep** restores Resolve,
      drained dice, Karma and daily uses. **Sleep at home** also ends the respawn penalty. None removes Bad Luck.

  - name: Disposition
    see: rules/disposition
    text: Add to social rolls and Animal Handling.
    figure: dispositions

  - name: Shards
    see: rules/levelling
    text: |
      A Shard is worth {credits-per-shard} credits. **A die** costs {die-shards} Shard. **A tier** takes {tier-shards}
      Shard and {tier-weeks} week. **Mastery** takes its level in Shards, a teacher, and weeks equal to
      {training-weeks}. Work pays {lowest-wage} to {highest-wage} credits a day.

  - name: Your numbers
    see: rules/making-a-dead-ringer
    text: |
      - Resolve: {max-resolve}
      - Passive perception: {passive-perception}
      - Movement speed: {movement}
      - Weight capacity: {capacity} lb
      - Throwing range: {thrown-range} ft

      These cards include our [[rulings]] and default [[settings]].
