// CodeMirror for a rule file. The text belongs to the browser: nothing that the server sends can undo a keystroke.

import * as CM from "nicegui-codemirror";

const PAUSE_MS = 200;

const setMarks = CM.StateEffect.define();
const marks = CM.StateField.define({
  create: () => CM.Decoration.none,
  update: (set, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? set.map(change.changes),
  provide: (field) => CM.EditorView.decorations.from(field),
});

// A wrapped line goes on under its own indentation, which is what gives YAML its shape.
const hangingIndent = CM.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = [];
  for (let number = 1; number <= Math.min(doc.lines, 5000); number++) {
    const { from, text } = doc.line(number);
    const depth = Math.min(text.search(/\S|$/), 20) + 2;
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    lines.push(CM.Decoration.line({ attributes: { style } }).range(from));
  }
  return CM.Decoration.set(lines);
});

// The server counts characters, and JavaScript counts an emoji as two.
const offset = (line, column) => line.from + [...line.text].slice(0, column).join("").length;

export default {
  template: `<div></div>`,
  props: { initial: String, storageKey: String, opened: String, limit: Number, line: Number },
  emits: ["edit", "save", "overflow"],
  mounted() {
    const language = new CM.Compartment();
    const save = () => (this.send(), this.$emit("save"), true);
    this.view = new CM.EditorView({
      doc: this.initial,
      parent: this.$el,
      extensions: [
        CM.basicSetup, CM.EditorView.lineWrapping, CM.indentUnit.of("  "), language.of([]), marks, hangingIndent,
        CM.keymap.of([CM.indentWithTab, { key: "Mod-s", run: save }]),
        CM.EditorView.contentAttributes.of({ "aria-label": "Rule file" }),
        CM.EditorView.domEventHandlers({ blur: () => this.send() }),
        CM.EditorView.updateListener.of((update) => update.docChanged && this.changed()),
        CM.EditorState.changeFilter.of((change) => change.newDoc.length <= this.limit || (this.$emit("overflow"), false)),
      ],
    });
    this.known = this.text();
    this.fingerprint = this.opened;
    const yaml = CM.languages.find(({ name }) => name === "YAML");
    yaml.load().then((support) => this.view.dispatch({ effects: language.reconfigure(support) }));
    if (this.line) this.reveal(this.line, 1);
  },
  unmounted() { this.view.destroy(); },
  methods: {
    text() { return this.view.state.doc.toString(); },
    changed() {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.send(), PAUSE_MS);
      this.keep();
    },
    keep() {
      const draft = JSON.stringify({ text: this.text(), opened: this.fingerprint });
      for (const storage of [sessionStorage, localStorage]) storage.setItem(this.storageKey, draft);
    },
    saved(text, fingerprint) {
      this.fingerprint = fingerprint;
      if (text !== this.text()) return this.keep();
      for (const storage of [sessionStorage, localStorage]) storage.removeItem(this.storageKey);
    },
    send() {
      if (this.known !== this.text()) this.$emit("edit", (this.known = this.text()));
    },
    undo() { CM.undo(this.view); this.send(); },

    replace(old, text) {
      if (old !== this.text()) return this.$emit("edit", (this.known = this.text()));
      let from = 0, kept = 0;
      while (from < old.length && old[from] === text[from]) from++;
      while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
      this.known = text;
      this.view.dispatch({
        changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
        selection: { anchor: text.length - kept },
        effects: CM.EditorView.scrollIntoView(from, { y: "nearest", yMargin: 120 }),
        annotations: CM.isolateHistory.of("full"),
      });
    },
    mark(problems) {
      const { doc } = this.view.state;
      const ranges = problems.flatMap(({ line: number, column, length, severity, message, hint }) => {
        const line = doc.line(Math.min(number, doc.lines));
        const to = offset(line, column - 1 + length);
        const from = Math.max(line.from, Math.min(offset(line, column - 1), to - 1));
        const underline = CM.Decoration.mark({ class: `marked is-${severity}`, attributes: { title: `${message} ${hint}` } });
        return [CM.Decoration.line({ class: severity === "error" ? "faulty-line" : "" }).range(line.from), ...(from < to ? [underline.range(from, to)] : [])];
      });
      this.view.dispatch({ effects: setMarks.of(CM.Decoration.set(ranges, true)) });
    },
    reveal(number, column) {
      const line = this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
      const anchor = offset(line, column - 1);
      this.view.dispatch({ selection: { anchor }, effects: CM.EditorView.scrollIntoView(anchor, { y: "center" }) });
      this.view.focus();
    },
  },
};
