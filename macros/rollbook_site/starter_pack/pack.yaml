# yaml-language-server: $schema=.schemas/pack.json
# A homebrew pack. Change the samples in death-shatter/, and delete any file that you do not need.
#   rollbook check --content THIS_FOLDER    finds mistakes
#   rollbook serve --content THIS_FOLDER    shows the site, and reloads it as you save
#   rollbook build --content THIS_FOLDER    writes a site to publish
# Every field is described under Manual on the site.
# For examples of removals, new numbers and rulings too, run `rollbook new-pack DIR --game death-shatter`.

# Each of your entries is marked as homebrew, with this name.
name: PACK_NAME
authors: []
summary: Our table's additions and house rules.
