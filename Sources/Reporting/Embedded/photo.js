// A sample's photo with the boxes of its text, and the text itself.

/** A photo can be enlarged this many times, or to its full size if that is more. */
const USUAL_MOST_ZOOM = 8;

const jpeg = (base64) => `data:image/jpeg;base64,${base64}`;

function textBoxes({ photoSize, lines }) {
  if (!photoSize) return null;
  const boxes = lines.filter((line) => line.corners).map((line) =>
    shape("polygon", { class: line.fields.length ? "high" : "accent", points: line.corners.join(" ") },
      shape("title", {}, line.text)));
  const viewBox = `0 0 ${photoSize.width} ${photoSize.height}`;
  return shape("svg", { viewBox, "aria-hidden": true }, boxes);
}

/** The middle of the first line that gave an answer, as shares of the photo. */
function placeOfAnswers({ photoSize, lines }) {
  const corners = photoSize && lines.find((line) => line.fields.length && line.corners)?.corners;
  if (!corners) return null;
  const [left, top, , , right, bottom] = corners;
  return { x: (left + right) / 2 / photoSize.width, y: (top + bottom) / 2 / photoSize.height };
}

/** `photo` has a source, a description, a photoSize and lines. The element's `viewer` lets keys drive it. */
function zoomablePhoto(photo) {
  const boxes = textBoxes(photo);
  const image = element("img", { src: photo.source, alt: photo.description });
  const stage = element("div", {}, image, boxes);
  const frame = element("div", { class: "photo", tabindex: 0, role: "group", "aria-label": "Photo" }, stage);
  let zoom = 1;
  let quarterTurns = 0;

  /** Zooms about a point given as shares of the stage, by default the middle of what is in view. */
  function zoomTo(
    level,
    x = (frame.scrollLeft + frame.clientWidth / 2) / stage.clientWidth,
    y = (frame.scrollTop + frame.clientHeight / 2) / stage.clientHeight,
  ) {
    const fullSize = Math.max(image.naturalWidth / frame.clientWidth, image.naturalHeight / frame.clientHeight);
    zoom = Math.min(Math.max(level, 1), Math.max(USUAL_MOST_ZOOM, fullSize));
    stage.style.width = `${zoom * 100}%`;
    stage.style.height = `${zoom * 100}%`;
    frame.classList.toggle("zoomed", zoom > 1);
    frame.scrollTo(x * stage.clientWidth - frame.clientWidth / 2, y * stage.clientHeight - frame.clientHeight / 2);
  }

  /** The first step in goes to the text that gave the answers. */
  function zoomBy(factor) {
    const place = zoom === 1 && quarterTurns === 0 && placeOfAnswers(photo);
    if (!place) return zoomTo(zoom * factor);
    const scale = Math.min(frame.clientWidth / photo.photoSize.width, frame.clientHeight / photo.photoSize.height);
    const x = 0.5 + ((place.x - 0.5) * photo.photoSize.width * scale) / frame.clientWidth;
    const y = 0.5 + ((place.y - 0.5) * photo.photoSize.height * scale) / frame.clientHeight;
    zoomTo(factor, x, y);
  }

  function turn() {
    quarterTurns = (quarterTurns + 1) % 4;
    const sides = [frame.clientWidth, frame.clientHeight];
    const fit = quarterTurns % 2 ? Math.min(...sides) / Math.max(...sides) : 1;
    for (const layer of stage.children) layer.style.transform = `rotate(${quarterTurns / 4}turn) scale(${fit})`;
  }

  stage.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    zoomTo(zoom > 1 ? 1 : 2, (clientX - left) / width, (clientY - top) / height);
  });

  const onchange = (event) => boxes.toggleAttribute("hidden", !event.target.checked);
  const toggle = element("label", { class: "secondary" },
    element("input", { type: "checkbox", checked: "", onchange }), " Text boxes (thick: gave an answer)");
  const controls = element("div", { class: "row" },
    button("−", () => zoomBy(1 / 2), { "aria-label": "Zoom out" }),
    button("+", () => zoomBy(2), { "aria-label": "Zoom in" }),
    button("↻", turn, { "aria-label": "Turn" }),
    boxes && toggle);
  const pan = (x, y) => frame.scrollBy((x * frame.clientWidth) / 3, (y * frame.clientHeight) / 3);
  return Object.assign(element("div", { class: "stack" }, frame, controls), { viewer: { zoomBy, pan, turn } });
}

/** A sample's photos in the report: one large and, where there are several, a strip that marks the chosen ones. */
function samplePhotos(sample) {
  const large = ({ photo, name, photoSize, lines }) =>
    zoomablePhoto({ source: jpeg(photo), description: name ?? `The tag of ${sample.id}`, photoSize, lines });
  let shown = large(sample);
  const choice = (other, index) => {
    const photo = index === 0 ? { ...other, photo: sample.photo } : other;
    const caption = element("small", {}, other.error ? "unreadable" : other.isChosen ? "✓ tag photo" : "not used");
    const show = () => {
      const next = large(photo);
      shown.replaceWith(next);
      shown = next;
    };
    const picture = photo.photo && element("img", { src: jpeg(photo.photo), alt: other.name ?? "" });
    const attributes = { class: other.isChosen ? "chosen" : null, title: other.error ?? other.name, disabled: picture ? null : "" };
    return button([picture, caption], show, attributes);
  };
  return [shown, sample.photos.length > 0 && element("div", { class: "row photo-choices" }, sample.photos.map(choice))];
}

function transcript({ lines }) {
  if (!lines.length) return secondary("No text from the tag is on record.");
  const rows = lines.map((line) => [line.text, percent(line.confidence), line.fields.join(", ")]);
  return table("Text read", ["Text read", "Confidence", "Gave"], rows);
}
