- id: weapons
  name: Weapons
  chapter: Combat
  aliases: [weapon, weapon damage, complexity, range, reach, melee, ranged, thrown, guns, unarmed, bare hands]
  asks:
    - how much damage do I do
    - damage dice
    - how much does a gun hurt
    - sword damage
    - kinds of weapon
    - conventional vs mechanical vs energy
    - laser or plasma gun
    - list of weapons
    - which weapons never break
    - what do I roll with cyber weapons
    - homebrew a weapon
  summary: A weapon's complexity sets its damage dice. It also has a range, a damage type and a weight.
  text: |
    | Complexity | Damage | Risk |
    |---|---|---|
    | Conventional | {conventional-dice}d6 | None |
    | Mechanical | {mechanical-dice}d6 | [[jams-and-ruptures\|Can jam]] |
    | Energy | {energy-dice}d6, plus an [[damage-types\|energy effect]] | [[jams-and-ruptures\|Can rupture]] |

    A conventional weapon never fails. Mechanical and energy weapons grow more likely to fail with each use, until you
    maintain them in downtime. Body mods that work as weapons follow these rules too.
  sections:
    - id: range
      name: Range
      asks:
        - how far can I shoot
        - how far can I throw a weapon
        - how close for melee
        - maximum distance of a gun
        - polearm reach
      text: |
        | Kind | Range | Attack roll |
        |---|---|---|
        | Melee | {melee-reach} ft, or {long-melee-reach} ft for a large weapon | The attribute for its damage type |
        | Thrown | {thrown-range} ft | Throwing |
        | Fired | Given in the weapon's description | Usually Intuition |

        Some weapons can be used in more than one of these ways.
    - id: speed-and-weight
      name: Speed and weight
      asks: [is attacking flash or focus, fast or light weapons, how heavy is a weapon]
      text: |
        Attacking with a weapon takes a focus action, unless the GM makes it a flash weapon. Its [[weight]] matters only
        if your table uses the optional weight capacity rule.
    - id: bare-hands
      name: Bare hands
      asks: [punch someone, kick, fist fight, unarmed strike damage, fight without a weapon, brawling]
      text: |
        Your bare hands count as a conventional blunt weapon. Roll Muscle to hit, and {conventional-dice}d6 for damage.
  examples:
    - name: Throwing a knife
      section: range
      given: {throwing: 3}
      text: With {throwing} dice in Throwing, you can attack anything within {thrown-range} ft.
  unwritten: |
    The book points to a list of weapons, with their weights and ranges, that it does not contain. Describe each weapon
    with the GM, using the traits on this page, or pick one from our [[rules/starter-kit#what-is-in-it|starter kit]].
  see_also: [attacks, damage-types, equipment]

- id: jams-and-ruptures
  name: Jams and ruptures
  chapter: Combat
  aliases: [jam, rupture, misfire, maintenance, repair, clear a jam]
  asks:
    - weapon malfunction
    - can my gun break
    - weapon durability
    - chance that my gun fails
    - clean or service my weapon
    - reset the jam chance
    - weapon reliability
    - who rolls the d100 for my gun
    - does unjamming reset the odds
    - do I get hurt when it blows
    - what is the d100 for
  mentions: [jam, jams, rupture, ruptures]
  summary: >-
    Each use adds {jam-step}% to a mechanical weapon's chance to jam, or {rupture-step}% to an energy weapon's chance to
    rupture.
  text: |
    Each time you attack with one, the GM rolls 1d{percentile-sides}. **If the roll is at or under the weapon's chance,
    it jams or ruptures.** The chance goes up after the roll.

    | Use | Chance to jam | Chance to rupture |
    |---|---|---|
    | First | {jam-chance: uses=0}% | {rupture-chance: uses=0}% |
    | Second | {jam-chance: uses=1}% | {rupture-chance: uses=1}% |
    | Third | {jam-chance: uses=2}% | {rupture-chance: uses=2}% |
    | Sixth | {jam-chance: uses=5}% | {rupture-chance: uses=5}% |
    | Eleventh | {jam-chance: uses=10}% | {rupture-chance: uses=10}% |

    The GM tracks the chance for each weapon. Only maintenance during downtime resets it to 0%.
  sections:
    - id: jams
      name: Jams
      asks: [my gun jammed, unjam my gun, my gun is stuck, what action to fix a jam]
      text: |
        Only mechanical weapons jam. In combat, clearing a jam takes a focus action. Clearing it does not lower the
        weapon's chance to jam again.
    - id: ruptures
      name: Ruptures
      asks: [my weapon exploded, energy weapon blows up, laser overheats, weapon backfires, fix a destroyed weapon]
      text: |
        Only energy weapons rupture. When yours does, you take its full damage and its energy effect, and your target
        takes nothing.

        You cannot use the weapon again until you repair it during downtime. The repair also resets its chance to
        rupture to 0%.
  see_also: [weapons, downtime]

- id: damage-types
  name: Damage types
  chapter: Combat
  aliases: [damage, fire, burning, cryo, cold, disruption, slashing, blunt, piercing, vulnerability, resistance]
  asks:
    - elemental damage
    - what kinds of damage are there
    - energy weapon effects
    - weakness to a damage type
    - what does vulnerable mean
    - resistant or immune
    - do two burns stack
    - how long do elemental effects last
    - cap on burning turns
    - what is untyped damage
  mentions:
    - Fire damage
    - Cryo damage
    - Disruption damage
    - Blunt damage
    - blunt damage
    - slashing damage
    - piercing damage
    - untyped
  summary: >-
    Fire, Cryo and Disruption add an effect to a hit. Slashing, blunt and piercing deal extra damage to a vulnerable
    target.
  text: |
    | Type | Effect on the target |
    |---|---|
    | Fire | Takes half the hit's damage again each turn |
    | Cryo | Loses 1 ft of movement speed for each point of damage |
    | Disruption | Loses {disruption-dice} die from every attribute and skill |

    The target takes the hit's normal damage first. The effect then lasts for a number of turns equal to half that
    damage, rounded up. For example, a hit for 7 has an effect for {fire-turns: damage=7} turns.

    On a vulnerable target, the effect is stronger and lasts longer. Two effects of the same type do not add together,
    so keep the stronger one.
  sections:
    - id: fire
      name: Fire
      asks:
        - I am on fire
        - how long does burning last
        - damage over time
        - flamethrower
        - set an enemy ablaze
        - ongoing burn damage
      text: |
        After the hit, the target takes extra damage at the start of each of its turns. In this table, "the damage" is
        the normal damage of the hit.

        | Target | Damage each turn | Number of turns |
        |---|---|---|
        | Ordinary | {fire-damage} | {fire-turns} |
        | Vulnerable | {vulnerable-fire-damage} | {vulnerable-fire-turns} |

        This adds up very fast. A [[settings|table setting]] limits the number of turns.
    - id: cryo
      name: Cryo
      asks: [ice damage, frost, freeze an enemy, frozen, does cold slow you down]
      text: |
        After the hit, the target's movement speed is reduced, to a minimum of zero. Round what is left down to a
        multiple of {square-feet} ft.

        | Target | Feet of movement lost | Number of turns |
        |---|---|---|
        | Ordinary | {cryo-slow} | {cryo-turns} |
        | Vulnerable | {vulnerable-cryo-slow} | {vulnerable-cryo-turns} |
    - id: disruption
      name: Disruption
      asks: [EMP, shock or electric damage, damage that lowers stats, lightning]
      text: |
        After the hit, the target loses dice from every attribute and skill, to a minimum of zero. This does not give it
        Bad Luck or change its maximum Resolve.

        | Target | Dice lost from each pool | Number of turns |
        |---|---|---|
        | Ordinary | {disruption-dice} | {disruption-turns} |
        | Vulnerable | {vulnerable-disruption-dice} | {vulnerable-disruption-turns} |
    - id: physical
      name: Slashing, blunt and piercing
      asks: [bludgeoning, cutting or stabbing damage, bonus damage against a weakness, physical damage, weak to blades]
      text: |
        Each of these types has an attribute, which you roll to [[attacks|attack]]. If the target is vulnerable to the
        type, add your modifier in that attribute to the damage.

        | Type | Attribute |
        |---|---|
        | Slashing | Balance |
        | Blunt | Muscle |
        | Piercing | Intuition |
    - id: order
      name: Several changes at once
      asks:
        - order of damage modifiers
        - double before or after reduction
        - stacking damage bonuses
        - can damage go negative
      text: |
        When several effects change the same damage, apply them in this order:

        1. Add any bonuses.
        2. Double it, if an effect says to.
        3. Halve it, if an effect says to.
        4. Subtract any reductions. Damage cannot go below zero.

        For example, 5 damage with a bonus of 2 is 7. Doubled, it is 14, and a reduction of 6 then leaves 8.

        Damage has no type unless the weapon or skill names one.
  examples:
    - name: Set alight
      section: fire
      given: {damage: 7}
      text: |
        A Fire weapon hits for {damage} damage. The target then takes {fire-damage} damage a turn for {fire-turns}
        turns, which is {fire-total} more in all. A vulnerable target takes {vulnerable-fire-damage} a turn for
        {vulnerable-fire-turns} turns, which is {vulnerable-fire-total} more.
    - name: With a cap
      section: fire
      given: {damage: 10, fire-cap: 3}
      text: |
        Suppose that your table limits Fire to {fire-cap} turns. A hit for {damage} then deals
        {fire-damage * capped-fire-turns} extra damage in all, instead of {fire-total}. A vulnerable target takes
        {vulnerable-fire-damage * capped-vulnerable-fire-turns} instead of {vulnerable-fire-total}.
    - name: Frozen stiff
      section: cryo
      given: {damage: 7, feet: 30}
      text: |
        A beast that moves exactly {feet} ft takes {damage} from a Cryo weapon. It moves {cryo-movement} ft for
        {cryo-turns} turns, or {vulnerable-cryo-movement} ft for {vulnerable-cryo-turns} turns if it is vulnerable.
    - name: Scrambled
      section: disruption
      given: {damage: 10}
      text: |
        A hit for {damage} takes {disruption-dice} die from every pool for {disruption-turns} turns. A vulnerable target
        loses {vulnerable-disruption-dice} dice for {vulnerable-disruption-turns} turns.
    - name: The right tool
      section: physical
      given: {damage: 5, balance: 3, muscle: 2, intuition: 4}
      text: |
        You have Balance {balance}, Muscle {muscle} and Intuition {intuition}, and roll {damage} for damage. A target
        that is vulnerable to your weapon takes {vulnerable-slashing-damage} from a blade, {vulnerable-blunt-damage}
        from a bat or {vulnerable-piercing-damage} from a bullet.
  unwritten: The book mentions resistances without a rule for them, and never says who is vulnerable to what.
  see_also: [weapons, attacks]

- id: armor
  name: Armor
  chapter: Combat
  aliases: [armour, AC, Armor Class, armor value]
  asks:
    - how hard am I to hit
    - what is my AC
    - how does armor work
    - does armor reduce damage
    - defense score
    - body armor or vest
    - who decides my armor number
    - slowest that armor can make me
    - list of armor sets
  mentions: [armor value, Armor Class, AC]
  summary: Your armor value is the DC to hit you when you do not react. The GM decides the number.
  text: |
    Every creature has one armor value, whether or not it wears armor. An attack hits if its total meets or exceeds that
    value. For example, an attack roll of 8 hits armor 8. If you [[attacks#defending|react]], your roll replaces your
    armor value.

    For each set of armor, agree with the GM on its value, its weight and whether it is heavy.
  sections:
    - id: heavy-armor
      name: Wearing heavy armor
      asks: [does armor slow me down, plate armor speed penalty, downside of heavy armor]
      text: |
        Heavy armor reduces your movement speed. The GM gives each set a speed penalty and a DC, based on its weight.
        The first time you wear it, roll [[heavy-armor]] against that DC.

        - **If you succeed,** the speed penalty is reduced by your Heavy Armor modifier.
        - **If you fail,** you lose 1 ft of movement speed for each pound that the armor weighs.

        Armor never slows you below {slowest-in-heavy-armor} ft.
    - id: no-armor
      name: Wearing no armor
      asks: [fighting unarmored, AC with no armor, does Black Flame Armor count as armor]
      text: |
        Some skills, such as [[armorless]], work only while you wear no armor. The Black Flame Armor from
        [[blackened-scales]] does not count as armor for those skills.
  unwritten: |
    The contents list an Armor chapter, but it was never written. The book lists no armor, values or weights. It gives
    no value for an unarmored creature, and does not say what counts as heavy. Our
    [[rules/starter-kit#what-is-in-it|starter kit]] has some armor to pick from.
  see_also: [attacks, movement, equipment]
