- id: what-a-tradition-is
  name: What a tradition is
  topic: Kali-Sudo boons
  asks: [what counts as the first tier of a tradition, does a second tradition give free Shards]
  book:
    - The Kali-Sudo rules say that a tradition is not a skill, though Drunken Turtle calls itself one.
    - >-
      Learning another takes Mastery in a first tier, which is not defined. Only the page layout ties boons to
      traditions.
  ruling: >-
    You need a tradition before you can learn the boons printed under it. Its first tier is either of the two boons that
    it offers a free Shard in. A later tradition gives its free Shards just as your first did.
  why: The book lays out the list that way, and each tradition gives its free Shards when you unlock it.
  touches: [fighting-traditions, tigers-paw, drunken-turtle, guarded-mantis, graceful-crane]

- id: strong-boons-without-requirements
  name: Strong boons with no requirement
  topic: Kali-Sudo boons
  asks: [can I take an advanced boon at character creation]
  book:
    - Dark Strike, Eerie Stillness, Share Fate and Dominate Time look like later tiers, but require no other skill.
  ruling: You may learn them without any earlier boon. Eerie Stillness does nothing for you without Counter Strike.
  why: Their high DCs already discourage beginners.
  touches: [dark-strike, eerie-stillness, share-fate, dominate-time]

- id: student-of-the-moon-bonus
  name: Student of the Moon adds a number
  topic: Kali-Sudo boons
  asks: [is the Student of the Moon bonus dice or flat]
  book:
    - It adds X to the roll, which could be points or dice.
  ruling: Add X points to the total. Do not add dice.
  why: When the book means extra dice, it writes them as dice.
  touches: [student-of-the-moon]

- id: death-leap-damage
  name: Death Leap's cost and damage
  topic: Kali-Sudo boons
  asks: [what is excess distance]
  book:
    - Its cost is in speed, and could be dice or feet. Its damage uses an excess distance that is not defined.
    - The damage needs the target to fail to react, but not your attack to hit.
  ruling: >-
    The cost drains dice from the Speed skill. The excess distance is your available movement minus the distance to the
    target. The target avoids the damage only by winning with a reaction.
  why: Both conditions on the damage can then be true.
  touches: [death-leap]

- id: swagger-step-target
  name: Whom Swagger Step fools
  topic: Kali-Sudo boons
  asks: [who do I roll Swagger Step against]
  book:
    - It contests the Intuition of someone unnamed, and puts a penalty on the next attack against you.
  ruling: Pick one enemy in sight. The penalty comes off the attack roll, not the damage.
  why: If you lose, the enemy's bonus goes on the attack roll, so we matched it.
  touches: [swagger-step]

- id: unstoppable-momentum-requirement
  name: Learning Unstoppable Momentum
  topic: Kali-Sudo boons
  asks: [do I need Mastery in Slippery Bastard]
  book:
    - It requires heavy armor, and Slippery Bastard or Swagger Step with Mastery 1 written after the pair.
  ruling: >-
    You need either one die in Slippery Bastard or Mastery 1 in Swagger Step. You need heavy armor to use this boon and
    Wrecking Shell, but not to learn them. The doubling has no limit.
  why: When the book wants Mastery in either of two skills, as for Shadow's Embrace, it writes Mastery after each.
  touches: [unstoppable-momentum, wrecking-shell]

- id: mantis-counter-attacks
  name: The Mantis's counter-attacks
  topic: Kali-Sudo boons
  asks: [does Counter Strike use up an action]
  book:
    - Guarded Mantis attacks against half an Armor Class. Counter Strike is called both flash and free.
    - Eerie Stillness lists a limit on movement as part of its cost, and also makes Counter Strike free.
  ruling: >-
    For Guarded Mantis, halve the armor and round up. Counter Strike takes no action. You can activate Eerie Stillness
    only if you kept to its movement limit. Its passive effect makes Counter Strike free from your first die, without
    activating it.
  why: The passive half of Eerie Stillness is written to stand by itself.
  touches: [guarded-mantis, counter-strike, eerie-stillness]

