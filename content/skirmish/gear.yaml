# The starter kit. The book lists no gear, so these are ours. None of them changes a roll.

- id: service-pistol
  name: Service pistol
  starter_kit: true
  summary: A gun, to explain your ranged attacks.
  automation: narrative
  see_also: [rules/attacks]
  left_to_you: Gear changes no roll in Skirmish. The GM decides what else it is good for.

- id: tire-iron
  name: Tire iron
  starter_kit: true
  summary: A length of steel, to explain your melee attacks.
  automation: narrative
  see_also: [rules/attacks]
  left_to_you: Gear changes no roll in Skirmish. The GM decides what else it is good for.

- id: throwing-knives
  name: Throwing knives
  starter_kit: true
  summary: A few balanced blades, to explain your thrown attacks.
  automation: narrative
  see_also: [rules/attacks]
  left_to_you: Gear changes no roll in Skirmish. The GM decides what else it is good for.

- id: first-aid-bag
  name: First-aid bag
  starter_kit: true
  summary: Bandages and splints, to explain your healing.
  automation: narrative
  see_also: [rules/support]
  left_to_you: Gear changes no roll in Skirmish. The GM decides what else it is good for.
