# The starter kit. The book names some of these and gives stats for none, so all the rest is ours.

- id: tunnel-rat
  name: Tunnel rat
  starter_kit: true
  summary: A hungry rat as big as a terrier.
  resolve: 1d4+1
  armor: 3
  dice: {intuition: 2}
  attacks:
    - {name: Bite, complexity: conventional, damage_type: piercing}
  credits: 2
  tactics: {targets: weakest, stance: reckless}
  how_to_play: Send them in a pack, and have the last one or two run off.

- id: rot-roach
  name: Rot roach
  starter_kit: true
  summary: A roach as long as an arm, with a hard shell and little inside it.
  resolve: 1d4
  armor: 7
  dice: {balance: 2}
  attacks:
    - {name: Mandibles, complexity: conventional, damage_type: slashing}
  vulnerable_to: [blunt, fire]
  credits: 2
  tactics: {stance: reckless}
  how_to_play: Hide them in vents and under rubbish. They bite whoever disturbs them.

- id: scrap-drone
  name: Scrap drone
  starter_kit: true
  summary: A flying heap of spare parts with a nail gun.
  resolve: 1d6+1
  armor: 5
  dice: {intuition: 2, dodge: 2}
  attacks:
    - {name: Nail gun, complexity: conventional, damage_type: piercing, range: fired, feet: 30}
  vulnerable_to: [disruption]
  credits: 10
  how_to_play: Keep it hovering out of reach, and let it raise an alarm if it gets away.

- id: feral-hound
  name: Feral hound
  starter_kit: true
  summary: A street dog that has been starving for years.
  resolve: 1d6+2
  armor: 4
  dice: {intuition: 2, balance: 3}
  attacks:
    - {name: Bite, complexity: conventional, damage_type: piercing}
  credits: 5
  tactics: {targets: weakest, stance: reckless}
  how_to_play: The whole pack goes for one victim. Food or Animal Handling can end the fight.

- id: street-thug
  name: Street thug
  starter_kit: true
  summary: A mugger with a machete and no plan.
  resolve: 2d6+3
  armor: 5
  dice: {balance: 3, muscle: 2}
  weapons: [machete]
  credits: 25
  how_to_play: Ask for credits first. Thugs run once half of them are down.

- id: husk
  name: Husk
  starter_kit: true
  summary: Someone whom a labyrinth has trapped and worn down.
  resolve: 2d6+5
  armor: 3
  dice: {muscle: 3}
  attacks:
    - {name: Fists, complexity: conventional, damage_type: blunt}
  vulnerable_to: [slashing]
  credits: 15
  tactics: {stance: reckless}
  see_also: [rules/labyrinths]
  how_to_play: It walks at the nearest noise and never defends itself. Remind the Gang that it was a person.

- id: destiny-cultist
  name: Destiny cultist
  starter_kit: true
  summary: A street preacher with a grafted claw.
  resolve: 2d6+2
  armor: 5
  dice: {balance: 3}
  attacks:
    - {name: Grafted claw, complexity: conventional, damage_type: slashing}
  vulnerable_to: [fire]
  credits: 20
  tactics: {stance: reckless}
  see_also: [factions/destined-blue-flame]
  how_to_play: Have it preach as it fights, and stop at once for anyone who offers to join.

- id: loman
  name: LoMan
  starter_kit: true
  summary: One of the Empire's LoMen, with a pistol and a vest.
  resolve: 2d6+3
  armor: 7
  dice: {intuition: 2, muscle: 2}
  weapons: [pistol]
  credits: 40
  tactics: {targets: weakest}
  see_also: [terms/lomen]
  how_to_play: LoMen pick on whoever looks hurt, take bribes, and leave when a fight becomes work.

- id: sentry-turret
  name: Sentry turret
  starter_kit: true
  summary: A gun on a swivel, bolted to a wall.
  resolve: 2d4+5
  armor: 9
  dice: {intuition: 3}
  attacks:
    - {name: Mounted gun, complexity: mechanical, damage_type: piercing, range: fired, feet: 80}
  vulnerable_to: [disruption]
  credits: 50
  tactics: {stance: reckless}
  how_to_play: Never move it. Give the Gang some cover, and a terminal from which to turn it off.

- id: bear-pilgrim
  name: Bear pilgrim
  starter_kit: true
  summary: A frenzied hunter in burgundy and silver.
  resolve: 3d6+4
  armor: 6
  dice: {intuition: 3, muscle: 3, parry: 2}
  attacks:
    - {name: Boar spear, complexity: conventional, damage_type: piercing, feet: 10, speed: flash}
  credits: 40
  tactics: {targets: toughest, stance: reckless}
  see_also: [factions/congregation-of-the-bear]
  how_to_play: It wants a contest with the strongest of the Gang, and respects whoever wins.

- id: wire-stalker
  name: Wire stalker
  starter_kit: true
  summary: A long, thin hunter that a labyrinth has made from cable and bone.
  resolve: 3d6+2
  armor: 7
  dice: {balance: 4, dodge: 3, stealth: 3}
  attacks:
    - {name: Wire claws, complexity: conventional, damage_type: slashing, speed: flash}
  vulnerable_to: [cryo]
  credits: 60
  tactics: {targets: weakest}
  see_also: [rules/labyrinths]
  how_to_play: Let the Gang hear it a room before they see it. It drops on whoever lags behind.

