// Moves through the frames of a run. Nothing ticks unless it is playing.
const KEYS = { " ": "toggle", ArrowRight: "forward", ArrowLeft: "back", Home: "reset" };

class Player {
  playing = false;
  between = 0; // how far the picture is on its way to the next frame

  constructor(stage) {
    this.stage = stage;
  }

  get steps() {
    return this.stage.reel.shared.step ?? [0];
  }

  get frame() {
    return Math.max(0, this.steps.findLastIndex((step) => step <= this.stage.values.step));
  }

  go(position) {
    position = clamp(position, 0, this.steps.length - 1);
    this.between = position % 1;
    this.stage.set("step", this.steps[Math.floor(position)]);
    this.stage.show();
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.between = 0;
  }

  seek(frame) {
    this.pause();
    this.go(frame);
  }

  forward() {
    this.seek(this.frame + 1);
  }

  back() {
    this.seek(this.frame - 1);
  }

  reset() {
    this.seek(0);
  }

  toggle() {
    if (this.playing) return this.seek(this.frame);
    this.playing = true;
    this.go(this.frame < this.steps.length - 1 ? this.frame : 0);
    let before;
    const tick = (now) => {
      const seconds = Math.min(0.1, (now - (before ?? now)) / 1000);
      const position = this.frame + this.between;
      before = now;
      // The first steps are the large ones, so playback starts slowly and gathers pace.
      const next = position + seconds * (1.5 + 0.35 * position);
      if (next >= this.steps.length - 1) return this.seek(next);
      this.go(next);
      if (this.playing) this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }

  // Keys go to the figure with the focus while it is in sight, or else to the one most in sight.
  press(event) {
    const { target, key } = event;
    if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey) return;
    const ownKeys = key === " " ? "button, summary, input:not([type=range])" : "input, [role=radio]";
    if (target.closest(`${ownKeys}, canvas`)) return;
    const figures = [...document.querySelectorAll('[class*="st-key-figure-"]:has([data-play])')];
    const claim = (figure) => {
      const { top, bottom } = figure.getBoundingClientRect();
      const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
      return seen > 100 ? seen + (figure.contains(target) ? innerHeight : 0) : 0;
    };
    const [first] = figures.filter(claim).sort((a, b) => claim(b) - claim(a));
    if (first !== this.stage.root) return;
    event.preventDefault();
    this[KEYS[key]]();
  }
}
