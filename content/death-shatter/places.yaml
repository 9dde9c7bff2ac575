- id: amarika
  name: Amarika
  asks:
    - where is the game set
    - name of the country
    - the continent
    - post-apocalyptic America
    - what nation is this
    - name of the game world
  summary: What people call the land where the game takes place.
  text: |
    Amarika is a land of burning oil and neon, of enchanted forests and living metal. Well-worn paths run among its
    crumbling ruins.
  see_also: [lore]

- id: domain-of-damascus
  name: Domain of Damascus
  aliases: [Damascus]
  asks:
    - the kingdom
    - what region are we in
    - Jon Roy's territory
    - lands under the Grand Marshal
    - the province around City
    - realm the Owls keep watch over
  within: amarika
  summary: The realm that Grand Marshal Jon Roy rules and the Owls watch.
  text: Jon Roy is said to have won his right to it hundreds of years ago, at Loyal Jon's Leap.
  unwritten: The book names the Domain in passing. It has no entry and no borders.
  ours: The book speaks of City and the Domain in one breath. Placing City inside the Domain is our reading.

- id: city
  name: City
  aliases: [The Spiralled City, Spiralled City]
  asks:
    - main town
    - the capital
    - home base
    - what is the city called
    - hub town
    - neon metropolis
    - starting town
    - our hometown
    - neighborhoods of the city
  mentions: [City, Spiralled City]
  everyday_word: true
  within: domain-of-damascus
  summary: Your home, which is both old and new, crumbling and full of life.
  flavour: Look closely under the neon signs, and there are eyes glowing in the alley.
  text: |
    City stands where the Forked River meets the River of Roots, under the Mountain of Man. Station lies to the north;
    Ru Valley and Pale Buffalo Marsh lie to the south. Its one skyscraper belongs to CCTI.

    An Aggressive creature that would attack you elsewhere only makes a scene here.

- id: riverfront-district
  name: Riverfront District
  aliases: [Riverfront]
  asks:
    - waterfront
    - parks by the river
    - the docks
    - neighborhood by the water
    - riverside quarter
    - stroll along the riverbank
  within: city
  summary: The strip of City that runs along the Forked River.
  text: |
    It has a couple of pleasant parks by the water. The Mountain of Man and the golden dome of the Seet loom above it.

- id: wicker-square
  name: Wicker Square
  asks:
    - marketplace
    - bazaar
    - pawn shop
    - find a tavern
    - shopping district
    - buy fish or spices
    - red light district
    - street vendors and cafes
  within: riverfront-district
  summary: A busy riverside market, with shanty towns along its northern edge.
  text: Fishmongers, pawn merchants, coffee shops, spice taverns and sex workers all do business here.

- id: lore-street-alley
  name: Lore Street Alley
  aliases: [Lore Street]
  asks:
    - the slums
    - noodle stalls
    - cheap housing
    - rainy streets
    - poor neighborhood
    - street food and ramen
    - pedestrian only backstreets
    - ghetto where it always rains
  within: city
  summary: A maze of narrow slum streets, dirty but very popular, and open only to people on foot.
  text: |
    It is packed with tiny shops, cheap apartments and trash. Wagons sell noodles and coffee of doubtful quality. It
    rains here most of the time, and the place looks its best in the rain.

- id: reserve-strip
  name: Reserve Strip
  asks: [factory district, industrial zone, manufacturing quarter, heavy machinery neighborhood, unsafe for pedestrians]
  within: city
  summary: City's most industrial district, fast, dangerous and full of machines.
  text: No other part of City has so much machinery, and it is no place to be on foot.

- id: seet
  name: Seet
  aliases: [The Seet, golden dome]
  asks:
    - imperial palace
    - Empire headquarters
    - capitol building
    - seat of government
    - throne room
    - where does the ruler live
    - gold roofed building
  mentions: [Seet]
  summary: The golden dome from which the Empire rules.
  text: |
    The Empire has centralized its power here, and the dome looms over the Riverfront District. Grand Marshal Jon Roy
    rules from it, and he too has the title of the Seet.
  unwritten: The book describes the Seet only in passing, under the Empire.

- id: station
  name: Station
  asks:
    - village to the north
    - town of the good dead
    - friendly ghost town
    - settlement of virtuous souls
    - undead shopkeepers
    - buy basic supplies up north
  everyday_word: true
  within: amarika
  summary: A small village north of City, where most of the residents are the honored dead.
  text: |
    The dead of Station once led pure lives. Its shops sell simple items to Dead-Ringers. Glacier's Tradeway takes you
    there from City.

- id: ru-valley
  name: Ru Valley
  asks:
    - mutant town
    - where is the screaming at night
    - shanty town to the south
    - monster slum
    - wailing after dark
    - village swallowed by the marsh
    - locals who jeer at travelers
  within: amarika
  summary: A shanty town of beasts and cruel mutants, south of City.
  flavour: When Death returns, may she remember them.
  text: |
    At night you can hear its inhabitants wail and screech. They taunt adventurers, and torment themselves in their
    living death. Pale Buffalo Marsh has almost overtaken the place.

- id: glaciers-tradeway
  name: Glacier's Tradeway
  asks: [road north, highway, trade route, how to get to Station, caravan road, path linking the two towns]
  within: amarika
  summary: The north–south road between City and Station.
  see_also: [city, station, travel]

- id: river-of-roots
  name: River of Roots
  aliases: [Rooted River]
  asks: [western river, tributary, stream from the west, smaller waterway joining the Forked]
  within: amarika
  summary: The river that comes out of the west to join the Forked River at City.
  text: The two meet on City's southern edge, in Pale Buffalo Marsh, and go on together to the southwest.

