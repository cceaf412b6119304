// Everything in the pack that has a page, and the ways to add more.

import { button, byId, capital, idOf, make, redraw, some } from "./dom.js";
import { at, draft, isSame, layout, merge, named, reshape, titleOf, turnTo } from "./draft.js";
import { add } from "./editor.js";
import { insisting, sample } from "./server.js";

const stock = JSON.parse(document.body.dataset.stock);
let showsRare = false;

export function drawOutline(remarks) {
  const link = (label, path) => {
    const faulty = path.length > 0 && remarks.some((each) => !each.warning && isSame(each.path.slice(0, path.length), path));
    const attributes = { id: `to-${idOf(path)}`, class: "link", dir: "auto", "aria-current": isSame(path, draft.page) && "page" };
    return button([label, faulty && make("span", { class: "badge hot" }, "mend")], () => turnTo(path), attributes);
  };
  const branch = (key, path) => {
    const [part] = key.parts;
    const inner = part.keys.filter((each) => each.kind === "parts" && each.parts[0].paged);
    const items = (at(path) ?? []).map((entry, index) => {
      const own = [...path, index];
      return make("li", {}, link(titleOf(part, entry), own), inner.map((each) => branch(each, [...own, each.name])));
    });
    const open = path.length > 1 && isSame(draft.page.slice(0, 2), path.slice(0, 2)) && items.length < key.most;
    const label = `Add ${some(part.noun)} at the end`;
    const adder = open && button(`+ ${capital(some(part.noun))}`, () => add(part, path), { class: "add", "aria-label": label });
    return [items.length > 0 && make("ol", {}, items), adder];
  };
  const section = (key) => make("section", {}, make("h2", {}, key.label), branch(key, [key.name]), adders(key));
  const lists = layout.keys.filter(({ kind }) => kind === "parts");
  const folded = lists.filter((key) => key.shown && !at([key.name])?.length);
  const ontoggle = ({ target }) => (showsRare = target.open);
  const more = make("details", { open: showsRare, ontoggle }, make("summary", {}, "More that a pack can hold"), folded.map(section));
  const drawn = make("div", {}, link(`The pack: ${named().pack}`, []), lists.filter((key) => !folded.includes(key)).map(section), folded.length > 0 && more);
  // A button that is replaced in the middle of a click loses the click.
  if (drawn.innerHTML !== byId("outline").innerHTML) redraw(byId("outline"), [...drawn.children]);
}

function adders(key) {
  const [part] = key.parts;
  const ready = stock.filter(({ section }) => section === key.name);
  const borrow = async ({ target }) => {
    const answer = await insisting(sample(ready[target.selectedIndex - 1].index));
    target.selectedIndex = 0;
    if (!answer) return;
    reshape(() => merge(answer.json));
    const title = titleOf(part, answer.json[key.name][0]);
    turnTo([key.name, at([key.name]).findIndex((entry) => titleOf(part, entry) === title)]);
  };
  const options = ["Borrow…", ...ready.map(({ title }) => title)].map((title) => make("option", {}, title));
  return make(
    "div",
    { class: "entry" },
    button(`+ ${capital(some(part.noun))}`, () => add(part, [key.name]), { class: "add", "aria-label": `Add ${some(part.noun)} to the pack` }),
    ready.length > 0 && make("select", { class: "add", "aria-label": `Borrow a ready-made ${part.noun}`, onchange: borrow }, options),
  );
}
