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
  const aspects = all("fieldset input:first-child", form).map((input) => input.name);
  const key = `dramaturg-feedback-${one("#transcripts").dataset.run}`;
  const place = (line) => ({ conversation: line.closest(".talk").dataset.id, turn: Number(line.dataset.turn) });
  const name = (line) => JSON.stringify(place(line));
  let marks = remembered(key, {});
  let current;
  const refresh = () => {
    for (const button of all("button.mark")) {
      const isMarked = name(button.closest(".line")) in marks;
      if (isMarked !== button.classList.contains("marked")) button.textContent = isMarked ? "Marked" : "Mark";
      button.classList.toggle("marked", isMarked);
    }
    one("#save-feedback").textContent = `Save feedback (${Object.keys(marks).length})`;
  };
  document.addEventListener("click", (event) => {
    if (!event.target.matches("button.mark")) return;
    current = event.target.closest(".line");
    const saved = marks[name(current)];
    for (const aspect of aspects) form.elements[aspect].value = saved?.marks[aspect] ?? "";
    form.elements.correction.value = saved?.correction ?? "";
    one("#feedback-text").textContent = one(".said", current).textContent;
    dialog.showModal();
  });
  // Stored at each keystroke, on top of whatever another tab has stored.
  form.addEventListener("input", () => {
    const { correction, ...views } = Object.fromEntries(new FormData(form));
    const given = Object.fromEntries(Object.entries(views).filter(([, view]) => view));
    marks = { ...marks, ...remembered(key, {}) };
    marks[name(current)] = { ...place(current), text: one(".said", current).textContent, marks: given, correction };
    if (!correction.trim() && !Object.keys(given).length) delete marks[name(current)];
    if (!remember(key, marks)) one("#shown").value = "This browser keeps no marks: save before you leave.";
  });
  dialog.addEventListener("close", refresh);
  one("#save-feedback").addEventListener("click", () => {
    const lines = Object.values(marks).map((mark) => JSON.stringify(mark) + "\n");
    const link = Object.assign(document.createElement("a"), { download: "feedback.jsonl" });
    link.href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
    link.click();
  });
  refresh();
}

setUpTheme();
if (one("#filters")) setUpFilters(one("#filters"));
if (one("#feedback")) setUpFeedback(one("#feedback"));
