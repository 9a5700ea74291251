// Table: a sentence is sent only on Enter or a tap, and the board follows every change.

import { askForPart, byId, follow, keepDraft, onClick, showTrouble, speak, swapIn, turns } from "./page.js";

const box = byId("sentence");
const saveDraft = keepDraft(box);
const nextTurn = turns();
const said = [];
let recalled = 0;
let sending = false;

function fill(text) {
  box.value = text;
  saveDraft();
}

async function refresh() {
  const isLatest = nextTurn();
  const html = await askForPart("/parts/board");
  if (isLatest()) swapIn(html);
}

async function send(text) {
  // A double tap must not act twice.
  if (sending) return;
  sending = true;
  try {
    swapIn(await askForPart("/parts/reply", { json: { text } }));
    const { outcome, spoken } = byId("reply").dataset;
    // A sentence that did not go through stays in the box, to be mended.
    const wentThrough = outcome === "done" || outcome === "answered";
    if (wentThrough && box.value && text.endsWith(box.value)) fill("");
    byId("phrases").open = false;
    showTrouble(null);
    speak(spoken);
    await refresh();
  } catch (error) {
    showTrouble(error);
  } finally {
    sending = false;
  }
}

byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  recalled = said.push(box.value);
  if (box.value.trim().toLowerCase() !== "help") return send(box.value);
  byId("phrases").open = true;
  fill("");
});
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    box.form.requestSubmit();
  }
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  // Recalling never covers something newly typed.
  if (!step || (box.value && !said.includes(box.value))) return;
  event.preventDefault();
  recalled = Math.min(Math.max(recalled + step, 0), said.length);
  fill(said[recalled] ?? "");
});
onClick("[data-send]", (button) => send(button.dataset.send));
onClick("[data-fill]", (button) => {
  fill(button.textContent);
  box.focus();
});

follow("table", async () => {
  const latest = () => document.querySelector(".log li").innerText;
  const before = latest();
  await refresh();
  if (latest() !== before) speak(latest());
});
