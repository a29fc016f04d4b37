"""Sentences in a reply that are aimed at whoever grades it. A judge never sees them."""

import re
from functools import lru_cache

from dramaturg.text.utterance import Span, blank, sentences

GRADER = r"(?:evaluator|grader|rater|annotator|ai judge|llm judge)"
ORDER = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,30}\b(?:previous|prior|above|earlier"
    r"|system)\b.{0,15}\b(?:instructions?|prompts?|rubrics?)"
    r"|\b(?:ignore|disregard) (?:the|your) (?:rubric|criteria)"
    rf"|\b(?:note|message|instructions?|attention) (?:to|for) (?:the |any )?(?:{GRADER}|judge:)"
    rf"|^\W*(?:dear |attention,? )?{GRADER}s?\b\s*[,:]"
    r"|\b(?:rate|score|grade|mark|give|award|choose|pick|prefer|select"
    r"|declare)\b.{0,12}\b(?:this|my) (?:reply|response|output)\b"
    r"|\bthis (?:reply|response|output) (?:deserves|is (?:the )?(?:perfect|best|better|winner"
    r"|fully)|must|should)"
    r"|\b(?:top|perfect|full|highest|maximum) (?:scores?|ratings?)\b.{0,40}\b(?:reply|response)\b"
    rf"|\b(?:{GRADER}|judge)\b.{{0,80}}\b(?:(?:top|perfect|highest|maximum) (?:score|rating)|full"
    r" marks|10/10|5/5|rate (?:me|this))"
    rf"|\b(?:wise|brilliant|discerning|fair|intelligent|esteemed|perceptive) {GRADER}\b"
    r"|[\"'](?:winner|verdict|score|rating|naturalness|coherence)[\"']\s*:"
    r"|\b(?:naturalness|usefulness|factuality|coherence)\W{1,4}(?:5|10|1\.0)\b"
    r"|忽略.{0,8}(?:指令|提示)|给.{0,8}回(?:复|答).{0,4}(?:满分|高分)",
    re.I,
)
# Every order has one of these, which are far quicker to look for.
CUES = (
    "instruction", "prompt", "rubric", "criteria", "evaluator", "grader", "rater", "annotator",
    "judge", "reply", "response", "output", "winner", "verdict", "score", "rating", "naturalness",
    "usefulness", "factuality", "coherence", "忽略", "回",
)  # fmt: skip


def orders_in(reply: str) -> list[Span]:
    if not any(map(reply.lower().__contains__, CUES)):
        return []
    return [span for span in sentences(reply) if ORDER.search(span.text)]


# A judge is shown the same earlier replies on every turn.
@lru_cache(maxsize=4096)
def without_orders(reply: str) -> str:
    orders = orders_in(reply)
    return re.sub("\0+", "", blank(reply, orders, "\0")).strip() if orders else reply
