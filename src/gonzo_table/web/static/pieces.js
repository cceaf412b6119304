// The server sends each panel as marks that stand for pieces of HTML, and only the pieces that the page lacks.

const MARK = /<!--#(\w+)-->/g;

export class Pieces {
  marks = {};
  held = {};

  // The frame's panels, whole. It forgets the pieces that no panel holds any more, as the server does.
  putTogether(frame) {
    const known = { ...this.held, ...frame.pieces };
    this.held = {};
    const whole = (html) => html.replace(MARK, (_, name) => whole((this.held[name] = known[name])));
    const panels = Object.entries(Object.assign(this.marks, frame.panels)).map(([id, html]) => [id, whole(html)]);
    return Object.fromEntries(panels.filter(([id]) => id in frame.panels));
  }
}
