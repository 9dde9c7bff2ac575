- id: karma-re-rolls
  name: Karma re-rolls a die
  asks: [does Karma add a die or reroll one]
  topic: Karma and Bad Luck
  book:
    - The Karma chapter has you roll the Karma die and add it to your total.
    - The list of attributes, Karma's own entry and Trixie's example all call it a re-roll.
  ruling: Each Karma die re-rolls one die, and you keep the new result. A table setting lets you add a die instead.
  why: >-
    Re-rolling has more of the book behind it, its examples included. The other version has a whole chapter, so your
    table may prefer it.
  touches: [karma-dice, karma, quick-start]

- id: how-much-karma
  name: How much Karma you can spend
  asks: [one Karma per action or any number, spend Karma before rolling]
  topic: Karma and Bad Luck
  book:
    - The Karma chapter allows one die for each action, after the roll.
    - Karma's entry in the skill list allows any number, before or after.
  ruling: >-
    After you roll, spend as many Karma dice as you like, but re-roll each die only once. If your table adds a die
    instead of re-rolling, you can spend only {added-karma-dice} for each action.
  why: Each version keeps the limit that was written for it. There is nothing to re-roll before you have rolled.
  touches: [karma-dice]

- id: karma-returns-with-sleep
  name: When Karma comes back
  asks: [is Karma per session or per day]
  topic: Karma and Bad Luck
  book:
    - The Karma and Resolve chapters refill it after a good night's sleep.
    - Karma's entry in the skill list refills it between sessions.
  ruling: >-
    Karma returns after a good night's sleep, and ending a session at home includes one. A table setting refills it
    between sessions instead.
  why: Stopping play in the middle of a labyrinth does not give your character any rest.
  touches: [karma-dice, sleep]

- id: karma-on-empty
  name: Using Karma when you have none, or have Bad Luck
  asks: [can I pay a Karma cost while I have Bad Luck]
  topic: Karma and Bad Luck
  book:
    - >-
      The Karma chapter and Trixie's example let you spend it at zero, though its entry lets you spend only what you
      have.
    - The Bad Luck rules forbid using Karma, and do not say whether that includes paying for skills.
  ruling: >-
    With no Karma, you may re-roll one die and gain {overdraft-bad-luck} Bad Luck point. While you have Bad Luck you
    cannot re-roll, but you can still pay Karma costs.
  why: Only the GM decides when a point is used up, so a full ban could shut you out of your boons indefinitely.
  touches: [karma-dice, bad-luck]

- id: gm-picks-the-unlucky-roll
  name: The GM picks the unlucky roll
  asks: [is Bad Luck always on my very next roll]
  topic: Karma and Bad Luck
  book:
    - The Bad Luck rules begin by putting it on your next roll.
    - They go on to let the GM name the roll, and so do the examples.
  ruling: You keep a Bad Luck point until the GM applies it to a roll. Each roll uses at most {bad-luck-per-roll} point.
  why: That is how it works in the book's examples with Bishop and Trixie.
  touches: [bad-luck]

- id: bad-luck-by-pool-size
  name: Bad Luck grows with the pool
  asks: [what does at higher levels mean for Bad Luck]
  topic: Karma and Bad Luck
  book:
    - The Bad Luck rules add more dice at higher levels, though characters have no levels.
  ruling: >-
    The number of extra dice depends on how many dice you are rolling. The roll uses one Bad Luck point, whatever its
    size.
  why: The book measures those steps in dice.
  touches: [bad-luck]

- id: mastered-dice-are-safe
  name: Mastered dice are safe
  asks: [does Bad Luck drop my mastered six]
  topic: Karma and Bad Luck
  book:
    - Mastery makes a die a permanent 6.
    - Bad Luck drops your highest die, which would always be that one. Drain does not say which dice go first.
  ruling: >-
    A mastered die is never dropped or re-rolled, and is the last to be drained. It still counts toward your pool's
    size for Bad Luck.
  why: The training chapter promises you a guaranteed result.
  touches: [mastery, bad-luck, karma-dice]

- id: imposed-bad-luck
  name: Bad Luck forced on a target
  asks: [does a hypnotized enemy keep Bad Luck points]
  topic: Karma and Bad Luck
  book:
    - Mind Swap and Hypnotic Sway make their target roll with Bad Luck.
    - The Bad Luck rules list the ways to gain a point, and these are not among them.
  ruling: The target rolls with Bad Luck while the effect lasts, but gains no Bad Luck points.
  why: Points would linger after the boon had ended.
  touches: [bad-luck, mind-swap, hypnotic-sway]
