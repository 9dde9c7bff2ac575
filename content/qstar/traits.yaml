- id: beast-of-burden
  name: Beast of Burden
  summary: You can carry more Bulk, but your Pace is lower.
  asks:
    - trait to carry more but move slower
    - pack mule
    - slow hauler
    - trade speed for inventory space
    - porter
    - plus 2 capacity minus 2 Pace
  effects:
    - {to: [capacity], by: 2}
    - {to: [pace], by: -2}
  see_also: [perks/beast-of-burden]
  automation: applied

- id: forceful
  name: Forceful
  summary: You are better at Force, Heavy Weapons and Explosives, but worse at Stealth, Medicine and Empathy.
  asks:
    - brute trait
    - demolitions build
    - strong but clumsy
    - loud and destructive
    - bull in a china shop
    - big guns but bad at sneaking
    - heavy gunner background
  steps: {force: 1, heavy-weapons: 1, explosives: 1}
  effects:
    - {to: [stealth, medicine, empathy], by: -2}
  automation: applied

- id: pacifist
  name: Pacifist
  summary: You are better at four Social skills, but worse with weapons and explosives.
  asks:
    - nonviolent character
    - diplomat trait
    - refuses to fight
    - lover not a fighter
    - good talker but bad shot
    - peace loving
  steps: {commerce: 1, empathy: 1, perform: 1, persuade: 1}
  effects:
    - {to: [heavy-weapons, light-weapons, explosives, melee], by: -2}
  automation: applied

- id: sociopath
  name: Sociopath
  summary: You are better at Bluffing, Intimidate and Persuade, but you cannot use Empathy.
  asks:
    - manipulator trait
    - psychopath
    - no empathy
    - cold and callous
    - can't read emotions
    - remorseless liar
    - heartless charmer
  steps: {bluffing: 1, intimidate: 1, persuade: 1}
  bars: [empathy]
  automation: applied

- id: vigilant
  name: Vigilant
  summary: You get a bonus to turn order, but can carry less Bulk.
  asks:
    - alert trait
    - trait for initiative
    - always on guard
    - act sooner but carry less
    - watchful and travels light
    - paranoid
  effects:
    - {to: [turn-order], by: 2}
    - {to: [capacity], by: -2}
  automation: applied

- id: well-read
  name: Well Read
  summary: You are better at Engineering, Linguistics and Science, but worse at Athletics, Force and Melee.
  asks: [bookworm, scholar trait, smart but weak, nerd, egghead, academic background, educated but unathletic]
  steps: {engineering: 1, linguistics: 1, science: 1}
  effects:
    - {to: [athletics, force, melee], by: -2}
  automation: applied
