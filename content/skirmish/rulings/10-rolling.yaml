- id: the-die
  name: Which die you roll
  topic: Rolling
  asks: [is this a d20 system]
  book:
    - No die is named, but an attack can be a natural 20.
    - Advantage is never defined. Disadvantage is explained only under Luck.
  ruling: >-
    Roll d{die-sides} and add the skill. Advantage and disadvantage roll two dice and keep one. Together they cancel, and
    neither stacks.
  why: A natural 20 needs a twenty-sided die, and this is what the two words usually mean.
  touches: [rolling, advantage, disadvantage]

- id: defender-takes-ties
  name: Ties
  topic: Rolling
  asks: [who wins a tie, attack equals defense]
  book:
    - Nothing covers two equal totals.
  ruling: The defender wins. Your table may give ties to the attacker.
  why: Characters have so few hit points that a tied attack should not hit.
  touches: [rolling, attacks, defensive-roll]

- id: swapping-for-luck
  name: Swapping a roll for Luck
  topic: Rolling
  asks: [can I switch to luck after rolling]
  book:
    - Any roll can be traded for two Luck rolls, of which you always take the worse.
  ruling: Choose before you roll. Keep the lower of two dice and add Luck. Advantage and disadvantage change nothing.
  why: The book says "always", and disadvantage does not stack.
  touches: [rolling, luck]

- id: the-support-dc
  name: The DC of support actions and Heal
  topic: Rolling
  asks: [what is the DC to heal or inspire]
  book:
    - These actions score a critical against a DC, but no DC is given.
  ruling: >-
    The DC is {support-dc}, so a total of {support-dc + critical-margin} or more is a critical. Your table may pick
    another.
  why: Someone with no training then succeeds a little more often than not.
  touches: [support, heal, intimidate, taunt, inspire, instruct, dc]

- id: attack-criticals
  name: When an attack is a critical
  topic: Criticals
  asks: [does exactly 10 over count as a crit]
  book:
    - An attack is a critical on a natural 20 or at 10 over the opponent. It does not say whether the 20 must also win.
  ruling: A natural {die-sides} always hits. Winning by exactly {critical-margin} is a critical.
  why: The book calls it a critical success, and it says "over 10" elsewhere when it means more than 10.
  touches: [criticals, attacks, natural-20]

- id: what-a-critical-does
  name: What a critical does
  topic: Criticals
  asks: [house rule for crit damage]
  book:
    - Criticals are meant to add effects, but only Intimidate's is written down.
  ruling: >-
    The roller tells you when you score a critical, and the Event Director decides what it does. A table setting can add
    damage to a critical hit. By default it adds {critical-damage}.
  why: Any effect that we chose would be an invention.
  touches: [criticals]

- id: one-step-down
  name: Dropping one step
  topic: Criticals
  asks: [which roll does a critical intimidate affect]
  book:
    - A critical Intimidate lowers the enemy's roll by a step. It does not say which roll.
    - Its example turns a defense of 19 against 16 into a hit.
  ruling: >-
    It applies to the target's next roll of any kind, on top of the usual disadvantage. A defense has no critical, so a
    successful defense becomes a failure. If both sides of a roll drop a step, the two cancel.
  why: The example lowers a defense, so it cannot mean attacks alone. The book's list of criticals has none for defending.
  touches: [criticals, intimidate, critically-intimidated]
