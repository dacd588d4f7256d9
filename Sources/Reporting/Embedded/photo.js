// A sample's photo with the boxes of its text, and the text itself.

const jpeg = (base64) => `data:image/jpeg;base64,${base64}`;

function textBoxes({ photoSize, lines }) {
  if (!photoSize) return null;
  const boxes = lines.filter((line) => line.corners).map((line) =>
    shape("polygon", { class: line.fields.length ? "high" : "accent", points: line.corners.join(" ") },
      shape("title", {}, line.text)));
  const viewBox = `0 0 ${photoSize.width} ${photoSize.height}`;
  return shape("svg", { viewBox, "aria-hidden": true }, boxes);
}

function zoomablePhoto(sample) {
  const boxes = textBoxes(sample);
  const stage = element("div", {}, element("img", { src: jpeg(sample.photo), alt: `The tag of ${sample.id}` }), boxes);
  const frame = element("div", { class: "photo", tabindex: 0, role: "group", "aria-label": "Photo" }, stage);
  let zoom = 1;

  /** Zooms about a point given as shares of the photo, by default the middle of what is in view. */
  function zoomTo(
    level,
    x = (frame.scrollLeft + frame.clientWidth / 2) / stage.clientWidth,
    y = (frame.scrollTop + frame.clientHeight / 2) / stage.clientHeight,
  ) {
    zoom = Math.min(Math.max(level, 1), 8);
    stage.style.width = stage.style.height = `${zoom * 100}%`;
    frame.classList.toggle("zoomed", zoom > 1);
    frame.scrollTo(x * stage.clientWidth - frame.clientWidth / 2, y * stage.clientHeight - frame.clientHeight / 2);
  }
  stage.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    zoomTo(zoom > 1 ? 1 : 2, (clientX - left) / width, (clientY - top) / height);
  });

  const onchange = (event) => boxes.toggleAttribute("hidden", !event.target.checked);
  const toggle = element("label", { class: "secondary" },
    element("input", { type: "checkbox", checked: "", onchange }), " Text boxes (thick: gave an answer)");
  const controls = element("div", { class: "row" },
    button("−", () => zoomTo(zoom / 2), { "aria-label": "Zoom out" }),
    button("+", () => zoomTo(zoom * 2), { "aria-label": "Zoom in" }),
    boxes && toggle);
  return element("div", { class: "stack" }, frame, controls);
}

function transcript({ lines }) {
  if (!lines.length) return secondary("No text from the tag is on record.");
  const rows = lines.map((line) => [line.text, percent(line.confidence), line.fields.join(", ")]);
  return table("Text read", ["Text read", "Confidence", "Gave"], rows);
}
