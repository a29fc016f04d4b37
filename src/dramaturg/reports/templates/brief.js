// Edits a character's brief beside one of its lines, and shows that line checked again.
const SECTIONS = { facts: "fact", hints: "hint", secrets: "secret" };
const NOTES_SHOWN = 80;

function noteBox(section, text) {
  const box = element("textarea", { defaultValue: text, rows: 1 + Math.min(4, Math.floor(text.length / 90)), dir: "auto" });
  Object.assign(box, { placeholder: text ? "Will be removed" : `Add a ${SECTIONS[section]}`, ariaLabel: text ? SECTIONS[section] : `Add a ${SECTIONS[section]}` });
  box.dataset.section = section;
  return box;
}

// The note that the finding rests on comes first, however long the brief is.
async function listNotes(place, evidence) {
  const brief = await ask("brief", place);
  const isBehind = (text) => Boolean(evidence) && (text.includes(evidence) || evidence.includes(text));
  const sections = Object.keys(SECTIONS).map((section) => {
    const texts = [...brief[section].filter(isBehind), ...brief[section].filter((text) => !isBehind(text))];
    const part = element("section");
    part.append(element("h3", { textContent: section }), ...[...texts.slice(0, NOTES_SHOWN), ""].map((text) => noteBox(section, text)));
    if (texts.length > NOTES_SHOWN) part.append(element("small", { textContent: `${counted(texts.length - NOTES_SHOWN, "more is", "more are")} in the file.` }));
    return part;
  });
  one("#brief-notes").replaceChildren(...sections);
  return all("#brief textarea").find((box) => box.value && isBehind(box.value));
}

async function checkAgain(place) {
  const edited = all("#brief textarea").filter((box) => box.value.trim() !== box.defaultValue);
  const changes = edited.map((box) => ({ section: box.dataset.section, old: box.defaultValue, new: box.value }));
  const { outcome } = fill(one("#brief-line"), await tell("brief", { ...place, changes }));
  one("#brief-line .cue")?.classList.add("current");
  await listNotes(place, edited[0]?.value.trim());
  return `${changes.length ? "Saved. " : ""}${outcome}`;
}

async function openBrief(script, cue, afterwards = () => {}) {
  const dialog = one("#brief");
  const place = { conversation: script.dataset.conversation, reply: Number(cue?.dataset.reply ?? 0) };
  const fault = cue && (one("li.fault.current", cue) ?? one("li.fault", cue));
  const behind = await listNotes(place, fault && one("q", fault)?.textContent.replace(/\.\.\.$/, ""));
  const result = Object.assign(one("#brief-result"), { textContent: "" });
  one("h2 bdi", dialog).textContent = script.dataset.character;
  one("#brief-line").replaceChildren(...(cue ? [cue.cloneNode(true)] : []));
  one("form", dialog).onsubmit = async (event) => {
    const button = event.submitter;
    if (button.value !== "save") return;
    event.preventDefault();
    button.disabled = true;
    Object.assign(result, { className: "muted", textContent: "Checking…" });
    try {
      Object.assign(result, { textContent: await checkAgain(place), className: "" });
      afterwards();
    } catch (error) {
      Object.assign(result, { className: "bad", textContent: error.message });
    }
    button.disabled = false;
    button.focus();
  };
  dialog.showModal();
  (behind ?? one("textarea", dialog)).focus();
}

desk.keys.e = () => { desk.then(() => desk.cue && openBrief(desk.script, desk.cue)); };
