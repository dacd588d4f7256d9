// The box in which one label is typed, with its completions.

import { element } from "./report.js";

const MOST_COMPLETIONS = 6;
/** The keys that still reach the photo while a label is being typed. */
const PHOTO_KEYS = ["PageDown", "PageUp"];

const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The choices that begin with the typed text, shortest first, then those that hold it. */
export function completions(typed, choices) {
  const wanted = folded(typed);
  if (!wanted) return [];
  const matches = choices.filter((choice) => folded(choice).includes(wanted));
  const isLater = (choice) => Number(!folded(choice).startsWith(wanted));
  matches.sort((one, other) => isLater(one) - isLater(other) || one.length - other.length);
  return matches.slice(0, MOST_COMPLETIONS);
}

/** Enter gives `onSave` the text as it stands; a completion is taken only with Tab or the arrows. */
export function labelEditor({ title, value, placeholder, choices, onSave, onCancel }) {
  const list = element("ul", { class: "completions", id: "completions", role: "listbox" });
  const input = element("input", {
    type: "text", value, placeholder, autocomplete: "off", spellcheck: "false",
    role: "combobox", "aria-label": title, "aria-controls": "completions",
  });
  let offered = [];
  let chosen = -1;

  function draw() {
    const options = offered.map((choice, index) => {
      const hint = index === chosen + 1 && element("kbd", {}, "Tab");
      return element("li", { role: "option", "aria-selected": index === chosen }, choice, hint);
    });
    list.replaceChildren(...options);
    input.ariaExpanded = offered.length > 0;
  }

  function choose(by) {
    if (offered.length === 0) return;
    chosen = Math.min(Math.max(chosen + by, 0), offered.length - 1);
    input.value = offered[chosen];
    draw();
  }

  /** The typed text, in the spelling of the choice that it names, if any. */
  function typedLabel() {
    const typed = input.value.trim().toLowerCase();
    return choices.find((choice) => choice.toLowerCase() === typed) ?? input.value;
  }

  const actions = {
    Enter: () => onSave(typedLabel()),
    Escape: onCancel,
    Tab: () => choose(1),
    ArrowDown: () => choose(1),
    ArrowUp: () => choose(-1),
  };
  input.addEventListener("keydown", (event) => {
    const pans = event.shiftKey && event.key.startsWith("Arrow") && input.value === "";
    if (pans || PHOTO_KEYS.includes(event.key)) return;
    event.stopPropagation();
    if (event.isComposing || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    if (!(event.repeat && event.key === "Enter")) actions[event.key]();
  });
  input.addEventListener("input", () => {
    offered = completions(input.value, choices);
    chosen = -1;
    draw();
  });
  return [input, list];
}
