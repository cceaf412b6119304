// Brings an element's children into line with new HTML, without disturbing whoever is typing in it:
// nodes are matched by id, a field's value is never written, and the focused node is never moved.

// What the browser or a script has set, and the server knows nothing of.
const LOCAL_ATTRIBUTES = new Set(["open", "aria-busy", "aria-invalid", "aria-errormessage"]);

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function patch(element, html) {
  patchChildren(element, parse(html));
}

function patchChildren(parent, fresh) {
  const spare = [...parent.childNodes].filter((node) => !isLocal(node));
  const wanted = [...fresh.childNodes].map((node) => {
    const index = spare.findIndex((old) => old.nodeName === node.nodeName && old.id === node.id);
    return index < 0 ? node : patchNode(spare.splice(index, 1)[0], node);
  });
  for (const node of spare) node.remove();
  let cursor = parent.firstChild;
  for (const node of wanted) {
    while (cursor && isLocal(cursor)) cursor = cursor.nextSibling;
    const staysPut = node === cursor || node.contains(document.activeElement);
    if (staysPut) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (LOCAL_ATTRIBUTES.has(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (!old.matches("textarea, [data-preview]")) patchChildren(old, fresh);
  return old;
}

function isLocal(node) {
  return node.dataset?.local !== undefined;
}
