// Which sample is on the desk, which come next, and the changes to it. Nothing here touches the page.

import { get, post } from "./server.js";

const CARDS_AHEAD = 3;

export class Desk {
  /** The sample on the desk; null past the end of the queue. */
  card = null;
  overview = null;
  queueName = "unlabelled";
  #queues = {};
  #version = null;
  #ahead = new Map();

  /** Starts from the labels as they are now. `onOverview` is called before the first card, which may take a while. */
  async open(onOverview) {
    this.overview = await get("overview");
    const { version, done, queue } = this.overview;
    this.#version = version;
    this.#ahead.clear();
    this.#queues = { unlabelled: { positions: [...done, ...queue], index: done.length } };
    onOverview(this.overview);
    this.queueName = "unlabelled";
    await this.step(0);
  }

  get #queue() {
    return this.#queues[this.queueName];
  }

  photoAddress(position, index) {
    return `photo/${this.#version.reading}/${position}/${index}`;
  }

  /** Moves through the queue, whose end is one past its last sample. */
  async step(by) {
    const { positions, index } = this.#queue;
    const next = Math.min(Math.max(index + by, 0), positions.length);
    this.card = next < positions.length ? await this.#take(positions[next]) : null;
    this.#queue.index = next;
    for (const position of positions.slice(next + 1, next + 1 + CARDS_AHEAD)) this.#fetchAhead(position);
  }

  /** Shows any sample. The next step leads back to the one that is on the desk now. */
  async jumpTo(position) {
    if (position === this.card?.position) return;
    const queue = this.#queue;
    const others = (positions) => positions.filter((other) => other !== position);
    const before = others(queue.positions.slice(0, queue.index));
    queue.positions = [...before, position, ...others(queue.positions.slice(queue.index))];
    queue.index = before.length;
    await this.step(0);
  }

  /** Goes to the other queue; that of the likely mistakes is made anew from `suspects`. */
  async switchQueue(suspects) {
    this.queueName = this.queueName === "unlabelled" ? "suspects" : "unlabelled";
    this.#queues.suspects = { positions: suspects.map((suspect) => suspect.position), index: 0 };
    await this.step(0);
  }

  answer(answers) {
    return this.#change("answer", { position: this.card.position, answers });
  }

  async join() {
    await this.#change("join", { position: this.card.position });
    this.#ahead.clear();
  }

  async undo() {
    await this.#change("undo", {});
    this.#ahead.clear();
    const queue = this.#queue;
    const { position } = this.card;
    if (!queue.positions.includes(position)) queue.positions.splice(queue.index, 0, position);
    queue.index = queue.positions.indexOf(position);
  }

  async #change(path, change) {
    const saved = await post(path, { ...change, version: this.#version });
    this.#version = saved.version;
    this.card = saved.card;
  }

  #fetch(position) {
    return get(`card/${this.#version.reading}/${position}`);
  }

  async #take(position) {
    const early = await this.#ahead.get(position);
    this.#ahead.delete(position);
    return early?.card ?? this.#fetch(position);
  }

  #fetchAhead(position) {
    if (this.#ahead.has(position)) return;
    const withPhotos = (card) => {
      // Holding the images keeps them decoded until their card is shown.
      const images = card.photos.map((_, index) => {
        const image = new Image();
        image.src = this.photoAddress(position, index);
        return image;
      });
      return { card, images };
    };
    // A failure is met again, and reported, when the card is wanted.
    this.#ahead.set(position, this.#fetch(position).then(withPhotos, () => null));
  }
}
