// CodeMirror for a rule file. The text belongs to the browser: nothing that the server sends can undo a keystroke.

import * as CM from "nicegui-codemirror";

const PATIENCE_MS = 2000;
const CURSOR_REST_MS = 80;
const HELD = "The studio has not stored your last changes yet. This browser holds them until it does.";
const AT_RISK = "Your last changes are stored neither by the studio nor by this browser. Save or copy the text before you leave.";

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

// NiceGUI exports nothing of CodeMirror's completion, but basicSetup holds it, with the facet for its settings.
const completionSettings = CM.basicSetup.flat(Infinity).find(({ facet }) => facet?.default?.selectOnOpen).facet;
const press = (view, key, more) => CM.runScopeHandlers(view, new KeyboardEvent("keydown", { key, ...more }), "editor");
const before = ({ doc }, at) => doc.sliceString(doc.lineAt(at).from, at);
const spot = (state, at) => [state.doc.lineAt(at).number - 1, [...before(state, at)].length];

// No offer is chosen until the user chooses one, so Enter stays a new line. Tab takes the first, except in an indent.
const completing = (source) => [
  completionSettings.of({ override: [source], selectOnOpen: false, icons: false, interactionDelay: 0 }),
  // The arrow keys scroll the list from the text, but checkers expect whatever scrolls to take the focus itself.
  CM.EditorView.updateListener.of(({ view }) => view.dom.querySelector(".cm-tooltip-autocomplete > ul")?.setAttribute("tabindex", 0)),
  CM.keymap.of([{
    key: "Tab",
    run(view) {
      if (!view.dom.querySelector(".cm-tooltip-autocomplete") || !view.contentDOM.hasAttribute("aria-controls")) return false;
      const isChosen = view.contentDOM.hasAttribute("aria-activedescendant");
      if (!isChosen && !before(view.state, view.state.selection.main.head).trim()) return false;
      if (view.dom.querySelector(".cm-tooltip-autocomplete-disabled")) return true; // its offers are for an earlier text
      return (isChosen || press(view, "ArrowDown")) && press(view, "Enter");
    },
  }]),
];

