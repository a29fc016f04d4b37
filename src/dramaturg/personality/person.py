"""Puts an interviewer's question as the character would, for the entailment model to rate."""

import re

from dramaturg.text.words import ENGLISH, fold, is_adverb

TOKEN = re.compile(r'"[^"]*"|“[^”]*”|\w+(?:[\'’-]\w+)*|\s+|.', re.DOTALL)
SWAPPED = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "am": "are",
    "i'm": "you're", "i've": "you've", "i'll": "you'll", "i'd": "you'd",
    "your": "my", "yours": "mine", "yourself": "myself", "you're": "I'm", "you've": "I've",
    "you'll": "I'll", "you'd": "I'd",
}  # fmt: skip
AGREEING = {("you", "are"): "am", ("you", "were"): "was", ("i", "was"): "were"}


def swap_person(text: str) -> str:
    """What the listener would say: "I" for "you" and "you" for "I"."""
    tokens = TOKEN.findall(text)
    places = [place for place, token in enumerate(tokens) if not token.isspace()]
    said = ["", *(fold(tokens[place]) for place in places), ""]
    for index, place in enumerate(places, 1):
        before, word, after = said[index - 1 : index + 2]
        if word == "you":
            verb = next(later for later in said[index + 1 :] if not is_adverb(later))
            opens_clause = not before[:1].isalnum() or before in ENGLISH["clause_openers"]
            tokens[place] = "I" if opens_clause or verb in ENGLISH["auxiliaries"] else "me"
        else:
            agreeing = AGREEING.get((before, word)) or AGREEING.get((after, word))
            tokens[place] = agreeing or SWAPPED.get(word, tokens[place])
    swapped = " ".join("".join(tokens).split())
    return swapped[:1].upper() + swapped[1:]
