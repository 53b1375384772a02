// Timers that run inside the page, so that the driver's own delays are not counted.
const afterPaint = () =>
  new Promise((done) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => done(performance.now());
      channel.port2.postMessage(0);
    }),
  );

const charts = (scope) => [...document.querySelectorAll(`${scope} .stVegaLiteChart`)];

// From the next key press to the paint that follows a change in every one of the charts.
window.timeNextKey = (scope, places) => {
  const pressed = new Promise((done) =>
    addEventListener("keydown", (event) => done(event.timeStamp), { once: true, capture: true }),
  );
  const changes = places.map((place) => charts(scope)[place]).map(
    (chart) =>
      new Promise((done) => {
        const observer = new MutationObserver(() => {
          if (!chart.querySelector(".role-mark > *")) return;
          observer.disconnect();
          done();
        });
        observer.observe(chart, { subtree: true, attributeFilter: ["d", "transform", "y2"], childList: true });
      }),
  );
  const late = new Promise((_, fail) => setTimeout(fail, 20000, new Error("a chart did not change")));
  window.timed = Promise.race([Promise.all(changes), late]).then(async () => (await afterPaint()) - (await pressed));
};

// Frames a second: all of them, or those in which the charts changed.
window.frameRate = async (scope, seconds, each = () => {}) => {
  let [frames, changed] = [0, false];
  const observer = new MutationObserver(() => (changed = true));
  if (scope) charts(scope).forEach((chart) => observer.observe(chart, { subtree: true, attributes: true }));
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  while (now - start < 1000 * seconds) {
    each(frames);
    now = await new Promise(requestAnimationFrame);
    frames += changed || !scope;
    changed = false;
  }
  observer.disconnect();
  return (1000 * frames) / (now - start);
};

window.firstChart = new Promise((done) => {
  const look = () => (document.querySelector(".role-mark > *") ? done(afterPaint()) : requestAnimationFrame(look));
  look();
});
