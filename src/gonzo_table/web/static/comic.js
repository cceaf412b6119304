// Makes the comic into one picture, on the device: its fonts have every script, and no server or HTTPS is needed.
// The browser lays a copy out, and this paints what it finds there. Safari cannot be trusted to draw HTML in an SVG.

const SCALE = 1.5;
const dialog = document.getElementById("made");
const [status, save, share] = ["[role=status]", "a", "#share"].map((part) => dialog.querySelector(part));

async function picture() {
  const copy = document.querySelector(".comic").cloneNode(true);
  copy.classList.add("posing");
  copy.setAttribute("aria-hidden", "true");
  document.body.append(copy);
  try {
    await document.fonts.ready;
    const drawings = new Map(await Promise.all([...copy.querySelectorAll("svg.art")].map(async (svg) => [svg, await imageOf(svg)])));
    const { left, top, width, height } = copy.getBoundingClientRect();
    const canvas = Object.assign(document.createElement("canvas"), { width: SCALE * width, height: SCALE * height });
    const pen = canvas.getContext("2d");
    pen.scale(SCALE, SCALE);
    pen.translate(-left, -top);
    paint(pen, copy, drawings);
    return await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  } finally {
    copy.remove();
  }
}

function imageOf(svg) {
  const [alone, { width, height }] = [svg.cloneNode(true), svg.getBoundingClientRect()];
  alone.setAttribute("width", SCALE * width);
  alone.setAttribute("height", SCALE * height);
  // A name in it may hold what XML cannot.
  alone.removeAttribute("aria-label");
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(alone))}`;
  return new Promise((resolve, onerror) => Object.assign(new Image(), { onload: ({ target }) => resolve(target), onerror, src }));
}

function paint(pen, element, drawings) {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  if (drawings.has(element)) return pen.drawImage(drawings.get(element), box.left, box.top, box.width, box.height);
  const [edge, radius] = [style.borderTopWidth, style.borderTopLeftRadius].map(parseFloat);
  pen.save();
  outline(pen, box, edge / 2, radius);
  Object.assign(pen, { fillStyle: style.backgroundColor, strokeStyle: style.borderTopColor, lineWidth: edge });
  pen.fill();
  if (edge) pen.stroke();
  if (style.overflow === "hidden") {
    outline(pen, box, edge, radius);
    pen.clip();
  }
  for (const node of element.childNodes) {
    if (node.nodeType === Node.ELEMENT_NODE) paint(pen, node, drawings);
    if (node.nodeType === Node.TEXT_NODE) write(pen, node, style);
  }
  pen.restore();
}

function outline(pen, { left, top, right, bottom }, inset, radius) {
  const [x0, y0, x1, y1] = [left + inset, top + inset, right - inset, bottom - inset];
  const round = Math.max(0, Math.min(radius, (x1 - x0) / 2, (y1 - y0) / 2));
  pen.beginPath();
  pen.moveTo((x0 + x1) / 2, y0);
  for (const corner of [[x1, y0, x1, y1], [x1, y1, x0, y1], [x0, y1, x0, y0], [x0, y0, x1, y0]]) pen.arcTo(...corner, round);
  pen.closePath();
}

function write(pen, node, style) {
  const font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  Object.assign(pen, { font, fillStyle: style.color, direction: style.direction, textAlign: "left" });
  const { fontBoundingBoxAscent: above = 4, fontBoundingBoxDescent: below = 1 } = pen.measureText("x");
  for (const { text, left, right, top, height } of linesOf(node)) {
    pen.fillText(text.replace(/\s+/g, " ").trim(), left, top + (height * above) / (above + below), right - left + 1);
  }
}

// Where the browser broke the text. Each line is then drawn whole, so that its letters join and run as they should.
function linesOf(node) {
  const [range, lines] = [new Range(), []];
  for (const { 0: letter, index } of node.data.matchAll(/\s*\S/gu)) {
    range.setStart(node, index + letter.length - letter.trimStart().length);
    range.setEnd(node, index + letter.length);
    const { left, right, top, height, width } = [...range.getClientRects()].pop() ?? {};
    const line = lines[lines.length - 1];
    if (width && (!line || top > line.top + line.height / 2)) lines.push({ text: letter, left, right, top, height });
    else if (line) Object.assign(line, { text: line.text + letter }, width && { left: Math.min(line.left, left), right: Math.max(line.right, right) });
  }
  return lines;
}

async function offerPicture() {
  dialog.showModal();
  if (save.href) return;
  status.textContent = "Drawing…";
  const made = await picture().catch(() => null);
  if (!made) return void (status.textContent = "This browser could not make the picture. Try Print, or a screenshot.");
  const files = [new File([made], `${document.body.dataset.fileName}.png`, { type: made.type })];
  Object.assign(save, { href: URL.createObjectURL(made), download: files[0].name, hidden: false });
  dialog.append(Object.assign(new Image(), { src: save.href, alt: document.title }));
  // Only a page on HTTPS can open the phone's own sheet for sharing. Its promise is broken when somebody closes that.
  Object.assign(share, { hidden: !navigator.canShare?.({ files }), onclick: () => navigator.share({ files }).catch(() => {}) });
  status.textContent = "Press and hold the picture to send it, or save it.";
}

document.getElementById("picture").addEventListener("click", offerPicture);
document.getElementById("print").addEventListener("click", () => print());
document.getElementById("sharing").hidden = false;
