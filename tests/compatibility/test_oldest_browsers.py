"""Our styles, scripts and markup, against MDN's data on the oldest browsers that docs/browsers.md promises."""

import json
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SOURCE = HERE.parents[1] / "src"

# What may be used although some of those browsers lack it, each with what a player loses there. Each covers its parts.
OPTIONAL = {
    "api.AudioParam.exponentialRampToValueAtTime": "A note may fade differently.",
    "api.AudioParam.linearRampToValueAtTime": "A note may swell differently.",
    "api.CanvasRenderingContext2D.font": "Nothing: it is only set, and it is reading it back that they get wrong.",
    "api.DecompressionStream": "Long frames are sent as they are.",
    "api.Element.touchend_event": "Nothing: with no touch screen, a click makes the move.",
    "api.Navigator.canShare": "The comic's picture is shared by pressing and holding it, or saved.",
    "api.Navigator.share": "Its button is hidden, and a picture or a link is saved or copied instead.",
    "api.Navigator.vibrate": "Its setting is disabled, and says why.",
    "api.Notification": "Its setting is disabled, and says why.",
    "api.ReadableStream.pipeThrough": "It is called only where there is a DecompressionStream.",
    "api.ServiceWorkerGlobalScope.notificationclick_event": "It comes only after a notification.",
    "api.ServiceWorkerGlobalScope.push_event": "It comes only where there is push.",
    "api.ServiceWorkerRegistration.pushManager": "There are no alerts with the page closed, and the page says so.",
    "api.ServiceWorkerRegistration.getNotifications": "It is called only where there are notifications.",
    "api.ServiceWorkerRegistration.showNotification": "It is called only where there are notifications.",
    "css.at-rules.page": "Paper gets the browser's own margins.",
    "css.properties.-webkit-tap-highlight-color": "Nothing: only phones flash at a tap.",
    "css.properties.accent-color": "A checkbox has the browser's own colour.",
    "css.properties.break-after.avoid": "A heading may end a printed page.",
    "css.properties.break-before.avoid": "The credit may start a printed page.",
    "css.properties.cursor": "Nothing: a phone has no cursor.",
    "css.properties.field-sizing": "A box scrolls instead of growing.",
    "css.properties.outline": "The focus ring has square corners.",
    "css.properties.overflow-anchor": "Nothing: it switches off what those browsers never do.",
    "css.properties.overflow-clip-margin": "A shadow at the edge of a printed sheet is trimmed.",
    "css.properties.overscroll-behavior": "The page may scroll behind a drawer.",
    "css.properties.print-color-adjust": "Nothing: each browser has it under one of the two names.",
    "css.properties.resize": "A box cannot be dragged taller.",
    "css.properties.text-size-adjust": "Nothing: it switches off what only iPhones do.",
    "css.properties.text-wrap": "A title's lines are less even.",
    "html.elements.link.rel.icon": "The tab has no icon.",
    "html.elements.link.rel.manifest": "The site cannot be installed as an app.",
    "html.elements.link.rel.modulepreload": "Scripts take a few more round trips, the first time.",
    "html.elements.meta.name.viewport": "Nothing: only phones need it.",
    "html.global_attributes.autocapitalize": "Nothing: a code may be typed in either case.",
    "html.global_attributes.autofocus": "The box takes a tap.",
}


def check(paths):
    assert (HERE / "node_modules").is_dir(), "run: make tests/compatibility/node_modules"
    return json.loads(subprocess.run(["node", HERE / "check.js", *paths], check=True, stdout=subprocess.PIPE).stdout)


def excuse(finding):
    return next((feature for feature in OPTIONAL if f"{finding['feature']}.".startswith(f"{feature}.")), None)


def test_no_page_relies_on_what_they_lack():
    findings = check(path for path in SOURCE.rglob("*") if path.suffix in {".css", ".js", ".html", ".svg"})
    assert ["{path}:{line}: {feature}: {why}".format(**each) for each in findings if not excuse(each)] == []
    assert {excuse(each) for each in findings} == set(OPTIONAL), "an excuse is no longer needed"


TOO_NEW = [
    ("css", "a { & b { color: red } }", "css.selectors.nesting"),
    ("css", "a { color: red; b { color: red } }", "syntax"),
    ("css", "a { @media print { color: red } }", "css.selectors.nesting"),
    ("css", "a:has(b) { color: red }", "css.selectors.has"),
    ("css", "a { height: 100dvh }", "css.types.length.viewport_percentage_units_dynamic"),
    ("css", "a { height: 1vh; height: calc(1dvh - var(--b)) }", "css.types.length.viewport_percentage_units_dynamic"),
    ("css", "a { --b: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"),
    ("css", "a { rotate: 2deg }", "css.properties.rotate"),
    ("css", "a { overflow: clip }", "css.properties.overflow.clip"),
    ("css", 'a::after { content: "b" / "" }', "css.properties.content.alt_text"),
    ("css", "@layer a { b { color: red } }", "css.at-rules.layer"),
    ("css", "@container (min-width: 1px) { a { color: red } }", "css.at-rules.container"),
    ("css", "@media (width > 1px) { a { color: red } }", "css.at-rules.media.range_syntax"),
    ("js", "AbortSignal.timeout(1)", "api.AbortSignal.timeout_static"),
    ("js", "structuredClone(a)", "api.structuredClone"),
    ("js", "a.findLast(b)", "javascript.builtins.Array.findLast"),
    ("js", "a.requestSubmit()", "api.HTMLFormElement.requestSubmit"),
    ("js", "a.inert = true", "api.HTMLElement.inert"),
    ("js", 'Object.assign(a, { role: "alert" })', "api.Element.role"),
    ("js", 'a.addEventListener("scrollend", b)', "api.Document.scrollend_event"),
    ("js", 'a.matches(":popover-open")', "css.selectors.popover-open"),
    ("js", "/(?<=a)b/", "javascript.regular_expressions.lookbehind_assertion"),
    ("js", "/a/v", "syntax"),
    ("js", "class A { static {} }", "syntax"),
    ("html", '<p {% if a > 1 %}popover{% endif %} id="b">', "html.global_attributes.popover"),
    ("html", '<p{{ " inert" if a }}>', "html.global_attributes.inert"),
    ("html", '<details name="a">', "html.elements.details.name"),
    ("html", "<search>", "html.elements.search"),
]
SAFE = [
    ("css", "a { height: 100vh; height: 100dvh }"),
    ("css", "@supports selector(:has(a)) { a:has(b) { color: red } }"),
    ("js", "a.at(-1)?.showModal(); const scheduler = 1; scheduler.move"),
    ("html", '<dialog class="{{ inert }}">'),
]


@pytest.fixture
def found_in(tmp_path):
    def features(samples):
        paths = [tmp_path / f"{number}.{kind}" for number, (kind, *_) in enumerate(samples)]
        for path, (_, source, *_) in zip(paths, samples, strict=True):
            path.write_text(source)
        findings = check(paths)
        return [[each["feature"] for each in findings if each["path"] == str(path)] for path in paths]

    return features


def test_the_check_finds_each_kind_of_thing_that_is_too_new(found_in):
    assert [
        (sample, found) for sample, found in zip(TOO_NEW, found_in(TOO_NEW), strict=True) if sample[2] not in found
    ] == []


def test_the_check_allows_what_is_old_enough_or_has_a_fallback(found_in):
    assert found_in(SAFE) == [[]] * len(SAFE)


def test_the_script_that_tells_older_browsers_must_be_es5(tmp_path):
    (path := tmp_path / "watchdog.js").write_text("const a = 1;")
    assert [each["feature"] for each in check([path])] == ["syntax"]
