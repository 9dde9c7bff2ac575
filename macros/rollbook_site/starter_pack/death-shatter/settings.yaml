# yaml-language-server: $schema=../.schemas/settings.json
# House settings: the option that each sheet and GM screen starts with.
# The site's Table settings page explains them.

weight-capacity: "on"            # off or on
# attribute-dice: rolled         # fixed or rolled
# mastery-at-creation: "on"      # off or on
# karma-use: add-a-die           # re-roll or add-a-die
# karma-returns: session         # sleep or session
# flash-move: five-feet          # ten-feet or five-feet
# reacting: higher               # replaces-armor or higher
# fire-duration: capped          # uncapped or capped
# gang-roles: "on"               # off or on
# starter-kit: hidden            # shown or hidden
