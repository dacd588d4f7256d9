// The threshold sliders. They work from counts by score, so they cover every sample of any run.

const BANDS = ["high", "medium", "low", "insufficient"];
const NORMAL_QUANTILE_95 = 1.959963984540054;

function bandOf({ score, isEligibleForHigh }, thresholds) {
  return BANDS.slice(isEligibleForHigh ? 0 : 1).find((band) => score >= (thresholds[band] ?? 0));
}

function wilsonInterval(share, trials) {
  const pull = NORMAL_QUANTILE_95 ** 2 / trials;
  const center = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return [share === 0 ? 0 : center - reach, share === 1 ? 1 : center + reach];
}

function showBandRow(row, buckets, total) {
  const sum = (key) => buckets.reduce((sum, bucket) => sum + bucket[key], 0);
  const [samples, judged, correct] = ["samples", "judged", "correct"].map(sum);
  const [low, high] = wilsonInterval(correct / judged, sum("evidence")).map(percent);
  const interval = judged ? `${low.slice(0, -1)}–${high}` : "–";
  const texts = [count(samples), percent(samples / total), percent(correct / judged), interval];
  row.querySelectorAll("td").forEach((cell, column) => (cell.textContent = texts[column]));
}

function startSliders(panel) {
  const buckets = embeddedData(panel);
  const total = buckets.reduce((sum, bucket) => sum + bucket.samples, 0);
  const sliders = [...panel.querySelectorAll("input")];

  function show() {
    const thresholds = Object.fromEntries(sliders.map((slider) => [slider.name, slider.valueAsNumber]));
    for (const slider of sliders) slider.parentNode.querySelector("output").value = slider.value;
    panel.querySelectorAll("tbody tr").forEach((row, index) =>
      showBandRow(row, buckets.filter((bucket) => bandOf(bucket, thresholds) === BANDS[index]), total));
    const { high, medium, low } = thresholds;
    panel.querySelector("pre").textContent = `{"bands": {"high": ${high}, "medium": ${medium}, "low": ${low}}}`;
  }

  // A config's thresholds must not cross, so a slider pushes its neighbours along.
  sliders.forEach((moved, position) =>
    moved.addEventListener("input", () => {
      sliders.forEach((other, index) => {
        const limit = index < position ? Math.max : Math.min;
        other.value = limit(other.valueAsNumber, moved.valueAsNumber);
      });
      show();
    }));
  panel.querySelector(".reset").addEventListener("click", () => {
    for (const slider of sliders) slider.value = slider.defaultValue;
    show();
  });
}
