"""Seeded random dice notation for the property tests."""

from random import Random

from rollbook import RollbookError, odds


def accepted(generate, wanted, **options):
    """The first seeded rolls that have odds."""
    for seed in range(10 * wanted):
        text = generate(Random(seed), **options)
        try:
            yield text, odds(text)
        except RollbookError:
            continue
        if not (wanted := wanted - 1):
            return
    raise AssertionError("too many rolls were refused")


def condition(random, faces):
    return random.choice(["=", "<=", ">="]) + str(random.choice(faces))


def group(
    random, *, counts=(0, 1, 1, 2, 2, 3), sides=(1, 2, 3, 4, "F"), amounts=(0, 1, 1, 2, 3), explode=0.3
):
    die = random.choice(sides)
    faces = range(-1, 2) if die == "F" else range(1, die + 1)
    text = f"{random.choice(counts)}d{die}"
    selections = "".join(
        random.choice(["kh", "kl", "dh", "dl"]) + str(random.choice(amounts))
        for _ in range(random.choice([0, 0, 1, 1, 1, 2, 3]))
    )
    if selections and random.random() < 0.15:
        text, selections = f"({text}{selections})", ""
        text += random.choice(["ro", "rr", "!" if explode else "ro"]) + condition(random, faces)
    else:
        if random.random() < 0.25:
            text += random.choice(["ro", "rr"]) + condition(random, faces)
        if random.random() < explode:
            text += random.choice(["!", "!" + condition(random, faces)])
    for clamp in ("min", "max"):
        if random.random() < 0.12:
            text += clamp + str(random.choice([*faces[:20], faces[0] - 2, faces[-1] + 1]))
    return text + selections + ("cs" + condition(random, faces) if random.random() < 0.15 else "")


def expression(random, depth=2, numbers=(0, 1, 2, 2, 3, 7), **options):
    pick = random.random()
    if depth == 0 or pick < 0.25:
        return group(random, **options) if random.random() < 0.7 else str(random.choice(numbers))
    inner = expression(random, depth - 1, numbers, **options)
    if pick < 0.45:
        return random.choice(["-", "", "floor", "ceil"]) + f"({inner})"
    return inner + random.choice("++--*/") + expression(random, depth - 1, numbers, **options)


def wider_group(
    random, *, counts=(1, 2, 2, 3, 3), sides=(2, 3, 4, 4, "F"), amounts=(0, 1, 1, 1, 2, 2), kinds=None
):
    """Dice that compound, explode once or count failures, with any of the other rules."""
    die = random.choice(sides)
    faces = range(-1, 2) if die == "F" else range(1, die + 1)
    text = f"{random.choice(counts)}d{die}"
    if random.random() < 0.2:
        text += random.choice(["ro", "rr"]) + condition(random, faces)
    kind = random.choice(kinds or ("!!", "!!", "xo", "!", ""))
    text += kind + (condition(random, faces) if kind and random.random() < 0.4 else "")
    # A compounded die can pass its top face, so its clamps and targets may too.
    values = range(faces[0] - 2, 2 * faces[-1] + 2) if kind == "!!" else faces
    for clamp in ("min", "max"):
        if random.random() < 0.12:
            text += clamp + str(random.choice(values))
    text += selections(random, amounts)
    if random.random() < (0.25 if kind in ("!!", "xo") else 1):
        text += "cs" + condition(random, values)
        if kind in ("!", "") or random.random() < 0.5:
            text += "f" + condition(random, values)
    return text


def selections(random, amounts):
    return "".join(
        random.choice(["kh", "kl", "dh", "dl"]) + str(random.choice(amounts))
        for _ in range(random.choice([0, 1, 1, 1, 1, 2]))
    )


def member(random, depth, sides):
    pick = random.random()
    die = f"d{random.choice(sides)}"
    if pick < 0.45:
        return die + random.choice(["", "!", "!", "!+1", "!-2"])
    if pick < 0.7:
        return random.choice([f"2{die}!", f"-{die}!", f"{die}!/2", f"{die}/3", f"{die}!-{die}!", "2", "-1"])
    if pick < 0.8 and depth:
        return sub_rolls(random, depth - 1, sides=sides)
    return random.choice([group, wider_group])(random, counts=(1, 2), sides=sides)


def sub_rolls(random, depth=1, *, sides=(2, 3, 4), sizes=(2, 2, 2, 3)):
    members = ",".join(member(random, depth, sides) for _ in range(random.choice(sizes)))
    if random.random() < 0.3:
        return f"{random.choice(['max', 'min'])}({members})"
    return "{" + members + "}" + selections(random, (1, 1, 1, 2))


def rolled_count(random, *, rolled=("d2", "d3", "d3-2", "d4/2", "d3!", "d3!-2", "3-d2!", "d2!/2"), **options):
    dice = random.choice([group, wider_group])(random, **{**options, "counts": ("",)})
    return f"({random.choice(rolled)}){dice}"


def wider_expression(random, sides=(2, 3, 4)):
    first = random.choice([wider_group, sub_rolls, rolled_count])(random, sides=sides)
    second = member(random, 1, sides)
    return random.choice(["{}+{}", "{}-({})", "({})*({})", "ceil(({})/2)+{}", "max({},{})"]).format(
        first, second
    )
