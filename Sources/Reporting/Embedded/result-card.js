// The result as the app shows it to the shopper, and the factors of its confidence.

const COMPS_ON_CARD = 3;

const bandBadge = ({ band, badgeText }) => band && badge(band, badgeText);

function priceDisplay({ shownPrice: price, band }) {
  if (!price) return null;
  return element("div", { class: band === "low" ? "price rough" : "price" },
    element("strong", {}, band === "low" && element("small", {}, "est. "), dollars(price.middle)),
    price.low < price.high && secondary(`${dollars(price.low)} - ${dollars(price.high)}`));
}

function resultCard(sample) {
  const { card } = sample;
  const distance = (comp) => Math.abs(comp.price - sample.shownPrice?.middle);
  const nearest = sample.comps.filter((comp) => !comp.dropped).sort((a, b) => distance(a) - distance(b));
  const comps = nearest.slice(0, COMPS_ON_CARD).map((comp) =>
    element("li", {}, element("span", {}, comp.title || "Untitled listing"), element("b", {}, dollars(comp.price))));
  return element("div", { class: "card result" },
    sample.light && element("p", {}, badge(sample.light.tone, sample.light.title), " ", secondary(sample.light.detail)),
    element("h3", {}, card?.title ?? sample.fields[0].answer ?? "No result"),
    card?.warning && element("p", { class: "toned low" }, card.warning),
    sample.garment && secondary(sample.garment),
    bandBadge(sample),
    priceDisplay(sample),
    card && [card.priceLine, ...card.caveats].filter(Boolean).map((line) => secondary(line)),
    sample.shownPrice && comps.length > 0 && element("ul", {}, comps),
    card && element("div", { class: "row" }, card.actions.map((action) => element("span", { class: "action" }, action))));
}

function factorTable({ title, score, factors }) {
  const meter = (value) => [
    element("span", { class: "meter accent" }, element("i", { style: `width:${value * 100}%` })),
    element("span", {}, value.toFixed(2)),
  ];
  const total = factors.reduce((sum, { value, weight }) => sum + (value == null ? 0 : weight), 0);
  const rows = factors.map(({ name, value, weight }) =>
    value == null ? [name, "left out", "–"] : [name, meter(value), percent(weight / total)]);
  return table(title, [`${title}: ${score}`, "Value", "Weight"], rows);
}
