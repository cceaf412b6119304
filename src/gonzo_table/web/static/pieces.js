// The server sends each panel as marks that stand for pieces of HTML, and only the pieces that the page lacks.
// Each outermost element of a piece gets a `data-piece`, so that one that is on the page need not be compared again.

import { LATER, parse, patchWith } from "./patch.js";

const MARK = /<!--#(\w+)-->/g;

export class Pieces {
  constructor() {
    Object.assign(this, { panels: {}, held: new Map() });
  }

  // Returns the frame's panels, whole. It forgets the pieces that no panel holds any more, as the server does.
  receive(frame) {
    const before = this.held;
    this.held = new Map();
    const whole = (html) => html.replace(MARK, (_, name) => {
      const piece = before.get(name) ?? { html: frame.pieces[name] };
      this.held.set(name, piece);
      return whole(piece.html);
    });
    const panels = Object.entries(Object.assign(this.panels, frame.panels)).map(([id, html]) => [id, whole(html)]);
    return Object.fromEntries(panels.filter(([id]) => id in frame.panels));
  }

  // Brings a panel up to date. Wherever the page already has a piece, the new panel has only a stub of it.
  // In a `hurry` it leaves whatever is `data-later` as it was, and returns whether there is any such to come back for.
  patch(id, hurry = false) {
    const panel = document.getElementById(id);
    const shown = new Set([...panel.querySelectorAll("[data-piece]")].map((each) => each.getAttribute("data-piece")));
    const stubs = new Map();
    const sparingly = (source) => {
      if (!shown.has(source.getAttribute?.("data-piece"))) return this.copy(source, sparingly, hurry);
      const [stub, inside] = [source.cloneNode(), this.anIdIn(source)];
      // An element with no id of its own is known by one that is inside it.
      if (inside) stub.append(Object.assign(document.createElement("i"), { id: inside }));
      stubs.set(stub, () => wholly(source));
      return stub;
    };
    const wholly = (source) => this.copy(source, wholly);
    patchWith(panel, sparingly(parse(this.panels[id])), { stubs, hurry });
    const left = hurry ? [...panel.querySelectorAll(LATER)] : [];
    // What holds it is not yet the piece that it claims to be.
    for (let each of left) while ((each = each.closest("[data-piece]"))) each.removeAttribute("data-piece");
    return left.length > 0;
  }

  // In place of each mark, it has what `inner` makes of that piece's nodes.
  copy(source, inner, hurry = false) {
    const copy = source.cloneNode(true);
    if (!copy.firstChild) return copy;
    for (const mark of marksIn(copy)) {
      if (!(hurry && mark.parentElement?.closest(LATER))) mark.replaceWith(...this.nodesOf(mark).map(inner));
    }
    return copy;
  }

  nodesOf(mark, inPicture = mark.parentNode instanceof SVGElement) {
    const name = mark.data.slice(1);
    const piece = this.held.get(name);
    if (!piece.nodes) {
      const { childNodes } = inPicture ? parse(`<svg>${piece.html}</svg>`).firstChild : parse(piece.html);
      childNodes.forEach((node, place) => node.setAttribute?.("data-piece", `${name}-${place}`));
      piece.nodes = [...childNodes].flatMap((node) => (isMark(node) ? this.nodesOf(node, inPicture) : node));
    }
    return piece.nodes;
  }

  anIdIn(source) {
    const within = (node) => node.id || (node.firstChild && this.anIdIn(node));
    return source.querySelector("[id]")?.id ?? marksIn(source).flatMap((mark) => this.nodesOf(mark)).map(within).find(Boolean);
  }
}

const isMark = (node) => node instanceof Comment && node.data.startsWith("#");

function marksIn(node) {
  const [walker, marks] = [document.createTreeWalker(node, NodeFilter.SHOW_COMMENT), []];
  while (walker.nextNode()) marks.push(walker.currentNode);
  return marks.filter(isMark);
}
