"use strict";
// No rule of the game is known here. Each lesson carries every reply that it can give (teaching/book/playable.py).

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const SIGNS = { solved: "✓ ", continue: "✓ ", wrong: "✗ ", illegal: "✗ ", hint: "" };

async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function squareAt(event) {
  return event.target.closest("[data-square]")?.dataset.square;
}

class Lesson {
  constructor(card, data) {
    this.card = card;
    this.data = data;
    this.frame = this.part(".stage");
    this.frame.addEventListener("click", (event) => squareAt(event) && this.choose(squareAt(event)));
    this.frame.addEventListener("keydown", (event) => this.key(event));
    this.frame.addEventListener("pointerdown", (event) => this.drag(event));
    for (const button of card.querySelectorAll("[data-do]")) {
      button.addEventListener("click", () => this[button.dataset.do]());
    }
    this.restart();
  }

  part(selector) {
    return this.card.querySelector(selector);
  }

  square(name) {
    return this.part(`[data-square="${name}"]`);
  }

  restart() {
    this.marked = new Set();
    this.enter(0);
    this.say({ status: "hint", message: "", marks: this.stage.marks });
  }

  enter(number) {
    const focused = this.frame.contains(document.activeElement) && document.activeElement.dataset.square;
    this.stage = this.data.stages[number];
    this.frame.innerHTML = this.stage.board;
    for (const square of this.frame.querySelectorAll("[data-square]")) {
      square.setAttribute("role", "button");
      square.setAttribute("tabindex", "-1");
    }
    (this.square(focused) ?? this.part(".piece")?.parentNode ?? this.part("[data-square]")).setAttribute("tabindex", "0");
    this.square(focused)?.focus({ preventScroll: true });
  }

  draw([under, over]) {
    const dots = this.solved ? [] : [...this.marked].map((name) => this.data.squares[name].dot);
    this.part(".under").innerHTML = under;
    this.part(".over").innerHTML = dots.join("") + over;
    for (const square of this.frame.querySelectorAll("[data-square]")) {
      const name = square.dataset.square;
      square.setAttribute("aria-pressed", name === this.held || this.marked.has(name));
    }
  }

  say(reply) {
    this.held = null;
    this.solved = reply.status === "solved";
    if ("stage" in reply) this.enter(reply.stage);
    this.draw(reply.marks);
    const feedback = this.part(".feedback");
    feedback.className = `feedback ${reply.status}`;
    feedback.textContent = SIGNS[reply.status] + reply.message + (reply.rule ? ` (Rule: ${reply.rule})` : "");
    this.part(".choices").replaceChildren();
    this.part(".done").hidden &&= !this.solved;
    for (const button of this.card.querySelectorAll("[data-do=check], [data-do=hint]")) button.hidden = this.solved;
    this.part("[data-do=next]").hidden = !(this.solved && this.following());
    if (reply.message) feedback.scrollIntoView({ block: "nearest" });
  }

  choose(name) {
    if (this.solved) return;
    if (this.data.squares) return this.toggle(name);
    if (name in this.stage.pieces) return this.hold(name === this.held ? null : name);
    if (!this.held) return this.say({ status: "hint", message: "Choose one of your pieces first.", marks: this.stage.marks });
    const replies = this.stage.pieces[this.held].to[name];
    if (replies.length === 1) return this.say(replies[0]);
    const buttons = replies.map((reply) =>
      Object.assign(document.createElement("button"), { textContent: reply.label, onclick: () => this.say(reply) }),
    );
    this.part(".choices").replaceChildren(...buttons);
    buttons[0].focus();
  }

  hold(name) {
    this.held = name;
    this.part(".choices").replaceChildren();
    this.draw((name ? this.stage.pieces[name] : this.stage).marks);
  }

  toggle(name) {
    if (name in this.data.squares && !this.marked.delete(name)) this.marked.add(name);
    this.say({ status: "hint", message: "", marks: this.stage.marks });
  }

  check() {
    const mistakes = Object.entries(this.data.squares).filter(([name, { right }]) => right !== this.marked.has(name));
    const [, square] = mistakes.find(([name]) => this.marked.has(name)) ?? mistakes[0] ?? [];
    this.say(square ? square.otherwise : this.data.solved);
  }

  hint() {
    this.say(this.stage.hint);
  }

  following() {
    const cards = [...document.querySelectorAll(".lesson")];
    return cards[cards.indexOf(this.card) + 1];
  }

  next() {
    const card = this.following();
    this.card.open = false;
    card.open = true;
    card.querySelector("summary").focus();
    card.scrollIntoView();
  }

  key(event) {
    const name = squareAt(event);
    if (event.key in ARROWS) {
      const [files, ranks] = ARROWS[event.key];
      const away = (steps) => String.fromCharCode(name.charCodeAt(0) + steps * files) + (+name.slice(1) + steps * ranks);
      const next = Array.from({ length: 15 }, (_, index) => this.square(away(index + 1))).find(Boolean); // over holes
      for (const square of next ? this.frame.querySelectorAll("[tabindex]") : []) square.tabIndex = square === next ? 0 : -1;
      next?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.choose(name);
    } else {
      return;
    }
    event.preventDefault();
  }

  // A finger that drags scrolls the page, so on a touch screen a move is two taps.
  drag(down) {
    const origin = squareAt(down);
    if (down.pointerType === "touch" || down.button || this.solved || !this.stage.pieces?.[origin]) return;
    const piece = this.square(origin).querySelector(".piece");
    const ghost = piece.cloneNode(true);
    const listening = new AbortController();
    const follow = (event) => {
      if (!ghost.isConnected && squareAt(event) === origin) return;
      if (!ghost.isConnected) this.hold(origin);
      const board = this.part(".board");
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
      ghost.setAttribute("transform", `translate(${x - 50} ${y - 50})`);
      piece.setAttribute("opacity", 0.3);
      board.append(ghost);
    };
    const drop = (event) => {
      listening.abort();
      piece.removeAttribute("opacity");
      const target = ghost.isConnected && this.frame.contains(event.target) && squareAt(event);
      ghost.remove();
      if (target && target !== origin) this.choose(target);
    };
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", drop, { signal: listening.signal });
  }
}

for (const card of document.querySelectorAll('.lesson:not([data-lesson=""])')) {
  card.addEventListener("toggle", async () => new Lesson(card, await unpacked(card.dataset.lesson)), { once: true });
}
document.querySelector(".lesson")?.setAttribute("open", "");

for (const button of document.querySelectorAll("button[data-print]")) {
  button.addEventListener("click", () => {
    document.body.dataset.print = button.dataset.print;
    document.getElementById(button.dataset.print).classList.add("printing");
    print();
  });
}

let foldedForScreen = [];
addEventListener("beforeprint", () => {
  foldedForScreen = [...document.querySelectorAll("section:not(.screen) details:not([open])")];
  for (const details of foldedForScreen) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of foldedForScreen) details.open = false;
  delete document.body.dataset.print;
  document.querySelector(".printing")?.classList.remove("printing");
});