- id: loman-sergeant
  name: LoMan sergeant
  starter_kit: true
  summary: The one who shouts at the other LoMen, from behind a riot gun.
  resolve: 3d6+10
  armor: 9
  dice: {muscle: 4, intuition: 2, intimidation: 3}
  weapons: [riot-gun]
  credits: 120
  tactics: {targets: weakest}
  see_also: [terms/lomen]
  how_to_play: Put two or three LoMen in front of it. They lose heart when it falls.

- id: destiny-brute
  name: Destiny brute
  starter_kit: true
  summary: A cultist with more grafted muscle than body.
  resolve: 4d6+20
  armor: 6
  dice: {muscle: 4}
  attacks:
    - {name: Grafted arms, complexity: mechanical, damage_type: blunt}
  vulnerable_to: [fire, slashing]
  credits: 80
  tactics: {targets: toughest, stance: reckless}
  see_also: [factions/destined-blue-flame]
  how_to_play: It charges the biggest target. When its arms jam, describe the grafts seizing up.

- id: bounty-hunter
  name: Bounty hunter
  starter_kit: true
  summary: A patient professional with a rifle and one name on a list.
  resolve: 3d6+10
  armor: 9
  dice: {intuition: 4, balance: 3, dodge: 3, tracking: 3}
  weapons: [hunting-rifle]
  credits: 200
  tactics: {targets: weakest, stance: guarded}
  how_to_play: Open from a rooftop. It will trade its employer's name for a way out.

- id: guardian-ai
  name: Guardian AI
  starter_kit: true
  summary: A networked mind in a walking security frame.
  resolve: 4d6+16
  armor: 9
  dice: {intuition: 4, balance: 2, nerd: 4}
  attacks:
    - {name: Bolt driver, complexity: mechanical, damage_type: piercing, range: fired, feet: 60, speed: flash}
  vulnerable_to: [disruption]
  credits: 250
  tactics: {stance: reckless}
  see_also: [skills/reprogram]
  how_to_play: It warns once, then fires at anything that moves. Put a terminal nearby for a netrunner.

- id: black-knight
  name: Black Knight
  starter_kit: true
  summary: One of the Empire's cybernetic elite, with a chainsword in place of a hand.
  resolve: 4d6+24
  armor: 10
  dice: {balance: 5, muscle: 4, intuition: 3, parry: 4}
  attacks:
    - {name: Chainsword arm, complexity: mechanical, damage_type: slashing, speed: flash}
  vulnerable_to: [disruption]
  credits: 400
  tactics: {targets: toughest}
  see_also: [terms/black-knights]
  how_to_play: One is a hard fight for a new Gang. Show it coming, and leave them a way to run.

- id: rat-king
  name: Rat king
  starter_kit: true
  summary: Dozens of rats, knotted together with live cable.
  resolve: 4d6+28
  armor: 6
  dice: {intuition: 4, balance: 2}
  attacks:
    - {name: Many teeth, complexity: conventional, damage_type: piercing, speed: flash}
  vulnerable_to: [fire]
  credits: 150
  boss: true
  tactics: {stance: reckless}
  how_to_play: This is a first boss. Give it a few tunnel rats, and have it shed more as it is hurt.

- id: destiny-prophet
  name: Destiny prophet
  starter_kit: true
  summary: A cult leader who has tried every experiment first.
  resolve: 4d6+52
  armor: 10
  dice: {muscle: 5, intuition: 3, balance: 3, cool: 4}
  attacks:
    - {name: Barbed tendrils, complexity: mechanical, damage_type: blunt, feet: 10, speed: flash}
  vulnerable_to: [fire]
  credits: 400
  boss: true
  tactics: {stance: reckless}
  see_also: [factions/destined-blue-flame]
  how_to_play: Give it two cultists and a sermon. It offers the Gang a place in the cult every round.

- id: black-knight-commander
  name: Black Knight commander
  starter_kit: true
  summary: A Black Knight with almost nothing left that is not metal.
  resolve: 6d6+54
  armor: 12
  dice: {balance: 6, muscle: 5, intuition: 4, parry: 5}
  attacks:
    - {name: Chainsword arm, complexity: mechanical, damage_type: slashing, speed: flash}
    - {name: Shoulder cannon, complexity: mechanical, damage_type: piercing, range: fired, feet: 90, speed: flash}
  vulnerable_to: [disruption]
  credits: 1000
  boss: true
  tactics: {targets: weakest, stance: reckless}
  see_also: [terms/black-knights]
  how_to_play: Save it for a Gang with better gear. It finishes the wounded first, and does not bargain.

- id: hive-core
  name: Hive core
  starter_kit: true
  summary: The rogue mind at the heart of a labyrinth, in a body of earth, flesh and machines.
  resolve: 8d6+92
  armor: 11
  dice: {muscle: 6, intuition: 5, balance: 4, nerd: 6}
  attacks:
    - {name: Piston limbs, complexity: mechanical, damage_type: blunt, feet: 10, speed: flash}
    - {name: Spike volley, complexity: mechanical, damage_type: piercing, range: fired, feet: 60, speed: flash}
  vulnerable_to: [disruption]
  credits: 1500
  boss: true
  tactics: {stance: reckless}
  see_also: [rules/labyrinths]
  how_to_play: Make it the room itself, so that the walls strike and speak. It is meant to end a long labyrinth.
