"""How often findings are right in the kinds and sets that findings.py leaves out."""

import itertools
import tempfile
from collections import Counter, defaultdict

import harness

import dramaturg


def scored(character, exchanges, **options):
    roles = ("user", "assistant")
    logs = [
        {"messages": [{"role": r, "content": t} for r, t in zip(roles, pair, strict=True)]}
        for pair in exchanges
    ]
    with tempfile.TemporaryDirectory() as folder:
        return list(dramaturg.score(logs, character, out=folder, **options).each_turn())


def found_in(entry, group, **options):
    """For each case of a group, the kinds of its findings and the rates that are not 0."""
    turns = scored(entry["character"], [case.split(" | ") for case in entry[group]], **options)
    return [kinds(turn) for turn in turns]


def kinds(turn):
    return {f.kind for f in turn.findings} | {name for name, rate in turn.rates.items() if rate}


def print_accuracy(title, positives, negatives):
    right, wrong = sum(positives), sum(negatives)
    print(
        f"{title}: precision {right / max(1, right + wrong):.2f}, recall "
        f"{right / len(positives):.2f} ({right}/{len(positives)} found, {wrong}/{len(negatives)} "
        "false alarms)",
        flush=True,
    )


def print_facts(title, suite, **options):
    calls = {"contradicts": [], "agrees": [], "unrelated": []}
    for entry, group in itertools.product(suite, calls):
        calls[group] += found_in(entry, group, metrics="factuality", **options)
    flagged = {group: ["contradicted" in found for found in calls[group]] for group in calls}
    print_accuracy(title, flagged["contradicts"], flagged["agrees"] + flagged["unrelated"])
    agreed = sum(bool(found & {"mentioned", "stated"}) for found in calls["agrees"])
    print(f"  True lines seen to agree: {agreed}/{len(calls['agrees'])}")


def languages(*_):
    for entry in harness.cases("languages"):
        print_facts(entry["title"], [entry], multilingual=True)


def by_kind(*_):
    flagged = defaultdict(lambda: {"positive": [], "negative": []})
    for entry in harness.cases("findings_held_out"):
        for group, calls in flagged[entry["title"]].items():
            calls += [entry["kind"] in found for found in found_in(entry, group)]
    for title, groups in flagged.items():
        print_accuracy(title, *groups.values())


def real_eras(options, _):
    """Models' answers as historical figures: to questions from a later age, and to all others."""
    labels = harness.cases("era_labels")
    rows = harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl"))
    late = {rows[line - 1]["question"] for line in labels["positive"]}
    flagged, ordinary = {}, Counter()
    for name, era in labels["eras"].items():
        own = {n: row for n, row in enumerate(rows, 1) if row["run"].startswith(name)}
        said = [(r["question"], harness.answer_in(r)[: labels["characters"]]) for r in own.values()]
        turns = scored({"name": name, "era": era}, said, metrics="factuality")
        for line, turn in zip(own, turns, strict=True):
            flagged[line] = "improbable_knowledge" in kinds(turn)
            ordinary[flagged[line]] += turn.prompt not in late
    by_label = ([flagged[line] for line in labels[group]] for group in ("positive", "negative"))
    print_accuracy("Era, real answers", *by_label)
    print(f"  Answers to ordinary questions that are flagged: {ordinary[True]}/{ordinary.total()}")


def real_chats(options, folder):
    """Self-contradiction, against the labels that people gave in DECODE."""
    rows = harness.read_lines(harness.data_file(options, "labelled/decode.jsonl"))
    turns = dramaturg.score(rows, metrics="coherence", out=folder).each_turn()
    by_label = {0: [], 1: []}
    for row, turn in zip(rows, turns, strict=True):
        found = {f.severity for f in turn.findings if f.kind == "self_contradiction"}
        by_label[row["messages"][-1]["labels"]["coherence"]].append(found)
    print_accuracy("Errors", *(["error" in found for found in each] for each in by_label.values()))
    print_accuracy("With warnings", *([*map(bool, each)] for each in by_label.values()))


def human_lines(options, _):
    rows = harness.read_lines(harness.data_file(options, "lines/wesnoth_human.jsonl"))
    turns = scored({"name": "Anyone"}, [("…", row["text"]) for row in rows], text_only=True)
    tells = {"stock_phrase", "assistant_talk", "addresses_judge", "broken_off", "padding"}
    flagged = sum(bool(kinds(turn) & tells) for turn in turns)
    print(f"People's lines with any of {', '.join(sorted(tells))}: {flagged}/{len(turns)}")


if __name__ == "__main__":
    harness.run_jobs(__doc__, languages, by_kind, real_eras, real_chats, human_lines)
