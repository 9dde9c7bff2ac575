- name: Face danger
  summary: Act although something threatens you.
  basic: yes
  everyone: yes
  roll: move
  stat: stats
  text: When you act although something threatens you, say how you do it, and roll with the stat that fits.
  results:
    weak-hit: You do it, but the GM offers you a hard choice.
- name: Fight
  summary: Trade blows with a foe.
  basic: yes
  everyone: yes
  roll: move
  stat: grit
  text: When you trade blows with a foe, roll with Grit.
  results:
    strong-hit: You deal 2 harm and take none.
    weak-hit: You deal 1 harm and take 1.
    miss: You take 2 harm.
  then:
    - {on: strong-hit, target: true, damage: 2}
    - {on: weak-hit, target: true, damage: 1}
    - {on: weak-hit, damage: 1}
    - {on: miss, damage: 2}
- name: Read the dark
  summary: Study what lies beyond the light.
  basic: yes
  everyone: yes
  roll: move
  stat: wits
  text: When you study what lies beyond the light, roll with Wits.
  results:
    strong-hit: Ask the GM two questions, and add 1 to your next roll.
    weak-hit: Ask the GM one question.
  then:
    - {on: strong-hit, name: Forewarned, lasting: {until: roll, adjusts: {to: move, by: 1}}}
- name: Raise the lantern
  summary: Burn oil to drive the dark back.
  basic: yes
  everyone: yes
  roll: move
  stat: heart
  cost: {oil: 1}
  text: When you burn 1 oil to drive the dark back, roll with Heart.
  results:
    strong-hit: Everything that hates the light flees.
    weak-hit: They fall back, and they remember you.
    miss: Something answers the light, and you are Shaken.
  then: {on: miss, condition: shaken}
- name: Hold the line
  summary: Take a blow that was meant for a friend.
  playbook: warden
  requires: playbook.warden
  roll: move
  stat: grit
  results:
    strong-hit: Nobody is hurt.
    weak-hit: Your friend is safe, and you take 1 harm.
  then: {on: weak-hit, damage: 1}
- name: Iron hide
  summary: Your harm track has one more box.
  playbook: warden
  requires: playbook.warden
  adjusts: {to: max-harm, by: 1}
- name: Find the way
  summary: Lead the party through a day's travel.
  playbook: scout
  requires: playbook.scout
  roll: move
  stat: wits
  results:
    strong-hit: You arrive early and unseen.
    weak-hit: You arrive, but you meet something on the way.
  then: {on: [weak-hit, miss], table: on-the-road}
- name: Night eyes
  summary: Add 1 to your rolls while you are outside the light.
  playbook: scout
  requires: playbook.scout
  adjusts: {to: move, by: 1, ask: Outside the light}
- name: Tend wounds
  summary: Heal a friend by lamplight, once between camps.
  playbook: keeper
  requires: playbook.keeper
  roll: move
  stat: heart
  limits: {per: camp, uses: 1}
  results:
    strong-hit: They heal 2 harm.
    weak-hit: They heal 1 harm.
  then:
    - {on: strong-hit, target: true, heal: 2}
    - {on: weak-hit, target: true, heal: 1}
- name: Thrifty flame
  summary: Find 1 more oil at the bottom of the flask, once between towns.
  playbook: keeper
  requires: playbook.keeper
  limits: {per: town, uses: 1}
  then: {change: {oil: 1}}
- name: Old songs
  summary: Add 1 when you Raise the lantern.
  adjusts: {to: raise-the-lantern, by: 1}
