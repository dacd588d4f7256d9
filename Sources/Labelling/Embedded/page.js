// Draws the desk, and carries out what the keys and buttons ask for.

import { Desk } from "./desk.js";
import { completions, labelEditor } from "./editor.js";
import { acceptances, CHOICES, EXAMPLES, fieldRow, titleOf } from "./fields.js";
import { listenForKeys } from "./keys.js";
import { drawOutlook } from "./outlook.js";
import { photoPanel, sourceOf, sourcePhoto, zoomToText } from "./photos.js";
import { button, count, element, secondary } from "./report.js";
import { get, Outdated } from "./server.js";

const OUTLOOK_RETRY_MILLISECONDS = 3000;
/** Factors to zoom by. */
const WHOLE_PHOTO = 0;
const CLOSE_UP = 3;
const ZOOM_STEP = 2;

const NOTES_AT_END = {
  unlabelled: "That was the last garment. Reload to see any that were skipped, or go back to the labelled ones.",
  suspects: "No more labels look mistaken.",
};
const BLIND_NOTE =
  "Calibration tests on this garment, so type its brand, or none, before the suggestions show. " +
  "Page Down shows the next photo, and Page Up zooms.";

const part = (id) => document.getElementById(id);
const desk = new Desk();
const view = { position: null, field: 0, isEditing: false, photo: 0, seenPhotos: new Set(), suspects: [] };
let viewer = null;
let outlookRetry = null;
let outlooksAsked = 0;

const address = (index) => desk.photoAddress(desk.card.position, index);
const currentField = () => desk.card.fields[view.field];
const isBusy = () => document.body.ariaBusy === "true";

function drawPhotos() {
  const panel = desk.card ? photoPanel(desk.card, view.photo, address, showPhoto) : [];
  part("photos").replaceChildren(...panel);
  view.seenPhotos.add(view.photo);
  viewer = panel[0]?.viewer;
  if (viewer) zoomToText(panel[0], desk.card.photos[view.photo]);
}

function showPhoto(index) {
  view.photo = index;
  drawPhotos();
  drawNotes();
}

const isSilence = (answer) => answer.value === "none";

/** The photos that must be looked at first: a suggested "none" only says that the pipeline read nothing. */
function photosToCheck(card) {
  if (!acceptances(card.fields).some(isSilence)) return [];
  return [...card.photos.keys()].filter((index) => !view.seenPhotos.has(index) && !card.photos[index].error);
}

function editorFor({ name, label, suggestion }) {
  const start = label ?? (suggestion === "none" ? null : suggestion);
  return labelEditor({
    title: titleOf(name),
    value: start,
    placeholder: EXAMPLES[name],
    choices: name === "brand" ? desk.overview.brands : (CHOICES[name] ?? []),
    // Whoever gives the suggestion while it is in view has taken it, however they entered it.
    onSave: (value) => perform("save", { value, isAccepted: value.trim().toLowerCase() === suggestion?.toLowerCase() }),
    onCancel: () => perform("leaveEditor"),
  });
}

function drawFields() {
  const rows = (desk.card?.fields ?? []).map((field, index) =>
    fieldRow(field, {
      number: index + 1,
      isCurrent: index === view.field,
      editor: view.isEditing && index === view.field ? editorFor(field) : null,
      source: sourceOf(field.name, desk.card, address),
      onEdit: () => perform("editNumber", index + 1),
    }),
  );
  part("fields").replaceChildren(...rows);
  const input = part("fields").querySelector("input");
  input?.focus();
  input?.select();
}

function notes(card) {
  if (!card) return [NOTES_AT_END[desk.queueName]];
  const suspicion = desk.queueName === "suspects" && view.suspects.find(({ position }) => position === card.position);
  const unseen = photosToCheck(card).length;
  const silent = acceptances(card.fields).filter(isSilence).map(({ field }) => titleOf(field)).join(", ");
  return [
    card.isBlind && BLIND_NOTE,
    unseen > 0 && `Nothing was read for ${silent}. Enter shows the next photo (${unseen} not seen yet) before it saves “none”.`,
    card.error && `No suggestions: ${card.error}.`,
    suspicion && `${suspicion.reason}.`,
    card.rowsOfGarment > 1 && `This garment has ${card.rowsOfGarment} rows. Label what this one's photos show.`,
  ].filter(Boolean);
}

