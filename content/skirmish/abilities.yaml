- id: suppressing-fire
  name: Suppressing Fire
  summary: Once per combat, after you make a Ranged Attack, reduce the target's movement to 0 on their next turn.
  asks:
    - pin down an enemy
    - covering fire
    - stop a target from moving by shooting
    - keep their heads down
    - root a foe with gunfire
    - Gunman special move
    - spray bullets so they can't advance
    - works even if my shot misses
  profession: gunman
  speed: [free]
  tags: [hostile]
  per_combat: 1
  trigger:
    event: rolled
    actions: [ranged-attack, throw]
    text: after you make a Ranged Attack, hit or miss
  inflicts: [suppressed]
  text: |
    This works whether you hit or miss. On their next turn, the target can move only by spending their action on a Dash.
    That Dash gives back their usual movement and does not double it.
  automation: applied
  left_to_you: >-
    Your own sheet cannot change another character, so there you tell the target's player or the GM to add Suppressed.
    The GM screen does that by itself.

- id: riposte
  name: Riposte
  summary: When an attack hits you, make a free Melee Attack on an adjacent target. You cannot do this two turns in a row.
  asks:
    - hit back after being hit
    - brawler counterattack
    - free swing when damaged
    - revenge strike
    - Brawler special move
    - take a punch and swing back
    - counter against a different enemy
    - counterattack every other turn
  profession: brawler
  speed: [reaction]
  tags: [attack, melee, hostile]
  range: melee-range
  cooldown: 1
  trigger:
    event: hit
    at_turn_end: true
    text: after an attack hits you
  damage: attack-damage
  checks:
    - {name: Against Resolve, kind: attack, skill: brutal, against: resolve, retaliation: true}
    - {name: Against Deft, kind: attack, skill: brutal, against: deft}
  text: |
    At the end of your attacker's turn, make a Melee Attack against any target within {melee-range} tile. It does not
    have to be the one who hit you.

    You can use this at most every other turn, counting your own turns.
  automation: applied
  left_to_you: >-
    Without the GM's map, you check who is within {melee-range} tile. The GM screen does not offer a Riposte if it knows
    that your attacker was farther away. If another target is next to you, use Riposte from your own tab there.

- id: enhanced-heal
  name: Enhanced Heal
  aliases: [revive]
  mentions: [Enhanced Heal]
  summary: Heal an adjacent Unconscious player to {revived-hp} HP.
  asks:
    - pick up a downed teammate
    - wake someone at 0 HP
    - resurrect
    - how many times can a medic revive
    - rez
    - revivify
    - get a knocked out friend up
    - Medic special move
    - defibrillator
  profession: medic
  speed: [action]
  range: melee-range
  once_per_target: true
  heals: {lowest: 0, highest: 0, by: revived-hp}
  checks:
    - {kind: support, skill: wit}
  text: |
    Only a Medic can Heal someone at 0 HP. They wake up with {revived-hp} HP, so they are Wounded. You can do this once
    for each player in each combat.
  automation: applied
  left_to_you: >-
    Your own sheet cannot change another character, so there you tell the target's player or the GM to add the HP. The
    GM screen does that by itself.

- id: bring-em-down
  name: Bring 'Em Down
  summary: Once per combat, when your Intimidate succeeds, make the target Hopeless.
  asks:
    - demoralize an enemy
    - stop an enemy from attacking
    - how to apply hopeless
    - crush their spirit
    - break enemy morale
    - follow up a successful threat
    - talk a foe out of fighting
    - make an enemy Hopeless
  profession: negotiator
  speed: [free]
  tags: [hostile]
  per_combat: 1
  trigger:
    event: succeeded
    actions: [intimidate]
    text: after your Intimidate succeeds
  inflicts: [hopeless]
  text: Until the end of your next turn, the target cannot attack and rolls Resolve with disadvantage.
  automation: applied
  left_to_you: >-
    Your own sheet cannot change another character, so there you tell the target's player or the GM to add Hopeless, and
    when to remove it. The GM screen does that by itself.

- id: rallying-cry
  name: Rallying Cry
  summary: Once per combat, spend your action to take {rallying-actions} support actions.
  asks:
    - two buffs in one turn
    - double support action
    - inspire two people
    - battle cry
    - rousing speech
    - taunt and inspire together
    - action surge for support
    - two support actions in one turn
  profession: negotiator
  speed: [action]
  per_combat: 1
  extra_actions: {count: rallying-actions, only: support}
  text: Choose from Intimidate, Instruct, Inspire and Taunt. Take both this turn, and roll for each.
  automation: applied
  left_to_you: Your own sheet counts actions only after you first tap New turn in a combat.

- id: second-wind
  name: Second Wind
  summary: Once per combat, when you drop to 0 HP, regain {second-wind-hp} HP and take a free action.
  asks:
    - get back up after going down
    - last stand
    - self revive
    - cheat death
    - relentless endurance
    - Hunk special move
    - refuse to stay down
    - extra life
    - get back up automatically at 0 HP
  profession: hunk
  speed: [free]
  per_combat: 1
  trigger:
    event: down
    at_turn_end: true
    text: at the end of the turn in which you drop to 0 HP
  regains: second-wind-hp
  extra_actions: {count: 1}
  text: |
    This triggers at the end of the current turn, even if that turn is your own. You regain {second-wind-hp} HP and may
    take one free action, but you cannot move. The initiative order then continues as normal.
  automation: applied
  left_to_you: >-
    On your own sheet, tap End turn or New turn when the turn ends, or use Second Wind from the Fight tab. There is no
    map, so it is for you to stay where you are.

- id: stack-the-deck
  name: Stack the Deck
  summary: Once per combat, add your Luck to any roll in the fight, or subtract it.
  asks:
    - change someone else's roll
    - boost or lower a roll after seeing it
    - gambit's reaction
    - fudge the dice
    - turn a hit into a miss
    - bend luck
    - rig an opponent's roll
    - Gambit special move
  profession: gambit
  speed: [reaction]
  per_combat: 1
  shifts_roll_by: luck
  text: |
    The roll can be yours, an ally's or an enemy's, as long as they are in the same initiative order. With Luck +5, you
    can turn an enemy's 17 into 12, or an ally's 9 into 14.
  automation: applied
  left_to_you: >-
    Using this changes the last roll on your sheet, or at the GM screen the last roll of the fight, and works out its
    result again. For a roll that was made anywhere else, it counts the use, and you tell whoever rolled.
    It does the same for the opening initiative of a very large fight, where the GM then changes the order.
