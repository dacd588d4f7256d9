// The comps behind a sample's price: a chart of their prices over time, and a table.

const COMPS_CHART = { width: 460, height: 220, left: 48, right: 444, top: 28, bottom: 194 };
/** The axis reaches at least this many times the dearest price. */
const HEADROOM = 1.1;

/** Comps stand at their dates when all have one, else in order of price. */
function compPositions(comps) {
  const isDated = comps.every((comp) => comp.date);
  const order = (comp) => (isDated ? Date.parse(comp.date) : comp.price);
  const sorted = [...comps].sort((a, b) => order(a) - order(b));
  const places = sorted.map((comp, rank) => (isDated ? order(comp) : rank));
  const span = places.at(-1) - places[0];
  return {
    points: sorted.map((comp, rank) => ({ comp, share: span ? (places[rank] - places[0]) / span : 0.5 })),
    ends: isDated ? [sorted[0].date, sorted.at(-1).date] : ["Cheapest (not all are dated)", "Dearest"],
  };
}

function compsChart({ comps, estimate, sale }) {
  const { width, height, left, right, top, bottom } = COMPS_CHART;
  // Outliers would flatten the prices that matter, so they are drawn at the top edge.
  const scaled = estimate ? comps.filter((comp) => !comp.dropped) : comps;
  const dearest = Math.max(1, sale ?? 0, estimate?.high ?? 0, ...scaled.map((comp) => comp.price));
  const step = 10 ** Math.floor(Math.log10(dearest));
  const ceiling = Math.ceil((dearest * HEADROOM) / step) * step;
  const y = (price) => bottom - (Math.min(price, ceiling) / ceiling) * (bottom - top);
  const across = (price, style) => shape("path", { class: style, d: `M${left} ${y(price)}H${right}` });
  const text = (x, y, words, style) => shape("text", { x, y, class: style }, words);
  const { points, ends } = compPositions(comps);

  const grid = [0, ceiling / 2, ceiling].flatMap((price) =>
    [across(price, "grid"), text(left - 8, y(price) + 4, dollars(price), "end")]);
  const range = estimate && [
    shape("path", { class: "area accent", d: `M${left} ${y(estimate.low)}H${right}V${y(estimate.high)}H${left}Z` }),
    across(estimate.middle, "line accent"),
  ];
  const dots = points.map(({ comp, share }) =>
    shape("circle",
      { class: comp.dropped ? "hollow low" : "dot accent", cx: left + 8 + share * (right - left - 16), cy: y(comp.price), r: 4 },
      shape("title", {}, `${dollars(comp.price)} ${comp.title ?? ""}`)));
  const sold = sale != null && [across(sale, "rule"), text(right, 12, `┄ sold for ${dollars(sale)}`, "end label")];
  return element("figure", { class: "card" },
    shape("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Prices of the comps" },
      text(0, 12, "● kept   ○ dropped   ▬ estimate"),
      grid, range, dots, sold, text(left, bottom + 18, ends[0]), text(right, bottom + 18, ends[1], "end")));
}

function compsPanel(sample) {
  if (!sample.comps.length) return secondary(sample.compSummary);
  const rows = sample.comps.map((comp) => [
    comp.title || "Untitled listing", dollars(comp.price), [comp.status, comp.date && element("small", {}, comp.date)],
    comp.dropped ? `Dropped: ${comp.dropped}` : "Kept",
  ]);
  return [
    secondary(sample.compSummary),
    element("div", { class: "columns comps" }, compsChart(sample), table("Comps", ["Comp", "Price", "Status", "Use"], rows)),
  ];
}
