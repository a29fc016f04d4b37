"use strict";
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Storage can be switched off; the page then works without remembering.
function remembered(key, fallback) {
  try { return JSON.parse(localStorage.getItem(key)) ?? fallback; } catch { return fallback; }
}
function remember(key, value) {
  try { localStorage.setItem(key, JSON.stringify(value)); return true; } catch { return false; }
}

function setUpTheme() {
  const style = document.documentElement.style;
  style.colorScheme = remembered("dramaturg-theme", "");
  one("#theme").addEventListener("click", () => {
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    remember("dramaturg-theme", style.colorScheme);
  });
}

function setUpFilters(form) {
  const talks = all(".talk");
  const apply = () => {
    const { text, character, kind } = Object.fromEntries(new FormData(form));
    const wanted = text.trim().toLowerCase();
    for (const talk of talks) {
      talk.searchable ??= all("summary, .said, .findings", talk).map((e) => e.textContent).join("\n").toLowerCase();
      talk.hidden = Boolean(
        (character && talk.dataset.character !== character) ||
        (kind && !talk.dataset.kinds.split(" ").includes(kind)) ||
        (wanted && !talk.searchable.includes(wanted)));
    }
    const shown = talks.filter((talk) => !talk.hidden);
    if (wanted || character || kind) shown.slice(0, 5).forEach((talk) => { talk.open = true; });
    one("#shown").value = `${shown.length} of ${talks.length}`;
  };
  const show = (name, value) => {
    for (const field of all("input, select", form)) field.value = field.name === name ? value : "";
    apply();
  };
  form.addEventListener("input", apply);
  form.addEventListener("reset", () => show());
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.dataset.filter) show(link.dataset.filter, link.dataset.value);
    else if (link?.hash) reveal(link.hash, show);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, textarea")) {
      event.preventDefault();
      form.elements.text.focus();
    }
  });
  reveal(location.hash, show);
}

function reveal(hash, clearFilters) {
  const talk = document.getElementById(hash.slice(1))?.closest(".talk");
  if (talk?.hidden) clearFilters();
  if (talk) talk.open = true;
}

function setUpFeedback(dialog) {
  const form = one("form", dialog);
  const key = `dramaturg-feedback-${one("#transcripts").dataset.run}`;
  const place = (line) => ({ conversation: line.closest(".talk").dataset.id, turn: Number(line.dataset.turn) });
  const name = (line) => JSON.stringify(place(line));
  // Marks are read from storage at each use, since another tab may have changed them.
  // Only those that storage would not take are held here; null is one that was removed.
  let unstored = {};
  const marks = () => Object.fromEntries(Object.entries({ ...remembered(key, {}), ...unstored }).filter(([, mark]) => mark));
  let current;
  const refresh = () => {
    const saved = marks();
    for (const button of all("button.mark")) {
      const isMarked = name(button.closest(".line")) in saved;
      if (isMarked !== button.classList.contains("marked")) button.textContent = isMarked ? "Marked" : "Mark";
      button.classList.toggle("marked", isMarked);
    }
    one("#save-feedback").textContent = `Save feedback (${Object.keys(saved).length})`;
  };
  const fill = () => {
    const saved = marks()[name(current)];
    for (const input of all("fieldset input", form)) input.checked = input.value === (saved?.marks[input.name] ?? "");
    form.elements.correction.value = saved?.correction ?? "";
  };
  document.addEventListener("click", (event) => {
    if (!event.target.matches("button.mark")) return;
    current = event.target.closest(".line");
    fill();
    one("#feedback-text").textContent = one(".said", current).textContent;
    dialog.showModal();
  });
  // Stored at each keystroke, and only the field that was touched.
  form.addEventListener("input", ({ target }) => {
    const mark = marks()[name(current)] ?? { ...place(current), text: one(".said", current).textContent, marks: {}, correction: "" };
    if (target.name === "correction") mark.correction = target.value;
    else if (target.value) mark.marks[target.name] = target.value;
    else delete mark.marks[target.name];
    unstored[name(current)] = mark.correction.trim() || Object.keys(mark.marks).length ? mark : null;
    if (remember(key, marks())) unstored = {};
    else one("#shown").value = "This browser keeps no marks: save before you leave.";
  });
  dialog.addEventListener("close", refresh);
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    refresh();
    if (dialog.open) fill();
  });
  one("#save-feedback").addEventListener("click", () => {
    const lines = Object.values(marks()).map((mark) => JSON.stringify(mark) + "\n");
    const link = Object.assign(document.createElement("a"), { download: "feedback.jsonl" });
    link.href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
    link.click();
  });
  refresh();
}

setUpTheme();
if (one("#filters")) setUpFilters(one("#filters"));
if (one("#feedback")) setUpFeedback(one("#feedback"));
