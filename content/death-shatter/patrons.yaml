- id: omen-pact
  name: Omen Pact
  emblem: eye
  aliases: [The Omen Pact]
  asks:
    - I want to play a psychic
    - seer or oracle class
    - druid or shaman class
    - dream magic faction
    - telepath class
    - mind readers guild
    - prophets and mystics
    - diviner build
    - leaderless group of psychics
  mentions: [Omen Pact]
  attribute: intuition
  loadout: {weapons: [pistol, machete], armor: [padded-jacket], items: [medkit, stim-shot, flashlight]}
  summary: Psychics, druids and shamans who dig secrets out of dreams and turn an enemy's mind against it.
  text: |
    Choose the Pact to learn what is hidden. Its boons work through dreams and the subconscious. They uncover deep
    truths, and use an enemy's weaknesses against it.
  sections:
    - id: who-they-are
      name: Who they are
      text: |
        The Pact has almost no hierarchy or structure. Its members share one commitment: to be where they are needed
        when they are needed, to bear witness, and to bring light wherever darkness festers.

        Now and then they gather for a summit. They discuss direct action, deepen their spiritual bond and argue about
        what a psychic may ethically do. A few [[ultraviolets-touch|Violets]] come too. They are welcome as fellow
        psychics, but many members fear their power and keep their distance.
  attitudes:
    - {towards: owls, stance: friendly}
    - {towards: ultraviolets-touch, stance: hesitant}
    - {towards: congregation-of-the-bear, stance: neutral}
    - {towards: patrons, stance: neutral}
    - {towards: empire, stance: aggressive}
    - {towards: destined-blue-flame, stance: aggressive}
  see_also: [choosing-a-patron]

- id: black-dragon-ring
  name: Black Dragon Ring
  emblem: fire
  aliases: [The Black Dragon Ring, Dragon Ring, Black Dragons]
  asks:
    - barbarian or berserker class
    - dragon cult
    - fight club
    - I want to play a fire brawler
    - dragonborn
    - pit fighters
    - initiation by blood injection
    - pyromancer bruiser build
    - underground boxing gang
  mentions: [Black Dragon Ring, Dragon Ring, Black Dragons, Black Dragon]
  attribute: muscle
  loadout: {weapons: [piston-hammer], items: [medkit, medkit, stim-shot, painkillers]}
  summary: A guild of fighters with dragon's blood in their veins, who deal in fire, rage and brute strength.
  text: |
    Choose the Ring to fight with a dragon's raw power. Its boons wrap you in black flame and scales.
  sections:
    - id: who-they-are
      name: Who they are
      text: |
        From the outside, the Ring looks like a network of underworld fight clubs. It is really a cult that works to
        summon the power of Koriast, the Dragon Avatar.

        A proven fighter is initiated with an injection of her Black Flame blood. The weak often do not survive it, and
        even the strong can be badly hurt at first. After a few months of injections and recovery, the body adapts and
        becomes a raging demon of fire and strength.

        Only the Empire, and the centrists who enable it, see them as bullies and criminals. They share Phoenix United's
        dislike of authority and often work with it, though the two sometimes clash over the Dragons' recklessness and
        violence.
  attitudes:
    - {towards: phoenix-united, stance: friendly}
    - {towards: omen-pact, stance: neutral}
    - {towards: kali-sudo, stance: wary}
    - {towards: ultraviolets-touch, stance: wary}
    - {towards: ccti, stance: wary}
    - {towards: congregation-of-the-bear, stance: aggressive}
    - {towards: destined-blue-flame, stance: aggressive}
  unwritten: The book lists no attitude toward the Empire or the Owls, though it says the Ring hates authority.
  see_also: [choosing-a-patron]

- id: kali-sudo
  name: Kali-Sudo
  emblem: karate
  shard_buys_a_tradition: true
  aliases: [Kali Sudo, Kali-Sudo Order, monks]
  asks:
    - monk class
    - I want to play a martial artist
    - ninja or samurai
    - dojo
    - kung fu order
    - warrior monastery
    - shaolin
    - orphans raised as fighters
    - swordsmen with an honor code
  mentions: [Kali-Sudo]
  attribute: balance
  loadout: {weapons: [short-sword], armor: [padded-jacket], items: [bandages]}
  summary: Ascetic monks of great discipline and technique, who train in four fighting traditions.
  text: |
    Choose the Order for martial arts and a disciplined mind. Your Patron Shard buys one of its
    [[fighting-traditions|fighting traditions]], and you can then learn that tradition's boons.
  sections:
    - id: who-they-are
      name: Who they are
      text: |
        The Order's dojos are tucked away in the Sapphire Mountains, where the monks honor Akali-So by following that
        spirit's simple path. They use little technology, train rigorously, and keep going on scarce charity.

        They look modest but are lethal. With a simple sword, or with bare hands, a monk is a match for anything short
        of the most advanced industrial weapons. Even the Black Dragon Ring and the Empire's Black Knights respect their
        skill and their code of honor.

        Most monks train in a dojo from childhood. Some were orphans taken from City. Others were handed over by their
        parents, both rich and poor.
  attitudes:
    - {towards: omen-pact, stance: friendly}
    - {towards: congregation-of-the-bear, stance: wary}
    - {towards: everyone, stance: neutral, note: The book says this of most others.}
  see_also: [fighting-traditions, choosing-a-patron]

