// What has been typed into the form, which survives a reload.
import { memory } from "./api.js";
import { byId } from "./dom.js";
import { source } from "./editor.js";

const TEXTS = ["language", "author", "source", "custom-input", "input", "output"];
const INPUTS = ["custom-input", "input"];

const kind = byId("form").elements.kind;

/** The example that the input fields were given, which another may replace. */
let offeredInput = "";

export const field = (id) => (id === "source" ? source : byId(id));
export const isProgram = () => kind.value === "program";
export const savedDraft = () => JSON.parse(memory.get("draft") ?? "{}");
export const saveDraft = () => memory.set("draft", JSON.stringify(currentDraft()));

export function currentDraft() {
  const texts = Object.fromEntries(TEXTS.map((id) => [id, field(id).value]));
  return { ...texts, kind: kind.value, problem: byId("problem").value, offeredInput };
}

/** Fills in all but the problem. */
export function fillDraft(draft) {
  kind.value = draft.kind ?? "program";
  offeredInput = draft.offeredInput ?? "";
  for (const id of TEXTS) field(id).value = draft[id] ?? "";
}

/** An example is a start for an input, but replaces what was typed only in the field that is named. */
export function offerInput(example, insteadOf) {
  const earlier = offeredInput;
  // A text field turns every line break into a line feed.
  offeredInput = example.replace(/\r\n?/g, "\n");
  for (const id of INPUTS) {
    if (id === insteadOf || byId(id).value === earlier) byId(id).value = offeredInput;
  }
}
