// A `.screen` fills the phone, and shows one `data-step` at a time. Going between steps is no move, so only the page
// knows of it. A button's `data-go` names the step that it leads to, and "" is the first.

import { values } from "./fields.js";
import { focusSoon } from "./patch.js";

const moment = document.getElementById("moment");
// By screen, the step that it shows; and by button, the screen that it was pressed on.
const current = new WeakMap();
const screens = new WeakMap();
// They have no room of their own on a screen, so they dock in its picture. Elsewhere they stand above the moment.
const floaters = ["recap", "ticker"].map((id) => {
  const element = document.getElementById(id);
  return { element, home: element.parentNode.insertBefore(document.createComment(id), element) };
});

export function listenForSteps() {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-go]:not([data-recipe])");
    const needs = button?.dataset.needs?.split(" ") ?? [];
    if (button && needs.every((name) => values(button.form, name).length)) go(button, button.dataset.go, true);
  });
  // Enter in a name goes on to the next step, where it would otherwise make the move that is waiting there.
  document.addEventListener("keydown", (event) => {
    const next = event.key === "Enter" && event.target.matches("input") && event.target.closest("[data-step]")?.querySelector("[data-next]");
    if (!next) return;
    event.preventDefault();
    next.click();
  });
  document.addEventListener("submit", ({ submitter }) => submitter && screens.set(submitter, submitter.closest(".screen")));
  document.addEventListener("needed", ({ target }) => {
    const step = target.closest("[data-step]");
    if (step) go(step, step.dataset.step);
  });
  // An iPhone lays its keyboard over the page, and scrolls only as far as the box.
  window.visualViewport?.addEventListener("resize", () => {
    document.activeElement.closest(".telling")?.querySelector(".buttons").scrollIntoView({ block: "nearest" });
  });
}

// The button may be gone by now, though its screen is not.
export function afterMove(button) {
  const [screen, { go: name = "", keepsDraft }] = [screens.get(button), button.dataset];
  if (screen && keepsDraft === undefined && current.get(screen) !== name) go(screen, name);
}

export function showSteps() {
  for (const screen of moment.querySelectorAll(".screen")) {
    const steps = [...screen.querySelectorAll("[data-step]")];
    const shown = steps.find((step) => step.dataset.step === current.get(screen)) ?? steps[0];
    current.set(screen, shown.dataset.step);
    for (const step of steps) step.hidden = step !== shown;
    screen.toggleAttribute("data-stepped", shown !== steps[0]);
  }
  const docks = [...moment.querySelectorAll("[data-dock]")];
  const dock = docks.find((each) => !each.closest("[hidden]")) ?? docks[0];
  for (const { element, home } of floaters) {
    // A long recap is more than any picture has room for.
    const docked = dock && !element.querySelector(".long");
    if (docked && element.parentNode !== dock) dock.append(element);
    if (!docked && element.previousSibling !== home) home.after(element);
  }
}

// A step may ask about picks that no longer stand, as when a trait has been taken out meanwhile.
export function leaveStaleStep() {
  const step = moment.querySelector("[data-step]:not([hidden])");
  const questions = [...(step?.querySelectorAll(".question") ?? [])];
  if (questions.length && !questions.some((each) => !each.closest("[hidden]") && saysAnything(each))) go(step, "");
}

// `innerText` would lay the page out.
function saysAnything(node) {
  return node instanceof Text ? Boolean(node.data.trim()) : !node.hidden && [...node.childNodes].some(saysAnything);
}

function go(from, name, byHand = false) {
  const screen = from.closest(".screen");
  if (!screen?.isConnected) return;
  const hadFocus = screen.contains(document.activeElement);
  current.set(screen, name);
  showSteps();
  document.dispatchEvent(new CustomEvent("stepped", { detail: { byHand, screen } }));
  const step = screen.querySelector("[data-step]:not([hidden])");
  // A keyboard comes up only for a box that is focused during the tap.
  const box = byHand && step.querySelector(".typed textarea, .typed input:not([type])");
  if (box) box.focus({ preventScroll: true });
  else if (byHand || (hadFocus && !step.contains(document.activeElement))) focusSoon(step);
}
