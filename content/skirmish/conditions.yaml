- id: wounded
  name: Wounded
  summary: At {wounded-hp} HP or less, you attack with disadvantage.
  asks:
    - low health penalty
    - injured or bloodied
    - what happens at 2 HP
    - badly hurt
    - nearly dead
    - why do I miss more when hurt
    - hurt enough to be healed
  at_hp: wounded-hp
  ends_when: when you are above {wounded-hp} HP
  disadvantage: [attack]
  text: |
    Your Defensive Rolls and support actions are not affected. Another player can Heal you only while you are Wounded.
  see_also: [hit-points]
  automation: applied

- id: unconscious
  name: Unconscious
  aliases: [knocked out, downed]
  mentions: [Unconscious]
  summary: At 0 HP, you cannot act or move.
  asks:
    - what happens at zero health
    - passed out
    - can I act at 0 HP
    - KO
    - incapacitated
    - blacked out
    - what if nobody wakes me
    - out cold
  at_hp: 0
  ends_when: when you are above 0 HP
  forbids: [anything]
  movement_times: 0
  text: A Medic's Enhanced Heal or a Hunk's Second Wind brings you back into the fight.
  unwritten: The book says who can wake you, but not what happens if nobody does.
  see_also: [hit-points, down-and-out]
  automation: applied

- id: engaged
  name: Engaged
  summary: While you are in an enemy's Engagement range, you shoot and throw with disadvantage.
  asks:
    - shooting at point blank
    - fire a gun in melee
    - enemy right next to me
    - too close to shoot properly
    - threatened by an adjacent foe
    - enemy in my face
    - close quarters gun penalty
  ask: Enemy in reach
  in_reach: true
  disadvantage: [ranged]
  text: This applies inside any enemy's [[engagement|Engagement range]], even if you are aiming at someone else.
  ours: The rule is the book's. We list it as a condition and gave it this name.
  automation: applied
  left_to_you: >-
    You say whether an enemy is in reach, with a switch on the roll. The GM screen turns it on when its map has you in
    any enemy's reach, or with no map when the distance to your target is within theirs.

- id: inspired
  name: Inspired
  summary: You have advantage on your next attack roll.
  asks:
    - I was given inspiration
    - effect of being inspired
    - buffed by an ally's charm
    - pumped up
    - someone cheered me on
    - roll twice on my next attack
    - morale boost status
  advantage: [attack]
  ends: [next-attack]
  ours: The book gives this effect no name.
  automation: applied

- id: instructed
  name: Instructed
  summary: Your next hit deals {instruct-damage} more damage.
  asks:
    - someone instructed me
    - effect of being instructed
    - damage buff on me
    - I was told where to hit
    - coached by a teammate
    - does my damage bonus survive a miss
    - when does the damage bonus expire
  adjustments:
    - {to: [damage], by: instruct-damage}
  ends: [next-hit, next-turn]
  ours: The book gives this effect no name.
  automation: applied

- id: intimidated
  name: Intimidated
  summary: You have disadvantage on your next attack roll.
  asks:
    - frightened
    - an enemy scared me
    - effect of being intimidated
    - shaken
    - fear status
    - too nervous to aim
    - someone threatened me
  disadvantage: [attack]
  ends: [next-attack]
  ours: The book gives this effect no name.
  automation: applied

- id: critically-intimidated
  name: Critically Intimidated
  summary: The result of your next roll is one step worse.
  asks:
    - my success became a failure
    - downgraded roll
    - an enemy crit their intimidate on me
    - terrified
    - my crit became a normal hit
    - scared out of my wits
    - result drops a tier
  steps_down: true
  ends: [next-roll]
  text: A critical becomes a plain success, and a success becomes a failure. You are Intimidated as well.
  ours: The book gives this effect no name.
  see_also: [criticals#intimidate]
  automation: applied

- id: taunted
  name: Taunted
  summary: On your next turn, you can take hostile actions only against whoever taunted you.
  asks:
    - I was provoked
    - who can I attack while taunted
    - forced target
    - goaded
    - they have my aggro
    - must I attack the taunter
    - can I still help allies when provoked
  restricts: [hostile]
  ends: [next-turn]
  ours: The book gives this effect no name.
  automation: applied
  left_to_you: >-
    Your own sheet only reminds you to check your target. The GM screen objects to a wrong one, if the Taunt was rolled
    there.

- id: hopeless
  name: Hopeless
  summary: You cannot attack, and you roll Resolve with disadvantage.
  asks:
    - despair
    - why can't I attack
    - how long does hopeless last
    - lost the will to fight
    - demoralized status
    - broken morale
    - can't attack and defend worse
  forbids: [attack]
  disadvantage: [resolve]
  ends: [their-next-turn]
  text: A Negotiator causes this with [[bring-em-down]]. It lasts until the end of that Negotiator's next turn.
  automation: applied
  left_to_you: >-
    Your own sheet cannot see the Negotiator's turn, so there you remove this yourself. The GM screen removes it, if it
    was caused there.

- id: grappled
  name: Grappled
  summary: Your movement is 0 on your next turn.
  asks:
    - restrained
    - can I attack while held
    - stuck in a hold
    - someone grabbed me
    - tackled and can't walk
    - caught in a headlock
    - immobilized by a wrestler
  movement_times: 0
  ends: [next-turn]
  text: You can still act, and you may try to [[escape-grapple|escape]].
  ours: The book gives this effect no name.
  automation: applied
  left_to_you: Unless the GM screen's map is in use, you move your own figure by the tiles that the sheet shows.

- id: suppressed
  name: Suppressed
  summary: On your next turn, you cannot move unless you Dash.
  asks:
    - I am pinned down
    - how to move under fire
    - being shot at stopped my movement
    - stuck under covering fire
    - rooted by a Gunman
    - keeping my head down
    - bullets have me trapped
  movement_times: 0
  cancels_with: dashing
  ends: [next-turn]
  text: A Dash gives you back your usual movement, and no more.
  see_also: [dashing]
  ours: The book gives this effect no name.
  automation: applied
  left_to_you: Unless the GM screen's map is in use, you move your own figure by the tiles that the sheet shows.

- id: dashing
  name: Dashing
  summary: Your movement is doubled for this turn.
  asks:
    - currently sprinting
    - movement after a dash
    - how long does a dash last
    - running status
    - double speed this turn
    - sprint buff
  movement_times: dash-factor
  ends: [this-turn]
  ours: The name is ours. It lets the sheet show your movement after a Dash.
  automation: applied
  left_to_you: Unless the GM screen's map is in use, you move your own figure by the tiles that the sheet shows.