- id: keeping-up-the-sway
  name: Keeping up Hypnotic Sway
  topic: Kali-Sudo boons
  asks: [when does the Hypnotic Sway DC start going up]
  book:
    - Its wording on movement and on the target's AC is unclear, and it does not say when the DC starts to climb.
  ruling: Move exactly one square each turn. The target's armor goes down by 2. The DC first rises on your second turn.
  why: The entry's last sentence, on how the effect ends, confirms the distance.
  touches: [hypnotic-sway]

- id: panoramic-senses-immunity
  name: Panoramic Senses stops only enemies
  topic: Kali-Sudo boons
  asks: [can my own skills still disorient me]
  book:
    - It makes you immune to enemies imposing certain conditions.
  ruling: Your own skills can still make you Panicked, Surprised or Disoriented when they fail.
  why: The entry mentions only enemies.
  touches: [panoramic-senses]

- id: graceful-crane-penalty
  name: Graceful Crane counts dice
  topic: Kali-Sudo boons
  asks: [does Graceful Crane use passive Perception]
  book:
    - It lowers attacks by half your perception modifier, which might be the skill or the passive score.
  ruling: Use your number of dice in the Perception skill, not your passive score. Halve it and round up.
  why: Everywhere else, a skill's modifier is its number of dice.
  touches: [graceful-crane]

- id: river-step-outcome
  name: What River Step avoids
  topic: Kali-Sudo boons
  asks: [does the attack still hit if I teleport]
  book:
    - A success teleports you. The entry does not say that the attack misses, or what a failure does.
  ruling: On a success the attack misses. On a failure it is rolled against your armor.
  why: You use it in place of a Dodge, so it should do a Dodge's job.
  touches: [river-step]

- id: share-fate-upkeep
  name: Keeping up Share Fate
  topic: Kali-Sudo boons
  asks: [when does the Share Fate DC start going up]
  book:
    - The first DC adds the target's Intuition modifier. The later one just says Intuition.
  ruling: Both DCs use the target's number of Intuition dice. The DC starts to climb on your second turn.
  why: The later roll is plainly the first one made harder.
  touches: [share-fate]

- id: borrowed-dice
  name: Temporary dice cannot be spent
  topic: Kali-Sudo boons
  asks: [can temporary dice pay costs, does boosting my Resolve stat give more Resolve]
  book:
    - Freshwater Song and Wild Allegiance add dice to a pool for a while, and do not say what those dice can do.
  ruling: >-
    The extra dice count for rolls and formulas, but never pay a cost, become Karma or raise Resolve. You can boost
    yourself, though not the boon that you are using.
  why: Otherwise each use could pay for the next.
  touches: [freshwater-song, wild-allegiance]

- id: free-attacks
  name: When a free attack can be made
  topic: Kali-Sudo boons
  asks: [how long can I keep a free attack, does Guarded Mantis trigger on the sixth attack]
  book:
    - Dark Strike and Guarded Mantis each give a free attack, and name no weapon for it.
    - Guarded Mantis answers the third attack in a row, and does not say what later ones do.
  ruling: >-
    You can make a free attack with any weapon. It is lost if you have not made it when your turn ends or your next turn
    starts. Guarded Mantis then counts from the start again, so the sixth attack in a row gives another.
  why: The attack is meant to come at once, and an enemy who keeps attacking keeps showing you its pattern.
  touches: [dark-strike, guarded-mantis]

- id: redirect-animosity-defense
  name: Redirect Animosity leaves you on your armor
  topic: Kali-Sudo boons
  asks: [can I Dodge and use Redirect Animosity]
  book:
    - It is a reaction to being attacked, and does not say what the attack is rolled against.
  ruling: >-
    When it is your reaction, the attack is rolled against your armor. You pay its cost even if the attack misses.
  why: It reduces damage, and does not contest the attack roll.
  touches: [redirect-animosity]
