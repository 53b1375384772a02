// What concerns the whole page: its language, and its place in the browser's history.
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

export default function ({ data }) {
  document.documentElement.lang = data.language;
}
