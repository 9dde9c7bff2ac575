- id: dream-projection
  name: Dream Projection
  summary: Look into another creature's mind while you sleep.
  asks:
    - read minds while asleep
    - enter someone's dreams
    - dream walking
    - spy on thoughts at night
    - inception
    - peek at someone's memories overnight
    - lucid dreaming telepathy
    - detect thoughts from my bed
    - learn a sleeper's motives
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [ritual]
  use_requires: {situation: You are asleep}
  cost: {balance: 1}
  daily_limit: 1
  inflicts: [psychosis]
  flavour: A spark of you stays aware while you sleep.
  text: |
    While you sleep, choose one person or creature and try to see into their mind. Roll to connect, then roll again for
    each piece of information that you seek.

    While you stay connected:

    - You see their specific emotions and motivations in detail, and their memories and traumas less clearly.
    - You choose whether they notice you.

    You pay the cost when you wake up, after your [[sleep|good night's sleep]] has restored your dice.
  checks:
    - name: Target awake
      dc: 12 + target.intuition
      success: You are connected, and may roll for the next thing that you seek.
      failure: >-
        You do not see into their mind. They notice you, and from now on they can recognize you. If this roll had Bad
        Luck, you risk the first stages of psychosis.
    - name: Target asleep
      dc: 10 + half(target.intuition)
      success: >
        You are connected, and may roll for the next thing that you seek. There is no time limit while you both sleep.
      failure: >-
        You learn nothing more, but they do not notice you. If this roll had Bad Luck, you risk the first stages of
        psychosis.
  held: until-failure
  keeps_target: true
  pays_on_waking: true
  automation: applied
  left_to_you: >-
    Use this first, and then tap Good night's sleep, which takes the cost. The GM says what you see, whether you are
    noticed, and whether you develop psychosis.

- id: astral-body
  name: Astral Body
  summary: Use Dream Projection with no risk of psychosis.
  asks:
    - prevent psychosis
    - make dreaming safe
    - avoid going insane from dreams
    - immune to madness
    - protect my sanity while dreaming
    - mental shield for dream walkers
    - remove the dream backlash
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [passive]
  requires: {skill: dream-projection}
  immunities: [psychosis]
  one_die_is_enough: true
  flavour: Your astral body strengthens the psychic boundary between you and the dream world.
  text: A failed Dream Projection can no longer give you psychosis, even when you roll it with Bad Luck.
  automation: applied
  left_to_you: >-
    The sheet objects if you are given psychosis. The GM can allow it when it comes from something other than Dream
    Projection.

- id: astral-travel
  name: Astral Travel
  summary: Travel the astral plane while you sleep, and look into several minds in one night.
  asks:
    - out of body experience
    - astral projection
    - how many minds can I visit
    - woken up while projecting
    - leave my body at night
    - roam as a spirit
    - visit several dreamers
    - scry on people miles away
    - snoop in minds undetected
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [ritual]
  requires: {skill: dream-projection, mastery: 1}
  use_requires: {situation: You are asleep}
  cost: {balance: 2}
  daily_limit: 1
  amounts: {x: self}
  inflicts: [disoriented]
  text: |
    When you use Dream Projection, you no longer need to choose one target. You take form on the astral plane and travel
    through it as you would the physical world.

    - You can try to visit X minds, up to twice X miles away.
    - Roll this skill to enter a humanoid's mind. A beast's mind needs no roll.
    - Nobody notices the attempt unless you let them.
    - If you are woken while traveling, you are Disoriented for X hours.

    X is this skill's modifier (your number of dice in it). With 3 dice, you can try 3 minds within 6 miles.

    This skill's cost and daily use replace those of Dream Projection. You pay when you wake up, after your
    [[sleep|good night's sleep]] has restored your dice.
  checks:
    - dc: 12
      success: You see a complete picture of their emotions and motivations.
      failure: You cannot enter that mind until your next Astral Travel. You remain on the astral plane.
  held: until-ended
  shares_uses_with: dream-projection
  pays_on_waking: true
  automation: applied
  left_to_you: >-
    Use this first, and then tap Good night's sleep, which takes the cost. You count the minds and the miles, and the GM
    says what you see. If you are woken, add Disoriented yourself.

- id: clairvoyance
  name: Clairvoyance
  aliases: [Clairvoicance]
  summary: Enter a trance and read omens, coincidences and dreams.
  asks:
    - see the future
    - divination
    - fortune telling
    - interpret a vision
    - prophecy
    - augury
    - premonition
    - what does this sign mean
    - ask the GM for a mystical hint
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [focus]
  cost: {balance: 1}
  text: |
    In a trance, you draw on the Omen Pact to find the meaning in a dream, a synchronicity or a sign from nature. What
    you learn is up to the GM.
  checks:
    - gm_dc: true
  automation: narrative

- id: soultap
  name: Soultap
  summary: Glimpse a creature's mind to learn a strength or weakness, and add a die to the next attack on it.
  asks:
    - learn an enemy's weakness
    - read an enemy's mind in combat
    - find out what a monster fears
    - peek into a foe's head
    - mark a target for an ally
    - true strike
    - psychic scan for a to-hit bonus
    - sense its intentions
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [focus]
  amounts: {dazed-turns: 1}
  requires: {skill: clairvoyance}
  use_requires: {situation: The target is in your line of sight}
  usual_in_a_fight: true
  cost: {karma: 1}
  inflicts: [disoriented]
  flavour: What you glimpse lets you torment, manipulate or tame an enemy's subconscious.
  text: |
    You enter a brief trance and see small details of a creature's fears, motivations, intentions and pacts. The details
    come without context, so you never get the whole picture.

    In combat this takes your whole turn, including both [[actions]]. Outside combat it is instant.
  checks:
    - against: intuition
      success: >
        The GM tells you something useful about it, such as a strength or a weakness. The next attack on it by you, or
        by anyone you tell, gets one extra die to hit.
      failure: You are Disoriented for {dazed-turns} turn.
      tie: Nothing changes, and you learn nothing.
      then:
        - on: [success]
          lasting:
            until: attack
            shared: true
            adjusts:
              - to: [attack-dice]
                by: 1
                versus: linked
                ask: "Soultap's die: it is that creature, and I know what was learned"
                ticked: true
        - {on: [failure], lasting: {condition: disoriented, turns: dazed-turns}}
  actions: all
  automation: applied
  left_to_you: >-
    The GM judges line of sight and says what you learn. The GM screen ticks a switch for the extra die when you or an
    ally next attacks that creature, so untick it for an ally who was not told. With a sheet alone, untick it when you
    attack anyone else, and an ally adds the die with Other effect.

- id: mind-swap
  name: Mind Swap
  summary: Force a creature to trade bodies with you for a few turns.
  asks:
    - possess an enemy
    - switch bodies
    - take control of someone's body
    - body swap duration
    - Freaky Friday
    - possession
    - hijack a monster's body
    - magic jar
    - whose stats do I use after switching
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [focus]
  amounts: {dazed-turns: 1}
  requires: {skill: soultap, mastery: 1}
  use_requires: {situation: The target is in your line of sight}
  usual_in_a_fight: true
  cost: {karma: 1}
  inflicts: [disoriented]
  text: |
    Your mind enters the target's body, and its mind enters yours. If you win the contest by 3, the swap lasts 3 turns.

    | Goes with the mind | Stays with the body |
    |---|---|
    | Mental attributes and skills | Muscle and Balance |
    | Place in the [[initiative]] order | Resolve, current and maximum |
    | | Movement and resistances |
    | | What equipment it can use |

    You may make the target roll with Bad Luck while it is in your body. It does not gain Bad Luck Points.

    The swap ends early if either of you drops to 0 Resolve. You can also end it on your turn with a flash action.
  checks:
    - against: intuition
      success: You trade bodies when your turn ends. The swap lasts 1 turn for each point that you won by.
      failure: The swap fails. You are Disoriented for 1 turn for each point that you lost by.
      tie: The swap fails. You are both Disoriented for {dazed-turns} turn.
      then:
        - on: [success]
          after: reaching
          lasting:
            turns: margin
            paired: true
            adjusts:
              - {to: [muscle], by: target.muscle - muscle}
              - {to: [balance], by: target.balance - balance}
              - {to: [movement], by: target.movement-speed - movement-speed}
        - {on: [failure], lasting: {condition: disoriented, turns: margin}}
        - {on: [tie], lasting: {condition: disoriented, turns: dazed-turns}}
        - on: [success]
          after: reaching
          target: true
          lasting:
            turns: margin
            paired: true
            adjusts:
              - {to: [muscle], by: muscle - target.muscle}
              - {to: [balance], by: balance - target.balance}
              - {to: [movement], by: movement-speed - target.movement-speed}
              - {to: [imposed-bad-luck], by: 1, ask: Mind Swap imposes Bad Luck on the target}
        - {on: [tie], target: true, lasting: {condition: disoriented, turns: dazed-turns}}
        - {on: [success], lasting: {id: reaching, turns: 0}}
  automation: applied
  left_to_you: >-
    The GM judges line of sight. The GM screen exchanges Muscle, Balance and movement. Resolve, armor, weapons and
    weaknesses stay on each body's own row, so aim attacks and damage at the body. A sheet alone asks for the other
    body's numbers, and changes only yours. If you end the swap early, spend the flash action yourself.

- id: mind-prison
  name: Mind Prison
  summary: Trap a creature in its own mind, so that it cannot act and takes damage while you maintain focus.
  asks:
    - trap someone in their own mind
    - psychic damage every turn
    - paralyze an enemy mentally
    - hold person
    - stun lock a foe
    - psychic duel
    - torture someone with their own memories
    - mental cage that freezes us both
    - trap someone inside their own head
  kind: boon
  attribute: intuition
  patron: omen-pact
  speed: [focus]
  requires: {skill: soultap, mastery: 1}
  use_requires: {situation: The target is in your line of sight}
  usual_in_a_fight: true
  rolled_damage_cost: 1d6
  amounts: {x: self}
  flavour: The creature's own doubts, fears and memories turn on it.
  text: |
    Contest your Intuition against the target's Intuition. You do not roll this skill's dice for the contest. To
    maintain focus, repeat the contest at the start of each of your turns and each of the target's turns. Each result
    applies at once, and you pay the cost only once.

    X is this skill's modifier (your number of dice in it). With 3 dice, each contest that you win deals 3d6 damage.

    While you maintain focus, neither of you can take actions, except that you may end the effect on your turn with a
    flash action. It also ends when you lose focus or the target drops to 0 Resolve.
  checks:
    - name: Contest
      pool: intuition
      against: intuition
      success: The target is trapped. Roll X dice, and the target takes that much damage.
      failure: Your focus breaks, and the target takes no damage.
      tie: Roll X dice. Each of you takes half the total as damage, rounded up. You may maintain focus.
      then:
        - {on: [success], name: Damage, roll: x}
        - {on: [tie], name: Damage before halving, roll: x}
        - {on: [tie], name: Damage to each of you, amount: half(rolled)}
        - {on: [tie], harm: half(rolled)}
        - {on: [success], target: true, harm: rolled}
        - {on: [tie], target: true, harm: half(rolled)}
        - {on: [success, tie], lasting: {paired: true, adjusts: [{to: [no-actions], by: 1}]}}
        - {on: [success, tie], target: true, lasting: {paired: true, adjusts: [{to: [no-actions], by: 1}]}}
    - name: Damage
      dice: x
      measures: damage
      follows: true
      while_active: true
      is_included: true
      then:
        - {target: true, harm: total}
  held: until-failure
  keeps_target: true
  maintained_on: both-turns
  automation: applied
  left_to_you: >-
    The GM judges line of sight. Tap Maintain at the start of each of your turns and each of the target's. If you end it
    early, spend the flash action yourself. A sheet alone tells you the target's damage, and the GM applies it.
