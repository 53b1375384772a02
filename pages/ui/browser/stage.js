// Selects a scene from what Python computed, and shows it in the controls and the panels.
// Python hears of a change once the hand has rested, and puts it in the URL.
const REST_MS = 350;

// An Arrow cell as the array, object or number that Vega expects.
const plain = (cell) =>
  typeof cell === "bigint" ? Number(cell) : cell?.data ? cell.toArray() : (cell?.toJSON?.() ?? cell);

class Stage {
  player = new Player(this);
  unsent = {}; // changes made here
  sent = { values: {}, texts: {} }; // changes on their way to Python
  listeners = new AbortController();

  constructor(root) {
    this.root = root;
    // Each panel binds a Vega parameter to this property. Vega's echo of it is ignored.
    Object.defineProperty(root, "value", { get: () => this.scene, set() {}, configurable: true });

    const on = (target, type, listener) =>
      target.addEventListener(type, listener, { signal: this.listeners.signal, capture: true });
    on(root, "part", () => this.show());
    on(root, "input", ({ target }) => this.slide(target));
    on(root, "change", ({ target }) => {
      target.editing = false;
      if (target.dataset.type) this.submit(target.dataset.type, target.value);
    });
    on(root, "focusout", ({ target }) => (target.editing = false));
    on(root, "click", ({ target }) => this.click(target.closest("button")));
    on(document, "keydown", (event) => this.player.press(event));
    // The next click may change the page or the data, so save before it does.
    on(document, "pointerdown", ({ target }) => root.contains(target) || this.save());
    listenForGestures(this, on);
  }

  load({ runs, by, shared }, send) {
    if (runs !== this.reel?.runs) this.rows = runs?.toArray() ?? [];
    this.reel = { runs, by, shared };
    this.rungs = by ? [...runs.getChild(by)] : [];
    this.send = send;
    this.show();
  }

  get values() {
    return { ...this.root.state.values, ...this.sent.values, ...this.unsent };
  }

  // The slider position nearest to a value, on a logarithmic scale.
  rung(value) {
    const distances = this.rungs.map((rung) => Math.abs(Math.log(rung / value)));
    return distances.indexOf(Math.min(...distances));
  }

  set(name, value) {
    this.unsent[name] = name === this.reel.by ? this.rungs[this.rung(value)] : value;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.save(), REST_MS);
  }

  // Python reads typed text, so that every value is checked in one place.
  submit(name, text) {
    this.save({ [name]: text });
  }

  save(typed = {}) {
    const changed = Object.entries(this.unsent).map(([name, value]) => [
      name,
      String(typeof value === "boolean" ? +value : value),
    ]);
    if (changed.length + Object.keys(typed).length === 0) return;
    // Streamlit may skip a message, so each one repeats whatever is not yet confirmed.
    const texts = { ...this.sent.texts, ...Object.fromEntries(changed), ...typed };
    this.sent = { id: Math.random(), values: { ...this.sent.values, ...this.unsent }, texts, typed };
    this.unsent = {};
    this.send("change", { id: this.sent.id, texts });
  }

  slide(input) {
    const { slide, type } = input.dataset;
    if (type) input.editing = true;
    if (!slide) return;
    if (slide === "step") return this.player.seek(+input.value);
    this.set(slide, slide === this.reel.by ? this.rungs[input.value] : +input.value);
    this.show();
  }

  click(button) {
    const { play, set, flip } = button?.dataset ?? {};
    if (play) this.player[play]();
    if (flip) this.set(flip, !this.values[flip]);
    if (set) Object.entries(JSON.parse(set)).forEach(([name, value]) => this.set(name, value));
    if (flip || set) this.show();
  }

  select(values) {
    const { by, shared } = this.reel;
    if (shared.fit) return handFit({ b: 0, ...values }, shared.fit);
    const typed = this.root.state.typed?.get(0);
    const row = typed && typed[by] === values[by] ? typed : this.rows[by ? this.rung(values[by]) : 0];
    // Unpacking a row once keeps its lists identical between frames, so Vega skips them.
    if (row !== this.row) {
      this.run = Object.fromEntries([...row].map(([name, cell]) => [name, plain(cell)]));
      this.row = row;
    }
    return this.run;
  }

  show() {
    const { root, player } = this;
    if (!root.state || !this.reel) return;
    if (root.state.saved === this.sent.id) this.sent = { values: {}, texts: {} };
    const { values } = this;
    const { frame, playing } = player;
    const scene = { ...values, ...this.reel.shared, ...this.select(values) };
    this.scene = Object.assign(scene, { at: frame + player.between, playing, paused: !playing });
    root.dispatchEvent(new Event("scene"));

    const moved = (name) => name in this.unsent || name in this.sent.values;
    const refused = Object.entries(root.state.refused).filter(([name]) => !moved(name));
    scene.complaint = refused.length ? root.state.complaint : "";
    const text = (field) => {
      const value = scene[field];
      // A run that overflowed has no numbers for its later frames.
      return String(Array.isArray(value) ? (value[frame] ?? this.root.state.overflow) : (value ?? ""));
    };
    const each = (role, update) =>
      root.querySelectorAll(`[data-${role}]`).forEach((part) => update(part, part.dataset[role]));

    each("show", (part, field) => part.textContent === text(field) || (part.textContent = text(field)));
    each("when", (part, field) => (part.hidden = !scene[field]));
    each("flip", (part, name) => (part.ariaPressed = values[name]));
    each("tint", (part, field) => part.style.setProperty("--tint", scene[field]));
    each("slide", (slider, name) => {
      const position = name === this.reel.by ? this.rung(values[name]) : values[name];
      if (name === "step") slider.max = player.steps.length - 1;
      slider.value = name === "step" ? frame : position;
      slider.ariaValueText = text(`${name}_text`) || null;
    });
    each("type", (box, name) => {
      // Leave alone what is being typed, or is waiting to be read.
      if ((box.editing || name in (this.sent.typed ?? {})) && !(name in this.unsent)) return;
      const wrong = Object.fromEntries(refused)[name];
      box.value = wrong ?? (name === this.reel.by ? text(`${name}_text`) : +values[name].toPrecision(9));
      box.ariaInvalid = wrong !== undefined;
    });
  }

  close() {
    this.player.pause();
    clearTimeout(this.resting);
    this.listeners.abort();
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  const stage = (parentElement.stage ??= new Stage(parentElement.closest('[class*="st-key-figure-"]')));
  stage.load(data, setTriggerValue);
  return () => stage.close();
}
