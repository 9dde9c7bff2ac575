# yaml-language-server: $schema=../.schemas/conditions.json
- id: tangled
  name: Tangled
  summary: Wire around your legs lowers your movement speed and your Dodge.
  effects:                       # The sheet applies these while it lasts.
    - {to: [movement], by: -15}
    - {to: [dodge], by: -1}
