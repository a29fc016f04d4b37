// Search ignores letter case, accents and the punctuation between words. A hit starts where a word
// does, except in scripts that put no spaces between words.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ς", "σ");

function searchFor(query = "") {
  const text = folded(query).trim();
  const words = text.match(/[\p{L}\p{N}]+/gu);
  if (!words) return text ? new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), "gu") : null;
  return new RegExp((UNSPACED.test(words[0]) ? "" : "(?<![\\p{L}\\p{N}])") + words.join("[^\\p{L}\\p{N}\\0]+"), "gu");
}

function isHit(pattern, root, selector) {
  root.searchable ??= all(selector, root).map((part) => folded(part.textContent)).join("\0");
  return !pattern || root.searchable.search(pattern) >= 0;
}

// Marks the hits in each of `parts`, and unmarks those of the last search under `root`.
function markHits(pattern, root, parts) {
  for (const hit of all("mark.hit", root)) hit.replaceWith(...hit.childNodes);
  for (const part of pattern ? parts : []) {
    const letters = [];
    let text = "";
    part.normalize();
    for (const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT); walker.nextNode();) {
      for (const { 0: letter, index } of walker.currentNode.data.matchAll(/[^]\p{M}*/gu)) {
        text += folded(letter);
        while (letters.length < text.length) letters.push({ node: walker.currentNode, start: index, end: index + letter.length });
      }
    }
    // From the end, so that each wrapping leaves the earlier offsets as they were.
    for (const { 0: hit, index } of [...text.matchAll(pattern)].reverse()) {
      for (const [node, own] of Map.groupBy(letters.slice(index, index + hit.length), (letter) => letter.node)) {
        const range = new Range();
        range.setStart(node, Math.min(own[0].start, node.length));
        range.setEnd(node, Math.min(own.at(-1).end, node.length));
        range.surroundContents(element("mark", { className: "hit" }));
      }
    }
  }
}

// Filters each .talk. A menu named x is matched with its data-x, or with a word of its data-xs.
function setUpFilters(form) {
  const SEARCHED = "summary strong, .said, .findings";
  const OPENED = 5;
  const MARKED = 200;
  const talks = all(".talk");
  const menus = all("select", form).map((menu) => menu.name);
  bindToAddress(form);
  address.watch((wanted) => {
    const pattern = searchFor(wanted.text);
    const chosen = menus.filter((name) => wanted[name]);
    const fits = ({ dataset }, name) => dataset[name] === wanted[name] || dataset[`${name}s`]?.split(" ").includes(wanted[name]);
    for (const talk of talks) talk.hidden = !(chosen.every((name) => fits(talk, name)) && (!pattern || isHit(pattern, talk, SEARCHED)));
    const shown = talks.filter((talk) => !talk.hidden);
    if (pattern || chosen.length) for (const talk of shown.slice(0, OPENED)) talk.open = true;
    markHits(pattern, one("main"), shown.slice(0, MARKED).flatMap((talk) => all(SEARCHED, talk)));
    one("output", form).value = `${shown.length} of ${talks.length}`;
  });
}

if (one("#filters")) setUpFilters(one("#filters"));
onKeys({ "/": () => all("input[type=search]").findLast((field) => field.offsetParent)?.focus() });
