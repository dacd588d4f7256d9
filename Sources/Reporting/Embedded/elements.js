// Every script builds its elements here. Strings only ever become text nodes or attribute values, never markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

const shape = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const button = (label, onclick, attributes = {}) => element("button", { type: "button", onclick, ...attributes }, label);

const badge = (tone, label) => element("span", { class: `badge ${tone}` }, label);

const secondary = (...words) => element("p", { class: "secondary" }, ...words);

function table(title, columns, rows) {
  const head = element("tr", {}, columns.map((name) => element("th", { scope: "col" }, name)));
  const body = rows.map(([name, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, name), cells.map((cell) => element("td", {}, cell))));
  return element("div", { class: "table", role: "region", tabindex: 0, "aria-label": title },
    element("table", {}, element("thead", {}, head), element("tbody", {}, body)));
}

const embeddedData = (parent) => JSON.parse(parent.querySelector("script[type='application/json']").textContent);

const count = (number) => number.toLocaleString("en-US");

const dollars = (amount) => `$${amount.toLocaleString("en-US", { minimumFractionDigits: amount % 1 ? 2 : 0 })}`;

/** As NumberStyle.percent: a share just short of all or just above none gets the digits that show it. */
function percent(share) {
  if (!Number.isFinite(share)) return "–";
  const gap = Math.min(share, 1 - share) * 100;
  const digits = [0, 1, 2, 3].find((digits) => gap * 10 ** digits >= 0.5 + 1e-9) ?? 0;
  return `${(Math.round(share * 100 * 10 ** digits + 1e-9) / 10 ** digits).toFixed(digits)}%`;
}
