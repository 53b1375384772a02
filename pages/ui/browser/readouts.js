// Brings the HTML of a figure up to date with its scene. controls.html explains the attributes.
function showReadouts(stage, values) {
  const { root, reel, scene, player, sent, unsent } = stage;
  const { frame } = player;
  const each = (role, update) =>
    root.querySelectorAll(`[data-${role}]`).forEach((part) => update(part, part.dataset[role]));
  const text = (field) => {
    const value = scene[field];
    // A run that overflowed has no numbers for its later frames.
    return String(Array.isArray(value) ? (value[frame] ?? root.state.overflow) : (value ?? ""));
  };
  const write = (part, words) => part.textContent === words || (part.textContent = words);
  // Moving a slider withdraws whatever was wrongly typed beside it.
  const refusal = (name) => (name in unsent || name in sent.values ? undefined : root.state.refused[name]);

  each("show", (part, field) => write(part, text(field)));
  each("when", (part, field) => (part.hidden = !scene[field]));
  each("unless", (part, field) => (part.hidden = Boolean(scene[field])));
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
    box.value = refusal(name)?.text ?? (reel.rungs[name] ? text(`${name}_text`) : +values[name].toPrecision(9));
    box.ariaInvalid = Boolean(refusal(name));
  });
}
