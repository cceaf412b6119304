// Times one tap, from the touch to the frames that show its feedback and its result. phone.py puts this in each page.

(() => {
  const KINDS = {
    move: "[data-recipe]",
    drawer: "[data-drawer], [data-card], [data-opens]",
    suggest: "[data-suggest]",
    choice: "*",
  };
  const seq = () => Number(document.body.dataset.seq);
  const painting = new Map();
  let corner;

  // The browser says when a frame reached the screen only of new text, so this adds a speck of it to the next frame.
  function nextPaint() {
    const speck = Object.assign(document.createElement("div"), { textContent: "." });
    speck.setAttribute("elementtiming", "speck");
    corner.append(speck);
    return new Promise((resolve) => painting.set(speck, resolve));
  }

  new PerformanceObserver((list) => {
    for (const { element, renderTime } of list.getEntries()) painting.get(element)?.(renderTime);
  }).observe({ type: "element" });

  // Resolves to the time of the first paint after a change to the page, or one of these events, that leaves it `done`.
  function painted(done, ...types) {
    return new Promise((resolve) => {
      const check = (cause) => {
        if (!done(cause.type)) return;
        changes.disconnect();
        for (const type of types) removeEventListener(type, check);
        resolve(nextPaint());
      };
      const changes = new MutationObserver(check);
      changes.observe(document.body, { subtree: true, childList: true, attributes: true });
      for (const type of types) addEventListener(type, check);
    });
  }

  // Returns where to tap. `window.timed` then resolves to the tap's kind and its times.
  window.aimAt = (target) => {
    corner ??= document.documentElement.appendChild(document.createElement("div"));
    corner.style.cssText = "position: fixed; top: 0; width: 9px; height: 90px; contain: strict; pointer-events: none";
    corner.replaceChildren();
    target.scrollIntoView({ block: "nearest" });
    const [kind] = Object.entries(KINDS).find(([, selector]) => target.matches(selector));
    const before = seq();
    const done = {
      move: () => seq() > before && !document.querySelector("[aria-busy]"),
      drawer: () => document.querySelector("dialog[open] h2"),
      suggest: (type) => type === "input",
      choice: (type) => type === "click",
    }[kind];
    window.timed = new Promise((resolve) => {
      const lifted = new Promise((lift) => addEventListener("pointerup", lift, { capture: true, once: true }));
      const begin = async (down) => {
        const [feedback, result, up] = await Promise.all([painted(() => true), painted(done, "input", "click"), lifted]);
        resolve({ kind, feedback: feedback - down.timeStamp, result: result - up.timeStamp });
      };
      addEventListener("pointerdown", begin, { capture: true, once: true });
    });
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
})();
