// Timers that run inside the page, so that the driver's own delays are not counted.
const afterPaint = () =>
  new Promise((done) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => done(performance.now());
      channel.port2.postMessage(0);
    }),
  );

// Listening from the start, so as to hear an input before the app does.
let onInput = () => {};
for (const type of ["keydown", "pointerup", "pointermove", "change"]) addEventListener(type, (event) => onInput(event), true);

// From the next event of these types to the paint after the last change in what `watched` selects.
// Only changes in sight count, and `quiet` milliseconds without one end the wait.
window.timeNextInput = (watched, quiet, types) => {
  let began, painted, timer;
  onInput = ({ type, timeStamp }) => types.includes(type) && (began ??= timeStamp);
  window.timed = new Promise((done) => {
    const finish = async () => {
      observer.disconnect();
      done(painted ? (await painted) - began : null);
    };
    const observer = new MutationObserver(async (changes) => {
      const changed = changes
        .filter(({ target, attributeName: name, oldValue }) => !name || target.getAttribute(name) !== oldValue)
        .map(({ target }) => (target.closest ? target : target.parentElement))
        .filter((element) => element?.closest(watched) && !element.closest("canvas")); // its contents are for screen readers
      const targets = new Set(changed.map((element) => element.closest(watched)));
      if (!began || !targets.size) return;
      const time = await afterPaint();
      const inSight = (element) => element?.getBoundingClientRect().top < innerHeight && element.getBoundingClientRect().bottom > 0;
      if (![...targets].some(inSight)) return;
      painted = time;
      clearTimeout(timer);
      timer = setTimeout(finish, quiet);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeOldValue: true, attributeFilter: ["d", "transform", "y2", "hidden"] });
    timer = setTimeout(finish, 5 * quiet);
  });
};

// Frames a second: all of them, or those in which the charts changed.
window.frameRate = async (scope, seconds, each = () => {}) => {
  let [frames, changed] = [0, false];
  const observer = new MutationObserver(() => (changed = true));
  if (scope) document.querySelectorAll(`${scope} .stVegaLiteChart`).forEach((chart) => observer.observe(chart, { subtree: true, attributes: true }));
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

const whenPainted = (isDrawn) =>
  new Promise((done, fail) => {
    setTimeout(fail, 30_000, "nothing was drawn");
    const look = () => (isDrawn() ? done(afterPaint()) : requestAnimationFrame(look));
    look();
  });
// A figure's chart counts once it has its scene.
const isDrawn = (chart) =>
  chart.querySelector(".role-mark > *") && (chart.closest('[class*="st-key-figure-"]') ?? { value: true }).value;
const charts = () => [...document.querySelectorAll(".stVegaLiteChart:not(:is(.st-key-unseen, .st-key-page-check_my_work:has(.st-key-waiting)) *)")];

// A page with no charts is timed to its words.
window.firstChart = whenPainted(() =>
  document.querySelector('[class*="st-key-panel-"], .stVegaLiteChart')?.matches(":not(:is(.st-key-unseen, .st-key-page-check_my_work:has(.st-key-waiting)) *)")
    ? charts().some(isDrawn)
    : document.querySelector('[data-test-script-state="notRunning"] [class*="st-key-page-"] p'),
);
window.chartsInSight = firstChart.then(async (first) => {
  const inSight = charts().filter((chart) => chart.getBoundingClientRect().top < innerHeight);
  return inSight.every(isDrawn) ? first : whenPainted(() => inSight.every(isDrawn));
});
