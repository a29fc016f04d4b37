import pickle

import pytest
from support.builders import BROM, chat

import dramaturg
from dramaturg.integrations.trl import Reward

QUESTION, RIGHT, WRONG = "Any children?", "One daughter, Ilse.", "I have no children."


def test_rewards_are_the_scores_in_both_of_trls_formats(scored):
    expected = [scored(chat(QUESTION, text))[0].scores["cam"] for text in (RIGHT, WRONG)]
    reward = Reward(BROM)
    assert reward(prompts=[QUESTION] * 2, completions=[RIGHT, WRONG], trainer_state=0) == expected
    completions = [[{"role": "assistant", "content": text}] for text in (RIGHT, WRONG)]
    assert reward(prompts=[chat(QUESTION)["messages"]] * 2, completions=completions) == expected
    assert (expected[0] > expected[1], reward.__name__) == (True, "dramaturg_cam")


def test_a_column_names_the_speaker_and_no_score_is_no_reward():
    reward = Reward([BROM, {"name": "Sam"}], "factuality")
    with pytest.warns(UserWarning, match="has no facts"):
        brom, sam = reward([QUESTION] * 2, [WRONG] * 2, character=["Brom", "Sam"])
    assert (brom < 0.2, sam) == (True, None)
    with pytest.raises(dramaturg.InputError, match="which character"):
        reward([QUESTION], [WRONG])


def test_a_reward_pickles_and_scores_what_a_player_would_see():
    reward = Reward(iter([BROM]), "naturalness", text_only=True)
    thought = "<think>As an AI language model, I cannot help with that.</think>"
    texts = [RIGHT, thought + RIGHT, thought[7:] + RIGHT, "", thought[:-8]]
    scores = reward([QUESTION] * 5, texts)
    assert scores == [scores[0]] * 3 + [scores[3]] * 2
    assert scores[0] > scores[3]
    copy = pickle.loads(pickle.dumps(reward))
    assert (copy([QUESTION] * 5, texts), copy.__name__) == (scores, "dramaturg_naturalness")


def test_inspect_ai_gets_our_scores_and_leaves_out_the_unmeasured(scored):
    inspect_ai = pytest.importorskip("inspect_ai")
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from dramaturg.integrations.inspect_ai import cam

    output = ModelOutput.from_content("mockllm", WRONG)
    output.usage = ModelUsage()
    samples = [Sample(QUESTION, metadata={"character": name}) for name in ("Brom", "Sam")]
    [log] = inspect_ai.eval(
        inspect_ai.Task(samples, scorer=cam([BROM, {"name": "Sam"}])),
        model=get_model("mockllm/model", custom_outputs=[output] * 2),
        display="none",
    )
    means = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert means["factuality"] == scored(chat(QUESTION, WRONG))[0].scores["factuality"]
    assert BROM["facts"][0] in log.samples[0].scores["cam"].explanation
