let awaited = ":not(*)";

// Scroll to this figure when it comes back in its lesson.
const returnTo = (figure) => (awaited = `.${figure.className.match(/st-key-figure-\S+/)[0]}`);

// Takes in each piece that Python sends: a reel, a figure's state, markup, or the fold.
// Streamlit's clean-up hook can fire for a piece that stays, so each watches for its own removal.
function receive({ parentElement: part, data, setTriggerValue }) {
  if (data.fold) return void (part.watch ??= watchFold(part, setTriggerValue));
  const figure = part.closest('[class*="st-key-figure-"]');
  if (!part.isConnected || !figure) return; // the page has been left since
  if (data instanceof Uint8Array) {
    (part.stage ??= new Stage(figure, part)).load(data, setTriggerValue);
    if (figure.matches(awaited) && !figure.closest(".st-key-presenter")) {
      awaited = ":not(*)";
      // By then the charts above it have taken their room.
      setTimeout(() => figure.scrollIntoView({ block: "nearest" }), 500);
    }
    return;
  }
  // Replacing unchanged markup would take a slider out of the learner's hand.
  const html = data.html ?? data.state.tools;
  if (html && html !== part.html) part.innerHTML = part.html = html;
  if (data.state) figure.state = { ...data.state, typed: JSON.parse(data.typed) };
  figure.dispatchEvent(new Event("part"));
}

(window.descentLab ??= Promise.withResolvers()).resolve(receive);

// Drawing charts holds up the page, so those below the fold wait until they are scrolled to
// or until the learner has paused.
function watchFold(part, send) {
  const PAUSE_MS = 1500;
  const watching = new AbortController();
  let [isNear, busyAt] = [false, Infinity];
  const nearness = new IntersectionObserver((entries) => (isNear = entries.at(-1).isIntersecting));
  nearness.observe(part.closest(".st-key-fold"));
  for (const type of ["pointerdown", "keydown", "scene"]) {
    addEventListener(type, () => (busyAt = performance.now()), { signal: watching.signal, capture: true });
  }
  const timer = setInterval(() => {
    if (!part.isConnected) return stop();
    if (document.querySelector(".stVegaLiteChart:empty")) return;
    busyAt = Math.min(busyAt, performance.now());
    if (!isNear && performance.now() - busyAt < PAUSE_MS) return;
    send("unfold", true);
    [isNear, busyAt] = [false, performance.now()]; // asked again later, should this message be lost
  }, 100);
  function stop() {
    clearInterval(timer);
    nearness.disconnect();
    watching.abort();
  }
  return timer;
}
