# yaml-language-server: $schema=../.schemas/armor.json
- id: rubber-coat
  name: Rubber Coat
  summary: Thick, hot and smelling of tires.
  value: 5                       # What an attack must meet.
  weight: 8
  # heavy: true
  # penalty: 10                  # Feet of movement speed that heavy armor costs.
  # dc: 6                        # The DC of its Heavy Armor check.
