// Brings the HTML of a figure up to date with its scene. controls.html explains the attributes.
function showReadouts(stage, values) {
  const { root, reel, scene, player, sent, unsent } = stage;
  const { frame } = player;
  const each = (role, update) =>
    root.querySelectorAll(`[data-${role}]`).forEach((part) => update(part, part.dataset[role]));
  // A run that overflowed has no numbers for its later frames.
  const now = (field) => (Array.isArray(scene[field]) ? (scene[field][frame] ?? root.state.overflow) : scene[field]);
  const text = (field) => String(now(field) ?? "");
  const write = (part, words) => part.textContent === words || (part.textContent = words);
  const typed = (value) => [value].flat().map((each) => +each.toPrecision(9)).join(", ");
  // Moving a slider withdraws whatever was wrongly typed beside it.
  const refusal = (name) => (name in unsent || name in sent.values ? undefined : root.state.refused[name]);

  each("show", (part, field) => write(part, text(field)));
  each("when", (part, field) => (part.hidden = !now(field)));
  each("unless", (part, field) => (part.hidden = Boolean(now(field))));
  each("tint", (part, field) => part.style.setProperty("--tint", scene[field]));
  each("complaint", (part, names) => {
    write(part, names.split(" ").map((name) => refusal(name)?.why ?? "").join(" ").trim());
    part.hidden = !part.textContent;
  });
  each("slide", (slider, name) => {
    const stops = name === "step" ? player.steps : reel.rungs[name];
    if (stops) slider.max = stops.length - 1;
    slider.value = name === "step" ? frame : stops ? reel.rung(name, values[name]) : values[name];
    slider.ariaValueText = text(`${name}_text`) || null;
  });
  each("type", (box, name) => {
    // Leave alone what is being typed, or is waiting to be read.
    if ((box.editing || name in sent.typed) && !(name in unsent)) return;
    box.value = refusal(name)?.text ?? (reel.rungs[name] ? text(`${name}_text`) : typed(values[name]));
    box.ariaInvalid = Boolean(refusal(name));
  });
}
