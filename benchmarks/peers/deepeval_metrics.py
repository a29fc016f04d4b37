"""DeepEval's nearest metrics on some conversations. Arguments: logs, cast, base URL."""

import json
import os
import sys
from pathlib import Path

os.environ |= {
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0",
    "ERROR_REPORTING": "0",
}

from deepeval import metrics
from deepeval.models import OpenAIModel
from deepeval.test_case import ConversationalTestCase, MultiTurnParams, Turn

logs, cast = (
    [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    for path in sys.argv[1:3]
)
characters = {character["name"]: character for character in cast}
judge = OpenAIModel("gpt-4o", api_key="none", base_url=f"{sys.argv[3]}/v1")
for log in logs:
    character = characters[log["character"]]
    turns = [
        Turn(**m, retrieval_context=character["facts"] if m["role"] == "assistant" else None)
        for m in log["messages"]
    ]
    case = ConversationalTestCase(
        turns=turns, chatbot_role=f"{character['name']}. {' '.join(character['hints'])}"
    )
    natural = {
        "name": "Naturalness",
        "evaluation_steps": ["Rate how human the replies sound."],
        "evaluation_params": [MultiTurnParams.CONTENT],
    }
    for metric in (
        metrics.ConversationalGEval(**natural, model=judge),
        metrics.RoleAdherenceMetric(model=judge),
        metrics.TurnFaithfulnessMetric(model=judge),
        metrics.KnowledgeRetentionMetric(model=judge),
        metrics.TurnRelevancyMetric(model=judge),
    ):
        metric.measure(case, _show_indicator=False)
