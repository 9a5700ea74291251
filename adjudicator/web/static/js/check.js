// Check: a pasted or dropped list goes to the server, which sends back the findings.

import { askForPart, byId, debounced, follow, keepDraft, onClick, showTrouble, speak, swapIn, turns } from "./page.js";

const form = byId("list");
const pasted = byId("pasted");
const picker = byId("files");
const saveDraft = keepDraft(pasted);
const nextTurn = turns();
let running = Promise.resolve();

const hasList = () => pasted.value.trim() || picker.files.length;

async function fetchFindings(isLatest) {
  if (!isLatest()) return;
  try {
    const size = [new Blob([pasted.value]), ...picker.files].reduce((sum, blob) => sum + blob.size, 0);
    if (size > Number(form.dataset.limit)) throw new Error(form.dataset.tooBig);
    const html = await askForPart("/check/findings", { method: "POST", body: new FormData(form) });
    if (!isLatest()) return;
    const onlyFaults = byId("only-faults")?.checked;
    swapIn(html);
    byId("only-faults").checked = onlyFaults;
    showTrouble(null);
    speak(byId("findings").dataset.spoken);
  } catch (error) {
    if (!isLatest()) return;
    byId("findings").replaceChildren();
    showTrouble(error);
  }
  byId("working").textContent = "";
}

/** One check at a time: of those asked for meanwhile, only the last is run. */
function check() {
  const isLatest = nextTurn();
  byId("findings").classList.add("stale");
  byId("working").textContent = "Checking…";
  running = running.then(() => fetchFindings(isLatest));
}

function listChanged() {
  const names = [...picker.files].map((file) => file.name).join(", ");
  byId("chosen").hidden = !names;
  byId("chosen").textContent = `Remove ${names}`;
  if (hasList()) return check();
  nextTurn();
  byId("findings").replaceChildren();
  byId("working").textContent = "";
  showTrouble(null);
}

/** The cards carry no script, so their tab is told to print from here. */
function printCards() {
  const tab = open("", form.target);
  const before = tab?.document;
  const timer = setInterval(() => {
    if (tab && !tab.closed && (tab.document === before || tab.document.readyState !== "complete")) return;
    clearInterval(timer);
    if (tab && !tab.closed && tab.document.querySelector("article")) tab.print();
  }, 200);
}

form.addEventListener("submit", (event) => {
  if (event.submitter?.id === "print") printCards();
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  check();
});
form.addEventListener("input", debounced(listChanged, 400));
onClick("#chosen", () => {
  picker.value = "";
  byId("check").focus();
  listChanged();
});
onClick("#example", () => {
  pasted.value = [pasted.value.trimEnd(), byId("example-list").content.textContent].filter(Boolean).join("\n");
  saveDraft();
  listChanged();
});

for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", kind === "dragover");
    if (kind !== "drop") return;
    picker.files = event.dataTransfer.files;
    listChanged();
  });
}

listChanged();
follow("house", listChanged);
