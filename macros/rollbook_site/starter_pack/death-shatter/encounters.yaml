# yaml-language-server: $schema=../.schemas/encounters.json
- id: chewed-cables
  name: Chewed Cables
  summary: Wire rats pour out of a junction box.
  foes:
    - {foe: wire-rat, count: 3}  # Or just `wire-rat`, for one.
  notes: They scatter if the power is cut.
