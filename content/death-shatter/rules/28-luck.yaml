- id: karma-dice
  name: Karma dice
  chapter: Core rules
  aliases: [re-roll, reroll, spending Karma, luck]
  asks:
    - how does Karma work
    - luck points
    - inspiration
    - fate points
    - hero points
    - what can I spend Karma on
    - can I reroll a reroll
    - must I keep the second result
    - add a die instead of rerolling
    - why am I not allowed to reroll
  mentions: [Karma die, Karma dice]
  summary: After any roll, you can spend Karma dice to re-roll that many dice. They come back when you sleep.
  flavour: |
    Karma is a small store of personal gravity. It is not magic and it cannot be bullied. Sometimes the world just tilts
    your way, until it runs out.
  text: You spend Karma on re-rolls and on the [[costs]] of some skills.
  sections:
    - id: re-rolling
      name: Re-rolling
      asks:
        - can I roll again
        - I rolled badly
        - redo a failed roll
        - second chance
        - how many dice can I reroll
        - mulligan
        - boost a roll after seeing it
      text: |
        Roll first. Then spend {reroll-karma} Karma die for each die that you want to roll again. You may spend as many
        as you have.

        - You must keep the new result, and you cannot re-roll the same die twice.
        - A die that Mastery has turned into a {mastered-face} is never re-rolled.
        - **You cannot re-roll while you have any Bad Luck.**

        If your table chooses the optional [[settings|table setting]] for it, you add a die instead of re-rolling: after
        you roll, spend a Karma die, roll it and add it to your total. With that setting you can add only
        {added-karma-dice} die to each action, unless a skill or your patron allows more, and none while you have Bad
        Luck.
    - id: paying-for-skills
      name: Paying for skills
      asks: [a power costs Karma, when do I pay a Karma cost, does spending Karma lower my HP]
      text: |
        Many boons cost Karma. Remove those dice from your Karma pool before you roll. You can pay a Karma cost even
        while you have Bad Luck.

        Each die that you spend, on a cost or on a re-roll, lowers your Karma modifier until it returns. It does not
        lower your Resolve, even if Karma is your Resolve stat.
    - id: none-left
      name: With none left
      asks: [I am out of Karma, reroll at zero Karma, ran out of luck points, overspend Karma]
      text: |
        With no Karma left, you can still re-roll one die, but you gain {overdraft-bad-luck} Bad Luck point for
        overspending. You cannot re-roll again until that point is gone.
    - id: getting-it-back
      name: Getting it back
      asks: [when does Karma refresh, recover Karma, regain luck points, recharge my rerolls, get more Karma]
      text: |
        You regain all your Karma after a good night's sleep in a safe place. With a [[settings|table setting]], you
        regain it between sessions instead. Dice that you spent permanently in the Great Cave do not return.

        Besides sleep, a few patrons, rare items and labyrinth anomalies can restore Karma. They say so when they do.

        To make the pool itself larger, add attribute dice or Shards to it, as you would with any attribute.
  examples:
    - name: Saving a roll
      section: re-rolling
      given: {karma: 3}
      text: |
        With {karma} dice of Karma, you can re-roll {karma / reroll-karma} dice before it refills, on one roll or on
        several. Here your total is too low, so you spend one Karma die to re-roll your lowest die.
      roll: {dice: 3, faces: [1, 4, 5], karma: [[1, 4]], dc: 12}
    - name: Trixie borrows from fate
      section: none-left
      text: |
        Trixie rolls poorly for Draconic Rage. She has no Karma left and no Bad Luck, so she re-rolls a die anyway and
        gains Bad Luck. The GM will choose which roll it applies to.
      pay: {cost: {karma: 1}, pools: {karma: 0}}
  see_also: [karma, bad-luck, sleep]

- id: bad-luck
  name: Bad Luck
  chapter: Core rules
  aliases: [Bad Luck point, disadvantage, unlucky, drop the highest]
  asks:
    - how does disadvantage work
    - what does a Bad Luck point do
    - I am cursed
    - jinxed
    - misfortune penalty
    - can I refuse a Bad Luck roll
    - does Bad Luck block rerolls
    - are mastered dice dropped
    - point for acting against my patron
  mentions: [Bad Luck]
  summary: On a roll that the GM picks, roll extra dice and drop that many of the highest.
  flavour: Reach beyond your means, and the forces that govern chance take notice.
  text: The roll uses up {bad-luck-per-roll} Bad Luck point. While you have any points, you cannot re-roll with Karma.
  sections:
    - id: rolling-with-it
      name: Rolling with it
      asks:
        - how many extra dice for Bad Luck
        - how many dice do I drop
        - roll with disadvantage
        - Bad Luck table
        - remove the highest die
        - Bad Luck on a big pool
      text: Find the size of your pool, then add up the dice that you keep.
      figure: bad-luck-bands
    - id: which-roll
      name: Which roll it applies to
      asks:
        - who decides when Bad Luck applies
        - can I choose when to use Bad Luck
        - do Bad Luck points stack
        - several points on one roll
      text: |
        The GM chooses the roll, and it can be any roll that you make. You cannot refuse, and you cannot choose to use a
        point yourself. A roll uses only {bad-luck-per-roll} point, however many you have.

        Dice that Mastery has turned into a {mastered-face} count toward the size of your pool, but they are never
        dropped.
    - id: gaining-it
      name: Gaining it
      asks:
        - how do I get Bad Luck
        - what causes Bad Luck
        - punishment for evil acts
        - what if I kill innocents
        - why did I get a point
      text: |
        | When you | Points gained |
        |---|---|
        | Have too few dice to pay a [[costs\|cost]] | {overdraft-bad-luck} for each pool that cannot pay |
        | Re-roll with no Karma left | {overdraft-bad-luck} |
        | Do major harm to humanity, or to your patron's members or goals | {misdeed-bad-luck} |
        | Make a change in the Great Cave | {cave-change-bad-luck}, or {cave-change-bad-luck-at-zero} if you have no Karma |

        [[mind-swap]] and [[hypnotic-sway]] make their target roll with Bad Luck for a while, but the target gains no
        points.
    - id: losing-it
      name: Losing it
      asks: [get rid of Bad Luck, remove the curse, does Bad Luck go away when I rest, clear my Bad Luck, cure Bad Luck]
      text: |
        You lose a Bad Luck point only when the GM applies it to one of your rolls. Sleep does not remove it. Once a
        point is used, it is gone, though you can gain more later.
  examples:
    - name: An unlucky roll
      section: rolling-with-it
      text: You are climbing a wall with 3 dice, and the GM applies one of your Bad Luck points.
      roll: {dice: 3, faces: [6, 4, 3, 2], bad_luck: true, dc: 10}
    - name: A bigger pool
      section: rolling-with-it
      text: With a pool of 6 dice, the same single point adds more dice and drops more.
      roll: {dice: 6, faces: [6, 6, 5, 4, 3, 3, 2, 1], bad_luck: true}
    - name: Trixie rages once too often
      section: gaining-it
      text: |
        Draconic Rage drains Dodge, and Trixie uses it three times in a day. A pool cannot go below zero, so the third
        use gives her Bad Luck instead.
      pay: {skill: draconic-rage, pools: {dodge: 2}, times: 3}
  see_also: [costs, karma-dice, rolling]
