// A writer's marks and corrections. `desk.source` keeps them, and is sent only what was changed,
// so that two tabs do not undo each other's work.
const ASPECTS = ["style", "fact", "tone", "safety"];
const NO_VIEWS = Object.fromEntries(ASPECTS.map((aspect) => [aspect, ""]));
const markKey = ({ conversation, turn }) => JSON.stringify({ conversation, turn });
const saysSomething = (mark) => Boolean(mark.correction?.trim() || Object.keys(mark.marks ?? {}).length);
const notInThisRun = (count) => (count ? ` Left out ${count} about lines that are not in this run.` : "");
const cuePlace = (cue) => ({ conversation: cue.closest(".script").dataset.conversation, turn: Number(cue.dataset.reply) });

function markNote(mark) {
  const note = element("span", { className: "marked" });
  for (const [aspect, view] of Object.entries(mark.marks ?? {})) note.append(element("span", { className: `badge ${view}`, textContent: `${aspect}: ${view}` }), " ");
  if (mark.correction) note.append(element("span", { className: "said correction", dir: "auto", textContent: mark.correction }));
  return note;
}

function paintMarks() {
  const marks = desk.source.marks();
  one("#mark-count").textContent = Object.keys(marks).length || "";
  for (const cue of all("#pane > .script .cue[data-reply]")) {
    one(".marked", cue)?.remove();
    const mark = marks[markKey(cuePlace(cue))];
    if (mark) one(".speech", cue).append(markNote(mark));
  }
}

function listMarks(list) {
  const rows = Object.values(desk.source.marks()).map((mark) => {
    const row = element("a", { className: "row", href: `#${new URLSearchParams({ view: "marks", conversation: mark.conversation, reply: mark.turn })}` });
    const place = element("small");
    place.append(element("bdi", { textContent: mark.conversation }), `, reply ${mark.turn}`);
    row.append(place, element("span", { className: "said", dir: "auto", textContent: mark.text }), markNote(mark));
    return row;
  });
  list.replaceChildren(...rows);
  return { count: rows.length };
}

async function changeMarks(changes, done) {
  const held = desk.source.marks();
  const undo = changes.map((change) => {
    const old = held[markKey(change)];
    const marks = Object.fromEntries(Object.keys(change.marks).map((aspect) => [aspect, old?.marks?.[aspect] ?? ""]));
    return { ...change, marks, ...("correction" in change && { correction: old?.correction ?? "" }) };
  });
  const skipped = await desk.source.changeMarks(changes);
  await desk.refresh();
  desk.did(done(skipped), () => desk.source.changeMarks(undo));
}

// If saving fails, the dialog comes back with what was typed in it.
async function keepingTyped(dialog, save) {
  try {
    return await save();
  } catch (error) {
    dialog.showModal();
    throw error;
  }
}

function openMark(toCorrect) {
  if (!desk.cue) return;
  const dialog = one("#feedback");
  const { elements } = one("form", dialog);
  const place = { ...cuePlace(desk.cue), text: one(".said", desk.cue).textContent };
  const saved = desk.source.marks()[markKey(place)];
  for (const aspect of ASPECTS) for (const input of elements[aspect]) input.checked = input.value === (saved?.marks?.[aspect] ?? "");
  elements.correction.value = saved?.correction || (toCorrect ? place.text : "");
  const values = () => Object.fromEntries([...ASPECTS, "correction"].map((name) => [name, elements[name].value]));
  const before = values();
  one("#feedback-text").textContent = place.text;
  one("[value=remove]", dialog).hidden = !saved;
  // On submitting, and not on closing, which comes later than the next key may.
  one("form", dialog).onsubmit = ({ submitter }) => {
    const changed = Object.entries(values()).filter(([name, value]) => value !== before[name]);
    const { correction, ...marks } = submitter.value === "remove" ? { ...NO_VIEWS, correction: "" } : Object.fromEntries(changed);
    if (submitter.value === "cancel" || (submitter.value === "save" && !changed.length)) return;
    const change = { ...place, marks, ...(correction !== undefined && { correction }) };
    desk.then(() => keepingTyped(dialog, () => changeMarks([change], (skipped) => {
      if (skipped) throw new Error("Not saved: the run no longer has this line. Reload the page.");
      return submitter.value === "save" ? "Marked." : "Mark removed.";
    })));
  };
  dialog.showModal();
  (toCorrect ? elements.correction : one("[value=save]", dialog)).focus();
}

function marksIn(text, name) {
  return text.split(/\r?\n/).flatMap((line, index) => {
    if (!line.trim()) return [];
    let mark;
    try { mark = JSON.parse(line); } catch { mark = null; }
    const { conversation, turn, text = "", marks = {}, correction = "", confirmed = [], choice } = mark ?? {};
    const isSound = [conversation, text, correction].every((part) => typeof part === "string") && Number.isInteger(turn) && Array.isArray(confirmed)
      && Object.entries(marks ?? [0]).every(([aspect, view]) => ASPECTS.includes(aspect) && ["good", "bad"].includes(view));
    if (!isSound) throw new Error(`${name}, line ${index + 1}: not a mark. Nothing was loaded.`);
    return [{ conversation, turn, text, marks, correction, confirmed, choice }];
  });
}

function setUpMarks() {
  one("#feedback").addEventListener("keydown", (event) => {
    const aspect = ASPECTS[event.key - 1];
    if (!aspect || event.target.matches("textarea")) return;
    const inputs = [...one("#feedback form").elements[aspect]];
    inputs.at(inputs.findIndex((input) => input.checked) - 1).checked = true;
  });
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) one("dialog[open] button.primary")?.click();
  });
  one("#load-feedback").addEventListener("click", () => one("#feedback-file").click());
  one("#feedback-file").addEventListener("change", ({ target }) => desk.then(async () => {
    const [file] = target.files;
    const text = await file.text();
    target.value = "";
    await desk.source.load(marksIn(text, file.name));
  }));
}
