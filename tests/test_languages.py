import numpy as np
import pytest
from support.builders import chat, faults, finding

from dramaturg import InputError
from dramaturg.api.embedded_models import EmbeddedModels

SMITH = {"name": "老周", "facts": ["老周今年六十岁。", "老周从不喝酒。"]}


def test_the_converted_encoder_matches_sentence_transformers():
    embedder = EmbeddedModels.chosen(multilingual=True).embedder()
    english, german = embedder.embed(["The gate closes at dusk.", "Das Tor schließt am Abend."])
    assert np.allclose(english[:3], [0.084877, 0.042225, -0.003536], atol=1e-5)
    assert english @ german == pytest.approx(0.91454, abs=1e-4)


def test_chinese_is_read_only_by_the_multilingual_models(scored):
    logs = [chat("你多大了？", answer) for answer in ("我今年二十五岁。", "我今年六十岁了。")]
    assert [turn.scores["factuality"] for turn in scored(logs, SMITH)] == [None, None]
    wrong, right = scored(logs, SMITH, multilingual=True)
    assert finding(wrong, "contradicted").evidence == SMITH["facts"][0]
    assert finding(wrong, "contradicted").severity == "warning"
    assert not faults(right)
    assert right.scores["cam"] > wrong.scores["cam"]


@pytest.mark.parametrize("limit", [{"fail_on": "error"}, {"forbid": "improbable_knowledge"}])
def test_no_gate_rests_on_what_the_multilingual_models_cannot_find(scored, limit):
    with pytest.raises(InputError, match="would pass"):
        scored(chat("你好。", "你好。"), SMITH | {"era": "medieval"}, multilingual=True, **limit)
