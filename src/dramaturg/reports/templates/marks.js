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
setUpFeedback(one("#feedback"));
