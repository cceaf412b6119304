// Brings an element's children into line with new HTML, without disturbing whoever is typing in it:
// nodes are matched by id, a field's value is never written, and the focused node is never moved.

// What the browser or a script has set, and the server knows nothing of.
const LOCAL_ATTRIBUTES = new Set(["open", "aria-busy", "aria-invalid", "aria-errormessage"]);
// Scripts fill these.
const LOCAL_CHILDREN = "[data-preview], [data-dock]";

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function patch(element, html) {
  patchWith(element, parse(html), new Map());
}

// Each of `stubs` stands in for an element that the page should have already, and can make it if the page has not.
export function patchWith(element, fresh, stubs) {
  const focused = element.contains(document.activeElement);
  patchChildren(element, fresh, stubs);
  for (const [stub, make] of stubs) if (stub.isConnected) stub.replaceWith(make());
  if (focused && !element.contains(document.activeElement)) focusSoon(element.closest("[tabindex]"));
}

// Focusing lays the page out, which is wasted while it is still changing. Whatever takes the focus meanwhile keeps it.
export function focusSoon(element) {
  const had = document.activeElement;
  requestAnimationFrame(() => [had, document.body].includes(document.activeElement) && element?.focus({ preventScroll: true }));
}

// A node is only ever patched into one of its own kind, so the button under the focus never becomes another move.
function kindOf(node) {
  const recipe = node.dataset?.recipe;
  return `${node.nodeName} ${node.id} ${node.dataset?.step} ${recipe && JSON.parse(recipe).move.type}`;
}

// Among several of a kind, these say which is which, the surest first.
const LIKENESSES = [
  isSamePiece,
  (old, fresh) => [...(fresh.querySelectorAll?.("[id]") ?? [])].some(({ id }) => old.contains(document.getElementById(id))),
  (old, fresh) => old.className === fresh.className && old.textContent === fresh.textContent,
  (old, fresh) => old.className === fresh.className,
  () => true,
];

function pairUp(olds, freshes) {
  const spare = new Map(olds.map((old) => [kindOf(old), []]));
  for (const old of olds) spare.get(kindOf(old)).push(old);
  const pairs = new Map();
  for (const alike of LIKENESSES) {
    for (const fresh of freshes.filter((node) => !pairs.has(node))) {
      const kin = spare.get(kindOf(fresh)) ?? [];
      const index = kin.findIndex((old) => alike(old, fresh));
      if (index >= 0) pairs.set(fresh, kin.splice(index, 1)[0]);
    }
  }
  return { pairs, unpaired: [...spare.values()].flat() };
}

function patchChildren(parent, fresh, stubs) {
  const freshes = [...fresh.childNodes];
  const { pairs, unpaired } = pairUp([...parent.childNodes].filter((node) => !isLocal(node)), freshes);
  const wanted = freshes.map((node) => (pairs.has(node) ? patchNode(pairs.get(node), node, stubs) : node));
  for (const node of unpaired) node.remove();
  let cursor = parent.firstChild;
  for (const node of wanted) {
    while (cursor && isLocal(cursor)) cursor = cursor.nextSibling;
    const staysPut = node === cursor || node.contains(document.activeElement);
    if (staysPut) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

function patchNode(old, fresh, stubs) {
  if (isSamePiece(old, fresh)) return old;
  if (stubs.has(fresh)) fresh = stubs.get(fresh)();
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Hiding the step that somebody is typing in, even for a moment, would take their keyboard away.
    if (name === "hidden" && old.matches("[data-step]")) continue;
    if (LOCAL_ATTRIBUTES.has(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  // A textarea's children are only its default, which shows until somebody types.
  if (!old.matches(LOCAL_CHILDREN)) patchChildren(old, fresh, stubs);
  return old;
}

function isSamePiece(old, fresh) {
  return Boolean(fresh.dataset?.piece) && fresh.dataset.piece === old.dataset.piece;
}

function isLocal(node) {
  return node.dataset?.local !== undefined;
}
