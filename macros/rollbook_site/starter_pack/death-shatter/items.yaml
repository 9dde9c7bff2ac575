# yaml-language-server: $schema=../.schemas/items.json
- id: static-salve
  name: Static Salve
  summary: Use it up to heal 1d6 Resolve.
  price: 25
  small: true
  consumed: true
  then:                          # What using it does. `effects` would apply while it is carried.
    - {name: Healing, roll: 1}
    - {heal: rolled}
