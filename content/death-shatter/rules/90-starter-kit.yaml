- id: starter-kit
  name: The starter kit
  chapter: Starter kit
  starter_kit: true
  summary: Our own weapons, armor, items and foes, so that you can play without inventing them first.
  text: |
    The book lists no weapons, armor, items and foes. These are ours, and no people have playtested them.
