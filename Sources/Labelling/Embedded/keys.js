// The keys, in one table that both listens for them and explains them.

import { element, table } from "./report.js";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** Only a key that changes no label may be held down. */
const KEYS = [
  { keys: ["Enter"], action: "acceptAll", words: "Accept every suggestion, and go on. Before a “none”, it shows each photo" },
  { keys: DIGITS, shown: "1, 2, …", action: "editNumber", words: "Type that field; Tab completes, Enter saves, Esc leaves" },
  { keys: ["ArrowDown"], shown: "↓", action: "nextField", words: "Next field, and the photo that it was read on", repeats: true },
  { keys: ["ArrowUp"], shown: "↑", action: "previousField", words: "Previous field", repeats: true },
  { keys: ["a"], action: "accept", words: "Accept this field's suggestion" },
  { keys: ["e"], action: "edit", words: "Type this field" },
  { keys: ["n"], action: "none", words: "The photos do not show this field" },
  { keys: ["x"], action: "clear", words: "Clear this field" },
  { keys: ["s", "ArrowRight"], shown: "s →", action: "skip", words: "Skip this garment" },
  { keys: ["b", "ArrowLeft"], shown: "b ←", action: "back", words: "Go back" },
  { keys: ["/"], action: "find", words: "Find a garment, labelled or not, by its id or brand" },
  { keys: ["u"], action: "undo", words: "Undo the last change" },
  { keys: ["j"], action: "join", words: "Join this photo to the garment in the row above" },
  { keys: ["p", " ", "PageDown"], shown: "p Space", action: "nextPhoto", words: "Next photo (Page Down while typing)" },
  { keys: ["+", "=", "z"], shown: "z +", action: "zoomIn", words: "Zoom in; Shift and an arrow moves the view" },
  { keys: ["-"], action: "zoomOut", words: "Zoom out" },
  { keys: ["PageUp"], shown: "Page Up", action: "toggleZoom", words: "Zoom in, or back to the whole photo, even while typing" },
  { keys: ["r"], action: "turn", words: "Turn the photo" },
  { keys: ["q"], action: "switchQueue", words: "Switch between the unlabelled and the likely mistakes" },
  { keys: ["?"], action: "help", words: "Show these keys" },
];

const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Calls `perform(action, argument)` for each key. */
export function listenForKeys(perform) {
  const dialog = document.querySelector("#keys");
  const rows = KEYS.map(({ keys, shown, words }) => [element("kbd", {}, shown ?? keys[0]), words]);
  dialog.replaceChildren(table("Keys", ["Key", "Does"], rows));

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (dialog.open) {
      if (event.key === "?") dialog.close();
      return;
    }
    const pan = event.shiftKey && PANS[event.key];
    const binding = KEYS.find(({ keys }) => keys.includes(event.key));
    const pressesButton = event.target.matches?.("button:focus-visible") && ["Enter", " "].includes(event.key);
    if (!binding || pressesButton) return;
    event.preventDefault();
    if (pan) perform("pan", pan);
    else if (!event.repeat || binding.repeats) perform(binding.action, event.key);
  });
}
