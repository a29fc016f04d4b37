// The review app's source for the desk, and its decisions. Every change is on disk before it shows.
const POLL_MILLISECONDS = 2000;
const DECIDED = { confirmed: "Confirmed", accepted: "Accepted as no fault", open: "Reopened" };
const known = { version: "", edition: "", isOutdated: false, marks: {} };
const TOKEN = "dramaturg-token";
const givenToken = new URLSearchParams(location.search).get("token");
// Storage gives it to other tabs, and to this one after a reload. Copied addresses do not have it.
const isTokenStored = !givenToken || remember(TOKEN, givenToken);

async function answerTo(path, settings) {
  const headers = { "Content-Type": "application/json", "Dramaturg-Token": isTokenStored ? remembered(TOKEN, "") : givenToken };
  const response = await fetch(`/api/${path}`, { headers, ...settings }).catch(() => {
    throw new Error("The review app is not running, so nothing can be saved. Start it again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
const ask = (path, values = {}) => answerTo(`${path}?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`);
const tell = (path, values) => answerTo(path, { method: "POST", body: JSON.stringify(values) });

// Only the server's templates make markup, and they escape all text.
function fill(target, answer) {
  target.innerHTML = answer.html;
  return answer;
}

// Whether anything has changed, here or in another tab or program.
async function catchUp() {
  const { version, edition, open, marks } = await ask("status", { seen: known.version });
  if (!version) return false;
  known.isOutdated ||= Boolean(known.edition) && edition !== known.edition;
  Object.assign(known, { version, edition, marks: Object.fromEntries(marks.map((mark) => [markKey(mark), mark])) });
  one("#open-count").textContent = open.toLocaleString("en");
  paintMarks();
  return true;
}

async function write(path, values) {
  const answer = await tell(path, values);
  await catchUp();
  return answer;
}

async function poll() {
  if (document.hidden || one("dialog[open]") || document.body.ariaBusy === "true") return;
  const trouble = one("#trouble");
  try {
    const { version } = await ask("status", { seen: known.version });
    // Logs were added, and the menus are of the run as it was.
    if (known.isOutdated && desk.isOpen) location.reload();
    else if (version) desk.then(async () => { await catchUp(); if (desk.isOpen) await desk.refresh(); });
    trouble.hidden = true;
  } catch (error) {
    Object.assign(trouble, { hidden: false, textContent: error.message });
  }
}

async function decide(state, isForProblem) {
  const { fault, row, rows, cue } = desk;
  if (!fault || (isForProblem && !row?.dataset.ids)) return;
  const problem = row?.parentElement.dataset.problem;
  const place = location.hash;
  const { undo } = await (isForProblem
    ? write("problem", { state, filters: { ...address.read(), problem } })
    : write("decisions", { changes: idsOf(fault).map((id) => ({ ...cuePlace(cue), id, state })) }));
  desk.listed = desk.staged = null;
  if (problem) {
    // The next row is the first that did not come before this one.
    const passed = new Set(rows.slice(0, rows.indexOf(row) + 1).map((each) => each.hash));
    await desk.fillList(desk.view, address.read());
    const isAhead = (each) => !passed.has(each.hash) && !(isForProblem && each.parentElement.dataset.problem === problem);
    desk.select(desk.rows.find(isAhead) ?? desk.rows.at(-1));
  }
  await desk.draw();
  desk.did(`${DECIDED[state]}${isForProblem ? `: ${counted(undo.length, "finding")}` : ""}.`, () => write("decisions", { changes: undo }), place);
}

async function loadFeedback(given) {
  const { marks, confirmations, picks, skipped, before } = await write("load", { marks: given });
  await desk.refresh();
  const loaded = `${counted(marks, "mark")}, ${counted(confirmations, "confirmation")} and ${counted(picks, "pick")}`;
  desk.did(`Loaded ${loaded}.${notInThisRun(skipped)}`, () => write("restore", { marks: before }));
}

async function showThresholds() {
  const table = one("#threshold-table");
  fill(table, await ask("thresholds"));
  setUpTable(one("[data-table]", table))(address.read());
}

function setThreshold(control) {
  const { kind } = control.closest("tr").dataset;
  desk.then(async () => {
    const { before } = await write("threshold", { kind, least: control.value ? Number(control.value) : null });
    await desk.refresh();
    desk.did(control.value ? `Threshold set to ${control.value}.` : "Threshold removed.", () => write("threshold", { kind, least: before }));
  });
}

// A large run takes a while to add up, and the other views must not wait for it.
function showOverview() {
  const overview = one("#overview");
  if (overview.version === known.version) return;
  overview.version = known.version;
  overview.replaceChildren(element("p", { className: "empty", textContent: "Adding up every reply…" }));
  ask("overview").then((answer) => {
    fill(overview, answer);
    for (const frame of all("[data-table]", overview)) setUpTable(frame)(address.read());
  }, (error) => {
    overview.version = "";
    overview.firstChild.textContent = error.message;
  });
}

for (const [key, state] of Object.entries({ c: "confirmed", a: "accepted", o: "open" })) {
  // Shift, and not a capital letter, so that Caps Lock never decides a whole problem.
  desk.keys[key] = desk.keys[key.toUpperCase()] = ({ shiftKey, repeat }) => { if (!repeat) desk.then(() => decide(state, shiftKey)); };
}
Object.assign(desk.views, { overview: showOverview, thresholds: showThresholds });
one("#thresholds").addEventListener("change", ({ target }) => { if (target.reportValidity()) setThreshold(target); });
one("#thresholds").addEventListener("click", ({ target }) => { if (target.matches("button[value]")) setThreshold(target); });

if (isTokenStored) history.replaceState(null, "", `/${location.hash}`);
setInterval(poll, POLL_MILLISECONDS);
addEventListener("focus", poll);
desk.start({
  firstView: "findings",
  missing: "The run has no such reply.",
  findings: async (list, filters) => fill(list, await ask("findings", filters)),
  conversations: async (list, filters) => fill(list, await ask("conversations", filters)),
  async script(conversation, reply) {
    const holder = element("div");
    fill(holder, await ask("script", { conversation, reply }));
    return holder.firstElementChild;
  },
  marks: () => known.marks,
  changeMarks: async (changes) => (await write("marks", { changes })).skipped,
  load: loadFeedback,
});
desk.then(catchUp);
