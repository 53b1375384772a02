// Pointer gestures on a panel. They only set values, exactly as the sliders do.
const SIDEWAYS = 12; // pixels, after which a finger is dragging and not scrolling

function listenForGestures(stage, on) {
  let held = null;

  // The pointer's place in the plot, from (0, 0) at bottom left to (1, 1) at top right.
  const placeIn = (panel, event) => {
    const plot = panel.element.querySelector("svg .background").getBoundingClientRect();
    return [(event.clientX - plot.left) / plot.width, (plot.bottom - event.clientY) / plot.height];
  };
  const valueAt = ({ low, high, step, log }, share) => {
    share = clamp(share, 0, 1);
    if (log) return low * (high / low) ** share;
    const steps = Math.round((low + share * (high - low)) / step);
    return +(clamp(steps, Math.ceil(low / step), Math.floor(high / step)) * step).toPrecision(12);
  };
  const drag = (event) => {
    const { panel, from, values } = held;
    const { kind, axes } = panel.gesture;
    const place = placeIn(panel, event);
    axes.forEach((axis, i) => {
      const distance = (name) => Math.abs(values[name] - valueAt(axis, from[i]));
      const [name] = (axis.rivals ?? [axis.name]).toSorted((a, b) => distance(a) - distance(b));
      const grip = (values[axis.name] - axis.low) / (axis.high - axis.low);
      const share = kind === "turn" ? grip - (place[i] - from[i]) * axis.gain : place[i];
      stage.set(name, valueAt(axis, share));
    });
    stage.show();
  };
  const panelUnder = (event) => {
    const svg = event.target.closest("svg.marks");
    const panels = [...stage.root.querySelectorAll('[class*="st-key-panel-"]')];
    const place = panels.findIndex((panel) => panel.contains(svg));
    const panel = place >= 0 && { element: panels[place], gesture: stage.root.state.gestures[place] };
    const inPlot = panel?.gesture && placeIn(panel, event).every((share) => share > -0.02 && share < 1.02);
    return inPlot && event.button === 0 ? panel : null;
  };

  on(stage.root, "pointerdown", (event) => {
    const panel = panelUnder(event);
    if (!panel || panel.gesture.kind === "pick") return;
    held = { panel, from: placeIn(panel, event), values: stage.values, x: event.clientX };
    held.sure = event.pointerType !== "touch";
    if (held.sure) drag(event);
  });
  on(window, "pointermove", (event) => {
    // A finger may only be scrolling past, until it has moved sideways.
    if (held && (held.sure ||= Math.abs(event.clientX - held.x) > SIDEWAYS)) drag(event);
  });
  on(window, "pointerup", (event) => {
    if (held) drag(event);
    held = null;
  });
  on(window, "pointercancel", () => (held = null));
  on(stage.root, "click", (event) => {
    const panel = panelUnder(event);
    if (panel?.gesture.kind !== "pick") return;
    const { axes } = panel.gesture;
    const place = placeIn(panel, event);
    stage.player.pause();
    stage.submit(axes[0].name, axes.map((axis, i) => valueAt(axis, place[i])).join(", "));
  });
}

// A slider jumps to a finger as soon as it lands, even one that only means to scroll the page.
function waitForSureFinger(stage, on) {
  let finger = null;
  const accept = () => {
    const { slider, value } = finger;
    finger = null;
    if (value !== undefined) stage.input(Object.assign(slider, { value }));
  };
  on(stage.root, "pointerdown", ({ pointerType, target, clientX }) => {
    finger = pointerType === "touch" && target.dataset.slide ? { slider: target, x: clientX } : null;
  });
  on(window, "input", (event) => {
    if (event.target !== finger?.slider) return;
    event.stopPropagation();
    finger.value = event.target.value;
  });
  on(window, "pointermove", ({ clientX }) => finger && Math.abs(clientX - finger.x) > SIDEWAYS && accept());
  on(window, "pointerup", () => finger && accept());
  on(window, "pointercancel", () => {
    if (finger) stage.show();
    finger = null;
  });
}
