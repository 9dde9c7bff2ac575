"""Q*, as the rest of Rollbook sees it."""

from rollbook.games.qstar.model import QStar
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.qstar",
    book_type=QStar,
    figures=("circumstances", "fluencies", "ladder", "levels", "step-values", "task-chances"),
    merge_rules={
        **dict.fromkeys(("granted_steps", "skill_points_spent", "special_skills", "health_gains"), "sum"),
        **dict.fromkeys(("carried_loot", "gear.count", "tasks.progress", "tasks.spent"), "sum"),
        **dict.fromkeys(("languages.upgrades", "languages.studied", "languages.progress"), "sum"),
        "gear": "goods",
    },
    field_labels={
        "granted_steps": "Steps granted in {}",
        "special_skills": "Steps in {}",
        "skill_points_spent": "Skill Points spent",
        "health_gains": "Rolls for more Health",
        "action_costs": "Action points for {}",
        "weapons": "Attacks without gear",
    },
    fields_behind_numbers=("granted_steps",),
)
