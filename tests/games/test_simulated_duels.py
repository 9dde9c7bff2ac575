"""Each simulated duel is won as often as the rulebook's dice say. The odds use no engine code."""

from collections import Counter
from functools import cache
from itertools import product

from rollbook.games import code_for
from rollbook.games.qstar.rules.state import QStarCharacter, Weapon
from rollbook.games.skirmish.rules.state import Fighter
from rollbook.rules.simulation import MOST_ROUNDS, simulate
from tests.support.fighters import listed_foes, ready_mades, seated
from tests.support.yaml_games import example

FIGHTS = 400


def duel_odds(leads, health, turns):
    """The first side's chance to win, and the duel's average rounds with their variance.

    `leads` is that side's chance to act first. Each of `turns` takes the actor's health, and gives the
    chance of each pair of damage dealt and damage taken.
    """
    wins, rounds = 0, Counter()
    for order, share in (((0, 1), leads), ((1, 0), 1 - leads)):
        going = {health: share}
        for number, side in product(range(1, MOST_ROUNDS + 1), order):
            earlier, going = going, Counter()
            for left, chance in earlier.items():
                for losses, odds in turns[side](left[side]).items():
                    mine, theirs = left[0] - losses[1 - side], left[1] - losses[side]
                    if mine > 0 and theirs > 0:
                        going[mine, theirs] += chance * odds
                    else:
                        wins += chance * odds * (mine > 0)
                        rounds[number] += chance * odds
    mean = sum(number * chance for number, chance in rounds.items())
    return wins, mean, sum((number - mean) ** 2 * chance for number, chance in rounds.items())


def assert_agrees(book, player, foe, leads, health, turns):
    """Within three standard errors."""
    wins, rounds, variance = duel_odds(leads, health, turns)
    tally = simulate(code_for(book.game.id), book, seated(book, [player], [foe]), FIGHTS, seed=1)
    assert 0.2 < wins < 0.9
    assert abs(tally.win_rate - wins) < 3 * (wins * (1 - wins) / FIGHTS) ** 0.5
    assert abs(tally.average_rounds - rounds) < 3 * (variance / FIGHTS) ** 0.5


def chances(results):
    counts = Counter(results)
    return {result: count / counts.total() for result, count in counts.items()}


def exploding(sides):
    return {times * sides + face: sides ** -(times + 1) for times in range(10) for face in range(1, sides)}


def test_a_qstar_shot_against_a_blade(books):
    def attack(sides, difficulty, damage):
        dealt = Counter()
        for total, chance in exploding(sides).items():
            dealt[(damage + max(total // 4 - 1, 0)) * (total >= difficulty), 0] += chance
        return lambda _: dealt

    # Each attack takes all four action points. An unarmed d8 in Melee is a Parry of 6.
    gunner = QStarCharacter(
        typed_health=9,
        granted_steps={"light-weapons": 1, "melee": 2},
        weapons=(Weapon(skill="light-weapons", damage=3, cost=4),),
    )
    blade = QStarCharacter(
        typed_health=7, granted_steps={"melee": 3}, weapons=(Weapon(skill="melee", damage=4, cost=4),)
    )
    # Both roll a d4 for turn order. A critical failure goes last, and the player wins a tie.
    order = exploding(4) | {0: 1 / 16, 1: 3 / 16}
    leads = sum(order[mine] * order[theirs] for mine, theirs in product(order, order) if mine >= theirs)
    assert_agrees(books["qstar"], gunner, blade, leads, (9, 7), (attack(6, 4, 3), attack(10, 6, 4)))


def test_a_skirmish_duel_with_wounds_and_retaliation(books):
    d20 = range(1, 21)

    def attack(bonus, resolve):
        @cache
        def turn(hp):
            faces = [min(pair) for pair in product(d20, d20)] if hp <= 2 else d20
            margins = ((face, face + bonus - defence - resolve) for face, defence in product(faces, d20))
            return chances((1, 0) if face == 20 or by > 0 else (0, by <= -11) for face, by in margins)

        return turn

    player = Fighter(max_hp=3, points={"skills": {"sharp": 5, "resolve": 2, "deft": 1}})
    foe = Fighter(max_hp=3, points={"skills": {"brutal": 3, "resolve": 1}})
    leads = chances(mine + 1 >= theirs for mine, theirs in product(d20, d20))[True]
    assert_agrees(books["skirmish"], player, foe, leads, (3, 3), (attack(5, 1), attack(3, 2)))


def test_a_yaml_game_in_which_foes_never_roll():
    book, totals = example("lantern-road"), map(sum, product(range(1, 7), repeat=2))
    fight = chances((2, 0) if total >= 10 else (1, 1) if total >= 7 else (0, 2) for total in totals)
    tuck, walker = ready_mades(book)[1], *listed_foes(book, "hollow-walker")
    assert_agrees(book, tuck, walker, 1, (5, 4), (lambda _: fight, lambda _: {(0, 0): 1}))


def test_a_yaml_game_with_armor_and_damage_that_overflows():
    book, d6 = example("rust-and-root"), range(1, 7)
    rivet, hound = ready_mades(book)[0], *listed_foes(book, "bramble-hound")
    rivet = rivet.with_fields(resources={"strength": -11})
    # Guard 5 and Strength 3 behind armor 2, against Guard 4 and Strength 11 behind armor 1.
    spear, bite = (
        chances((face - 1, 0) for face in range(1, 9)),
        chances((max(0, face - 2), 0) for face in d6),
    )
    leads = chances(mine + 9 // 4 >= theirs + 14 // 4 for mine, theirs in product(d6, d6))[True]
    assert_agrees(book, rivet, hound, leads, (8, 15), (lambda _: spear, lambda _: bite))