- id: ultraviolets-touch
  name: Ultraviolet's Touch
  emblem: creation
  aliases: [Violets, Violet, The Touch]
  asks:
    - wizard or sorcerer class
    - reality warpers
    - I want to play a time mage
    - healer class
    - spellcaster class
    - glass cannon build
    - wild magic outcasts
    - why are Violets so skinny
    - chronomancer
  mentions: [Ultraviolet's Touch, Violets, Violet]
  attribute: conduit
  loadout: {weapons: [piston-hammer], armor: [padded-jacket], items: [medkit, bandages, flashlight]}
  summary: Rare and feared psychics, who can warp reality at great cost.
  text: |
    Choose the Touch for chaotic psychic power of a kind that even the Omen Pact will not risk. Its boons warp reality,
    and they cost a great deal. Every Conduit skill is one of them.
  sections:
    - id: who-they-are
      name: Who they are
      text: |
        People with the Touch are called Violets, and there are very few. Their metabolism runs flat out to feed their
        psychic abilities, so many are thin and physically weak.

        Each is a wild card with loyalties of their own. Many people fear them, and few understand them. They often
        avoid each other too, because their combined power is amplified and unstable, and could damage reality
        permanently.

        Almost all live as exiles, by choice or by force. They are found in City's alleys, on its outskirts, or secluded
        in the countryside.
  unwritten: The book lists no attitudes for the Violets.
  see_also: [choosing-a-patron]

- id: ccti
  name: CCTI
  emblem: chip
  aliases: [City College of Technology & Industry, City College of Technology and Industry, City College, The College]
  asks:
    - hacker class
    - university
    - I want to play a scientist or inventor
    - the skyscraper
    - artificer class
    - netrunner or decker class
    - engineering school
    - tallest building in town
    - students and professors
  mentions: [CCTI, City College of Technology & Industry]
  attribute: nerd
  loadout: {weapons: [chainsword, machete], armor: [padded-jacket], items: [stim-shot, tool-roll]}
  summary: The City College of Technology & Industry, home to the best hackers, mechanics and scientists.
  text: |
    Choose the College for hacking and invention. Its people study information networks, labyrinths and cybernetics, and
    build remarkable machines.
  sections:
    - id: who-they-are
      name: Who they are
      text: |
        The campus is a single huge tower in the heart of City, which has no other skyscraper. Academics, engineers,
        hackers and scientists of every kind learn their trade there. Its floors are packed with lecture halls,
        fabrication shops, servers chilled below freezing, particle accelerators and cybernetic biology labs.
  unwritten: |
    The write-up breaks off just as it starts to say what the tower is a reminder of. It lists no attitudes.
  see_also: [choosing-a-patron]

- id: phoenix-united
  name: Phoenix United
  emblem: bird
  aliases: [Phoenix, Phoenixes, Phoenix United Underground]
  asks:
    - rebels
    - freedom fighters
    - gunslinger or driver class
    - who fights the Empire
    - revolutionaries
    - rebel alliance
    - anti-fascist activists
    - rogue or face class
    - guerrilla insurgents
  mentions: [Phoenix United]
  attribute: cool
  loadout: {weapons: [pistol, crossbow], armor: [padded-jacket], items: [bandages, radio-set]}
  summary: The underground resistance to the Empire, known for its community networks, vehicles and guns.
  text: |
    Choose the Phoenixes for contacts all over City. They value community networks and protect the weak. They tend to
    take the lead in a conversation, and to shoot their way out of danger. They are known for inventive guerrilla
    tactics, and for making efficient use of traditional firearms and vehicles.
  unwritten: |
    Phoenix United has a short introduction but no full write-up and no attitudes. Most of its boons are only names,
    and none covers the shooting or driving that it is known for.
  see_also: [choosing-a-patron, black-dragon-ring]