const asOption = ([label, typed, writes, about], editor) => ({
  label,
  detail: about,
  apply(view, option, _, at) {
    const from = at - typed.length;
    if (view.state.sliceDoc(from, at) !== typed) return;
    const to = at + (typed && view.state.sliceDoc(at, at + 80).match(/^[\p{L}\p{N}'-]*/u)[0].length || 0);
    view.dispatch({ changes: { from, to, insert: writes }, selection: { anchor: from + writes.length }, userEvent: "input.complete", scrollIntoView: true });
    if (writes.endsWith(" ")) editor.suggest();
  },
});

export default {
  template: `<div></div>`,
  props: { initial: String, storageKey: String, firstOrigin: Object, limit: Number, line: Number },
  emits: ["edit", "save", "overflow", "cursor", "complete"],
  mounted() {
    const language = new CM.Compartment();
    this.count = this.sent = this.heard = this.asked = 0;
    this.origin = this.firstOrigin;
    this.view = new CM.EditorView({
      doc: this.initial,
      parent: this.$el,
      extensions: [
        CM.basicSetup, CM.EditorView.lineWrapping, CM.indentUnit.of("  "), language.of([]), marks, hangingIndent,
        completing((context) => this.ask(context)), CM.keymap.of([CM.indentWithTab]),
        CM.EditorView.contentAttributes.of({ "aria-label": "Rule file", tabindex: 0 }),
        CM.EditorView.domEventHandlers({ blur: () => this.send() }),
        CM.EditorView.updateListener.of((update) => update.docChanged && !this.quiet && this.changed()),
        CM.EditorView.updateListener.of((update) => (update.docChanged || update.selectionSet) && this.moved()),
        CM.EditorState.changeFilter.of((change) => change.newDoc.length <= this.limit || (this.$emit("overflow"), false)),
      ],
    });
    this.warning = Object.assign(document.createElement("p"), { className: "note bad unkept", role: "alert", hidden: true });
    this.$el.before(this.warning);
    addEventListener("keydown", (event) => {
      if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      this.send();
      this.$emit("save");
    });
    addEventListener("beforeunload", (event) => (this.send(), this.atRisk && event.preventDefault()));
    addEventListener("pagehide", () => this.send());
    const yaml = CM.languages.find(({ name }) => name === "YAML");
    yaml.load().then((support) => this.view.dispatch({ effects: language.reconfigure(support) }));
    if (this.line) this.reveal(this.line, 1);
  },
  unmounted() { this.view.destroy(); },
  methods: {
    text() { return this.view.state.doc.toString(); },
    changed() {
      this.count++;
      this.$el.toggleAttribute("data-unheard", true); // what is said of the text is hidden until the studio has it
      this.hold();
      this.timer ??= setTimeout(() => this.warn(), PATIENCE_MS);
      if (!this.waiting) this.send();
    },
    hold() {
      const entry = { text: this.text(), count: this.count, heard: this.heard, origin: this.origin };
      try {
        localStorage.setItem(this.storageKey, JSON.stringify(entry));
        this.atRisk = false;
      } catch {
        this.atRisk = true; // the browser's storage is full, or closed
      }
      if (!this.warning.hidden) this.warn();
    },
    warn() { Object.assign(this.warning, { hidden: false, textContent: this.atRisk ? AT_RISK : HELD }); },
    send(offer = null) {
      if (this.sent === this.count && offer === null) return;
      this.waiting = true;
      this.$emit("edit", this.text(), (this.sent = this.count), offer);
    },
    answer(count, isKept) {
      this.waiting = false;
      this.$el.toggleAttribute("data-unheard", count !== this.count);
      if (isKept) {
        this.heard = count;
        clearTimeout(this.timer);
        this.timer = count === this.count ? null : setTimeout(() => this.warn(), PATIENCE_MS);
        this.warning.hidden = true;
      }
      if (this.heard === this.count) {
        this.atRisk = false;
        localStorage.removeItem(this.storageKey);
      } else {
        this.hold();
        if (!isKept) setTimeout(() => ((this.sent = null), this.send()), PATIENCE_MS);
      }
      this.send();
    },
    moved() {
      clearTimeout(this.resting);
      this.resting = setTimeout(() => {
        if (this.sent !== this.count) return this.moved(); // the studio must have the text that the cursor is in
        this.$emit("cursor", ...spot(this.view.state, this.view.state.selection.main.head));
      }, CURSOR_REST_MS);
    },
    ask(context) {
      const { state, pos, explicit } = context;
      if (!explicit && /[\p{L}\p{N}]/u.test(state.sliceDoc(pos, pos + 1))) return null;
      return new Promise((resolve) => {
        this.settle?.([]);
        this.settle = (offers) => resolve(offers.length ? { from: pos, filter: false, options: offers.map((offer) => asOption(offer, this)) } : null);
        context.addEventListener("abort", () => resolve(null), { onDocChange: true });
        this.$emit("complete", ++this.asked, state.doc.toString(), ...spot(state, pos), explicit, Boolean(this.wanted));
        this.wanted = false;
      });
    },
    complete(number, offers) { if (number === this.asked) this.settle(offers); },
    suggest(isWanted = false) {
      this.wanted = isWanted;
      this.view.focus();
      press(this.view, " ", { ctrlKey: true });
    },
    setOrigin(origin) { this.origin = origin; },
    undo() { CM.undo(this.view); this.send(); },

    offer(old, text, number) {
      if (old !== this.text() || this.heard !== this.count) return;
      this.change(old, text, () => ({ annotations: CM.Transaction.addToHistory.of(false) }));
      this.send(number);
    },
    replace(old, text) {
      if (old !== this.text()) return (this.count++, this.send());
      this.change(old, text, (from, to) => ({
        selection: { anchor: to },
        effects: CM.EditorView.scrollIntoView(from, { y: "nearest", yMargin: 120 }),
        annotations: CM.isolateHistory.of("full"),
      }));
    },
    change(old, text, more) {
      let from = 0, kept = 0;
      while (from < old.length && old[from] === text[from]) from++;
      while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
      const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
      this.quiet = true;
      this.view.dispatch({ changes, ...more(from, text.length - kept) });
      this.quiet = false;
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
