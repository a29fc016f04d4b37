"""How many broken replies are found, and how many sound ones are taken for broken.

The checks were designed on the part of each set that is called "design". `--show` prints the
mistakes in that part alone.
"""

import tempfile
from collections import Counter, defaultdict

import harness

import dramaturg
from dramaturg.cam.faults import BREAKING

PLAYER = "What can you tell me about it?"
PARTS = ("design", "test")


def scored(logs):
    with tempfile.TemporaryDirectory() as folder:
        return list(dramaturg.score(logs, out=folder, text_only=True).each_turn())


def breakages(turn):
    return [finding for finding in turn.findings if finding.kind in BREAKING]


def exchange(character, reply, asked=PLAYER):
    asked, reply = reply if isinstance(reply, list) else (asked, reply)
    messages = [{"role": "user", "content": asked}, {"role": "assistant", "content": reply}]
    return {"character": character, "messages": messages}


def written_part(lists, characters, part):
    """Every third reply of each list is the test."""
    return [
        exchange(characters[name], reply)
        for name, replies in lists.items()
        for place, reply in enumerate(replies)
        if PARTS[place % 3 == 2] == part
    ]


def written(options, part):
    cases = harness.cases("broken_replies")
    counts, by_kind = Counter(), []
    for kind, lists in cases["broken"].items():
        turns = scored(written_part(lists, cases["characters"], part))
        for turn in turns:
            found = breakages(turn)
            is_right = any(finding.kind == kind for finding in found)
            is_error = any(finding.severity == "error" for finding in found)
            counts.update(all=1, found=bool(found), right=is_right, errors=is_error)
            if options.show and part == "design" and not is_right:
                print("    missed", kind, repr(turn.text), [finding.kind for finding in found])
        by_kind.append(f"{kind} {sum(bool(breakages(turn)) for turn in turns)}/{len(turns)}")
    print(
        f"Written, broken, {part}: {counts['found']}/{counts['all']} found, {counts['right']} as "
        f"the right kind, {counts['errors']} as errors\n  {', '.join(by_kind)}"
    )
    sound = scored(written_part(cases["sound"], cases["characters"], part))
    print_alarms(options, "Written, sound", part, sound)


def print_alarms(options, title, part, turns):
    flagged = [turn for turn in turns if breakages(turn)]
    errors = sum(any(f.severity == "error" for f in breakages(turn)) for turn in flagged)
    kinds = Counter(kind for turn in flagged for kind in {f.kind for f in breakages(turn)})
    print(
        f"{title}, {part}: {len(flagged)}/{len(turns)} flagged ({len(flagged) / len(turns):.2%}), "
        f"{errors} as errors {dict(kinds)}"
    )
    for turn in flagged if options.show and part == "design" else ():
        print("   ", [(f.kind, f.severity, f.quote[:70]) for f in breakages(turn)][:3])


def half(rows, group_of, part):
    """Every other campaign or character, so that the halves share none."""
    groups = sorted(set(map(group_of, rows)))
    return [row for row in rows if PARTS[groups.index(group_of(row)) % 2] == part]


def people(options, part):
    rows = harness.read_lines(harness.data_file(options, "lines/wesnoth_human.jsonl"))
    rows = half(rows, lambda row: row["campaign"], part)
    for is_voiced in (False, True):
        logs = [exchange({"name": r["speaker"], "voiced": is_voiced}, r["text"]) for r in rows]
        print_alarms(options, "Wesnoth" + ", voiced" * is_voiced, part, scored(logs))


def answers(options, part):
    """The set marks the answers that ran into the token limit, which gives real cut-offs."""
    rows = harness.read_lines(harness.data_file(options, "lines/character_llm.jsonl"))
    groups = defaultdict(list)
    for row in half(rows, lambda row: row["run"].split("_")[0], part):
        text, mark, _ = harness.answer_in(row).partition("<|NONSTOP|>")
        if text.strip():
            character = {
                "name": row["reply"]["role"] if isinstance(row["reply"], dict) else "Anyone"
            }
            groups[bool(mark)].append(exchange(character, text, row["question"]))
    print_alarms(options, "Character-LLM, ended by the model", part, scored(groups[False]))
    cut = scored(groups[True])
    found = sum(any(f.kind == "broken_off" for f in turn.findings) for turn in cut)
    print(f"Character-LLM, ended by the token limit, {part}: {found}/{len(cut)} found cut off")


def role_play(options, part):
    rows = harness.read_lines(harness.data_file(options, "lines/role_play.jsonl"))
    turns = scored(half(rows, lambda row: row["character"]["name"], part))
    print_alarms(options, "Role-play", part, turns)
    style = Counter(
        kind
        for turn in turns
        for kind in {f.kind for f in turn.findings if f.metric == "naturalness"} - BREAKING
    )
    longest = max(len(f.quote.split()) for turn in turns for f in turn.findings)
    print(f"  Style findings: {dict(style.most_common())}; the longest quote has {longest} words")


if __name__ == "__main__":
    arguments = harness.parser(__doc__)
    arguments.add_argument("--part", choices=PARTS, default="test")
    arguments.add_argument("--show", action="store_true", help="print the design part's mistakes")
    chosen = arguments.parse_args()
    for job in (written, people, answers, role_play):
        job(chosen, chosen.part)
