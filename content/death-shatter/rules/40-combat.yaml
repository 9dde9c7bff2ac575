- id: initiative
  name: Initiative
  chapter: Combat
  aliases: [turn order, who goes first, combat, starting a fight]
  asks:
    - who acts first
    - order of play in a fight
    - do I roll for initiative
    - same Balance as the enemy
    - how does a battle begin
    - tie for turn order
    - does turn order change mid-fight
    - does drained Balance make me go later
  mentions: [initiative]
  summary: Whoever has the most dice in Balance goes first. You roll only to break a tie.
  text: |
    1. When combat starts, put everyone in order of the Balance dice that they have at that moment, highest first.
    2. If two creatures are tied, each rolls Balance, and the higher total goes first. If they tie again, they roll
       again.

    For example, Balance 3 always goes before Balance 2, with no roll.

    Keep that order for the whole fight, even if someone's Balance is drained. When everyone has had a turn, one round
    of about {round-seconds} seconds has passed.
  unwritten: There is no rule for ambushes or for being [[surprised]].
  see_also: [actions, attacks, time]

- id: actions
  name: Actions
  chapter: Combat
  aliases: [turn, your turn, action economy, what can I do]
  asks:
    - what can I do on my turn
    - how many actions do I get
    - can I move and attack
    - can I attack twice
    - bonus action
    - two focus actions
    - interact with an object
    - standard action
    - is opening a door an action
    - when do my actions refresh
    - trade my focus for a second flash
  summary: On your turn, take one flash action and one focus action, or take two flash actions.
  text: |
    | Flash action | Focus action |
    |---|---|
    | Use a flash skill | Use a focus skill |
    | Attack with a flash weapon | Attack with any other weapon |
    | Move up to {flash-move-feet} ft | Move up to your [[movement\|movement speed]] |
    | Pull a lever or open an unlocked door | Clear a jam |
    | React on someone else's turn | |

    You have {actions-per-turn} actions each turn, and only {focus-actions-per-turn} of them may be a focus action. Some
    skills and situations change this.
  sections:
    - id: reactions
      name: Reactions
      asks:
        - act on someone else's turn
        - how many reactions do I get
        - does dodging use an action
        - opportunity attack
        - interrupt an enemy
        - save an action for later
      text: |
        A reaction is a response to something that happens on someone else's turn. The most common ones are Dodge and
        Parry.

        **A reaction spends a flash action.** You regain your actions at the start of your turn. If you want to defend
        yourself before your next turn, leave one action unspent.
    - id: free-actions
      name: Free actions
      asks: [how many free actions can I take, does a free attack use my action, things that cost no action]
      text: |
        A free action, free attack or free reaction does not use up either of your actions. You can take each one once a
        turn, unless the skill that grants it says otherwise.
  see_also: [attacks, skill-speeds, initiative]

