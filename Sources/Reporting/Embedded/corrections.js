/** Labels corrected on the page. The browser keeps them over a reload, where it lets a file do so. */
class Corrections extends EventTarget {
  #key;
  #columns;
  #byID = new Map();

  constructor(key, columns) {
    super();
    this.#key = `tagbench corrections 1 ${key}`;
    this.#columns = columns;
    try {
      this.#byID = new Map(JSON.parse(localStorage.getItem(this.#key)));
    } catch {
      // Storage is refused: corrections last until the page closes.
    }
  }

  get size() {
    return this.#byID.size;
  }

  of(id) {
    return this.#byID.get(id);
  }

  /** An empty text, or the label as it stands, withdraws the correction. */
  set(id, field, text) {
    const row = { ...this.of(id), [field.name]: text.trim() };
    if (["", field.label].includes(text.trim())) delete row[field.name];
    if (Object.keys(row).length) this.#byID.set(id, row);
    else this.#byID.delete(id);
    this.#save();
  }

  clear() {
    this.#byID.clear();
    this.#save();
  }

  download() {
    const rows = [...this.#byID].map(([id, row]) => [id, ...this.#columns.map((column) => row[column] ?? "")]);
    const text = [["id", ...this.#columns], ...rows].map((row) => `${row.map(csvCell).join(",")}\n`).join("");
    const href = `data:text/csv;charset=utf-8,${encodeURIComponent(text.toWellFormed())}`;
    element("a", { href, download: "corrections.csv" }).click();
  }

  #save() {
    try {
      localStorage.setItem(this.#key, JSON.stringify([...this.#byID]));
    } catch {
      // Storage is refused, and the corrections stay in memory.
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** As FormulaGuard: an apostrophe keeps a spreadsheet from running text as a formula. */
function csvCell(text) {
  const isSignedNumber = /^[+-](\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text);
  const guarded = /^[' \n]*[=+\-@\t\r]/.test(text) && !isSignedNumber ? `'${text}` : text;
  return /[",;\0-\x1f]|^ | $/.test(text) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
