- id: dream-costs
  name: Paying for a dream
  topic: Omen Pact boons
  asks: [does sleep refund the cost of Dream Projection]
  book:
    - Dream Projection is paid for on waking, and sleep restores drained dice.
    - Astral Travel builds on it, with its own cost and its own daily use.
  ruling: >-
    When you wake up, restore your dice first and then pay the cost. Astral Travel rolls its own dice, and its cost and
    daily use replace those of Dream Projection.
  why: If the same night refunded the cost, the boon would be free.
  touches: [dream-projection, astral-travel]

- id: soultap-timing
  name: How long Soultap takes
  topic: Omen Pact boons
  asks: [does Soultap use my whole turn]
  book:
    - >-
      Soultap is listed as focus, yet takes a full turn in combat. It is described as a battle skill but also works
      outside one.
  ruling: In a fight it uses both your actions. Elsewhere it takes no time.
  why: The rules for speeds let a focus skill fill a turn.
  touches: [soultap]

- id: mind-swap-resolve
  name: Resolve in a swapped body
  topic: Omen Pact boons
  asks: [whose health do I use after swapping bodies]
  book:
    - Mind Swap leaves maximum Resolve with the body, and does not mention current Resolve.
  ruling: Both current and maximum Resolve stay with the body, whichever Resolve stat they came from.
  why: Then nobody has to convert anything mid-fight.
  touches: [mind-swap]

- id: holding-a-mind-prison
  name: Holding a Mind Prison
  topic: Omen Pact boons
  asks: [how often do I roll to maintain Mind Prison]
  book:
    - It forbids all actions, yet you end it with a flash action.
    - It contests Intuition on both your turn and the target's. On a tie it halves either the dice or their total.
  ruling: >-
    Roll the Intuition contest on both your turn and the target's, and pay the cost only once. Ending the effect is the
    only action that you may take. On a tie, roll all the damage dice and halve the total.
  why: The entry insists on both turns, and you need some way to stop.
  touches: [mind-prison]

- id: mind-swap-skills
  name: What a swapped body brings with it
  topic: Omen Pact boons
  asks: [do I keep my Dodge after swapping bodies]
  book:
    - >-
      Mind Swap lets each creature keep its mental attributes and skills, and lists Muscle, Balance and movement among
      what goes with the body. It does not say which skills are mental.
  ruling: >-
    You keep all your skills. You take the Muscle, Balance and movement speed that the other body had when you rolled.
    The swap lasts for the user's turns, and ends for both creatures at once.
  why: The book's list of what goes with the body names no skill.
  touches: [mind-swap]