/** Where each row is one photo, the one before it in the shoot may show the same garment. */
const canJoin = (card) => card?.position > 0 && card.photos.length === 1;

function rowAbove(card) {
  if (!canJoin(card)) return [];
  const picture = element("img", { src: desk.photoAddress(card.position - 1, 0), alt: "The photo in the row above" });
  const offer = card.isJoinedToRowAbove
    ? secondary("✓ Same garment as the row above")
    : actionButton("Same garment as the row above", "j", "join");
  return [element("div", { class: "row" }, picture, offer)];
}

function actionButton(words, key, action) {
  return button([`${words} `, element("kbd", {}, key)], () => perform(action));
}

function queueChip(name, words) {
  const isCurrent = desk.queueName === name;
  return button(words, () => !isCurrent && perform("switchQueue"), { class: "chip", "aria-pressed": isCurrent });
}

function drawQueues() {
  part("queues").replaceChildren(
    queueChip("unlabelled", "Unlabelled"),
    queueChip("suspects", `Likely mistakes ${count(view.suspects.length)}`),
  );
}

function drawNotes() {
  part("notes").replaceChildren(...notes(desk.card).map((note) => element("p", { class: "notice" }, note)));
}

/** Shows what is known at once, since the pipeline may need seconds for its first suggestions. */
function drawOpening({ name, isSynthetic, queue }) {
  part("name").textContent = name + (isSynthetic ? " (synthetic)" : "");
  if (desk.card || queue.length === 0) return;
  const photo = element("img", { src: desk.photoAddress(queue[0], 0), alt: "The first photo" });
  photo.addEventListener("error", () => photo.remove());
  part("photos").replaceChildren(photo);
}

function openFinder() {
  const { names } = desk.overview;
  const close = () => part("finder").replaceChildren();
  function onSave(typed) {
    const position = names.indexOf(names.includes(typed) ? typed : completions(typed, names)[0]);
    if (position < 0) return showProblem(`No garment's id or brand holds “${typed}”.`);
    close();
    perform("jumpTo", position);
  }
  const title = "Find a garment by its id or brand";
  part("finder").replaceChildren(...labelEditor({ title, placeholder: title, choices: names, onSave, onCancel: close }));
  part("finder").querySelector("input").focus();
}

function draw() {
  const { card } = desk;
  if (view.position !== card?.position) {
    view.position = card?.position;
    view.field = 0;
    view.isEditing = Boolean(card?.isBlind);
    view.photo = card?.tagPhoto;
    view.seenPhotos.clear();
    part("above").replaceChildren(...rowAbove(card));
    drawPhotos();
  }
  part("title").textContent = card ? card.id : "Done";
  drawNotes();
  drawFields();
  drawQueues();
}

async function refreshOutlook() {
  clearTimeout(outlookRetry);
  outlooksAsked += 1;
  const asked = outlooksAsked;
  // A server that has gone is reported by the next change.
  const outlook = await get("outlook").catch(() => null);
  if (!outlook || asked !== outlooksAsked) return;
  view.suspects = outlook.suspects;
  drawOutlook(outlook);
  drawQueues();
  if (outlook.unseen > 0) outlookRetry = setTimeout(refreshOutlook, OUTLOOK_RETRY_MILLISECONDS);
}

function setStatus(words, isSaved = false) {
  part("status").textContent = words;
  part("status").classList.toggle("saved", isSaved);
}

/** Says "saved" only once the server has the change on its disk. */
async function saving(change, words) {
  setStatus("Saving…");
  try {
    await change();
  } catch (error) {
    setStatus("Not saved");
    throw error;
  }
  setStatus(`✓ ${words}`, true);
  refreshOutlook();
}

async function answer(answers) {
  if (answers.length > 0) await saving(() => desk.answer(answers), `Saved ${desk.card.id}`);
}

async function answerField(value, isAccepted = false) {
  const { name, label } = currentField();
  const wasBlind = desk.card.isBlind;
  if (value !== (label ?? "")) await answer([{ field: name, value, isAccepted }]);
  if (name === "brand" && value && !desk.overview.brands.includes(value)) desk.overview.brands.push(value);
  if (wasBlind !== desk.card.isBlind) drawPhotos();
  view.isEditing = false;
  moveField(1);
}

