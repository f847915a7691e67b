// The YAML. It is saved as it is typed, errors and all, and what is not yet saved outlives the tab.

import { el, show } from "../dom.js";
import { author, draft, get, latest, name, write } from "./draft.js";
import { askFor, button, choose, hint } from "./parts.js";

const PAUSE_MS = 500;
const STORAGE_KEY = `studio:${author}:${name}`;

const tools = el("div", { class: "row tools" });
const gutter = el("pre", { class: "gutter", "aria-hidden": "true" });
const marks = el("div", { class: "marks", "aria-hidden": "true" });
const area = el("textarea", { spellcheck: "false", wrap: "off", autocapitalize: "off", "aria-label": "YAML text" });
const problems = el("ul", { class: "problems", "aria-label": "Errors", "aria-live": "polite" });
const element = el("section", {}, tools, el("div", { class: "code" }, gutter, marks, area), problems);

// `area.defaultValue` is the text as the server has it, at `open.revision`.
const open = { file: "", loaded: "", revision: 0, line: 0 };
let timer;
let sending = null;

const unsaved = () => area.value !== area.defaultValue;
const lineHeight = () => parseFloat(getComputedStyle(area).lineHeight);

function keepLocally() {
  try {
    if (unsaved())
      localStorage.setItem(
        STORAGE_KEY,
        JSON.stringify({ file: open.loaded, text: area.value, base: area.defaultValue }),
      );
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // A text too large for the browser's storage is still sent to the server in a moment.
  }
}

export async function saveTyping() {
  clearTimeout(timer);
  while (sending) await sending;
  if (!unsaved()) return;
  const [text, base] = [area.value, area.defaultValue];
  const revision = draft.state.revision;
  const before = (state) => {
    const typedSince = area.value;
    area.defaultValue = text;
    if (area.value !== typedSince) area.value = typedSince;
    if (open.revision === revision && state.revision <= revision + 1) open.revision = state.revision;
  };
  // With the text that it started from, only what was typed is carried into a draft that has moved on.
  sending = write("/text", { file: open.loaded, text, base }, { before });
  const state = await sending;
  sending = null;
  if (state === null) area.value = area.defaultValue;
  keepLocally();
  if (state !== undefined && !element.hidden) refresh();
}

async function recover() {
  const kept = JSON.parse(localStorage.getItem(STORAGE_KEY));
  if (!kept) return;
  const content = el("p", {}, `Your last typing in ${kept.file} did not reach the server.`);
  const restore = (await choose("Unsaved typing", content, { yes: "Restore it", no: "Discard it" }, false)) === "yes";
  if (!restore || (await write("/text", kept)) !== undefined) localStorage.removeItem(STORAGE_KEY);
}

function decorate() {
  const lines = area.value.split("\n").length;
  if (gutter.dataset.lines !== String(lines))
    gutter.textContent = Array.from({ length: lines }, (_, at) => at + 1).join("\n");
  gutter.dataset.lines = lines;
  const here = draft.state.problems.filter((problem) => problem.file === open.loaded && problem.line);
  show(
    marks,
    here.map(({ line }) => el("span", { style: { top: `${(line - 1) * lineHeight()}px` } })),
  );
  follow();
}

function follow() {
  for (const layer of [gutter, marks]) layer.style.translate = `0 ${-area.scrollTop}px`;
}

function reveal() {
  if (!open.line) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, open.line - 1).reduce((total, line) => total + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[open.line - 1]?.length ?? 0));
  area.scrollTo(0, (open.line - 6) * lineHeight());
  open.line = 0;
}

const load = latest(
  (file) => get("/text", { file }),
  ({ text, revision }, file) => {
    if (unsaved()) return;
    const [top, caret] = file === open.loaded ? [area.scrollTop, area.selectionStart] : [0, 0];
    if (text !== area.value) {
      area.defaultValue = area.value = text;
      area.setSelectionRange(caret, caret);
      area.scrollTop = top;
    }
    Object.assign(open, { loaded: file, revision });
    area.readOnly = false;
    reveal();
    decorate();
  },
);

async function addFile() {
  const typed = await askFor(
    "Add a file",
    "File name",
    "Add",
    "",
    "A large domain is easier to keep in several files.",
  );
  const file = /\.ya?ml$/.test(typed) ? typed : `${typed}.yaml`;
  if (typed && (draft.state.files.includes(file) || (await write("/text", { file, text: "causes:\n" }))))
    switchTo({ file });
}

async function switchTo(place) {
  await saveTyping();
  textView.goTo(place);
  refresh();
}

function refresh() {
  const { files, problems: found, revision } = draft.state;
  if (!files.includes(open.file)) open.file = files.find((file) => file.startsWith("domain.")) ?? files[0];
  const options = files.map((file) => el("option", { selected: file === open.file }, file));
  const remove = files.length > 2 && button("Remove this file", () => write("/text", { file: open.file, text: null }));
  show(
    tools,
    el("select", { "aria-label": "File", onchange: ({ target }) => switchTo({ file: target.value }) }, options),
    button("Add a file", addFile),
    remove,
  );
  const item = (problem) =>
    el(
      "li",
      {},
      button(
        [el("b", {}, `${problem.file}${problem.line ? `, line ${problem.line}` : ""}`), ` ${problem.message}`],
        () => switchTo(problem),
        { class: "plain" },
      ),
    );
  show(problems, found.length ? found.map(item) : el("li", {}, hint("No errors.")));
  if (!sending && !unsaved() && (open.loaded !== open.file || open.revision !== revision)) {
    area.readOnly = true;
    return load(open.file);
  }
  reveal();
  return decorate();
}

area.addEventListener("scroll", follow);
area.addEventListener("blur", saveTyping);
area.addEventListener("input", () => {
  keepLocally();
  decorate();
  clearTimeout(timer);
  timer = setTimeout(saveTyping, PAUSE_MS);
});
area.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || area.readOnly) return;
  event.preventDefault();
  const line = area.value.slice(area.value.lastIndexOf("\n", area.selectionStart - 1) + 1, area.selectionStart);
  // Unlike setting the value, this keeps the browser's own undo.
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}${line.endsWith(":") ? "  " : ""}`);
});

export const textView = {
  label: "YAML",
  element,
  refresh,
  recover,
  goTo: ({ file, line = 0 }) => Object.assign(open, { file, line }),
};
