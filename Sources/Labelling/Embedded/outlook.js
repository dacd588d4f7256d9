// How far the labelling has come, and what each band's significance test still needs.

import { capitalized } from "./fields.js";
import { badge, count, secondary } from "./report.js";

export function drawOutlook({ total, labelled, unseen, bands }) {
  document.querySelector("#bar").value = labelled / total;
  document.querySelector("#progress").textContent = `${count(labelled)} of ${count(total)} labelled`;
  const badges = bands.map(({ band, threshold, thresholdInForce, words }) => {
    const inForce = threshold === thresholdInForce ? "" : ` (now ${thresholdInForce})`;
    return badge(band, `${capitalized(band)} from score ${threshold}${inForce}: ${words}`);
  });
  const note = unseen > 0 ? [secondary(`(${count(unseen)} labelled photos still being read)`)] : [];
  document.querySelector("#bands").replaceChildren(secondary("Garments to label before calibration can confirm each threshold"), ...badges, ...note);
}
