- id: turns
  name: Turns
  aliases: [combat, rounds, action economy]
  summary: Roll Deft to set the turn order. On your turn, you can move and take one action.
  asks: [how does combat work, sequence of a round, running a fight, tied initiative rolls, do dogs return next fight]
  text: |
    At the start of combat, everyone rolls Initiative. Take turns from the highest total to the lowest, then start a new
    round.
  sections:
    - id: your-turn
      name: Your turn
      asks: [how many actions do I get, can I move and attack, what can I do on my turn]
      text: You may move, and take one [[actions|action]]. A free action does not use up your action.
    - id: moving
      name: Moving
      asks: [what changes my movement, why is my movement zero, base movement]
      text: |
        You can move {base-movement} tiles, plus one more for every full {deft-per-tile} points of Deft. A Dash doubles
        your movement. While you are Grappled or Suppressed, your movement is 0.
      figure: movement
    - id: reactions
      name: Reactions
      asks: [list of reactions, how many reactions per round, what can I do on an enemy's turn]
      text: |
        A reaction is a response to something that has just happened. Each reaction says when you may use it. Anyone can
        make a Retaliation or an Attack of Opportunity. Riposte and Stack the Deck belong to professions.
    - id: between-fights
      name: Between fights
      asks: [when do abilities recharge, once per combat reset, after the battle]
      text: Abilities that work once per combat are available again in the next combat, and dismissed dogs come back.
  examples:
    - name: Deft 4
      section: moving
      given: {deft: 4}
      text: Deft {deft} is worth {movement - base-movement} extra tiles, for {movement} a turn, or {movement * dash-factor} with a Dash.
  unwritten: The book does not say how to break a tie for initiative, or limit how many reactions you may take.

- id: attacks
  name: Attacks
  aliases: [attacking, damage, to hit]
  summary: >-
    Beat your target's Defensive Roll and they lose {attack-damage} HP. If you lose by {retaliation-margin} or more,
    they may Retaliate.
  asks:
    - how do I hit someone
    - how much damage do I deal
    - attack roll steps
    - what gives disadvantage on attacks
    - which skill do I attack with
    - do weapons change damage
  text: |
    1. Pick a target in [[range]] that you can see.
    2. Roll Sharp to shoot or throw, or Brutal for melee.
    3. They make a Defensive Roll, usually with Resolve.
    4. **If your total is higher, they lose {attack-damage} HP.**

    You have disadvantage while Wounded or Intimidated, and when you shoot or throw while Engaged. Being Inspired gives
    you advantage.
  sections:
    - id: retaliation
      name: Retaliation
      asks: [why did I take damage when I attacked, I missed badly, retaliation range]
      text: |
        If their Resolve total is {retaliation-margin} or more above yours, they may Retaliate. You lose
        {retaliation-damage} HP with no further roll. It reaches {gun-range} tiles against a ranged attack and
        {melee-range} tile against melee.
    - id: chances
      name: Your chances
      asks: [odds to hit, hit probability, accuracy table]
      figure: attack-odds
  examples:
    - name: One short
      section: retaliation
      text: |
        You defend with Resolve +5 against a total of 8. You win by {retaliation-over}, which stops the attack but does
        not earn a Retaliation.
      roll: {pool: defensive-roll, values: {bonus: 5, their-total: 8}, faces: [13]}
    - name: Enough
      section: retaliation
      text: You roll one higher and win by {retaliation-margin}, so you may Retaliate.
      roll: {pool: defensive-roll, values: {bonus: 5, their-total: 8}, faces: [14]}
  see_also: [criticals, grapple, attack-of-opportunity]

- id: support
  name: Support actions
  mentions: [support action, support actions]
  summary: Roll against DC {support-dc} to help an ally or hinder an enemy up to {support-range} tiles away.
  asks:
    - buffs and debuffs
    - which actions count as support
    - help an ally in combat
    - does the target resist a debuff
    - what do I need to roll to buff
  text: |
    | Action | Skill | The target |
    |---|---|---|
    | Intimidate | Charm | Has disadvantage on their next attack |
    | Taunt | Charm | Can take hostile actions only against you next turn |
    | Inspire | Charm | Has advantage on their next attack |
    | Instruct | Wit | Does {instruct-damage} more damage with their next hit |

    The target does not roll. A total of {support-dc + critical-margin} or more is a critical.
  sections:
    - id: chances
      name: Your chances
      asks: [odds of a support action, chance to inspire, support success table]
      figure: support-odds
  see_also: [rallying-cry, heal]

- id: range
  name: Range
  aliases: [ranges, distance]
  summary: Every action has a range in tiles, and needs line of sight.
  asks:
    - how far away can I be
    - maximum distance
    - is my target in range
    - do special enemies reach farther
    - how close must I be to heal
  sections:
    - id: by-action
      name: Ranges by action
      asks: [how far can I shoot, gun range, how far does inspire or taunt reach, range table]
      figure: ranges
    - id: engagement
      name: Engagement
      asks: [what happens next to an enemy, locked in melee, leaving close combat]
      text: |
        Engagement range is melee distance, normally {melee-range} tile. A special enemy may have a larger one. Inside
        an enemy's Engagement range, you are Engaged:

        - You shoot and throw with disadvantage.
        - If you move away, they may make an Attack of Opportunity.

- id: hit-points
  name: Hit points
  aliases: [healing, dying, rest, sleep]
  summary: You have {max-hp} HP. At {wounded-hp} or less you are Wounded, and at 0 you are Unconscious.
  asks:
    - how much health do I have
    - max HP
    - can my character die
    - health thresholds
    - short rest
    - does HP reset each fight
    - death saves
    - why can't I be healed yet
  text: |
    | HP | You are | Who can heal you |
    |---|---|---|
    | {wounded-hp + 1} to {max-hp} | Not Wounded | Nobody |
    | 1 to {wounded-hp} | Wounded | Anyone, by {healed-hp} HP |
    | 0 | Unconscious | A Medic, to {revived-hp} HP |
  sections:
    - id: healing
      name: Healing
      asks: [can I be healed to full, healing cap, how do I get HP back in a fight]
      text: |
        To Heal, stand next to a Wounded target and roll Wit against DC {support-dc}. Healing can never take them above
        {wounded-hp + healed-hp} HP. A Medic's Enhanced Heal works on each Unconscious player once per combat.
    - id: rest
      name: Rest
      asks: [recover after combat, long rest, heal between events]
      text: By our ruling, a proper rest between events restores all of your HP. A new fight alone restores none.
  examples:
    - name: Patching up a friend
      section: healing
      text: Your friend is at {wounded-hp} HP and you have Wit +3. Afterward, they are no longer Wounded.
      roll: {pool: heal, values: {bonus: 3}, faces: [7]}
  unwritten: The book has no rules for death, or for recovering outside a fight.

- id: attack-dogs
  name: Attack dogs
  aliases: [dog, dogs, handler, companion]
  mentions: [attack dog, attack dogs]
  summary: A dog gives you the Maul action, and shares your HP and your initiative.
  asks:
    - how do pets work
    - does my dog get its own turn
    - multiple dogs
    - how do I get a dog
    - animal companion rules
    - who can own a dog
    - how does my dog move
  text: |
    While your dog is in the fight, you may spend your action on a Maul. Several dogs act as one.
  sections:
    - id: when-it-is-attacked
      name: When your dog is attacked
      asks: [does my dog have its own health, someone shoots my dog, what happens to the dog if I go down]
      text: |
        The dog [[dog-defence|defends]] with Resolve {dog-resolve}, and you lose the HP if it is hit. It has no HP of
        its own, so it cannot be knocked out separately.

        When you are at 0 HP, the dog has nobody to guide it, and you can both be left Down and Out. Only End
        Companionship kills a dog.
    - id: dismissal
      name: Sending it away
      asks: [keep my dog safe, withdraw my pet, dog leaves the battle]
      text: Once per combat you may [[dismiss]] the dog. It leaves safely and takes no further part in that fight.
  examples:
    - name: A Maul
      text: You have Wit +5, and your target has Deft +2.
      roll: {pool: maul, values: {bonus: 5, their-bonus: 2}, faces: [9, 10]}
  unwritten: The book does not say who may have a dog, or how one moves.
