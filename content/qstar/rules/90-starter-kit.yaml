- id: starter-kit
  name: The starter kit
  chapter: Starter kit
  starter_kit: true
  summary: Our own gear and foes, so that you can play without inventing them first.
  text: |
    The Character chapter lists no gear and foes. These are ours, and no people have playtested them.
