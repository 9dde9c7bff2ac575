- id: lift
  name: Lift
  aliases: [Lifting]
  summary: Lift or move a heavy object.
  asks:
    - strength check
    - push a boulder
    - pick up something heavy
    - drag a crate
    - raise a portcullis
    - deadlift
    - haul a body
    - shift rubble off someone
    - move something heavy
  kind: knack
  attribute: muscle
  speed: [focus]
  everyday_word: true
  mentions: [Lift]
  text: |
    Roll this to raise, drag or push something heavy.

    If your table tracks [[weight]], you can carry **{capacity}** pounds, using each skill's modifier.
  checks:
    - gm_dc: true

- id: speed
  name: Speed
  summary: Run fast without stumbling. This skill also sets how far you move in combat.
  asks:
    - sprint
    - run away
    - foot chase
    - get more movement speed
    - outrun a pursuer
    - footrace
    - flee on foot
    - dash without tripping
    - skill that makes me faster
  kind: knack
  attribute: muscle
  speed: [focus, flash]
  everyday_word: true
  text: |
    In combat, your [[movement|movement speed]] in feet is **{movement}**. With 3 dice in Speed, that is
    {movement: speed=3} feet.

    A focus action moves you the whole distance. A flash action moves you up to {flash-move-feet} feet
    ({short-flash-move-feet} at some [[settings|tables]]).

    Roll this skill to avoid obstacles and keep your footing while you run.
  checks:
    - gm_dc: true

- id: stamina
  name: Stamina
  aliases: [Endurance]
  summary: Endure physical effort, and resist pain, disease and poison.
  asks:
    - resist poison
    - constitution save
    - fight off disease
    - fatigue
    - fortitude save
    - forced march
    - shrug off venom
    - push through exhaustion
    - avoid getting sick
  kind: knack
  attribute: muscle
  speed: [passive]
  everyday_word: true
  mentions: [Stamina]
  text: |
    Roll this when your body must withstand hard effort, poison, disease or pain.

    If your table tracks [[weight]], you can carry **{capacity}** pounds, using each skill's modifier.
  checks:
    - gm_dc: true

- id: swim
  name: Swim
  summary: Move and survive in water or any other liquid.
  asks:
    - cross a river
    - dive underwater
    - avoid drowning
    - tread water
    - fell in the lake
    - stay afloat
    - fight the current
    - paddle to shore
  kind: knack
  attribute: muscle
  speed: [focus]
  everyday_word: true
  text: Roll this to travel through a liquid, or to stay alive in it.
  checks:
    - gm_dc: true

- id: heavy-armor
  name: Heavy Armor
  summary: Get used to a set of heavy armor so that it slows you less.
  asks:
    - reduce the armor speed penalty
    - armor proficiency
    - putting on new plate armor
    - failed my armor check
    - break in a new suit of armor
    - move better in full plate
    - armor training
    - get accustomed to bulky gear
  kind: talent
  attribute: muscle
  speed: [passive]
  amounts: {x: self}
  text: |
    Roll this the first time that you wear a new set of [[armor#heavy-armor|heavy armor]]. The result applies only to
    that set.

    The GM gives each set a [[movement]] penalty, and bases the DC on its weight. Heavy armor never slows you below
    {slowest-in-heavy-armor} feet.

    X is this talent's modifier (your number of dice in it). With 3 dice, a success turns a 10-foot penalty into a
    7-foot one.
  checks:
    - gm_dc: true
      success: That armor's movement penalty is X ft smaller whenever you wear it.
      failure: >-
        Your movement speed is reduced by the armor's weight. You may roll again after a [[sleep|good night's sleep]].
      then:
        - {event: fit-armor}
  unwritten: The book lists no sets of armor, and gives no number for the movement penalty or the DC.
  only_when: [heavy-armor]
  effects:
    - {to: [armor-ease], by: x}
  automation: applied
  left_to_you: >-
    The GM gives the DC and the armor's movement penalty.

- id: armorless
  name: Armorless
  summary: Gain {bonus} Resolve while you wear no armor, if Muscle is your Resolve stat.
  asks:
    - unarmored bonus
    - extra health without armor
    - fight with no armor
    - unarmored defense
    - shirtless barbarian
    - plus 2 HP when unarmored
    - bonus hit points for going bare
  kind: talent
  attribute: muscle
  speed: [passive]
  amounts: {bonus: 2}
  use_requires: {situation: Your Resolve stat is Muscle and you are wearing no armor}
  one_die_is_enough: true
  text: Your maximum Resolve is {bonus} higher. The bonus is the same however many dice you have in this talent.
  effects:
    - {to: [resolve-bonus], by: bonus, when: [unarmored, resolve-from-muscle]}
  automation: applied

- id: movement-freedom
  name: Movement Freedom
  summary: Move 5 feet farther for each die in this talent, while you wear no armor.
  asks:
    - run faster without armor
    - unarmored movement bonus
    - fast movement
    - extra 5 feet per die
    - travel light to go farther
    - barbarian speed boost
  kind: talent
  attribute: muscle
  speed: [passive]
  requires: {skill: armorless, mastery: 1}
  use_requires: {situation: You are wearing no armor}
  grants: [{one_of: [dodge]}]
  amounts: {x: 5 * self}
  text: |
    While you wear no armor, add X feet to your [[movement|movement speed]].

    X is 5 times this talent's modifier. With 2 dice, you move 10 feet farther.
  effects:
    - {to: [movement], by: x, when: [unarmored]}
  automation: applied
