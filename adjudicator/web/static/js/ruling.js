// Cast and Settle: the ruling follows the text, and a tap has the server rewrite the text.

import { ask, askForPart, byId, debounced, follow, onClick, showTrouble, speak, swapIn, turns } from "./page.js";

const LONGEST_QUERY = 30000;
const box = byId("text");
const seed = byId("seed");
const nextTurn = turns();

function query() {
  if (!box.value.trim()) return "";
  const values = new URLSearchParams({ q: box.value });
  if ("rolled" in byId("result").dataset) values.set("seed", seed.value);
  return `?${values}`.slice(0, LONGEST_QUERY);
}

const link = () => location.origin + location.pathname + query();
// Safari limits how often the address may change, and a screen reader should wait for a pause.
const updateAddress = debounced(() => history.replaceState(null, "", link()), 350);
const speakRuling = debounced(() => speak(byId("result").dataset.spoken), 700);

function updateLinks() {
  byId("to-cast").search = byId("to-settle").search = query();
  updateAddress();
}

async function rule(tap) {
  const isLatest = nextTurn();
  const json = { text: box.value, seed: Number(seed.value), page: byId("ask").dataset.page, tap };
  try {
    const html = await askForPart("/parts/ruling", { json });
    if (!isLatest()) return;
    swapIn(html);
    if (tap) box.value = byId("result").dataset.text;
    showTrouble(null);
    updateLinks();
    speakRuling();
  } catch (error) {
    if (!isLatest()) return;
    byId("marks").textContent = `${box.value} `;
    byId("result").classList.add("stale");
    showTrouble(error);
  }
}

/** The browser's Back button undoes whatever rewrites the text. */
function remember() {
  history.replaceState(null, "", link());
  history.pushState(null, "", link());
}

function newDice() {
  seed.value = Math.floor(Math.random() * 1e6);
}

function say(text) {
  remember();
  box.value = text;
  newDice();
  return rule();
}

async function copy(button, text) {
  // The clipboard API is not offered to a plain http address on the room's network.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(() => true, () => false)
    : copyBySelection(button, text);
  if (!copied) {
    prompt("Copy this:", text);
    return;
  }
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = "Copied";
  speak("Copied.");
  setTimeout(() => (button.textContent = label), 1500);
}

function copyBySelection(button, text) {
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  button.after(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  button.focus();
  return copied;
}

async function followRulings() {
  await rule();
  if (byId("rulings")) swapIn(await askForPart("/parts/rulings"));
}

async function changeRulings(path, options) {
  const outcome = byId("ruled");
  try {
    outcome.textContent = (await (await ask(path, options)).json()).message;
    outcome.className = "outcome done";
    if (options.json) byId("precedent").value = "";
    await followRulings();
  } catch (error) {
    outcome.textContent = error.message;
    outcome.className = "outcome refused";
  }
}

box.addEventListener("input", () => {
  // A fresh text is a fresh cast. Until then the dice stay as they fell.
  if (box.value.length <= 1) newDice();
  rule();
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  // On a phone this puts the keyboard away.
  if (matchMedia("(pointer: coarse)").matches) byId("result").focus({ preventScroll: true });
});
addEventListener("popstate", () => {
  const values = new URLSearchParams(location.search);
  box.value = values.get("q") ?? "";
  seed.value = values.get("seed") ?? seed.value;
  rule();
});
byId("rule")?.addEventListener("submit", (event) => {
  event.preventDefault();
  changeRulings("/api/precedents", { json: { text: byId("precedent").value } });
});

onClick("[data-tap]", async (button) => {
  const { top } = button.getBoundingClientRect();
  remember();
  await rule(JSON.parse(button.dataset.tap));
  // A verdict may come or go above the ladders. The rung stays under the finger.
  const twin = byId(button.id);
  if (twin) scrollBy(0, twin.getBoundingClientRect().top - top);
});
onClick("[data-say]", async (offer) => {
  await say(new URLSearchParams(offer.search).get("q"));
  byId("ask").scrollIntoView({ block: "nearest" });
});
onClick("#clear", () => {
  say("");
  box.focus();
});
onClick("#reroll", () => say(box.value));
onClick(".skip", () => box.focus());
onClick("#copy-link", (button) => copy(button, link()));
onClick("#copy-markdown", (button) => copy(button, byId("result").dataset.markdown));
onClick("[data-precedent]", (button) => {
  byId("precedent").value = button.textContent;
  byId("precedent").focus();
});
onClick("[data-withdraw]", (button) => {
  changeRulings(`/api/precedents?${new URLSearchParams({ name: button.dataset.withdraw })}`, { method: "DELETE" });
});

// Something may have been typed before this script arrived.
if (box.value === byId("result").dataset.text) updateLinks();
else rule();
follow("house", followRulings);