- id: attacks
  name: Attacks
  chapter: Combat
  aliases: [attack, attack roll, to hit, defending, defense, shooting]
  asks:
    - how do I hit someone
    - what do I roll to attack
    - which stat for a sword
    - which stat for a gun
    - shoot an enemy
    - did my attack land
    - melee attack roll
    - how do I deal damage
    - which stat for a club
    - can I parry a bullet
    - dodge rolled lower than my armor
    - does matching armor hit
    - DC if the target does not dodge
  mentions: [attack roll, attack rolls]
  summary: Roll against the target's armor, or against their reaction if they make one. If you hit, roll damage.
  text: |
    | Weapon | Roll |
    |---|---|
    | Slashing, like a blade | Balance |
    | Blunt, like a baseball bat | Muscle |
    | Piercing, like most guns | Intuition |
    | Thrown | Throwing |

    1. **Roll that pool,** and apply any bonus or penalty.
    2. **If the target does not react,** you hit if your total meets or exceeds their [[armor]].
    3. **If they react,** you hit only if your total is higher than theirs. A tie is a miss.
    4. **On a hit,** roll the [[weapons|weapon's]] damage and subtract it from their Resolve.

    Attacking takes a focus action, or a flash action if the GM has made the weapon a flash weapon.
  sections:
    - id: defending
      name: Defending
      asks:
        - how do I avoid getting hit
        - can I block
        - someone is attacking me
        - should I dodge or rely on armor
        - defense roll
        - protect myself
        - use a shield
      text: |
        When you are attacked, you may spend a flash action to react. Roll [[dodge]], [[parry]] (against a melee attack
        only) or another flash skill that fits. To block, roll Parry. The attack misses if your total is equal to the
        attacker's or higher.

        **Your roll replaces your armor,** even when it is lower. For example, if your armor is 8 and you roll 5 on
        Dodge, an attack of 6 hits you. With few dice, you may be safer not reacting. A [[settings|table setting]] lets
        you use whichever number is higher.
  examples:
    - name: Against armor
      text: Rose swings a blade, so she rolls Balance. The cultist does not react, and his armor is the DC.
      roll: {dice: 3, faces: [1, 3, 4], dc: 8}
  see_also: [weapons, damage-types, actions, zero-resolve]

- id: movement
  name: Movement
  chapter: Combat
  aliases: [move, moving, movement speed, running, square, grid]
  asks:
    - how far can I move
    - how fast am I
    - walking speed
    - how many squares per turn
    - dash or sprint
    - feet per turn
    - how big is a square
    - how far does a flash move go
    - round speed to whole squares
    - playing on a battle map
    - small step as a flash action
  mentions: [movement speed]
  summary: >-
    A flash action moves you up to {flash-move-feet} ft. A focus action moves you up to your movement speed, which
    starts at {movement: speed=knack-minimum} ft.
  text: |
    Your movement speed in feet is **{movement}**.

    | Speed dice | Movement speed |
    |---|---|
    | 1 | {movement: speed=1} ft |
    | 3 | {movement: speed=3} ft |
    | 5 | {movement: speed=5} ft |
    | 8 | {movement: speed=8} ft |
    | 10 | {movement: speed=10} ft |

    If your Speed is drained, count only the dice that you have left. A square on a grid is {square-feet} ft. A
    [[settings|table setting]] shortens the move that you get from a flash action to {short-flash-move-feet} ft.
  sections:
    - id: bonuses-and-penalties
      name: Bonuses and penalties
      asks: [I am slowed, stacking speed changes, doubled or halved speed, what reduces my speed]
      text: |
        1. Start from your movement speed before rounding: {unrounded-movement}.
        2. Add any bonuses and subtract any penalties. The result cannot go below zero.
        3. Halve or double it, if a skill says to.
        4. Round down to a multiple of {square-feet}.

        For example, 3 dice in Speed give {unrounded-movement: speed=3} ft before rounding. A penalty of 7 ft leaves
        {unrounded-movement - 7: speed=3}, which rounds down to {step(unrounded-movement - 7, square-feet): speed=3} ft.

        [[armor#heavy-armor|Heavy armor]] and [[damage-types#cryo|Cryo]] damage slow you. If you carry more than your
        [[weight|weight capacity]], you move {overloaded-movement} ft at most.
  examples:
    - name: Rounding down
      text: |
        With 2 dice in Speed you still move {movement: speed=2} ft, because the extra feet do not fill a square. With 3
        dice you move {movement: speed=3} ft, and with 4 it is still {movement: speed=4} ft.
  see_also: [speed, actions]

- id: tracking-conditions
  name: Tracking conditions
  chapter: Combat
  aliases: [status effects, condition]
  asks:
    - how do debuffs work
    - how long does a status last
    - remove a status effect
    - cure an ailment
    - when does a condition end
    - stunned or poisoned
    - whose turn counts down a condition
    - does resting clear status effects
  summary: Write down the condition and how many turns it lasts. In almost every case, the GM decides what it does.
  text: |
    A skill that causes one of the [[conditions]] usually says how many turns it lasts. Count those turns on the
    affected creature's own turns. Resting or respawning at a cairn ends all your conditions.

    The book describes the effects of only one, [[hypnotized]].
  draft: true
  unwritten: The contents list a Conditions chapter, and it was never written.
  see_also: [time]

- id: enemies
  name: Enemies
  chapter: Combat
  aliases: [monsters, bestiary, stat block, NPCs, traps, puzzles, loot]
  asks:
    - how do I make a monster
    - monster manual
    - NPC stats
    - build an encounter
    - how much HP does a monster have
    - create a villain
    - what do we fight
    - when is a monster defeated
    - challenge rating
    - treasure tables
  summary: For the GM. The book has no stat blocks, so give an enemy the same kinds of stats as a player's character.
  text: |
    Skills and attacks may need any of these from an enemy:

    - its attributes, especially Balance for initiative and Intuition for resisting boons
    - its Resolve, armor value and movement speed
    - its Dodge, its Parry and any other skill that it uses
    - its [[weapons]], and any [[damage-types|damage type]] that it is vulnerable to
    - its disposition, and the credits that it drops

    An enemy is defeated when it reaches zero Resolve.
  draft: true
  unwritten: |
    There are no monsters, other characters, traps, puzzles or treasure in the book. Our
    [[rules/starter-kit#what-is-in-it|starter kit]] has some foes to pick from.
  see_also: [setting-a-dc, labyrinths, lore]
