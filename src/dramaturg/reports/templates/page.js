"use strict";
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const counted = (count, singular, plural = `${singular}s`) => `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;

// Storage can be switched off; the page then works without remembering.
function remembered(key, fallback) {
  try { return JSON.parse(localStorage.getItem(key)) ?? fallback; } catch { return fallback; }
}
function remember(key, value) {
  try { localStorage.setItem(key, JSON.stringify(value)); return true; } catch { return false; }
}

// What a page shows is kept in its address, as #name=value&…, so reloading and Back restore it.
// A bare #name is short for #at=name: the element to go to.
const address = {
  watchers: [],
  read(hash = location.hash) {
    const text = hash.slice(1);
    return Object.fromEntries(new URLSearchParams(text && !text.includes("=") ? `at=${text}` : text));
  },
  with(changes) {
    return `#${new URLSearchParams(Object.entries({ ...this.read(), ...changes }).filter(([, value]) => value))}`;
  },
  // With `replace`, Back skips this step.
  change(changes, { replace = false } = {}) {
    history[replace ? "replaceState" : "pushState"](null, "", this.with(changes));
    this.announce();
  },
  watch(watcher) { this.watchers.push(watcher); },
  announce() { for (const watcher of this.watchers) watcher(this.read()); },
};

function followAddress() {
  address.announce();
  const target = document.getElementById(address.read().at);
  for (const earlier of all(".targeted")) earlier.classList.remove("targeted");
  for (let part = target; part; part = part.parentElement) if (part.matches("details")) part.open = true;
  target?.classList.add("targeted");
  target?.scrollIntoView();
}

// Keeps a form's fields and the address in step. `dropped` is what a change of filter forgets.
function bindToAddress(form, dropped = { at: "" }) {
  const fields = () => all("input[name], select[name]", form);
  form.addEventListener("input", ({ target }) => {
    const isTyping = target.type === "search" && Boolean(address.read()[target.name]);
    address.change({ ...dropped, [target.name]: target.value }, { replace: isTyping });
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    address.change({ ...dropped, ...Object.fromEntries(fields().map((field) => [field.name, ""])) });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur();
  });
  address.watch((wanted) => { for (const field of fields()) field.value = wanted[field.name] ?? ""; });
}

// A shortcut is a bare key, pressed outside any field or dialog.
function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select");
    if (isTaken || one("dialog[open]") || !Object.hasOwn(actions, event.key)) return;
    if (actions[event.key](event) !== false) event.preventDefault();
  });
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

setUpTheme();
addEventListener("hashchange", followAddress);
addEventListener("DOMContentLoaded", followAddress);
// A link to where the page already is changes no address, and should still lead there.
document.addEventListener("click", ({ target }) => { if (target.closest("a")?.href === location.href) followAddress(); });
