// Brings an element's children into line with new HTML, without disturbing whoever is typing in it:
// nodes are matched by id, a field's value is never written, and the focused node is never moved.

// What the browser or a script has set, and the server knows nothing of.
const LOCAL_ATTRIBUTES = new Set(["open", "aria-busy", "aria-invalid", "aria-errormessage"]);
// Scripts fill these.
const LOCAL_CHILDREN = "[data-preview], [data-dock]";
// What is out of sight on a phone, in a later step or below the fold. The result of a tap need not wait for it.
export const LATER = "[data-later]";

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function patch(element, html) {
  patchWith(element, parse(html), { stubs: new Map(), hurry: false });
}

// Each of `how.stubs` stands in for an element that the page should have already, and can make it if the page has not.
export function patchWith(element, fresh, how) {
  const focused = element.contains(document.activeElement);
  patchChildren(element, fresh, how);
  for (const [stub, make] of how.stubs) if (stub.isConnected) stub.replaceWith(make());
  if (focused && !element.contains(document.activeElement)) focusSoon(element.closest("[tabindex]"));
}

// Focusing lays the page out, which is wasted while it is still changing. Whatever takes the focus meanwhile keeps it.
export function focusSoon(element) {
  const had = document.activeElement;
  requestAnimationFrame(() => [had, document.body].includes(document.activeElement) && element?.focus({ preventScroll: true }));
}

// An element is only ever patched into one of its own kind, so the button under the focus never becomes another move.
function kindOf(element) {
  const recipe = element.getAttribute("data-recipe");
  return `${element.nodeName} ${element.id} ${element.getAttribute("data-step")} ${recipe && JSON.parse(recipe).move.type}`;
}

// Among several of a kind, these say which is which, the surest first.
const LIKENESSES = [
  isSamePiece,
  (old, fresh) => [...fresh.querySelectorAll("[id]")].some(({ id }) => old.contains(document.getElementById(id))),
  (old, fresh) => old.className === fresh.className && old.textContent === fresh.textContent,
  (old, fresh) => old.className === fresh.className,
  () => true,
];

// By fresh element, the old one that is to become it. The old ones that are left over go.
function pairUp(parent, fresh) {
  const [kinds, pairs] = [new Map(), new Map()];
  for (let old = parent.firstElementChild; old; old = old.nextElementSibling) {
    if (isLocal(old)) continue;
    const kind = kindOf(old);
    if (!kinds.get(kind)?.olds.push(old)) kinds.set(kind, { olds: [old], freshes: [] });
  }
  for (let each = fresh.firstElementChild; each; each = each.nextElementSibling) kinds.get(kindOf(each))?.freshes.push(each);
  for (const { olds, freshes } of kinds.values()) {
    if (olds.length === 1 && freshes.length === 1) pairs.set(freshes.pop(), olds.pop());
    for (const alike of freshes.length ? LIKENESSES : []) {
      for (const each of freshes) {
        const index = pairs.has(each) ? -1 : olds.findIndex((old) => alike(old, each));
        if (index >= 0) pairs.set(each, olds.splice(index, 1)[0]);
      }
    }
    for (const old of olds) old.remove();
  }
  return pairs;
}

function patchChildren(parent, fresh, how) {
  const pairs = pairUp(parent, fresh);
  let cursor = parent.firstChild;
  // Text has no identity to keep, so whatever of it is in the way goes.
  const clearUpTo = (node) => {
    while (cursor && cursor !== node) {
      const passed = cursor;
      cursor = cursor.nextSibling;
      if (passed.nodeType !== Node.ELEMENT_NODE) passed.remove();
    }
  };
  for (let node = fresh.firstChild, next; node; node = next) {
    next = node.nextSibling;
    while (cursor?.nodeType === Node.ELEMENT_NODE && isLocal(cursor)) cursor = cursor.nextSibling;
    const old = pairs.get(node);
    if (old) {
      patchElement(old, node, how);
      if (old === cursor || old.contains(document.activeElement) || isNextElement(cursor, old)) {
        clearUpTo(old);
        cursor = old.nextSibling;
      } else parent.insertBefore(old, cursor);
    } else if (node.nodeType === Node.TEXT_NODE && cursor?.nodeType === Node.TEXT_NODE) {
      if (cursor.data !== node.data) cursor.data = node.data;
      cursor = cursor.nextSibling;
    } else parent.insertBefore(node, cursor);
  }
  clearUpTo(null);
}

const isNextElement = (cursor, element) => cursor && cursor.nodeType !== Node.ELEMENT_NODE && cursor.nextElementSibling === element;

function patchElement(old, fresh, how) {
  if (isSamePiece(old, fresh) || (how.hurry && old.matches(LATER))) return;
  if (how.stubs.has(fresh)) fresh = how.stubs.get(fresh)();
  if (old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Hiding the step that somebody is typing in, even for a moment, would take their keyboard away.
    if (name === "hidden" && old.hasAttribute("data-step")) continue;
    if (LOCAL_ATTRIBUTES.has(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  // A textarea's children are only its default, which shows until somebody types.
  if (!old.matches(LOCAL_CHILDREN)) patchChildren(old, fresh, how);
}

function isSamePiece(old, fresh) {
  const piece = fresh.getAttribute("data-piece");
  return Boolean(piece) && piece === old.getAttribute("data-piece");
}

function isLocal(element) {
  return element.hasAttribute("data-local");
}
