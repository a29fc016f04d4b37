"""What the terminal and the page say of a leaderboard."""

from dramaturg.duel.leaderboard import FEW_VOTES, Leaderboard, Standing
from dramaturg.reports.labels import counted

HOW_PLACED = (
    "Places follow the ratings. One model is clearly ahead of another when the 95% interval of "
    "their difference leaves out zero; each pair is tested alone."
)


def title(board: Leaderboard, name: str) -> str:
    return board.titles.get(name, name)


def places(board: Leaderboard) -> dict[str, int]:
    """The place of each model that has one, within its group."""
    placed = [m for m in board.models if m.votes >= FEW_VOTES]
    return {
        m.name: 1 + sum(o.group == m.group and o.rating.value > m.rating.value for o in placed)
        for m in placed
    }


def in_order(board: Leaderboard) -> list[Standing]:
    placed = places(board)
    return sorted(board.models, key=lambda model: (model.group, model.name not in placed))


def possible_places(model: Standing) -> str:
    return str(model.rank) if model.rank == model.worst_rank else f"{model.rank}–{model.worst_rank}"


def verdict(board: Leaderboard) -> str:
    groups = board.models[-1].group
    if groups > 1:
        return f"{len(board.models)} models, in {groups} groups that never met"
    placed = [model for model in board.models if model.votes >= FEW_VOTES]
    if len(placed) < 2:
        return "Too few votes to rank these models"
    if not any(model.ahead_of for model in placed):
        return "No model is clearly ahead of another"
    best, *others = placed
    name = title(board, best.name)
    if level := len(others) - len(best.ahead_of):
        rivals = counted(level, "other")
        return f"No clear winner: {name} rates highest, but is not clearly ahead of {rivals}"
    among = "" if placed == board.models else " of those with enough votes"
    return f"{name} is clearly first{among}"
