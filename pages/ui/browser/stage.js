// Holds a figure's values, and shows the scene they select in the controls and the panels.
// Python hears of a change once the hand has rested, and puts it in the URL.
const REST_MS = 350;
const REPEAT_MS = 4000;
const OUT_OF_SIGHT_MS = 250;
const NOTHING_SENT = { values: {}, texts: {}, typed: {} };

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight && bottom > 0;
}

class Stage {
  player = new Player(this);
  unsent = {}; // changes made here
  sent = NOTHING_SENT; // changes on their way to Python
  listeners = new AbortController();

  constructor(root, part) {
    Object.assign(this, { root, part });
    root.tabIndex = -1; // a click on a figure directs the keys to it
    // Each panel binds a Vega parameter to this property. Vega's echo of it is ignored.
    Object.defineProperty(root, "value", { get: () => this.scene, set() {}, configurable: true });

    const on = (target, type, listener) =>
      target.addEventListener(type, (event) => this.stopIfGone() || listener(event), { signal: this.listeners.signal, capture: true });
    on(root, "part", () => this.show());
    on(root, "input", ({ target }) => this.input(target));
    on(root, "change", ({ target }) => {
      target.editing = false;
      if (target.dataset.type) this.submit(target.dataset.type, target.value);
    });
    on(root, "focusout", ({ target }) => (target.editing = false));
    on(root, "click", (event) => this.click(event));
    on(document, "keydown", (event) => this.player.press(event));
    // The next click may change the page or the data, so save before it does.
    on(document, "pointerdown", ({ target }) => root.contains(target) || this.save());
    listenForGestures(this, on);
    waitForSureFinger(this, on);
  }

  async load(bytes, send) {
    this.send = send;
    const loading = (this.loading = Reel.unpack(bytes, this.reel));
    // A figure out of sight lets those in sight be painted first.
    const until = performance.now() + OUT_OF_SIGHT_MS;
    while (this.reel && !isInSight(this.root) && performance.now() < until) await new Promise((done) => setTimeout(done, 16));
    const reel = await loading;
    if (loading !== this.loading) return;
    Object.assign(this, { reel, loading: null });
    this.show();
  }

  get values() {
    return { ...this.root.state.values, ...this.sent.values, ...this.unsent };
  }

  set(name, value) {
    this.unsent[name] = this.reel.snap(name, value);
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.save(), REST_MS);
  }

  // Python reads typed text, so that every value is checked in one place.
  submit(name, text) {
    this.save({ [name]: text });
  }

  save(typed = {}) {
    const changed = Object.entries(this.unsent).map(([name, value]) => [name, String(+value)]);
    if (changed.length + Object.keys(typed).length === 0) return;
    // Streamlit may skip a message, so each one repeats whatever is not yet confirmed.
    const texts = { ...this.sent.texts, ...Object.fromEntries(changed), ...typed };
    this.sent = { id: Math.random(), values: { ...this.sent.values, ...this.unsent }, texts, typed };
    this.unsent = {};
    this.tell();
  }

  // A server that has just restarted misses the first message, so it is repeated until confirmed.
  tell() {
    const { id, texts } = this.sent;
    clearTimeout(this.repeating);
    if (!id || this.stopIfGone()) return;
    this.send("change", { id, texts });
    this.repeating = setTimeout(() => this.tell(), REPEAT_MS);
  }

  input(input) {
    if (!this.reel) return;
    const { slide, type } = input.dataset;
    if (type) input.editing = true;
    if (!slide) return;
    if (slide === "step") return this.player.seek(+input.value);
    this.set(slide, this.reel.rungs[slide]?.[input.value] ?? +input.value);
    this.show();
  }

  click({ target, detail: byPointer }) {
    const { play, set, flip, present } = target.closest("button")?.dataset ?? {};
    if (play) this.player[play]();
    // Left on the button, Space would press it again rather than play.
    if (play && byPointer) this.root.focus({ preventScroll: true });
    if (present) this.send("present", true);
    if (flip) this.set(flip, !this.values[flip]);
    if (set) Object.entries(JSON.parse(set)).forEach(([name, value]) => this.set(name, value));
    if (flip || set) this.show();
  }

  show() {
    const { root, reel, player } = this;
    if (this.stopIfGone() || !root.state || !reel || this.loading) return;
    // A link or a prediction has set the figure up afresh.
    if (this.take !== root.state.take) {
      player.pause();
      Object.assign(this, { take: root.state.take, unsent: {}, sent: NOTHING_SENT });
      if (root.state.plays && !matchMedia("(prefers-reduced-motion)").matches) return player.toggle();
    }
    if (root.state.saved === this.sent.id) this.sent = NOTHING_SENT;
    const { values } = this;
    this.scene = {
      ...values,
      ...reel.shared,
      ...reel.select(values, root.state.typed),
      ...(reel.shared.fit && handFit({ b: 0, ...values }, reel.shared.fit)),
      ...root.state.disguise,
      at: player.frame + player.between,
      playing: player.playing,
    };
    root.dispatchEvent(new Event("scene"));
    showReadouts(this, values);
  }

  // Streamlit gives no sure notice of removal, so whatever is about to act asks first.
  stopIfGone() {
    if (this.part.isConnected) return false;
    this.player.pause();
    this.listeners.abort();
    return true;
  }
}