- id: forked-river
  name: Forked River
  asks:
    - main river
    - river through town
    - waterway out of the canyon
    - which river passes the Riverfront
    - winding north to south waterway
  within: amarika
  summary: The river that pours from Hell's Gate and bends through City.
  text: |
    Its winding course is roughly north to south. It passes the Riverfront District, takes in the River of Roots at
    Pale Buffalo Marsh, and then turns southwest.

- id: mountain-of-man
  name: Mountain of Man
  asks:
    - mountain with the letter
    - holy mountain
    - giant white symbol
    - big M on the hillside
    - barren peak over town
    - yearly repainting festival
    - pilgrimage summit
  within: amarika
  summary: The bare, split mountain above City, marked with one giant white letter.
  text: |
    Nothing grows on it. Hell's Gate splits it into two unequal parts, and the smaller is Loyal Jon's Leap. The larger
    has a face like half a dome, which bears an enormous glyph of shining white concrete.

    A religion has grown up around this rune. Its followers wear it in silver-white on burgundy robes. Once a year they
    repaint it, and celebrate with feasts, blood sport and orgies amid propane fumes.
  see_also: [congregation-of-the-bear]

- id: loyal-jons-leap
  name: Loyal Jon's Leap
  aliases: [Loyal John's Leap]
  asks:
    - where did Jon Roy jump
    - how did the ruler prove himself
    - lesser peak
    - site of the prophesied jump
    - legendary cliff jump
  within: mountain-of-man
  summary: The smaller half of the Mountain of Man, named for an impossible jump.
  text: |
    Centuries ago, the story goes, Grand Marshal Jon Roy leaped the gap in the mountain and lived. The Bear worshipers
    had a prophecy about just such a feat, so they accepted him as fit to rule the Domain of Damascus.
  see_also: [hells-gate]

- id: hells-gate
  name: Hell's Gate
  asks:
    - source of the river
    - gorge in the mountain
    - chasm between the two peaks
    - headwaters
    - crack that divides the mountain
  within: mountain-of-man
  summary: The narrow canyon from which the Forked River flows.
  text: It is the split in the Mountain of Man, with Loyal Jon's Leap on one side and the main peak on the other.

- id: pale-buffalo-marsh
  name: Pale Buffalo Marsh
  asks:
    - swamp
    - buy art supplies
    - where do ghouls live
    - compass does not work
    - toxic wetlands
    - haunted bog
    - where the two rivers meet
    - where does the sewage go
    - buy paint and clay
  within: amarika
  summary: A floodplain just south of City. It was once sacred, and is now polluted and haunted.
  text: |
    The Forked River and the River of Roots meet here, on ground tainted by City's sludge and waste. Ghouls live in the
    marsh, and so do dangerous corrupted spirits. A compass is unreliable here, because magnetic north swings widely.

    A small shop on the northern edge sells clay, paint and canvas. Hardly anywhere else in the region still does.
  see_also: [ru-valley, artist]

- id: sapphire-mountains
  name: Sapphire Mountains
  asks: [where do the monks live, where is the monastery, Kali-Sudo homeland, highlands with hidden dojos]
  within: amarika
  summary: The range that hides the Kali-Sudo dojos.
  draft: true
  unwritten: The book mentions the range once, under Kali-Sudo, and gives it no entry.
  see_also: [kali-sudo]

- id: kalifornia
  name: Kalifornia
  aliases: [Legions of Kalifornia]
  asks: [California, who dropped the bombs, nation blamed for the apocalypse, who nuked the world]
  summary: The home of the legions that may have ended the world.
  text: The book suggests that its Legions, with their Black Knights and Blue Bombs, may have caused the apocalypse.
  draft: true
  unwritten: The book mentions Kalifornia once, in its opening, and gives it no entry.
  see_also: [lore]

- id: booker-woods
  name: Booker Woods
  asks: [forest, woodland, named patch of trees]
  within: amarika
  summary: Woods that the book names but does not describe.
  draft: true
  unwritten: The book lists this name among its places and says nothing more.

- id: greater-and-lesser-antelope-canyons
  name: Greater and Lesser Antelope Canyons
  aliases: [Antelope Canyons, Greater & Lesser Antelope Canyons]
  asks: [twin canyons, big and little canyon, pair of gorges]
  within: amarika
  summary: Two canyons that the book names but does not describe.
  draft: true
  unwritten: The book lists this name among its places and says nothing more.

- id: moose-can-gulch
  name: Moose Can Gulch
  asks: [ravine, gully, small steep valley]
  within: amarika
  summary: A gulch that the book names but does not describe.
  draft: true
  unwritten: The book lists this name among its places and says nothing more.

- id: franks-wilderness
  name: Frank's Wilderness
  asks: [Frank's backcountry, Frank's wilds, Frank's untamed land]
  within: amarika
  summary: Wild country that the book names but does not describe.
  draft: true
  unwritten: The book lists this name among its places and says nothing more.

- id: franks-church
  name: Frank's Church
  asks: [chapel, Frank's temple, Frank's house of worship]
  within: amarika
  summary: A place that the book names but does not describe.
  draft: true
  unwritten: The book lists this name among its places and says nothing more.

- id: bobs-wilderness
  name: Bob's Wilderness
  asks: [Bob's backcountry, Bob's wilds, Bob's untamed land]
  within: amarika
  summary: Wild country that the book names but does not describe.
  draft: true
  unwritten: The book lists this name among its places and says nothing more.
