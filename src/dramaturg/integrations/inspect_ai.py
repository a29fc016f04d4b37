"""Our metrics as a scorer for Inspect AI."""

import math
from typing import Any

from anyio import to_thread
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState


@scorer(metrics={"*": [mean(), stderr()]})
def cam(character: Any = None, **options: Any) -> Scorer:
    """Scores the replies that the model generated. `options` are those of `dramaturg.Picker`.

    A sample's metadata may have `character`: a name in the cast, or a whole character.
    """
    # Inspect imports this module whenever it starts.
    from dramaturg.api.assessor import Assessor
    from dramaturg.cam.scoring.summary import mean_values
    from dramaturg.gate.breaches import quotation

    assessor = Assessor(character, **options)

    async def score(state: TaskState, target: Target) -> Score:
        messages = [
            {"role": m.role, "content": m.text, "weight": m.source != "input" and bool(m.text)}
            for m in state.messages
        ]
        messages[-1]["weight"] = True
        talk = (messages, state.metadata.get("character"))
        [turns] = await to_thread.run_sync(assessor.score, [talk])
        for failure in (turn.failure for turn in turns if turn.failure):
            raise RuntimeError(failure)
        means = mean_values(turn.scores for turn in turns)
        return Score(
            # Inspect leaves what is not a number out of its means.
            value={name: means.get(name, math.nan) for name in assessor.setup.metrics.names},
            answer=state.output.completion,
            explanation="\n".join(quotation(t, f) for t in turns for f in t.findings if f.cost),
            metadata={"signature": assessor.setup.signature},
        )

    return score
