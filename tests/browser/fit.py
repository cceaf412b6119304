"""What a screen of play must pass on a phone, at each of its steps and with each question that a step can put."""

# Returns the faults, and leaves the page as it found it.
FAULTS = """(typing) => {
    const screen = document.querySelector("#moment .screen");
    if (!screen) return [];
    const page = document.documentElement;
    const faults = new Set();
    const shown = (each) => each.checkVisibility() && !each.closest(".unseen");
    const within = (root, selector) => [...root.querySelectorAll(selector)].filter(shown);
    const words = (each) => [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const texts = (root) => within(root, "*").filter((each) => words(each).length);
    const size = (each) => parseFloat(getComputedStyle(each).fontSize);

    // Only what people said at length may end in an ellipsis, and the credits roll.
    const isCut = (each) => {
        if (each.closest("#ticker, #recap, .credits, textarea") || each.closest(".screen .clipped")) return false;
        const range = new Range();
        range.setStartBefore(words(each)[0]);
        range.setEndAfter(words(each).at(-1));
        const text = range.getBoundingClientRect();
        for (let box = each; box !== document.body; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (style.overflow === "visible" && !box.matches(".card, .fighter, .target")) continue;
            if (text.right > edge.right + 2 || text.left < edge.left - 2 || text.bottom > edge.bottom + 5) return true;
        }
        return false;
    };

    const check = (step) => {
        const fault = (what) => faults.add(`${screen.id}, step “${step.dataset.step}”: ${what}`);
        if (page.scrollHeight > innerHeight) fault(`scrolls by ${page.scrollHeight - innerHeight}`);
        if (page.scrollWidth > innerWidth) fault("scrolls sideways");
        for (const each of texts(document.querySelector("main")).filter(isCut)) fault(`cuts “${each.textContent}”`);
        const [telling] = within(step, ".telling");
        if (!telling) return;
        const [question] = within(telling, ".question");
        if (!question?.innerText.includes("?")) return fault("asks no question");
        const rivals = texts(document.body).filter((each) => !question.contains(each) && size(each) >= size(question));
        for (const each of rivals) fault(`“${each.textContent}” is as big as the question`);
        if (!typing) return;
        const bottoms = within(telling, "textarea, input, .buttons").map((each) => each.getBoundingClientRect().bottom);
        const covered = Math.max(...bottoms) - innerHeight / 2;
        if (covered > 0) fault(`a keyboard would cover ${Math.round(covered)} of its buttons`);
    };

    const go = (step) => step.dispatchEvent(new Event("needed", { bubbles: true }));
    const pick = (form, ...radios) => {
        for (const radio of radios) if (radio) radio.checked = true;
        form.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const [was] = within(screen, "[data-step]");
    for (const step of screen.querySelectorAll("[data-step]")) {
        if (step.querySelector(".editor")) continue;
        go(step);
        const form = step.closest("form");
        if (!step.querySelector("[data-when]")) {
            check(step);
            continue;
        }
        const radios = (...names) => [...form.querySelectorAll("[type=radio]")].filter((at) => names.includes(at.name));
        for (const first of radios("using").length ? radios("using") : [null]) {
            const seconds = radios("target", "element", "seat", "foe", "approach", "payoff", "gain");
            for (const second of seconds.length ? seconds : [null]) {
                pick(form, ...seconds, first, second);
                check(step);
            }
        }
        form.reset();
        pick(form);
    }
    go(was);
    return [...faults];
}"""
