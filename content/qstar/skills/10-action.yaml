- id: athletics
  name: Athletics
  attribute: body
  summary: Run, climb, jump and swim.
  asks:
    - scale a wall
    - leap a gap
    - sprint
    - acrobatics
    - parkour
    - chase someone on foot
    - cross a river
    - vault a fence
    - physical stunt
  ours: We take this skill's scope from its name.

- id: force
  name: Force
  attribute: body
  everyday_word: true
  summary: Break something, or hold it in place.
  asks:
    - kick down a door
    - smash something
    - strength check
    - bend bars
    - pry open a hatch
    - keep a door shut
    - bash it open
    - brute strength

- id: heavy-weapons
  name: Heavy Weapons
  attribute: body
  attacks: difficulty
  summary: Attack with heavy weapons.
  asks: [rocket launcher, machine gun, fire a cannon, bazooka, minigun, big guns, grenade launcher or artillery]
  text: |
    Roll against difficulty {default-difficulty}. You take a penalty if your target is in [[cover]], and get a bonus if
    you are Kneeling or Prone.
  ours: We take this skill's scope from its name.

- id: light-weapons
  name: Light Weapons
  attribute: body
  attacks: difficulty
  summary: Shoot with pistols and other small arms.
  asks: [fire a gun, ranged attack, handgun or rifle, blaster, sidearm, revolver or SMG, marksmanship, firearms skill]
  text: |
    Roll against difficulty {default-difficulty}. You take a penalty if your target is in [[cover]], and get a bonus if
    you are Kneeling or Prone.
  ours: We take this skill's scope from its name.

- id: lockpick
  name: Lockpick
  attribute: body
  summary: Open a lock without its key.
  asks:
    - pick a lock
    - open a locked door
    - break into a safe
    - thieves' tools
    - jimmy a padlock
    - burglary
    - get in without the key
  ours: We take this skill's scope from its name.

- id: melee
  name: Melee
  attribute: body
  attacks: parry
  summary: Fight hand to hand, with or without a weapon.
  asks:
    - sword attack
    - punch someone
    - close combat
    - stab with a knife
    - fistfight
    - brawling
    - swing a club
    - skill that raises my defense
  text: To hit, your roll must meet or beat the target's Parry. This die also sets your own Parry.

- id: operate
  name: Operate
  attribute: body
  everyday_word: true
  summary: Drive or fly a vessel.
  asks:
    - pilot a spaceship
    - drive a vehicle
    - steer the ship
    - fly a shuttle
    - take the helm
    - dogfight maneuvers
    - car chase
    - land the ship
  text: Name the type of vessel that you have learned to handle.

- id: stealth
  name: Stealth
  attribute: body
  against_perception: true
  summary: Move and hide without being noticed.
  asks:
    - sneak past a guard
    - hide
    - move silently
    - creep around unseen
    - infiltrate
    - tiptoe
    - stay out of sight
    - slip by a patrol
  text: >-
    Roll against the Perception of anyone who might notice you. Someone who is looking for you rolls Search against
    you.
