// Saves a figure's panels, as they look now, in one picture for a slide.
const [SLIDE_HEIGHT, CAPTION] = [990, 90];

// A picture cannot reach the page's fonts, so the one in use is packed into it.
async function packedFont() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const isUpright = ({ style }) => style?.src && /Source Sans/.test(style.fontFamily) && style.fontStyle !== "italic";
  const { cssText, parentStyleSheet: sheet } = rules.find(isUpright);
  const path = cssText.match(/url\("(.*?)"\)/)[1];
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(new URL(path, sheet.href ?? document.baseURI))).blob());
  await new Promise((done) => (reader.onload = done));
  return cssText.replace(path, reader.result);
}

async function asImage(svg, font) {
  const copy = svg.cloneNode(true);
  // After its dot, a title says what to click or drag.
  const title = copy.querySelector(".title_marks text");
  [title.textContent] = title.textContent.split(" · ");
  const originals = svg.querySelectorAll("text");
  copy.querySelectorAll("text").forEach((text, i) => {
    const { paintOrder, stroke, strokeWidth, strokeOpacity, strokeLinejoin } = getComputedStyle(originals[i]);
    Object.assign(text.style, { paintOrder, stroke, strokeWidth, strokeOpacity, strokeLinejoin });
  });
  copy.style.color = getComputedStyle(svg).color;
  copy.append(Object.assign(document.createElementNS(svg.namespaceURI, "style"), { textContent: font }));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

async function saveSnapshot(root, name) {
  const font = await packedFont();
  const images = await Promise.all([...root.querySelectorAll("svg.marks")].map((svg) => asImage(svg, font)));
  const { alpha_text: alpha } = root.value;
  const labels = [...root.querySelectorAll(".counter, .outcome:not([data-tint])")].filter((label) => label.checkVisibility());
  // The words of the caption, each with its colour if it is a key to the charts.
  const caption = new Map(labels.map((label) => [label.innerText, label.style.getPropertyValue("--tint")]));
  if (alpha) caption.set(`α = ${alpha}`, "");

  const columns = images.length > 3 ? Math.ceil(images.length / 2) : images.length;
  const widths = images.map((image) => (image.width * SLIDE_HEIGHT) / image.height);
  const cell = Math.max(...widths);
  const canvas = document.createElement("canvas");
  canvas.width = cell * columns;
  canvas.height = SLIDE_HEIGHT * Math.ceil(images.length / columns) + (caption.size ? CAPTION : 0);
  const pen = canvas.getContext("2d");
  const { backgroundColor, color, fontFamily } = getComputedStyle(root.closest(".stApp"));
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  images.forEach((image, i) =>
    pen.drawImage(image, (i % columns) * cell, Math.floor(i / columns) * SLIDE_HEIGHT, widths[i], SLIDE_HEIGHT),
  );
  pen.font = `44px ${fontFamily}`;
  let left = CAPTION / 2;
  for (const [words, tint] of caption) {
    pen.fillStyle = tint || color;
    pen.fillText(words, left, canvas.height - CAPTION / 3);
    left += pen.measureText(words).width + CAPTION / 2;
  }
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${name}.png` }).click();
}
