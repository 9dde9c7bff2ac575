# yaml-language-server: $schema=../.schemas/patrons.json
- id: lamplighters
  name: Lamplighters
  summary: Line workers who keep the lights on, whatever is nesting in the cables.
  attribute: nerd                # The attribute that its boons belong to.
  text: Choose them if you would rather rewire a problem than shoot it.
  attitudes:                     # Anyone left out is neutral.
    - {towards: ccti, stance: friendly}
