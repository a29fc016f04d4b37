"""Tells you whether an AI character is believable, and whether a change made it worse.

Each command is a function of the same name. Those with `**options` share these keywords.

Reading files:
    skip_bad_rows: Counts rows that cannot be read, and goes on.
    columns: Which column or JSON path is which, as "text=Line,speaker=Who" or a dictionary.
    user_name: The player's name, in transcripts and for {{user}}.
    action_pattern: A regular expression that finds actions written in replies.

Calling models:
    concurrency: The most calls in flight: 8, or 64 in an interview.
    seed: Seeds sampling and every random choice.
    max_calls: Stops cleanly after this many new calls.
    max_cost: Stops cleanly before spending more than this.
    config: Files of model settings, in place of ./dramaturg.toml.

Checking replies, in `score`, `play` and `Picker`:
    metrics: The metrics to score, by name, or as functions of a `Reply`.
    brief: A brief file to check against, in place of the characters' own text.
    phrases: Files that extend the phrase lists.
    text_only: Loads no embedded model.
    multilingual: Uses embedded models that read many languages.
    full_precision: Runs the checker in 32 bits, as a GPU does.
    embedding_model: Another embedding model, by name or folder.
    nli_model: Another entailment model, by name or folder.

Judging and gating, in `score` and `play`:
    judge: A chat model to judge with.
    confirm: A served model that rereads only what the checker flags or doubts.
    minimum: The least mean that each character may have, by metric.
    forbid: The kinds of fault that fail the gate.
    fail_on: "error" or "warning": the gate fails on a finding this grave.
    accepted: The findings that fail no gate, in place of ./dramaturg-accepted.yaml.
    scheduler: The address of a Dask cluster to score on.
"""


# The public names are listed in __init__.pyi and imported on first use, as is the loader itself,
# so the command starts at once.
def __getattr__(name: str) -> object:
    import lazy_loader

    find, _, names = lazy_loader.attach_stub(__name__, __file__)
    globals().update(__getattr__=find, __all__=names)
    return names if name == "__all__" else find(name)


def __dir__() -> list[str]:
    from dramaturg import __all__

    return list(__all__)