/** Goes to a field, and to the photo that its suggestion came from. */
function goToField(index) {
  if (index === view.field) return;
  view.field = index;
  const photo = sourcePhoto(currentField().name, desk.card);
  if (photo >= 0 && photo !== view.photo) showPhoto(photo);
}

function moveField(by) {
  goToField(Math.min(Math.max(view.field + by, 0), desk.card.fields.length - 1));
}

function edit(index) {
  goToField(index);
  view.isEditing = true;
}

async function redrawingAll(change) {
  await change();
  view.position = null;
}

/** The actions that need a sample on the desk. */
const cardActions = {
  async acceptAll() {
    if (desk.card.isBlind) return edit(0);
    const [unseen] = photosToCheck(desk.card);
    if (unseen != null) return showPhoto(unseen);
    await answer(acceptances(desk.card.fields));
    await desk.step(1);
  },
  accept: () => currentField().suggestion != null && answerField(currentField().suggestion, true),
  none: () => currentField().isOnTag && answerField("none"),
  clear: () => answerField(""),
  save: ({ value, isAccepted }) => answerField(value.trim(), isAccepted),
  edit: () => edit(view.field),
  editNumber(key) {
    const index = Number(key) - 1;
    if (index < desk.card.fields.length) edit(index);
  },
  leaveEditor() {
    view.isEditing = false;
  },
  nextField: () => moveField(1),
  previousField: () => moveField(-1),
  skip: () => desk.step(1),
  join: () => canJoin(desk.card) && redrawingAll(() => saving(() => desk.join(), "Joined")),
};

const deskActions = {
  back: () => desk.step(-1),
  jumpTo: (position) => desk.jumpTo(position),
  undo: () => redrawingAll(() => saving(() => desk.undo(), "Undone")),
  switchQueue: () => desk.switchQueue(view.suspects),
  open: () =>
    redrawingAll(async () => {
      await desk.open(drawOpening);
      refreshOutlook();
    }),
};

/** These leave the labels, and whatever is being typed, alone. */
const viewActions = {
  nextPhoto: () => desk.card?.photos.length > 1 && showPhoto((view.photo + 1) % desk.card.photos.length),
  zoomIn: () => viewer?.zoomBy(ZOOM_STEP),
  zoomOut: () => viewer?.zoomBy(1 / ZOOM_STEP),
  toggleZoom: () => viewer?.zoomBy(part("photos").querySelector(".zoomed") ? WHOLE_PHOTO : CLOSE_UP),
  pan: (direction) => viewer?.pan(...direction),
  turn() {
    // The photo turns about its middle, which would swing a zoomed tag out of view.
    viewer?.zoomBy(WHOLE_PHOTO);
    viewer?.turn();
  },
  find: () => desk.overview && openFinder(),
  help: () => part("keys").showModal(),
};

function showProblem(words) {
  part("problem").textContent = words ?? "";
  part("problem").hidden = words == null;
}

/** Keys are dropped while a change is under way, so that none lands on a garment that has not been seen. */
async function perform(name, argument) {
  if (viewActions[name]) return viewActions[name](argument);
  const action = deskActions[name] ?? (desk.card && cardActions[name]);
  if (!action || (isBusy() && name !== "open")) return;
  document.body.ariaBusy = "true";
  try {
    await action(argument);
    showProblem(null);
    draw();
  } catch (error) {
    if (error instanceof Outdated && name !== "open") {
      await perform("open");
      showProblem(`${error.message} Your last key was not saved; the page now shows the labels as they are.`);
    } else {
      // The page is left as it is, so that what was typed can be corrected.
      showProblem(error.message);
    }
  }
  document.body.ariaBusy = "false";
}

part("help").addEventListener("click", viewActions.help);
part("actions").append(
  actionButton("Accept all", "Enter", "acceptAll"), actionButton("Skip", "s", "skip"),
  actionButton("Back", "b", "back"), actionButton("Undo", "u", "undo"), actionButton("Find", "/", "find"),
);
listenForKeys(perform);
perform("open");
