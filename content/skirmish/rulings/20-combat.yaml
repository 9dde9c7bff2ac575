- id: one-action
  name: What you can do in a turn
  topic: Combat
  asks: [is it one action per turn]
  book:
    - It speaks of your action, of free actions and of movement each turn, but never describes a whole turn.
  ruling: You have one action and your movement. The highest Initiative goes first.
  why: Rallying Cry is special because it fits two actions into a turn.
  touches: [turns, initiative]

- id: movement-rounds-down
  name: Odd points of Deft
  topic: Combat
  asks: [does 3 deft round up for movement]
  book:
    - Each 2 points of Deft add a tile, and Deft 4 moves 7.
  ruling: Round down, so Deft 3 adds one tile and Deft 4 adds two. Your profession's bonus to Deft counts.
  why: The book gives a tile only for each full 2 points.
  touches: [actions/movement, turns]

- id: what-dash-does
  name: Dash
  topic: Combat
  asks: [does dash double movement when suppressed]
  book:
    - Suppressing Fire says that a Dash made against it does not double your movement. Dash has no entry.
  ruling: A Dash is an action that doubles your movement. While you are Suppressed it only restores it.
  why: The exception tells us what the rule must be.
  touches: [dash, suppressing-fire, suppressed]

- id: retaliation-margin
  name: Earning a Retaliation
  topic: Combat
  asks: [can I retaliate after defending with deft, is exactly 10 enough to retaliate]
  book:
    - Your Resolve must beat the attack by more than 10.
    - The ranges list a ranged and a melee Retaliation.
  ruling: >-
    You must beat the attack by {retaliation-margin} or more, using Resolve and not Deft. The range is {gun-range} tiles
    against a ranged attack and {melee-range} against melee. A Retaliation counts as an attack, so you cannot make one
    while Hopeless. It has no roll, so Instruct adds nothing.
  why: The book stresses the word "over", and names only Resolve.
  touches: [retaliation, attacks, defensive-roll]

- id: opportunity-is-rolled
  name: Attacks of Opportunity are rolled
  topic: Combat
  asks: [is an AOO automatic damage]
  book:
    - It is listed under Brutal and does 1 damage. No roll is mentioned.
  ruling: It is a Brutal attack against a Defensive Roll, for {attack-damage} damage.
  why: Where damage is automatic, as with Retaliation, the book says so.
  touches: [attack-of-opportunity]

- id: grapple-is-a-contest
  name: Grappling and escaping
  topic: Combat
  asks: [does grappling count as an attack, does escaping cost my action]
  book:
    - Grapple is listed under Brutal, and Deft resists or escapes it.
  ruling: >-
    A Grapple is Brutal against Deft. It is not an attack, so it has no critical, and being Wounded or Hopeless does not
    hinder it. Escaping takes your action and is the same contest.
  why: The book gives criticals only to ranged and melee attacks. A free escape would make the hold worth little.
  touches: [grapple, resist-grapple, escape-grapple, grappled]

- id: how-long-support-lasts
  name: How long support lasts
  topic: Combat
  asks: [when does inspire wear off, can I stack instruct]
  book:
    - Instruct stops at the end of the target's turn.
    - Inspire and Intimidate wait for the next attack, with no limit.
  ruling: >-
    Instruct expires when the target's next turn ends. Inspire and Intimidate last until the target's next attack or the
    end of the fight. None of them stacks with itself.
  why: You Instruct on your own turn, so the turn that counts is their next one.
  touches: [instruct, instructed, inspired, intimidated, support]

- id: five-hit-points
  name: Hit points and Wounded
  topic: Hit points
  asks: [am I still wounded at 1 HP]
  book:
    - Health is always written out of 5. Wounded is set at 2, and unconscious at 0.
  ruling: Everyone has {max-hp} HP. You are Wounded at {wounded-hp} or less. At 0 you cannot act or move.
  why: It would be odd to stop being Wounded by losing another point.
  touches: [hit-points, wounded, unconscious]

- id: who-can-be-healed
  name: Who can be healed
  topic: Hit points
  asks: [can I heal someone at 1 HP, does a failed revive use it up]
  book:
    - Heal works at 2 HP and not at 3. Only a Medic can heal from 0. A target at 1 is not mentioned.
  ruling: >-
    Heal adds {healed-hp} HP to an adjacent target at 1 or {wounded-hp} HP. A Medic rolls the same way to raise someone
    from 0 to {revived-hp}, and a failed roll does not use up the one revival for that player.
  why: Someone at 1 is Wounded too. The Medic's limit is on healing a player, not on trying to.
  touches: [heal, enhanced-heal, hit-points]

- id: resting
  name: Resting
  topic: Hit points
  asks: [do conditions end after the fight]
  book:
    - Nothing takes you above 3 HP once you are hurt.
  ruling: A rest between events, when the Event Director allows one, restores all HP. Other conditions end with the fight.
  why: A character has to be playable a second time.
  touches: [hit-points, turns]

- id: measuring-on-the-map
  name: Measuring on the map
  topic: Range
  asks: [how do diagonals count, moving diagonally on a grid, do walls block line of sight]
  book:
    - Ranges and movement are in tiles, and every action needs line of sight. Neither diagonals nor walls are explained.
  ruling: >-
    On the GM screen's map, a step is 1 tile, and a diagonal step costs the same. Sight runs from the center of one
    square to the center of another. Neither sight nor a step passes through a wall, or between two walls that touch at
    a corner. You may pass an ally or someone who is down, but not an enemy who is standing.
    You may split your movement around your action.
  why: Everyone can then count a distance at a glance, and all eight neighbors are equally close.
  touches: [range, actions/movement]
