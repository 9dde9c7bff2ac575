- id: maul
  name: Maul
  summary: Order your dogs to attack one target within {maul-range} tiles of you.
  asks:
    - make my dog attack
    - dog bite damage
    - sic the hound
    - dog attack range
    - pet attack
    - unleash the hounds
    - sic 'em
    - K9 takedown
    - do more dogs mean more bites
  group: dogs
  skill: wit
  speed: [action]
  tags: [attack, hostile]
  needs_dog: true
  range: maul-range
  damage: attack-damage
  checks:
    - {kind: attack, skill: wit, against: deft}
  text: |
    Roll your Wit against the target's Deft. Measure the range from you, the handler. If you have several dogs, they
    make one attack together.
  see_also: [attack-dogs]
  automation: applied
  left_to_you: >-
    Your own sheet cannot change another character, so there you tell the target's player or the GM to subtract the HP.
    The GM screen does that by itself.

- id: dog-defence
  name: Dog Defense
  aliases: [Dog Defence]
  summary: Defend with Resolve {dog-resolve} when your dog is the target.
  asks:
    - what does my dog roll to defend
    - dog's resolve score
    - pet saving throw
    - my hound's armor class
    - roll to protect my pet
  group: dogs
  skill: resolve
  speed: [called-for]
  needs_dog: true
  checks:
    - {kind: defence, skill: resolve, fixed_bonus: dog-resolve, retaliation: true}
  text: Any damage is subtracted from your own HP.
  ours: The book gives this rule no name.
  see_also: [attack-dogs]
  automation: applied
  left_to_you: The attacker says whether the dog is the target.

- id: dismiss
  name: Dismiss
  aliases: [Command, dismissed]
  mentions: []
  summary: Send your dogs safely out of the fight. They cannot return until this combat is over.
  asks:
    - call off my dog
    - recall the dog
    - can the dog come back
    - tell my dog to flee
    - unsummon my pet
    - pull the hound out after a hit
    - heel
  group: dogs
  speed: [free, reaction]
  trigger:
    event: hit
    text: on your turn, or after a hit on you or your dog
  needs_dog: true
  per_combat: 1
  dismisses_dogs: true
  text: |
    Do this as a free action on your turn, or as a reaction to being hit. The dogs do not provoke an Attack of
    Opportunity as they leave.
  ours: The book heads this rule "Command". We call it by what it does.
  see_also: [attack-dogs]
  automation: applied
