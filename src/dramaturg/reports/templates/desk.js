// The lists and the conversation beside them. `source` is the page's own script: the report's
// finds everything in the page, and the review app's asks its server.
const FILTERS = ["text", "character", "kind", "severity", "state", "problem"];
const NO_PLACE = { conversation: "", reply: "", finding: "" };
const isWide = () => matchMedia("(min-width: 56.01rem)").matches;
const idsOf = (part) => part?.dataset.ids.split(" ") ?? [];
const placeOf = (row) => ({ ...NO_PLACE, ...Object.fromEntries(Object.entries(address.read(row.hash)).filter(([name]) => name in NO_PLACE)) });

const desk = {
  source: null,
  views: {},
  keys: {},
  undoable: [],
  // What the list and the pane were last filled for.
  listed: null,
  staged: null,
  queue: Promise.resolve(),

  get view() { return address.read().view ?? this.source.firstView; },
  get isOpen() { return !one("#desk").hidden; },
  get rows() { return this.isOpen ? all(`#${this.view}-list .row:not([hidden])`) : []; },
  get row() { return one(`#${this.view}-list .row[aria-current]`); },
  get script() { return one("#pane > .script"); },
  get cue() { return this.isOpen ? one("#pane > .script .cue.current") : null; },
  get fault() { return this.isOpen ? one("#pane > .script li.fault.current") : null; },

  // Steps run one after another, so that quick keys each act on what the last one left.
  then(step) {
    document.body.ariaBusy = "true";
    const done = (this.queue = this.queue.then(step).catch((error) => this.say(error.message, "bad")));
    done.then(() => { if (done === this.queue) document.body.ariaBusy = "false"; });
    return done;
  },

  say(text, tone = "") {
    const toast = one("#toast");
    Object.assign(toast, { hidden: false, className: tone }).firstChild.textContent = text;
    clearTimeout(toast.timer);
    toast.timer = setTimeout(() => { toast.hidden = true; }, tone === "bad" ? 12000 : 4000);
  },

  did(text, undo, place = location.hash) {
    this.undoable.push({ undo, place });
    this.say(text, "undoable");
  },

  async undo() {
    const last = this.undoable.at(-1);
    if (!last) return this.say("There is nothing to undo.");
    await last.undo();
    this.undoable.pop();
    history.replaceState(null, "", last.place || "#");
    address.announce();
    await this.refresh();
    this.say("Undone.");
  },

  refresh() {
    this.listed = this.staged = null;
    return this.draw();
  },

  async draw() {
    const { view } = this;
    for (const part of all("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(view);
    for (const link of all("nav a")) link.ariaCurrent = address.read(link.hash).view === view ? "page" : null;
    if (!this.isOpen) return this.views[view]?.(address.read());
    await this.fillList(view, address.read());
    if (!address.read().conversation && isWide() && this.rows.length) this.select(this.rows[0]);
    await this.fillPane(address.read());
  },

  async fillList(view, wanted) {
    const filters = Object.fromEntries([...FILTERS, "page"].map((name) => [name, wanted[name] ?? ""]));
    const key = JSON.stringify([view, filters]);
    if (key === this.listed) return;
    const list = one(`#${view}-list`);
    const found = await (view === "marks" ? listMarks(list) : this.source[view](list, filters));
    if (this.listed) one("#lists").scrollTop = 0;
    this.listed = key;
    const isFiltered = FILTERS.some((name) => filters[name]);
    one("#sieve [type=reset]").hidden = !isFiltered;
    one("#shown").value = view === "findings" ? `${counted(found.problems, "problem")} in ${counted(found.replies, "reply", "replies")}` : counted(found.count, "conversation");
    const empty = view === "marks" ? "No reply is marked yet. Choose one, and press M." : isFiltered ? "Nothing matches." : "No finding is open.";
    Object.assign(one("#empty"), { hidden: this.rows.length > 0, textContent: empty });
    markHits(searchFor(filters.text), list, this.rows.slice(0, 300).flatMap((row) => all(".said, .name", row)).concat(all(".group:not([hidden]) .note", list)));
  },

  async fillPane({ conversation, reply, finding, text }) {
    const findCue = () => all(".cue[data-reply]", this.script ?? element("div")).find((cue) => !reply || cue.dataset.reply === reply);
    const isAtEdge = () => findCue()?.matches(":is(.gap, .gap + *) + .cue, .cue:has(+ .gap, + * + .gap)");
    const isNew = this.staged !== conversation || !findCue() || isAtEdge();
    if (isNew) {
      const script = conversation && (await this.source.script(conversation, reply));
      this.script?.remove();
      if (script) one("#pane").append(script);
      this.staged = conversation;
      paintMarks();
    }
    const cue = findCue();
    Object.assign(one("#no-script"), { hidden: Boolean(cue || !conversation), textContent: this.source.missing });
    one("#desk").classList.toggle("reading", Boolean(conversation));
    for (const part of all("#pane > .script .current")) part.classList.remove("current");
    const faults = cue ? all("li.fault", cue) : [];
    const fault = faults.find((each) => idsOf(each).includes(finding)) ?? faults[0];
    const quotes = fault ? all("mark[data-ids]", cue).filter((mark) => idsOf(mark).some((id) => idsOf(fault).includes(id))) : [];
    for (const part of [cue, fault, ...quotes]) part?.classList.add("current");
    if (fault) cue.dataset.severity = fault.matches(".error") ? "error" : "warning";
    if (this.script) markHits(searchFor(text), this.script, all(".said, q", this.script));
    for (const button of all("#actions [data-needs]")) button.disabled = !(button.dataset.needs === "fault" ? fault : cue);
    one("#actions").dataset.state = fault?.dataset.state ?? "";
    this.highlightRow(conversation, cue?.dataset.reply, fault?.dataset.finding);
    cue?.scrollIntoView({ block: isNew && cue.offsetHeight < one("#pane").offsetHeight ? "center" : "nearest" });
  },

  highlightRow(conversation, reply, finding) {
    const rows = this.view === "findings" ? all(`#findings-list .row[data-finding="${finding}"]`) : this.rows;
    const isHere = (place) => place.conversation === conversation && (this.view === "conversations" || place.reply === reply);
    if (this.row) this.row.ariaCurrent = null;
    const row = rows.find((each) => !each.hidden && isHere(placeOf(each)));
    if (!row) return;
    row.ariaCurrent = "true";
    (row.matches(".group > .row:first-of-type") ? row.parentElement.firstElementChild : row).scrollIntoView({ block: "nearest" });
    row.scrollIntoView({ block: "nearest" });
  },

  // Back passes over these steps, and returns to the last filter.
  select(row) { history.replaceState(null, "", address.with(row ? placeOf(row) : NO_PLACE)); },

  async step(by, byProblem = false) {
    const { rows, row } = this;
    const ahead = by > 0 ? rows.slice(rows.indexOf(row) + 1) : rows.slice(0, Math.max(0, rows.indexOf(row))).reverse();
    let next = ahead.find((each) => !byProblem || each.parentElement !== row?.parentElement);
    const pager = one(`#${this.view}-list [rel=${by > 0 ? "next" : "prev"}]`);
    if (!next && pager) {
      history.pushState(null, "", address.with({ page: address.read(pager.hash).page }));
      await this.fillList(this.view, address.read());
      next = this.rows.at(by > 0 ? 0 : -1);
    }
    if (next) this.select(byProblem ? one(".row:not([hidden])", next.parentElement) : next);
    await this.draw();
  },

  // A click chooses within the list that is showing, and so keeps its filters.
  click(event) {
    const { target } = event;
    const link = target.closest("#desk :is(.row, .rest, [data-keep])");
    const cue = target.closest("#pane .cue[data-reply]");
    if (target.closest("[data-key]")) this.keys[target.closest("[data-key]").dataset.key](event);
    else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      const { view, ...changes } = address.read(link.hash);
      address.change({ ...NO_PLACE, ...(link.matches(".rest") && { page: "" }), ...changes }, { replace: link.matches(".row") && isWide() });
    } else if (cue && !target.closest("a") && getSelection().isCollapsed) {
      address.change({ reply: cue.dataset.reply, finding: idsOf(target.closest("[data-ids]"))[0] }, { replace: true });
    }
  },

  start(source) {
    this.source = source;
    const queued = (step) => () => { if (this.isOpen) this.then(step); };
    Object.assign(this.keys, {
      j: queued(() => this.step(1)),
      k: queued(() => this.step(-1)),
      J: queued(() => this.step(1, this.view === "findings")),
      K: queued(() => this.step(-1, this.view === "findings")),
      m: queued(() => openMark(false)),
      r: queued(() => openMark(true)),
      u: () => { this.then(() => this.undo()); },
      Escape: () => !isWide() && address.change(NO_PLACE),
      "?": () => one("#keys").showModal(),
    });
    onKeys(this.keys);
    bindToAddress(one("#sieve"), { ...NO_PLACE, page: "" });
    // A menu that kept the focus would take the next key for itself.
    one("#sieve").addEventListener("change", ({ target }) => { if (target.matches("select:not(:focus-visible)") || target.matches("select:hover")) target.blur(); });
    document.addEventListener("click", (event) => this.click(event));
    address.watch(() => this.then(() => this.draw()));
    setUpMarks();
  },
};
