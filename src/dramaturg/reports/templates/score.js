// The report's source for the desk: everything is in the page, and marks are in the browser.
const ROWS_OF_A_PROBLEM = 3;
const MOST_ROWS = 400;
const scripts = new Map(all("#scripts > .script").map((script) => [script.dataset.conversation, script]));
const storageKey = `dramaturg-feedback-${one("#save-feedback").dataset.run}`;
// Marks are read from storage at each use, since another tab may have changed them.
// They are held here only if storage would not take them.
let unstoredMarks = null;

function cueAt(conversation, reply) {
  const script = scripts.get(conversation);
  return script && one(`.cue[data-reply="${Number(reply)}"]`, script);
}

function fitsRow(row, wanted, pattern) {
  const { severity, state } = row.dataset;
  if ((wanted.severity && severity !== wanted.severity) || ![state, "all"].includes(wanted.state || "open")) return false;
  row.cue ??= cueAt(placeOf(row).conversation, placeOf(row).reply);
  return !pattern || isHit(pattern, row.parentElement, ".note") || isHit(pattern, row.cue, ".speech > .said");
}

function findFindings(list, wanted) {
  const pattern = searchFor(wanted.text);
  const groups = [...list.children].map((group) => {
    const { problem, character, kind, metric } = group.dataset;
    const fits = ["", problem].includes(wanted.problem) && ["", character].includes(wanted.character) && ["", kind, metric].includes(wanted.kind);
    group.rows ??= all(".row", group);
    return [group, fits ? group.rows.filter((row) => fitsRow(row, wanted, pattern)) : []];
  });
  const rows = groups.flatMap(([, own]) => own);
  const showsAll = wanted.problem || ((wanted.kind || pattern) && rows.length <= MOST_ROWS);
  for (const [group, own] of groups) {
    const shown = new Set(showsAll ? own : Array.from(Map.groupBy(own, (row) => row.dataset.finding).values(), ([first]) => first).slice(0, ROWS_OF_A_PROBLEM));
    const leftOut = group.dataset.size - group.rows.length;
    const rest = [own.length > shown.size && `${own.length - shown.size} more`, leftOut && `${leftOut.toLocaleString("en")} left out of this file`].filter(Boolean);
    group.hidden = !own.length;
    for (const row of group.rows) row.hidden = !shown.has(row);
    one(".count", group).textContent = own.length;
    Object.assign(group.lastElementChild, { hidden: !rest.length, textContent: rest.join(", and ") });
  }
  return { replies: new Set(rows.map((row) => row.cue)).size, problems: groups.filter(([, own]) => own.length).length };
}

function findConversations(list, wanted) {
  const pattern = searchFor(wanted.text);
  for (const row of list.children) {
    row.usual ??= { ...placeOf(row), text: one(".said", row).textContent };
    const cues = pattern ? all(".cue", scripts.get(row.usual.conversation)) : [];
    const hit = cues.findIndex((cue) => isHit(pattern, cue, ".speech > .said"));
    row.hidden = !["", row.dataset.character].includes(wanted.character) || (hit < 0 && !isHit(pattern, row, ".name"));
    const reply = hit < 0 ? row.usual.reply : cues.slice(hit).find((cue) => cue.dataset.reply)?.dataset.reply ?? row.usual.reply;
    one(".said", row).textContent = hit < 0 ? row.usual.text : one(".said", cues[hit]).textContent;
    row.hash = new URLSearchParams({ view: "conversations", conversation: row.usual.conversation, reply });
  }
  return { count: all(".row:not([hidden])", list).length };
}

function storedMarks() {
  return unstoredMarks ?? remembered(storageKey, {});
}

function isAboutThisRun({ conversation, turn, text }) {
  const letters = (line) => line.replace(/[^\p{L}\p{N}]/gu, "");
  const cue = cueAt(conversation, turn);
  return cue ? !text || letters(text) === letters(one(".said", cue).textContent) : Boolean(one("#left-out"));
}

function storeMarks(changes) {
  const held = storedMarks();
  const fitting = changes.filter(isAboutThisRun);
  for (const change of fitting) {
    const mark = { correction: "", ...held[markKey(change)], ...change };
    mark.marks = Object.fromEntries(Object.entries({ ...held[markKey(change)]?.marks, ...change.marks }).filter(([, view]) => view));
    if (saysSomething(mark)) held[markKey(change)] = mark;
    else delete held[markKey(change)];
  }
  unstoredMarks = remember(storageKey, held) ? null : held;
  return changes.length - fitting.length;
}

function loadMarks(given) {
  const marks = given.filter(saysSomething).map(({ confirmed, choice, correction, ...mark }) => ({ ...mark, ...(correction && { correction }) }));
  const hasDecisions = given.some(({ confirmed, choice }) => confirmed.length || choice);
  const unshown = hasDecisions ? " Its confirmations and picks were left out: only the review app takes those." : "";
  return changeMarks(marks, (skipped) => `Loaded ${counted(marks.length - skipped, "mark")}.${notInThisRun(skipped)}${unshown}`);
}

one("#save-feedback").addEventListener("click", () => {
  const lines = Object.values(storedMarks()).map((mark) => `${JSON.stringify(mark)}\n`);
  element("a", { download: "feedback.jsonl", href: URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" })) }).click();
});
addEventListener("storage", ({ key }) => { if (key === storageKey) desk.then(() => { paintMarks(); return desk.refresh(); }); });
// Marks that the browser would not keep are lost with the page.
addEventListener("beforeunload", (event) => { if (unstoredMarks) event.preventDefault(); });
one("#open-count").textContent = all("#findings-list .row[data-state=open]").length.toLocaleString("en");

desk.start({
  firstView: "overview",
  missing: "That reply is not in this file.",
  findings: findFindings,
  conversations: findConversations,
  script: (conversation) => scripts.get(conversation)?.cloneNode(true),
  marks: storedMarks,
  changeMarks: storeMarks,
  load: loadMarks,
});
paintMarks();
