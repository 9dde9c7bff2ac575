- id: foes-are-characters
  name: How an enemy is made
  topic: Running a fight
  asks: [how to stat an enemy, monster HP]
  book:
    - There are no rules for making an enemy. Wounded is described for players, and some enemies have a longer reach.
  ruling: >-
    An enemy follows the same rules as a character, with no point budget. Its stat block starts at {max-hp} HP and
    +{foe-skill} in each skill, and may set other HP or a longer reach. It is Wounded only once it has been hurt.
  why: One set of rules for both sides is the least that we could add.
  touches: [hit-points, wounded, engagement]

- id: initiative-ties
  name: Ties for initiative
  topic: Running a fight
  asks: [two people roll the same initiative]
  book:
    - Nothing covers two equal Initiative totals.
  ruling: The higher Deft goes first, and after that players go before enemies. The Event Director may move anyone.
  why: It needs no further roll.
  touches: [initiative, turns]

- id: the-suggested-defence
  name: Resolve or Deft
  topic: Running a fight
  asks: [when do I defend with deft instead of resolve]
  book:
    - You defend with Resolve, and are sometimes asked for Deft. It does not say when.
  ruling: >-
    The GM screen suggests whichever is more likely to succeed, and Resolve if they are equal. The Event Director
    chooses.
  why: The form needs a starting point, and this one never shortchanges the defender.
  touches: [defensive-roll, attacks]

- id: when-reactions-lapse
  name: How long a reaction stays open
  topic: Running a fight
  asks: [can I save a reaction for later]
  book:
    - Each reaction has its cause, but nothing says how long you may wait.
    - A Riposte waits for the end of the attacker's turn, though a hit can come outside it.
  ruling: >-
    You lose the chance to react when someone takes another action or the turn ends. A Riposte happens at the end of the
    current turn, whoever hit you. A Retaliation counts as a hit, so it can trigger a Riposte.
  why: Otherwise a reaction could be saved up for a better moment.
  touches: [reaction, retaliation, riposte]

- id: when-the-cause-is-gone
  name: When the Negotiator or the taunter is gone
  topic: Running a fight
  asks: [taunter left the fight]
  book:
    - Hopeless and Taunt both depend on someone who may have left the fight.
  ruling: >-
    If the Negotiator has left, or is a defeated enemy, Hopeless ends at the end of the current turn. A Taunt by someone
    who has left has no effect.
  why: The turn that Hopeless waits for would never come.
  touches: [hopeless, taunted]
