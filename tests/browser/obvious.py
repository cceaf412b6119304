"""What a player in no mood to think would tap next, in either game."""

# A choice that the obvious move still needs, or else its button. It is null while there is nothing to do.
NEXT = """() => {
    const shown = (within, selector) => [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const [step] = shown(document, "#moment [data-step]");
    const form = step ?? shown(document, "#moment form [data-recipe]")[0]?.form;
    if (!form) return null;
    const first = (selector) => shown(form, selector)[0];
    const unticked = shown(form, "[name=elements]").slice(0, 2).find((each) => !each.checked);
    if (unticked) return unticked;
    if (first(".controls")) {
        const [mine, theirs] = ["using", "target"].map((field) => first(`[data-picks][data-fill*=${field}]`));
        if (mine && theirs) return mine.getAttribute("aria-pressed") === "true" ? theirs : mine;
        return first(".proposal .main") ?? first("button.card:is(.prize, .free)") ?? first(".stop");
    }
    const button = shown(form, ".risk")[2] ?? first("button:is(.amount, .target, .option, .prize)");
    const sends = step ? button ?? first(".main") : first(":is(.main, .option, .foe ~ .chips button)[data-recipe]");
    return sends ?? (step ? null : first("[data-recipe]"));
}"""
