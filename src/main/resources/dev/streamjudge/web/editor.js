// The code editor, which is CodeMirror 5.
import { byId } from "./dom.js";

const MODES = new Map(
  Object.entries({
    c: "text/x-csrc", cpp: "text/x-c++src", csharp: "text/x-csharp", java: "text/x-java", kotlin: "text/x-kotlin",
    javascript: "text/javascript", rust: "text/x-rustsrc", go: "text/x-go", python: "text/x-python",
    cpython: "text/x-python", pypy: "text/x-python", ruby: "text/x-ruby", pascal: "text/x-pascal",
  }),
);

/** Tab indents only for someone who is editing, so that tabbing through the page passes the editor. */
let tabIndents = false;

const editor = CodeMirror(byId("source"), {
  mode: null,
  lineNumbers: true,
  indentUnit: 4,
  matchBrackets: true,
  autoCloseBrackets: true,
  // A dropped file is the page's to read, as it also tells the language and the problem.
  dragDrop: false,
  placeholder: "Type or paste your code, or drop a file",
  screenReaderLabel: "Source",
  extraKeys: {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    "Ctrl-/": "toggleComment",
    "Cmd-/": "toggleComment",
  },
});

editor.getInputField().setAttribute("aria-describedby", "keys");
editor.on("keydown", (_, event) => {
  if (event.key === "Tab" && !tabIndents) event.codemirrorIgnore = true;
  else if (!["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key)) tabIndents = event.key !== "Escape";
});
editor.on("mousedown", () => (tabIndents = true));
editor.on("blur", () => {
  // Switching to another window is not leaving the editor.
  if (document.hasFocus()) tabIndents = false;
});

// It measures its text, which it cannot do while it is hidden, and its box can be resized.
new ResizeObserver(() => editor.refresh()).observe(byId("source"));

/** The editor, with the members of a text field that the form uses. */
export const source = {
  get value() {
    return editor.getValue();
  },
  set value(text) {
    if (text !== editor.getValue()) editor.setValue(text);
  },
  focus: () => editor.focus(),
};

export const onEdit = (listener) => editor.on("changes", listener);
export const forgetEdits = () => editor.clearHistory();

export function highlightAs(language) {
  const mode = MODES.get(language) ?? null;
  if (mode !== editor.getOption("mode")) editor.setOption("mode", mode);
}
