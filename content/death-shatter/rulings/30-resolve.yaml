- id: working-out-max-resolve
  name: Working out maximum Resolve
  asks: [do temporary bonus dice raise my max HP]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve chapter says that your base total is always four times your stat.
    - Armorless adds to it, respawning takes from it, and some effects change your dice for a while.
  ruling: >-
    Start from {max-resolve}, using your full pool and no temporary dice. Add the Armorless bonus once. Then subtract
    {respawn-penalty} for each respawn, to a minimum of {lowest-max-resolve}.
  why: The formula gives the base, and the other rules adjust it.
  touches: [resolve, armorless]

- id: when-the-maximum-moves
  name: Current Resolve when the maximum changes
  asks: [does leveling up also raise my current HP]
  topic: Resolve, cairns and the Great Cave
  book:
    - >-
      The Resolve and leveling chapters raise your Resolve when the stat grows. They do not separate current from
      maximum.
  ruling: >-
    A new die in your Resolve stat adds {resolve-per-die} to both your current and your maximum Resolve. When your
    maximum drops, your current Resolve drops only if it would be above the new maximum.
  why: It is what most players would expect.
  touches: [resolve, levelling]

- id: two-choices-at-zero
  name: There are two choices at zero Resolve
  asks: [can I pick the Cave when I die]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve and labyrinth chapters offer you a choice, and then describe three outcomes.
  ruling: >-
    You choose between respawning at a cairn and going home. The Great Cave is not a third choice, because you are
    forced to go there.
  why: The Cave's paragraph applies only after repeated respawns, and says that you are forced.
  touches: [zero-resolve, great-cave]

- id: which-cairn
  name: Which cairn you respawn at
  asks: [last cairn or any cairn]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve chapter and the cairn rules send you to the last one where you rested.
    - The labyrinth chapter lets you pick any cairn there where you have paid your respects.
  ruling: >-
    Pick any cairn in this labyrinth where you have paid your respects, as long as it has not been dismantled. If there
    is none, you go home.
  why: The rule written for labyrinths is the more specific one.
  touches: [zero-resolve, cairns]

- id: dropped-credits
  name: Credits are dropped, not destroyed
  asks: [die again before picking up my money]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve chapter says that respawning loses you your credits.
    - The labyrinth chapter leaves them where you reached zero Resolve, until you fetch them or it is sealed.
  ruling: >-
    Each time you respawn, you leave your credits where you reached zero Resolve. Respawning again does not destroy
    credits that you dropped earlier. Only the Great Cave destroys the credits that you carry, and you never lose
    Shards.
  why: The book says that dropped credits stay until you pick them up or the labyrinth is sealed.
  touches: [zero-resolve, credits, shards, labyrinths, great-cave]

- id: what-a-cairn-restores
  name: What a cairn restores
  asks: [does a cairn give back drained dice or Karma]
  topic: Resolve, cairns and the Great Cave
  book:
    - Resting at a cairn gives back Resolve, and respawning restores you fully.
    - The rules for costs bring drained dice back with a night's sleep.
  ruling: >-
    Resting and respawning both restore your Resolve and end your conditions. Neither restores drained dice, Karma or
    daily uses, and neither removes Bad Luck.
  why: If respawning refilled your pools, it would be the cheapest way to pay for boons.
  touches: [cairns, zero-resolve, sleep, tracking-conditions]

- id: going-home-is-sleep
  name: Going home counts as sleep
  asks: [does going home clear the respawn penalty]
  topic: Resolve, cairns and the Great Cave
  book:
    - Going home at zero Resolve regenerates you fully. The book does not say whether that lifts the respawn penalty.
  ruling: >-
    Going home restores everything that a night's sleep at home does, and removes the respawn penalty. You keep any Bad
    Luck.
  why: Missing the rest of the adventure is punishment enough.
  touches: [zero-resolve]

- id: resets-wait-for-the-fight
  name: A reset waits until the fight ends
  asks: [do monsters reset mid-fight when one player dies]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve and labyrinth chapters bring back all the monsters whenever one Dead-Ringer reaches zero Resolve.
  ruling: >-
    The rest of the Gang finishes the fight before anything resets. Whoever respawned has to walk back from the cairn.
  why: One character's defeat should not undo the work of everyone who is still fighting.
  touches: [zero-resolve, labyrinths]

- id: ways-into-the-cave
  name: What sends you to the Great Cave
  asks: [can I visit the Cave voluntarily]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve and labyrinth chapters send you when your maximum is down to 1 and you take damage.
    - The Cave's own chapter speaks only of too many respawns, and of your last Resolve going out.
    - Shatter and Dominate Time can each lead there.
  ruling: >-
    You go to the Great Cave if you take damage while your maximum Resolve is {lowest-max-resolve}. Shatter and Dominate
    Time can also send you there, and the GM may let you go by choice.
  why: >-
    That is the only trigger with a number. It takes so many respawns that few players could otherwise rebuild a
    character.
  touches: [great-cave, zero-resolve]

- id: cave-changes-are-optional
  name: You need not change in the Cave
  asks: [am I forced to change in the Cave]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Cave's chapter says that a visitor must be transformed.
    - The same chapter, and the one on Resolve, say that you may spend Karma on changes.
  ruling: You may leave the Great Cave without changing any of your stats.
  why: Otherwise every use of Shatter would also cost permanent Karma.
  touches: [great-cave]

