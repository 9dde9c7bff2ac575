# The starter kit. The book lists no weapons, so every name, number and price here is ours.

- id: fighting-staff
  name: Fighting staff
  starter_kit: true
  summary: A long stick that hits no harder than a fist, but from farther away.
  complexity: conventional
  damage_type: blunt
  feet: 10
  weight: 4
  price: 20

- id: machete
  name: Machete
  starter_kit: true
  summary: The cheapest way to attack with Balance.
  complexity: conventional
  damage_type: slashing
  weight: 2
  price: 30

- id: spear
  name: Spear
  starter_kit: true
  summary: A pole with a point, which reaches past the next square.
  complexity: conventional
  damage_type: piercing
  feet: 10
  weight: 5
  price: 40

- id: throwing-knives
  name: Throwing knives
  starter_kit: true
  summary: A brace of knives with a long range, for someone who has trained in Throwing.
  complexity: conventional
  damage_type: piercing
  range: thrown
  weight: 2
  price: 40

- id: crossbow
  name: Crossbow
  starter_kit: true
  summary: A fired weapon that never jams.
  complexity: conventional
  damage_type: piercing
  range: fired
  feet: 100
  weight: 6
  price: 80

- id: knuckle-dusters
  name: Knuckle-dusters
  starter_kit: true
  summary: Weighted gloves that are made to measure, and quick enough to strike twice in a turn.
  complexity: conventional
  damage_type: blunt
  speed: flash
  weight: 1
  price: 350

- id: switchblade
  name: Switchblade
  starter_kit: true
  summary: A duelist's folding knife, quick enough to stab twice in a turn.
  complexity: conventional
  damage_type: piercing
  speed: flash
  price: 350

- id: short-sword
  name: Short sword
  starter_kit: true
  summary: A finely balanced blade, quick enough to cut twice in a turn.
  complexity: conventional
  damage_type: slashing
  speed: flash
  weight: 2
  price: 350

- id: pistol
  name: Pistol
  starter_kit: true
  summary: An ordinary handgun.
  complexity: mechanical
  damage_type: piercing
  range: fired
  feet: 60
  weight: 2
  price: 200

- id: chainsword
  name: Chainsword
  starter_kit: true
  summary: A sword with a motor and teeth. Clean it after every labyrinth.
  complexity: mechanical
  damage_type: slashing
  weight: 9
  price: 160

- id: piston-hammer
  name: Piston hammer
  starter_kit: true
  summary: A demolition tool that adds a second blow to your own.
  complexity: mechanical
  damage_type: blunt
  weight: 14
  price: 160

- id: hunting-rifle
  name: Hunting rifle
  starter_kit: true
  summary: A long gun for streets and open ground.
  complexity: mechanical
  damage_type: piercing
  range: fired
  feet: 240
  weight: 8
  price: 300

- id: riot-gun
  name: Riot gun
  starter_kit: true
  summary: It fires heavy slugs, and takes Muscle to hold on target.
  complexity: mechanical
  damage_type: blunt
  range: fired
  feet: 40
  weight: 10
  price: 200

- id: disc-launcher
  name: Disc launcher
  starter_kit: true
  summary: It flings saw blades, and takes Balance to aim.
  complexity: mechanical
  damage_type: slashing
  range: fired
  feet: 40
  weight: 7
  price: 200

- id: machine-pistol
  name: Machine pistol
  starter_kit: true
  summary: It can fire twice in a turn, and jams twice as soon if you do.
  complexity: mechanical
  damage_type: piercing
  range: fired
  feet: 40
  speed: flash
  weight: 4
  price: 1200

- id: arm-blade
  name: Arm blade
  starter_kit: true
  summary: A spring-loaded blade that is built into the forearm, and cuts twice in a turn.
  complexity: mechanical
  damage_type: slashing
  speed: flash
  price: 1000
  text: This is a [[rules/body-mods|body mod]] that works as a weapon.

- id: cryo-lance
  name: Cryo lance
  starter_kit: true
  summary: A long spike of coolant, which slows whatever it hits.
  complexity: energy
  damage_type: piercing
  energy: cryo
  feet: 10
  weight: 8
  price: 600

- id: shock-maul
  name: Shock maul
  starter_kit: true
  summary: A charged club, which takes dice from whatever it hits.
  complexity: energy
  damage_type: blunt
  energy: disruption
  weight: 10
  price: 700

- id: plasma-blade
  name: Plasma blade
  starter_kit: true
  summary: A cutting torch as long as a sword, which sets its target alight.
  complexity: energy
  damage_type: slashing
  energy: fire
  weight: 4
  price: 900

- id: laser-rifle
  name: Laser rifle
  starter_kit: true
  summary: It sets a target alight from the far end of the street.
  complexity: energy
  damage_type: piercing
  energy: fire
  range: fired
  feet: 150
  weight: 9
  price: 1200
