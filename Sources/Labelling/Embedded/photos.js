// A sample's photos: one large, the others in a strip, and the cut-out of one line.

import { button, element, secondary, shape, zoomablePhoto } from "./report.js";

/** The margin around a cut-out line, in line heights. */
const CUT_OUT_MARGIN = 0.3;
/** A photo opens with its text filling this share of the frame, which leaves room for lines that were not read. */
const TEXT_SHARE_OF_FRAME = 0.55;
const GREATEST_OPENING_ZOOM = 4;

export function photoPanel(card, shown, address, onChoose) {
  if (card.photos.length === 0) return [element("pre", { class: "card" }, card.text ?? "This row has no photo.")];
  const photo = card.photos[shown];
  const large = photo.error
    ? element("p", { class: "empty" }, element("strong", {}, photo.name), secondary(photo.error))
    : zoomablePhoto({ ...photo, source: address(shown), description: photo.name });
  if (card.photos.length === 1) return [large];
  const strip = card.photos.map(({ name, error }, index) =>
    button(error ? "✕" : element("img", { src: address(index), alt: name }), () => onChoose(index), {
      "aria-pressed": index === shown,
      title: name,
    }),
  );
  return [large, element("div", { class: "row strip" }, strip)];
}

/** The middle and the length of the span that holds all the values. */
function span(values) {
  const least = Math.min(...values);
  const most = Math.max(...values);
  return { middle: (least + most) / 2, length: most - least };
}

/** The lines to zoom to: those that gave an answer, or else all. A single line without an answer is likely noise. */
function linesToShow(lines) {
  const answering = lines.filter((line) => line.fields.length > 0);
  if (answering.length > 0) return answering;
  return lines.length > 1 ? lines : [];
}

/** Zooms the large photo, once it is on the page, so that a small tag can be read without a key. */
export function zoomToText(large, { photoSize, lines }) {
  const corners = linesToShow(lines).flatMap((line) => line.corners ?? []);
  if (!photoSize || corners.length === 0) return;
  const across = span(corners.filter((_, index) => index % 2 === 0));
  const down = span(corners.filter((_, index) => index % 2 === 1));

  const frame = large.querySelector(".photo");
  const scale = Math.min(frame.clientWidth / photoSize.width, frame.clientHeight / photoSize.height);
  const zoomToFill = Math.min(frame.clientWidth / across.length, frame.clientHeight / down.length) / scale;
  const zoom = Math.min(TEXT_SHARE_OF_FRAME * zoomToFill, GREATEST_OPENING_ZOOM);
  if (zoom <= 1) return;
  large.viewer.zoomBy(zoom);
  frame.scrollTo(
    (frame.scrollWidth - frame.clientWidth) / 2 + (across.middle - photoSize.width / 2) * scale * zoom,
    (frame.scrollHeight - frame.clientHeight) / 2 + (down.middle - photoSize.height / 2) * scale * zoom,
  );
}

/** The place of the photo that a field's suggestion came from, or -1. */
export const sourcePhoto = (fieldName, card) =>
  card.photos.findIndex((photo) => photo.lines.some((line) => line.fields.includes(fieldName)));

/** The first line that a field's suggestion came from, cut out of its photo and turned level. */
export function sourceOf(fieldName, card, address) {
  const gave = (line) => line.fields.includes(fieldName);
  const index = sourcePhoto(fieldName, card);
  if (index < 0) return [];
  const { lines, photoSize } = card.photos[index];
  const text = lines.filter(gave).map((line) => line.text).join(" / ");
  const { box } = lines.find(gave);
  return [box && photoSize && cutOut(box, photoSize, address(index)), element("small", { title: text }, text)];
}

function cutOut(box, photoSize, source) {
  const width = box.width + 2 * CUT_OUT_MARGIN * box.height;
  const height = box.height * (1 + 2 * CUT_OUT_MARGIN);
  const degrees = (box.angle * 180) / Math.PI;
  const centring = `translate(${-box.center.x} ${-box.center.y})`;
  const transform = `translate(${width / 2} ${height / 2}) rotate(${-degrees}) ${centring}`;
  const picture = shape("image", { href: source, ...photoSize, transform, preserveAspectRatio: "none" });
  const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "xMinYMid meet", "aria-hidden": true };
  return shape("svg", frame, shape("svg", { width, height }, picture));
}
