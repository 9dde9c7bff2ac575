- id: quick-start
  name: Quick start
  aliases: [how to play, overview]
  summary: The whole game in six lines.
  asks: [rules summary, I am new, the basics, beginner guide, cheat sheet, tutorial for my first game, TLDR]
  text: |
    1. Pick a [[professions|profession]] and spread {skill-points} points over the seven [[skills]].
    2. To try something, [[rolling|roll]] d{die-sides} and add a skill.
    3. In a fight, roll Initiative. On your [[turns|turn]], move and take one [[actions|action]].
    4. To [[attacks|attack]], beat your target's Resolve roll. A hit costs them {attack-damage} HP.
    5. To [[support|help or hinder]], reach DC {support-dc}.
    6. You have {max-hp} HP. At {wounded-hp} you are Wounded, and at 0 you are Unconscious.
  ours: The die, the points and the DC are our defaults, since the book gives none. See the [[rulings]] and [[settings]].

- id: making-a-character
  name: Making a character
  aliases: [character creation, point buy]
  summary: Choose a profession, then spend {skill-points} skill points.
  asks:
    - build a new PC
    - chargen
    - starting stats
    - leveling up
    - can class bonuses exceed the cap
    - can I leave a skill at zero
    - starting equipment
  text: Everyone starts with {max-hp} HP. Your Deft sets your movement.
  sections:
    - id: profession
      name: Profession
      asks: [choose a class, class bonuses, compare classes]
      text: Choose one. It raises your skills and gives you its [[abilities]].
      figure: professions
    - id: skill-points
      name: Skill points
      asks: [how many points do I get, max points in one skill, allocate stats]
      text: |
        Divide {skill-points} points among the [[skills]], with 0 to {skill-cap} in each. Each point is +1 on that
        skill's rolls. Add your profession's bonuses afterward, and they may take you past {skill-cap}.
  examples:
    - name: A quick Brawler
      section: skill-points
      given: {deft: 4}
      text: You put 3 points in Deft and your profession adds 1. You roll Deft at +{deft} and move {movement} tiles.
  unwritten: |
    The book has no steps for making a character, and nothing on gear or advancement. Our
    [[rules/starter-kit|starter kit]] suggests some gear, which changes no roll.

- id: rolling
  name: Rolling
  aliases: [dice, check, skill check]
  summary: Roll a twenty-sided die and add a skill. Reach the DC, or beat your opponent.
  asks:
    - what do I roll
    - how do checks work
    - do I pass if I equal the DC
    - who wins a tie
    - is this a d20 system
    - does advantage apply to the Luck swap
  text: |
    Roll d{die-sides} and add the skill that fits. If nobody opposes you, **a total of the DC or more succeeds**.
  sections:
    - id: opposed-rolls
      name: Opposed rolls
      asks: [contested roll, roll against an enemy, versus check]
      text: You each roll, and **the higher total wins**. The defender wins a tie.
    - id: advantage
      name: Advantage and disadvantage
      asks: [do advantage and disadvantage cancel, does disadvantage stack, double advantage]
      text: |
        Roll two dice. With advantage keep the higher, and with disadvantage the lower. If you have both, roll one die.
        Neither stacks, so having advantage twice is the same as having it once.
    - id: the-luck-exchange
      name: The Luck exchange
      asks: [use luck instead of another skill, substitute luck, replace a roll with luck]
      text: |
        In place of any roll, you may roll two dice, keep the lower and add your Luck. You keep the lower even if you
        have advantage, and disadvantage makes it no worse.
      figure: luck-odds
  examples:
    - name: A tie
      section: opposed-rolls
      text: You swing with Brutal +4 at someone with Resolve +2, and the totals match.
      roll: {pool: melee-attack, values: {bonus: 4, their-bonus: 2}, faces: [10, 12]}
    - name: Shooting while Wounded
      section: advantage
      text: You have Sharp +5 and they have Resolve +3. You have disadvantage, so you keep the lower die.
      roll: {pool: ranged-attack, values: {bonus: 5, their-bonus: 3, disadvantage: 1}, faces: [17, 6, 9]}
    - name: Trusting to Luck
      section: the-luck-exchange
      text: Your Wit is low, so you roll a Heal with your Luck of +8 instead.
      roll: {pool: heal, values: {luck: 1, luck-bonus: 8}, faces: [15, 4]}
  see_also: [criticals]

- id: criticals
  name: Criticals
  aliases: [crit, critical success, critical hit]
  mentions: [critical]
  summary: >-
    A roll is a critical success if it wins by {critical-margin} or more, or if it is an attack with a natural
    {die-sides}.
  asks:
    - how do crits work
    - what counts as a crit
    - critical failure or natural 1
    - does a nat 20 crit on support
    - who decides what my crit does
  sections:
    - id: attacks
      name: On an attack
      asks: [crit with a weapon, beat the defense by 10, does a nat 20 always hit]
      text: |
        Either of these is a critical hit:

        - Your die shows {die-sides}. This hits whatever they rolled.
        - Your total is {critical-margin} or more above theirs.
    - id: support
      name: On support and Heal
      asks: [critical heal, crit on a buff, 10 over the DC]
      text: Your total must be {critical-margin} or more above the DC. A natural {die-sides} is not enough by itself.
    - id: what-it-does
      name: What a critical does
      asks: [do crits deal double damage, crit effects, bonus for a critical hit]
      text: |
        A critical adds an effect to the action. The book gives the effect only for Intimidate, so the Event Director
        decides the rest. Your table may agree on [[settings/critical-damage|extra damage]].
    - id: intimidate
      name: A critical Intimidate
      asks: [crit on intimidate, reduce the level of effect, one step worse]
      text: |
        The target's next roll drops one step:

        - A critical becomes a plain success.
        - A success becomes a failure.
  examples:
    - name: A natural 20
      section: attacks
      text: With Sharp +0 against Resolve +7, you roll the lower total and still hit.
      roll: {pool: ranged-attack, values: {their-bonus: 7}, faces: [20, 18]}
    - name: Winning by enough
      section: attacks
      text: With Brutal +5 against Resolve +2, you lead by exactly {critical-margin}.
      roll: {pool: melee-attack, values: {bonus: 5, their-bonus: 2}, faces: [13, 6]}
    - name: A rousing speech
      section: support
      text: You Inspire a friend with Charm +7.
      roll: {pool: inspire, values: {bonus: 7}, faces: [13]}
    - name: 16 against 19
      section: intimidate
      text: |
        You shoot at a Critically Intimidated enemy. Their 19 would stop your 16, but their success turns into a
        failure, so you hit.
      roll: {pool: ranged-attack, values: {bonus: 4, their-bonus: 3, their-stepped-down: 1}, faces: [12, 16]}
  unwritten: The book promises a full list of critical effects, and gives only the one for Intimidate.
