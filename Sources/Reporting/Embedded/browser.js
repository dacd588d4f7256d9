// The grid of samples, with its search, sort and filter chips.

const PAGE_SIZE = 20;
const LINES_ON_CARD = 6;

const FILTERS = {
  all: () => true,
  high: (sample) => sample.band === "high",
  review: (sample) => ["low", "insufficient"].includes(sample.band),
  wrong: (sample) => sample.mistakes.length > 0,
  changed: (sample) => sample.change != null,
};

const ORDERS = {
  instructive: () => 0,
  highest: (a, b) => (b.score ?? 0) - (a.score ?? 0),
  lowest: (a, b) => (a.score ?? 0) - (b.score ?? 0),
  price: (a, b) => (b.priceError ?? -1) - (a.priceError ?? -1),
  dataset: (a, b) => a.position - b.position,
};

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function searchText({ id, fields, lines, facts, findings }) {
  const values = fields.flatMap((field) => [field.label, field.answer]);
  return folded([id, ...values, ...lines.map((line) => line.text), ...facts, ...findings].join("\n"));
}

function sampleCard(sample, isCorrected, onclick) {
  const line = (style, ...words) => element("span", { class: style }, ...words);
  const picture = sample.photo
    ? element("img", { src: jpeg(sample.photo), alt: "" })
    : line("text", sample.lines.slice(0, LINES_ON_CARD).map((line) => line.text).join("\n") || "No photo or text");
  const isJudged = sample.fields.some((field) => field.isCorrect != null);
  const verdict = sample.mistakes.length
    ? line("toned low", `✕ ${sample.mistakes.join(", ")}`)
    : line(isJudged ? "toned high" : "secondary", isJudged ? "✓ Right" : "Not judged");
  const price = sample.shownPrice && `${sample.band === "low" ? "est. " : ""}${dollars(sample.shownPrice.middle)}`;
  const flags = [sample.change, isCorrected && "Corrected"].filter(Boolean);
  return button([
    picture,
    line("flags", flags.map((flag) => line(null, flag))),
    line("caption",
      line("name", element("b", {}, sample.fields[0].answer ?? "No brand"), price),
      line(null, bandBadge(sample)),
      verdict, line("secondary", sample.id)),
  ], onclick, { class: "sample" });
}

function startBrowser(panel) {
  const { samples, storageKey } = embeddedData(panel);
  const search = panel.querySelector("[type=search]");
  const order = panel.querySelector("select");
  const grid = panel.querySelector(".samples");
  const status = panel.querySelector("[role=status]");
  const more = panel.querySelector(".more");
  const exporter = panel.querySelector(".export");
  const discarder = panel.querySelector(".discard");
  const chips = [...panel.querySelectorAll(".chip")];

  // Only some samples have a garment label, and a correction to one needs its column.
  const columns = new Set(samples.flatMap((sample) => sample.fields.map((field) => field.name)));
  const corrections = new Corrections(storageKey, [...columns]);
  const open = startDetail(panel.querySelector("dialog"), corrections);
  const texts = new Map(samples.map((sample) => [sample, searchText(sample)]));
  let filter = "all";
  let matches = [];

  const card = (sample) => sampleCard(sample, corrections.of(sample.id), () => open(sample, matches));

  function showMore() {
    const cards = matches.slice(grid.children.length, grid.children.length + PAGE_SIZE).map(card);
    grid.append(...cards);
    more.hidden = grid.children.length === matches.length;
    status.textContent = matches.length
      ? `Showing ${count(grid.children.length)} of ${count(matches.length)}`
      : "No sample matches. Clear the search or choose All.";
    return cards[0];
  }

  function show() {
    const words = folded(search.value).split(/\s+/);
    const inSlice = samples.filter((sample) => sample.facts.includes(search.value));
    const found = inSlice.length
      ? inSlice
      : samples.filter((sample) => words.every((word) => texts.get(sample).includes(word)));
    for (const chip of chips) {
      chip.setAttribute("aria-pressed", chip.value === filter);
      chip.querySelector("span").textContent = count(found.filter(FILTERS[chip.value]).length);
    }
    matches = found.filter(FILTERS[filter]).sort(ORDERS[order.value]);
    grid.replaceChildren();
    showMore();
  }

  function showCorrections() {
    exporter.querySelector("span").textContent = count(corrections.size);
    exporter.disabled = corrections.size === 0;
    discarder.hidden = corrections.size === 0;
    // The cards stay, so that the dialog can give the focus back to the one that opened it.
    [...grid.children].forEach((shown, index) => shown.replaceChildren(...card(matches[index]).childNodes));
  }

  search.addEventListener("input", show);
  order.addEventListener("change", show);
  for (const chip of chips) {
    chip.addEventListener("click", () => {
      filter = chip.value;
      show();
    });
  }
  more.addEventListener("click", () => showMore().focus());
  exporter.addEventListener("click", () => corrections.download());
  discarder.addEventListener("click", () => confirm("Discard every correction?") && corrections.clear());
  corrections.addEventListener("change", showCorrections);
  show();
  showCorrections();
  linkMentions(samples, open);
  linkSlices(samples, (slice) => {
    search.value = slice;
    filter = "all";
    show();
    panel.scrollIntoView();
    search.focus({ preventScroll: true });
  });
}

/** Lets each slice in the report's tables show its samples, if the page holds any. */
function linkSlices(samples, showSlice) {
  const facts = new Set(samples.flatMap((sample) => sample.facts));
  for (const cell of document.querySelectorAll("[data-slice]")) {
    const { slice } = cell.dataset;
    if (facts.has(slice)) cell.replaceChildren(button(slice, () => showSlice(slice), { class: "mention" }));
  }
}

/** Lets each id in the report's tables open its sample, if the page holds it. */
function linkMentions(samples, open) {
  const byID = new Map(samples.map((sample) => [sample.id, sample]));
  for (const mention of document.querySelectorAll("[data-sample]")) {
    const sample = byID.get(mention.dataset.sample);
    if (!sample) continue;
    const thumbnail = sample.photo && element("img", { src: jpeg(sample.photo), alt: "" });
    mention.replaceChildren(button([thumbnail, sample.id], () => open(sample, [sample]), { class: "mention" }));
  }
}
