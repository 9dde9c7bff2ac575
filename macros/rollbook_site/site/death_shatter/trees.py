"""The skill trees: which skills and requirements each drawing holds."""

from collections.abc import Iterator, Sequence

from rollbook.games.death_shatter.model import Requirement, Skill
from rollbook_site.site.tree_layout import Drawing, Edge, draw


def skill_tree(skills: Sequence[Skill]) -> list[Drawing]:
    """These skills, with whatever their `requires` names from elsewhere."""
    edges = [edge for skill in skills if skill.requires for edge in _edges(skill.id, skill.requires)]
    nodes = dict.fromkeys([*(skill.id for skill in skills), *(edge.source for edge in edges)])
    return draw(list(nodes), edges)


def _edges(target: str, needed: Requirement, is_optional: bool = False) -> Iterator[Edge]:
    if needed.skill:
        yield Edge(needed.skill, target, f"M{needed.mastery}" if needed.mastery else "", is_optional)
    for part in needed.all or needed.any:
        yield from _edges(target, part, is_optional or len(needed.any) > 1)
