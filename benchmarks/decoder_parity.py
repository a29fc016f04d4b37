"""Whether the 8-bit chat model predicts what `transformers` does, and how fast it runs."""

import json
import time

import harness
import numpy as np

from dramaturg.core.chat import Request, Said
from dramaturg.embedded.chat import DEFAULT_CHAT_MODEL, ChatModel

MESSAGES = (
    Said(
        "system", "You are a ferryman on a cold northern river. You have two sons and a grey dog."
    ),
    Said("user", "Good morning. What does a crossing cost, and how long will it take?"),
    Said("assistant", "Three coppers, and a quarter of an hour if the wind keeps down. " * 2),
    Said("user", "Tell me about your family while we cross. Do your sons work the river too?"),
)


def main():
    options = harness.parser(__doc__)
    options.add_argument("model", nargs="?", default=DEFAULT_CHAT_MODEL)
    options = options.parse_args()
    model = ChatModel(options.model)
    tokens = model.prompt(Request(MESSAGES, ""))
    start = time.perf_counter()
    model.decoder.logits_after(tokens * 3)
    middle = time.perf_counter()
    ours = np.array([model.decoder.logits_after(tokens[:end]) for end in range(1, len(tokens) + 1)])
    rates = (3 * len(tokens) / (middle - start), len(tokens) / (time.perf_counter() - middle))
    print("Tokens a second: {:.0f} read, {:.1f} written".format(*rates))
    script = harness.PEERS / "causal_lm.py"
    chat = json.dumps([message._asdict() for message in MESSAGES])
    theirs = json.loads(harness.measure([options.peer_python, script, options.model, chat]).output)
    print(f"Same prompt tokens: {theirs['tokens'] == tokens}")
    print(
        f"Same likeliest token: {(ours.argmax(axis=1) == theirs['best']).mean():.0%} of "
        f"{len(tokens)}"
    )


if __name__ == "__main__":
    main()
