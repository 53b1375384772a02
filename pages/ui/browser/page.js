// What concerns the whole page: its menu, its place in the browser's history, its keys.
const { pushState, replaceState } = History.prototype;

// The address as it was when a link to another page was clicked.
let leaving = null;
addEventListener("click", ({ target }) => (leaving = target.closest("a") && location.href), true);

// Streamlit adds an entry for every change of the URL, so Back would undo each move of a
// slider before it left the page. Only a new page deserves one.
history.pushState = (state, unused, url) => {
  const next = new URL(url, location);
  if (next.pathname === location.pathname) return replaceState.call(history, state, unused, url);
  // In a busy browser the new page's settings arrive before its path, and so have just
  // been written over the old page's.
  if (leaving && next.search === location.search) replaceState.call(history, state, unused, leaving);
  leaving = null;
  pushState.call(history, state, unused, url);
};

addEventListener("click", ({ target }) => {
  const { save } = target.closest("button")?.dataset ?? {};
  if (save) saveSnapshot(target.closest('[class*="st-key-figure-"]'), save);
  if (target.closest(".st-key-leave button")) returnTo(document.querySelector('[class*="st-key-figure-"]'));
  if (target.closest(".st-key-print button")) print();
  if (target.closest(".st-key-to-top button")) document.querySelector("h1").scrollIntoView({ block: "end" });
  // A prediction is acted out just above its prompt.
  const prompt = target.closest("button")?.closest('[class*="st-key-predict-"]');
  prompt?.scrollIntoView({ block: "end", behavior: "smooth" });
});

// In an exercise, Enter goes on to the next empty box, or else checks the answer.
addEventListener("keyup", ({ key, target }) => {
  const exercise = key === "Enter" && target.matches("input") && target.closest('[class*="st-key-exercise-"]');
  if (!exercise) return;
  const empty = [...exercise.querySelectorAll("input[type=text]")].find((box) => !box.value);
  if (empty) empty.focus();
  else exercise.querySelector('[class*="st-key-check"] button').click();
});

// Clickers send the page keys or the arrows, and a full stop or B from their third button.
const REMOTE = {
  next: ["PageDown", "ArrowRight", "ArrowDown"],
  previous: ["PageUp", "ArrowLeft", "ArrowUp"],
  "reveal-answer": ["a", "A", "b", "B", "."],
  leave: ["Escape"],
};
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  const isTyping = target.matches("input[type=text]") && !/^(Page|Escape)/.test(key);
  if (isTyping || (target.matches("input[type=range]") && key.startsWith("Arrow"))) return;
  const name = Object.keys(REMOTE).find((name) => REMOTE[name].includes(key));
  const button = document.querySelector(`.st-key-remote .st-key-${name} button`);
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.click();
}, true);

// On the presenter's screen a control lets go of the keys once it has been used.
for (const type of ["pointerup", "change"]) {
  addEventListener(type, ({ target }) => {
    const isUsed = (type === "change") === target.matches("input[type=text]");
    if (isUsed && target.closest(".st-key-presenter")) setTimeout(() => document.activeElement.blur());
  });
}

// Streamlit's notice of a lost server is only in English, and blames the internet.
let lost;
new MutationObserver(() => {
  const title = document.querySelector("[role=dialog] [slot=title]");
  if (title?.textContent !== "Connection error") return;
  const [heading, advice] = lost;
  title.firstChild.data = heading;
  title.nextElementSibling.style.display = "none";
  title.after(Object.assign(document.createElement("p"), { className: "advice", textContent: advice }));
}).observe(document.body, { childList: true });

export default function ({ parentElement, data, setTriggerValue }) {
  const part = parentElement.querySelector("header");
  ({ lost } = data);
  document.documentElement.lang = data.language;
  if (part.page && part.page !== data.name) part.closest(".stMain").scrollTo(0, 0);
  part.page = data.name;
  if (part.html !== data.menu) part.innerHTML = part.html = data.menu;
  // Following the link itself would reload the app, and so forget the visitor's session.
  part.onclick = (event) => {
    const page = event.target.closest("a")?.dataset.go;
    if (!page || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    part.querySelector("[popover]").hidePopover();
    setTriggerValue("go", page);
  };
}