- id: price-of-a-cave-change
  name: The price of a change in the Cave
  asks: [swap stats with no Karma left]
  topic: Resolve, cairns and the Great Cave
  book:
    - The Resolve chapter gives Bad Luck only when you have no Karma left to pay.
    - The Cave's chapter gives a point for every change.
  ruling: >-
    Each change costs {cave-change-karma} Karma die and gives you {cave-change-bad-luck} Bad Luck point, or
    {cave-change-bad-luck-at-zero} points if you have no Karma. It may not leave your Resolve stat with no dice. You can
    buy Karma again later.
  why: The two rules fit together, so we use both. A character with no Resolve could not be played.
  touches: [great-cave, bad-luck]

- id: what-the-cave-can-change
  name: What the Cave can change
  asks: ["can I swap Karma, talents or boons in the Cave"]
  topic: Resolve, cairns and the Great Cave
  book:
    - Character creation and the Resolve chapter speak broadly of reshaping your stats.
    - The Cave's chapter lists swapping attributes or knacks, and moving your Resolve stat.
  ruling: >-
    You can swap two attributes other than Karma, swap two knacks, or change your Resolve stat. Mastery stays with its
    knack, but cannot be higher than that knack's new number of dice.
  why: If Karma could be swapped, you could avoid paying for your changes.
  touches: [great-cave]

- id: waiting-after-the-cave
  name: Waiting after the Cave
  asks: [reenter the labyrinth after the Cave]
  topic: Resolve, cairns and the Great Cave
  book:
    - The labyrinth chapter keeps you out of that labyrinth until the next session.
    - The Resolve chapter says so for going home, but leaves it out for the Cave.
  ruling: Whether you go home or visit the Great Cave, you cannot enter that labyrinth again until the next session.
  why: It is stated three times and left out once.
  touches: [great-cave]

- id: dying-means-zero-resolve
  name: Dying in a world without death
  asks: [what counts as a kill if nothing dies]
  topic: Resolve, cairns and the Great Cave
  book:
    - The opening and the Resolve chapter say that nothing dies, except by True Death.
    - >-
      Death Leap kills, Revival raises the dead and Dominate Time can make you die. True Death and lost limbs have no
      rules.
  ruling: >-
    When a rule says that a creature dies, it means that the creature reaches zero Resolve. True Death and lost limbs
    are part of the story, and need the player's consent.
  why: The same rule then works for everyone, including monsters.
  touches: [resolve, zero-resolve, true-death, enemies, death-leap, revival, dominate-time, mind-swap]

- id: waiting-for-revival
  name: At zero Resolve, you can wait for Revival
  asks: [can I stay down until a friend revives me]
  topic: Resolve, cairns and the Great Cave
  book:
    - Revival is a ritual for someone who died in the last 10 minutes. It has no DC.
    - The Resolve chapter sends anyone who reaches zero Resolve to a cairn or home.
  ruling: >-
    You may wait {revival-minutes} minutes before you choose to respawn or go home. Revival needs no roll. If you are
    revived, you keep your credits and take no respawn penalty.
  why: A ritual cannot be done during combat, so otherwise there would never be an ally left to revive.
  touches: [revival, zero-resolve]

- id: labyrinth-difficulty
  name: How much a labyrinth changes
  asks: [how much do DCs rise per respawn]
  topic: Resolve, cairns and the Great Cave
  book:
    - >-
      Dismantling a cairn weakens enemies slightly, and respawning raises DCs. Sealing pays by difficulty. None has a
      figure.
  ruling: >-
    Keep count of dismantled cairns and of respawns. The GM uses those counts to choose a DC shift, and decides the
    reward for sealing. The GM screen adds the shift to each DC that the GM sets for the Gang, and to foes' armor. It
    does not change a contest, or a DC that a skill gives.
  why: Any numbers from us would be mistaken for the author's.
  touches: [labyrinths, cairns]

- id: loot-does-not-reset
  name: Loot is found once
  asks: [does treasure come back after a rest]
  topic: Resolve, cairns and the Great Cave
  book:
    - Resets bring back enemies, traps and puzzles. Treasure is not in that list, and nor are wounds.
  ruling: >-
    A room's loot can be taken only once, while an enemy that comes back carries its credits again. An enemy that the
    Gang flees from keeps its wounds until the next reset.
  why: The book lets you farm enemies, and says nothing of farming treasure.
  touches: [rules/labyrinths, cairns]

- id: what-never-resets
  name: What a reset leaves alone
  asks: [does the collapse trap allies who are still inside]
  topic: Resolve, cairns and the Great Cave
  book:
    - Resting at a cairn resets all enemies, with no word on the one that guards the last cairn.
    - >-
      Netrunning shuts the cairns to rest, with no word on respawns. The labyrinth collapses when you leave, with no
      word on your friends.
  ruling: >-
    The last cairn's guardian stays defeated, and a dismantled cairn stays gone. Nobody can respawn while someone is
    Netrunning at a cairn. A labyrinth does not collapse until the last of the Gang has left.
  why: Real progress should last, and hacking should be a gamble.
  touches: [labyrinths, cairns, zero-resolve, netrunning]
