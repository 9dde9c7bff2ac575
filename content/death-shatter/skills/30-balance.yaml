- id: acrobatics
  name: Acrobatics
  summary: Tumble, dance, keep your footing and land safely.
  asks:
    - do a backflip
    - walk a tightrope
    - reduce falling damage
    - parkour
    - somersault or cartwheel
    - stick the landing
    - keep from slipping on ice
    - cross a narrow ledge
    - roll with a fall
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to break a fall, or to stay upright where hardly anyone could. It also covers gymnastics, dance and
    performances of that kind.
  checks:
    - gm_dc: true

- id: climbing
  name: Climbing
  aliases: [Climb]
  summary: Climb a wall, a rope or any other surface.
  asks:
    - scale a cliff
    - go up a ladder or fence
    - get up a tree
    - shimmy up a drainpipe
    - rappel down
    - clamber onto the roof
    - mountaineering
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  mentions: [Climbing]
  text: Roll this on any surface that you try to scale, from a cracked wall to a hanging rope or vine.
  checks:
    - gm_dc: true

- id: contortion
  name: Contortion
  summary: Squeeze through tight gaps and wriggle out of restraints.
  asks:
    - escape handcuffs
    - get free when tied up
    - escape artist
    - crawl through a vent
    - slip out of ropes
    - Houdini
    - double-jointed
    - fit between the bars
    - break free of shackles
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to fit through a space that a body would not normally fit, or to twist free of bonds that are otherwise
    secure.
  checks:
    - gm_dc: true

- id: dodge
  name: Dodge
  summary: React to avoid an attack or a trap.
  asks:
    - avoid an attack
    - evade
    - duck or sidestep
    - reflex save
    - avoid getting hit
    - get out of the way
    - dexterity saving throw
    - dive clear of a trap
    - evasion
    - roll away from gunfire
  kind: knack
  attribute: balance
  speed: [flash]
  reaction: true
  everyday_word: true
  text: |
    When someone [[attacks]] you, you may spend a flash action to contest their attack roll with your Dodge. If your
    total meets or beats theirs, the attack misses.

    Your total replaces your [[armor]] as the number to beat. If you have few dice and good armor, you may be safer not
    dodging.

    You also roll this when a trap springs on you.
  checks:
    - name: Against an attack
      against: attack
      success: The attack misses.
      failure: The attack hits.
      tie: The attack misses.
      wins_ties: true
    - name: Against a trap
      gm_dc: true
      success: You get clear of it.
  see_also: [parry, actions]

- id: parry
  name: Parry
  aliases: [Block]
  summary: React to block a melee attack.
  asks:
    - deflect a sword
    - block with my weapon
    - use a shield
    - turn aside a blade
    - guard against a punch
    - cross swords defensively
    - fend off a melee swing
  kind: knack
  attribute: balance
  speed: [flash]
  reaction: true
  everyday_word: true
  mentions: [Parry]
  text: |
    When someone [[attacks]] you in melee, you may spend a flash action to contest their attack roll with your Parry.
    Your total replaces your [[armor]] as the number to beat.

    Blocking an attack also uses this skill.
  checks:
    - against: attack
      success: The attack misses.
      failure: The attack hits.
      tie: The attack misses.
      wins_ties: true
  draft: true
  unwritten: The book's entry is blank. Its combat rules say only that this is a reaction that contests an attack.
  see_also: [dodge, counter-strike]

- id: jumping
  name: Jumping
  aliases: [Jump]
  summary: Leap over an obstacle or up to a higher place.
  asks:
    - leap over a gap
    - vault an obstacle
    - long jump or high jump
    - hop across rooftops
    - clear a pit
    - hurdle a barrier
    - spring up to a ledge
  kind: knack
  attribute: balance
  speed: [flash]
  everyday_word: true
  mentions: [Jumping]
  flavour: You may also jump just for fun.
  text: Roll this to clear an obstacle or to spring up to a higher level.
  checks:
    - gm_dc: true

- id: riding
  name: Riding
  aliases: [Ride]
  summary: Control a mount, or hang on to a fast vehicle that someone else is piloting.
  asks:
    - ride a horse
    - hang onto a moving car
    - mounted travel
    - horseback
    - stay in the saddle
    - cling to the roof of a train
    - gallop
    - passenger on a speeding bike
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  mentions: [Riding]
  text: |
    Roll this to ride a domesticated mount and make it go where you want. You also roll it to hold on to a fast-moving
    vehicle that you are not piloting.
  checks:
    - gm_dc: true
  see_also: [pilot]

- id: stealth
  name: Stealth
  summary: Move silently and avoid being noticed.
  asks:
    - sneak past guards
    - hide
    - move quietly
    - creep around unseen
    - tiptoe
    - blend into a crowd
    - infiltrate without being spotted
    - lurk in the dark
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  inflicts: [hidden]
  text: |
    Roll this to move without a sound and avoid detection, whether you hide in shadows or in a crowd.

    The sheet does not mark you as hidden. After a success, tap Condition on your sheet and add Hidden yourself. End it
    when the GM says that you are found.
  checks:
    - gm_dc: true
      success: You are [[hidden|hidden]].
  see_also: [tigers-paw]

