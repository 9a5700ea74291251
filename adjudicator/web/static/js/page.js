// What every view needs: asking the server, swapping its answer in, and following changes.

const POLL_MS = 700;
const PATIENCE_MS = 5000;
const NO_ANSWER = "The server does not answer. Is adjudicator serve still running?";

export const byId = (id) => document.getElementById(id);

/** The server's answer. Throws an Error whose message can be shown. */
export async function ask(path, { json, ...options } = {}) {
  if (json) {
    const headers = { "Content-Type": "application/json" };
    options = { method: "POST", headers, body: JSON.stringify(json), ...options };
  }
  const response = await fetch(path, options).catch(() => null);
  if (!response) throw new Error(NO_ANSWER);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new Error(refusal?.detail ?? `The server failed (${response.status}).`);
}

export const askForPart = async (path, options) => (await ask(path, options)).text();

/** Replace each element by its namesake in the HTML, and keep the focus and what was unfolded. */
export function swapIn(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  for (const part of [...parsed.content.children]) {
    const old = byId(part.id);
    if (!old) continue;
    const focused = old.contains(document.activeElement) && document.activeElement;
    const focusId = focused && (focused.id || focused.closest("details")?.id);
    const unfolded = [...old.querySelectorAll("details[id][open]")];
    old.replaceWith(part);
    for (const { id } of unfolded) byId(id)?.setAttribute("open", "");
    if (!focused) continue;
    const twin = byId(focusId);
    const target = twin && !twin.disabled ? (twin.querySelector(":scope > summary") ?? twin) : part;
    if (target === part) part.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
}

/** Each call gives a test of whether it is still the latest, so that a slow answer never covers a newer one. */
export function turns() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

export function debounced(work, ms) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  };
}

export function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const target = event.target.closest(selector);
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act(target);
  });
}

export function speak(text = "") {
  byId("spoken").textContent = text;
}

export function showTrouble(error) {
  byId("trouble").textContent = error?.message ?? "";
}

/** What is typed outlasts a reload and a look at another view. Call the result after setting the value. */
export function keepDraft(field) {
  const save = () => {
    try {
      sessionStorage.setItem(field.id, field.value);
    } catch {
      // Too long to keep. An older draft would only mislead.
      sessionStorage.removeItem(field.id);
    }
  };
  field.value ||= sessionStorage.getItem(field.id) ?? "";
  field.addEventListener("input", save);
  return save;
}

/** Call `refresh` whenever the "table" or the "house" rules change, and after the server was out of reach. */
export async function follow(what, refresh) {
  let seen = byId("colophon").dataset[what];
  for (;;) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    if (document.hidden) continue;
    let trouble = "";
    try {
      const changes = await (await ask("/api/changes", { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
      if (String(changes[what]) !== seen) await refresh();
      seen = String(changes[what]);
    } catch (error) {
      seen = null;
      trouble = error.message;
    }
    if (byId("offline").textContent !== trouble) byId("offline").textContent = trouble;
  }
}
