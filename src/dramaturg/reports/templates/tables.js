// A cell sorts by its data-sort, or else by the number or the text that it starts with.
function sortKey(cell) {
  const text = (cell?.dataset.sort ?? cell?.textContent ?? "").trim();
  const number = parseFloat(text.replaceAll(",", "").replace("−", "-"));
  return cell?.matches("th") || Number.isNaN(number) ? text.replace(/^–$/, "") : number;
}

function sortRows(body, rows, column, direction) {
  const keyed = rows.map((row) => [sortKey(row.cells[column]), row]);
  const order = (a, b) => (typeof a === "number" && typeof b === "number" ? a - b : String(a).localeCompare(b, "en", { numeric: true }));
  // Empty cells come last either way.
  if (direction) keyed.sort(([a], [b]) => (a === "") - (b === "") || direction * order(a, b));
  body.append(...keyed.map(([, row]) => row));
}

// Gives the function that brings the table into line with an address.
function setUpTable(frame) {
  const name = frame.dataset.table;
  const bodies = all("tbody", frame).map((body) => [body, all(":scope > tr:has(td)", body)]);
  const heads = all("thead tr:last-child th", frame);
  const form = one("form", frame);
  let sortedBy = 0;
  heads.forEach((head, column) => {
    const button = element("button", { type: "button", className: "sorter" });
    button.append(...head.childNodes);
    head.append(button);
    button.addEventListener("click", () => address.change({ [`${name}-sort`]: sortedBy === column + 1 ? -sortedBy : column + 1 }));
  });
  if (form) bindToAddress(form);
  const follow = (wanted) => {
    const by = Number(wanted[`${name}-sort`]) || 0;
    if (by !== sortedBy) for (const [body, rows] of bodies) sortRows(body, rows, Math.abs(by) - 1, Math.sign(by));
    sortedBy = by;
    heads.forEach((head, column) => { head.ariaSort = Math.abs(by) !== column + 1 ? null : by > 0 ? "ascending" : "descending"; });
    if (!form) return;
    const pattern = searchFor(wanted[`${name}-find`]);
    const rows = bodies.flatMap(([, own]) => own);
    for (const row of rows) row.hidden = !isHit(pattern, row, "th, td");
    const shown = rows.filter((row) => !row.hidden);
    markHits(pattern, frame, shown.flatMap((row) => [...row.cells]));
    one("output", form).value = pattern ? `${shown.length} of ${rows.length}` : "";
  };
  address.watch((wanted) => frame.isConnected && follow(wanted));
  return follow;
}

all("[data-table]").forEach(setUpTable);
