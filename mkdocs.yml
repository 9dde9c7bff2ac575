site_name: Rollbook
site_description: A rulebook that rolls. Death:Shatter's rules, with dice and exact odds in the page.
copyright: An unofficial reference.

exclude_docs: |
  /styles/
  /assets/phone.png

nav:
  - Home: index.md
  - Roll: roll.md
  - Offline: offline.md
  - Credits: credits.md
  - Manual:
      - For players:
          - manual/players.md
          - manual/live-table.md
          - manual/dice.md
          - manual/discord.md
          - manual/characters.md
      - For GMs:
          - manual/gms.md
          - manual/labyrinths.md
          - manual/preparing.md
          - manual/simulation.md
          - manual/starter-kit.md
          - manual/homebrew.md
          - manual/deploying.md
          - manual/brokers.md
      - For authors:
          - manual/add-a-game.md
          - manual/game-fields.md
          - manual/own-site.md
          - manual/changing-a-game.md
          - manual/book.md
          - manual/editions.md
          - manual/content.md
          - manual/mechanics.md
          - "Writing for Death:Shatter": manual/death-shatter.md
          - "Writing for Q*": manual/qstar.md
          - Writing for Skirmish: manual/skirmish.md
          - manual/commands.md
      - For contributors:
          - manual/architecture.md
          - manual/requests.md
          - manual/actions.md
          - manual/saves.md
          - manual/live-protocol.md
          - manual/game-code.md
          - manual/performance.md
          - manual/dice-speed.md

theme:
  name: material
  font: false
  logo: assets/mark.svg
  favicon: assets/mark.svg
  features:
    - navigation.prune
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: {icon: material/brightness-auto, name: Switch to light}
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Follow the system}

plugins:
  - rollbook
  - macros:
      modules: [rollbook_site.macros]
      render_by_default: false
      on_error_fail: true
      on_undefined: strict

markdown_extensions:
  - tables
  - pymdownx.superfences
  - pymdownx.highlight:
      use_pygments: false

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
