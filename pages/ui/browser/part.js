// Delivers one piece of a figure (markup, a gesture or the saved state) and says it has come.
export default function ({ parentElement: part, data }) {
  const figure = part.closest('[class*="st-key-figure-"]');
  // Replacing unchanged markup would take a slider out of the learner's hand.
  const html = data.html ?? data.state?.tools;
  if (html && html !== part.html) part.innerHTML = part.html = html;
  if (data.gesture) {
    const panel = part.closest('[class*="st-key-panel-"]');
    panel.gesture = data.gesture;
    panel.dataset.gesture = data.gesture.kind;
  }
  if (data.state) figure.state = { ...data.state, typed: data.typed };
  figure.dispatchEvent(new Event("part"));
}
