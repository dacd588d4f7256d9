// The rows of labels, each with its suggestion and the line that the suggestion came from.

import { button, element } from "./report.js";

export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

const SPECIAL_TITLES = { rn: "RN", brand_visible: "Brand shown as", price: "Sold for", quality: "Photo quality" };

export const titleOf = (name) => SPECIAL_TITLES[name] ?? capitalized(name);

export const CHOICES = {
  garment: [
    "top", "t-shirt", "shirt", "blouse", "sweater", "sweatshirt", "hoodie", "jacket", "coat", "jeans", "pants", "shorts",
    "skirt", "dress", "shoes", "hat",
  ],
  brand_visible: ["text", "logo", "number", "no"],
  quality: ["good", "fair", "poor"],
};

export const EXAMPLES = {
  brand: "a name, or none", rn: "54023", size: "M, 10 or 32x30", materials: "60 cotton; 40 polyester",
  country: "Vietnam", garment: "jacket", brand_visible: "text, logo, number or no", price: "24.50", quality: "good, fair or poor",
};

/** The answers that accepting these fields would give; a label that is there already stays. */
export const acceptances = (fields) =>
  fields
    .filter((field) => field.label == null && field.suggestion != null)
    .map((field) => ({ field: field.name, value: field.suggestion, isAccepted: true }));

function shownValue({ name, label, suggestion, isAccepted }) {
  if (label != null) {
    const differs = suggestion != null && suggestion !== "none" && suggestion.toLowerCase() !== label.toLowerCase();
    const origin = isAccepted ? "accepted" : "saved";
    const dissent = differs && element("small", { class: "dissent" }, `The pipeline says ${suggestion}`);
    return [label, element("small", {}, `✓ ${origin}`), dissent];
  }
  if (suggestion === "none") {
    return [element("span", { class: "absent" }, "none"), element("small", {}, "nothing read: is it printed?")];
  }
  if (suggestion != null) {
    return [element("span", { class: "suggested" }, suggestion), element("small", {}, "suggested")];
  }
  return [element("span", { class: "absent" }, name === "brand_visible" ? "text" : "–")];
}

export function fieldRow(field, { number, isCurrent, editor, source, onEdit }) {
  return element("div", { class: "field", "data-field": field.name, "aria-current": isCurrent },
    button([element("kbd", {}, number), ` ${titleOf(field.name)}`], onEdit, { tabindex: -1 }),
    element("div", { class: "value", onclick: editor ? null : onEdit }, editor ?? shownValue(field)),
    element("div", { class: "source" }, source));
}