- id: pilot
  name: Pilot
  summary: Drive, fly or steer a vehicle.
  asks:
    - drive a car
    - ride a motorcycle
    - street racing
    - how many vehicle types can I drive
    - car chase
    - getaway driver
    - fly a plane or helicopter
    - sail a boat
    - steer a wagon
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to operate any vehicle. It covers steering, technical know-how and managing any animals that pull it.

    You know one type of vehicle for each die that you have in this skill. With 2 dice, you know two types.
  checks:
    - gm_dc: true
  see_also: [riding]

- id: throwing
  name: Throwing
  aliases: [Throw]
  summary: Throw something accurately, attack with a thrown weapon, or catch.
  asks:
    - throw a knife
    - toss a grenade
    - catch something
    - hurl a rock
    - chuck a bottle
    - lob something
    - shuriken or darts
    - snatch it out of the air
    - javelin range
  kind: knack
  attribute: balance
  speed: [focus]
  everyday_word: true
  mentions: [Throwing]
  text: |
    Roll this to hit a target with something that you throw, such as a knife, a bottle, a javelin or a stone. You also
    roll it to catch.

    It is your attack roll with thrown [[weapons]]. Their range in feet is **{thrown-range}**, so 2 dice reach
    {thrown-range: throwing=2} feet. The target's [[armor]] is the DC, unless they contest the attack.
  checks:
    - name: Throw or catch
      gm_dc: true
    - name: Attack against armor
      gm_dc: true
      success: You hit, and deal the weapon's damage.
      failure: You miss.
      strikes: full
    - name: Attack against a Dodge
      against: dodge
      success: You hit, and deal the weapon's damage.
      failure: You miss.
      tie: You miss.
      wins_ties: false
      strikes: full
  see_also: [attacks]

- id: flying
  name: Flying
  summary: Maneuver in the air under your own power.
  asks:
    - use a jetpack
    - fly with wings
    - aerial movement
    - soar or glide
    - hover in midair
    - flap my wings
    - rocket boots
    - stay airborne
  kind: talent
  attribute: balance
  speed: [flash]
  use_requires: {gear: You have a self-propelled flying apparatus}
  cost: {balance: 1}
  everyday_word: true
  text: Roll this to maneuver while you fly under your own power, for example with cybernetic wings.
  checks:
    - gm_dc: true
  see_also: [pilot]
  automation: narrative

- id: slickshot
  name: Slickshot
  summary: Re-roll the 1s and 2s in a ranged attack.
  asks:
    - reroll ones and twos
    - better aim with guns
    - sharpshooter
    - reroll low dice when shooting
    - marksman feat
    - trick shot
    - deadeye
    - miss less with a bow
  kind: talent
  attribute: balance
  speed: [flash]
  amounts: {highest: 2}
  requires: {any_skill_of: balance, mastery: 1}
  one_die_is_enough: true
  text: |
    After you roll a ranged attack, re-roll every die that shows {highest} or less. Each die is re-rolled only once, and
    you keep the new result. If you roll 1, 2 and 5, you keep the 5 and re-roll the other two.
  see_also: [attacks]
  effects:
    - {to: [ranged-rerolls], by: highest, ask: Slickshot (a flash action)}
  automation: applied
  left_to_you: >-
    A sheet alone does not count actions, so remember the flash action there.

- id: sleight-of-hand
  name: Sleight of Hand
  summary: Pick a pocket, palm an object or pull off a magic trick.
  asks:
    - pickpocket
    - steal something unnoticed
    - shoplift
    - card trick
    - swipe a wallet
    - plant evidence on someone
    - hide a coin in my palm
    - filch the guard's keys
    - legerdemain
  kind: talent
  attribute: balance
  speed: [flash]
  requires: {skill: stealth}
  text: |
    Roll this for anything that takes nimble fingers and misdirection, such as stage magic or taking something
    unnoticed.
  checks:
    - gm_dc: true
  automation: narrative

- id: lockpicking
  name: Lockpicking
  summary: Open a mechanical lock without its key or combination.
  asks:
    - pick a lock
    - open a locked door or chest
    - crack a safe
    - thieves' tools
    - jimmy a padlock
    - no key for the door
    - hairpin in the keyhole
    - burglar skill
    - work the tumblers
  kind: talent
  attribute: balance
  speed: [focus]
  requires: {skill: sleight-of-hand}
  text: |
    Roll this to open a mechanical lock. It does not work on a digital or encrypted lock, which needs Security instead.
  checks:
    - gm_dc: true
      success: The lock opens.
  automation: narrative
