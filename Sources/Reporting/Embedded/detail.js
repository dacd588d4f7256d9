// One sample in a dialog.

function answerCell({ answer, isCorrect, before }) {
  const verdict = isCorrect == null ? null : element("b", { class: `toned ${isCorrect ? "high" : "low"}` },
    element("span", { "aria-hidden": true }, isCorrect ? "✓ " : "✕ "),
    element("span", { class: "unseen" }, isCorrect ? "right: " : "wrong: "));
  return [verdict, answer ?? "no answer", before != null && element("small", {}, `Baseline: ${before}`)];
}

function labelTable(sample, corrections) {
  const input = (field) => element("input", {
    type: "text", name: field.name, "aria-label": `${field.title} label`, placeholder: field.label ?? "not labelled",
    value: corrections.of(sample.id)?.[field.name] ?? field.label,
    pattern: field.name === "price" ? "\\$?\\d+(\\.\\d+)?" : null,
    oninput: ({ target }) => corrections.set(sample.id, field, target.validity.valid ? target.value : ""),
  });
  const rows = sample.fields.map((field) => [field.title, answerCell(field), input(field)]);
  return table("Answers and labels", ["Field", "Answer", "Label (edit to correct)"], rows);
}

function sampleDetail(sample, corrections) {
  const itemPhoto = sample.itemPhoto && element("img", { class: "item", src: jpeg(sample.itemPhoto), alt: "The garment" });
  const findings = sample.findings.map((finding) => element("p", { class: "notice" }, finding));
  const labels = labelTable(sample, corrections);
  const result = [element("h4", {}, "What the shopper sees"), resultCard(sample)];
  const halves = sample.photo
    ? [[...samplePhotos(sample), transcript(sample), itemPhoto], [labels, ...result]]
    : [[transcript(sample), labels, itemPhoto], result];
  const confidence = [
    element("h4", {}, "Why this confidence"), sample.notes.length > 0 && secondary(sample.notes.join(" ")),
    element("div", { class: "columns factors" }, sample.scores.map(factorTable)),
  ];
  return [
    findings.length > 0 && element("div", { class: "card notices" }, findings),
    element("div", { class: "columns" }, halves.map((half) => element("div", { class: "stack" }, half))),
    sample.scores.length > 0 && confidence,
    element("h4", {}, "Comps"), compsPanel(sample),
    secondary(sample.facts.join(" · ")),
  ].flat();
}

/** Returns a function that opens a sample, with the arrows stepping through `neighbours`. */
function startDetail(dialog, corrections) {
  const title = dialog.querySelector("h2");
  const body = dialog.querySelector(".stack");
  const previous = dialog.querySelector(".previous");
  const next = dialog.querySelector(".next");
  let step;

  function open(sample, neighbours) {
    const position = neighbours.indexOf(sample);
    step = (by) => neighbours[position + by] && open(neighbours[position + by], neighbours);
    previous.disabled = position === 0;
    next.disabled = position === neighbours.length - 1;
    title.textContent = sample.id;
    body.replaceChildren();
    fill(body, {}, sampleDetail(sample, corrections));
    if (!dialog.open) dialog.showModal();
    if (!dialog.contains(document.activeElement) || document.activeElement.disabled) title.focus();
    dialog.scrollTop = 0;
  }

  previous.addEventListener("click", () => step(-1));
  next.addEventListener("click", () => step(1));
  dialog.querySelector(".close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !target.matches("input, .photo, .table")) step(by);
  });
  return open;
}
