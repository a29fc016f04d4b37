"""The commands. Each is a thin layer over the function of the same name."""

import typer

from dramaturg.cli import arena, gate, interview, playtest, review, score, stored

app = typer.Typer(
    help="Is this AI character believable, and did a change make it worse?",
    no_args_is_help=True,
    # Plain help prints without importing Rich, and a traceback must never show local values.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    score.demo,
    score.score,
    score.play,
    score.brief,
    review.review,
    playtest.playtest,
    playtest.suite,
    arena.arena,
    arena.leaderboard,
    interview.interview,
    interview.fidelity,
    interview.questions,
    gate.compare,
    gate.accept,
    gate.agree,
    stored.show,
    stored.report,
    stored.export,
):
    app.command()(command)
