- id: health
  name: Health
  chapter: Stats and fighting
  aliases: [HP, hit points]
  mentions: [Health]
  summary: How many wounds you can take. Your Health is {base-health} plus a roll of your Body die.
  asks:
    - calculate max HP
    - starting hit points
    - does health go up when I level
    - does the health roll explode
    - do I get HP for raising Body
    - life total
  text: |
    The die explodes as usual. Whenever a level-up raises your Body, roll the **new** die and add that as well.
  examples:
    - name: A lucky start
      text: |
        Your `d8` shows 8 and then 3, so your Health is {base-health + 8 + 3}. At level 3 you raise Body and roll a 6 on
        the `d10`, which makes {base-health + 8 + 3 + 6}.
  see_also: [wounds]

- id: wounds
  name: Wounds and healing
  chapter: Stats and fighting
  aliases: [damage, death, healing, rest, sleep]
  summary: Wounds are subtracted from your Health. At 0 you are dying, and at {death-health} you are dead.
  asks:
    - what happens at zero HP
    - when do I die
    - massive damage
    - taking damage
    - can resting make me worse
    - dropped by a single big hit
    - how negative can my HP go
  text: |
    - **0 Health or less:** you are incapacitated and Dying, and take {dying-wounds} wound each turn.
    - **{death-health} Health:** you die.
    - **More than {heavy-hit} wounds from one hit:** you are incapacitated, whatever Health is left.
  sections:
    - id: treatment
      name: Treatment
      asks: [how do I heal someone, how much does first aid heal, restore hit points]
      text: |
        A successful Medicine roll heals {medicine-healing: extras=0} wound, plus one more for each Extra.
    - id: natural-healing
      name: Natural healing
      asks: [recover HP overnight, heal by resting, long rest]
      text: |
        Roll Body once a day. A success heals {natural-healing} wound, and a critical failure gives you
        {natural-healing-wounds} more wound.
  examples:
    - name: A good doctor
      section: treatment
      text: "A total of 13 earns {extras-for: total=13} Extras, and so heals {medicine-healing: extras=2} wounds."

- id: pace
  name: Pace
  chapter: Stats and fighting
  aliases: [movement, speed, move action]
  mentions: [Pace]
  summary: How many meters you can cover with one Move action. It is half the number of sides on your Body die.
  asks:
    - how far can I move
    - walking distance per action
    - immobilized
    - calculate movement
    - meters per move
    - why am I moving slower
    - running speed
  text: Carrying too much Bulk lowers your Pace, and so can [[conditions]]. At Pace 0 you are immobilized.
  examples:
    - name: A fit character
      given: {body: 8}
      text: Body `d8` gives a Pace of {pace}.

- id: parry
  name: Parry
  chapter: Stats and fighting
  aliases: [defense, defence]
  mentions: [Parry]
  summary: The number that a melee attack must reach to hit you. It starts at the number of sides on your Melee die.
  asks:
    - armor class
    - how hard am I to hit in melee
    - penalty for being outnumbered
    - defend while unarmed
    - minimum parry
    - melee AC
    - does flanking lower my defense
    - does holding a weapon help defense
    - penalty when surrounded by several enemies
  text: |
    - **−1** for each enemy in melee range after the first, up to −{most-crowding}.
    - **−{unarmed-penalty}** if you hold no melee weapon.
    - It never falls below **{least-parry}**.
  examples:
    - name: Cornered
      given: {melee: 8, enemies: 3}
      text: |
        With Melee `d8` and a blade, your Parry against three enemies is {parry - crowd-penalty}. Without the blade it
        is {parry - crowd-penalty - unarmed-penalty}.

- id: perception
  name: Perception
  chapter: Stats and fighting
  aliases: [PER, notice]
  mentions: [Perception]
  summary: How well you notice hidden things without looking for them. It is half the number of sides on your Mind die.
  asks:
    - passive awareness
    - spot someone sneaking
    - bonus for nearby allies on watch
    - calculate perception
    - passive perception
    - what does a sneaking enemy roll against
    - do extra lookouts help
    - notice hidden things without searching
    - what opposes a Stealth roll
  text: |
    Every Stealth roll is made against Perception. You get +1 for each nearby ally who is also able to notice, up to
    +{most-allies}.
  examples:
    - name: On watch
      given: {mind: 6, allies: 2}
      text: Mind `d6` gives {perception}. With two friends awake beside you it is {perception + ally-bonus}.

- id: turns
  name: Turns and action points
  chapter: Stats and fighting
  aliases: [initiative, AP, combat]
  mentions: [action points, action point, turn order]
  summary: Roll Mind to see who goes first. You gain {action-point-gain} action points each turn.
  asks:
    - how do I attack
    - how does a fight work
    - roll to hit
    - how is damage calculated
    - what do I roll to shoot
    - bank actions for next round
    - how much AP does an action cost
    - starting AP in a fight
  text: |
    To attack in melee, roll Melee against your target's Parry. To shoot, roll Light Weapons or Heavy Weapons against
    {default-difficulty}, with a penalty for [[cover]]. Each Extra adds a wound to the hit.
  sections:
    - id: turn-order
      name: Turn order
      asks: [who goes first, roll initiative, player and NPC tie]
      text: Everyone rolls Mind, and the highest goes first. A player character goes before an NPC with the same total.
    - id: action-points
      name: Action points
      asks: [how many actions per turn, do unused AP carry over, maximum AP]
      text: |
        You gain {action-point-gain} action points at the start of your turn. What you do not spend carries over, but
        you can hold no more than {max-action-points}.
  examples:
    - name: Saving up
      section: action-points
      text: You end a turn with 3 left, and start the next with {min(3 + action-point-gain, max-action-points)}.
  ours: The sheet and the GM screen start each fight at 0 action points, and count your timers down as your turn starts.
  unwritten: What each action costs, and what weapons do, is outside the Character chapter.

- id: bulk
  name: Bulk and carrying
  chapter: Stats and fighting
  aliases: [encumbrance, overburdening, weight, capacity, gear]
  mentions: [Bulk]
  summary: Your carrying capacity in Bulk is {capacity}, where Body is the number of sides on your Body die.
  asks:
    - how much can I carry
    - overloaded penalty
    - inventory limit
    - how much do small items weigh
    - am I encumbered
    - absolute most I can haul
    - does a heavy pack slow me
  text: |
    - Each Bulk over your capacity lowers your Pace by {overload-pace}.
    - You cannot carry more than {overload-factor} times your capacity.
    - {light-items-per-bulk} light items count as 1 Bulk, and 1 Loot counts as {loot-bulk} Bulk.
  examples:
    - name: One crate too many
      given: {body: 8}
      text: |
        Body `d8` gives a capacity of {capacity}. Two units of Loot take up {2 * loot-bulk} Bulk, so your Pace falls
        from {pace} to {pace - overload-pace * (2 * loot-bulk - capacity)}.
