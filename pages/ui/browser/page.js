// What concerns the whole page: its language, and its place in the browser's history.
export default function ({ data }) {
  document.documentElement.lang = data.language;
  // Streamlit adds an entry for every change of the URL, so Back would undo each move of a
  // slider before it left the page. Only a new page deserves one.
  history.pushState = (state, unused, url) => {
    const samePage = new URL(url, location).pathname === location.pathname;
    History.prototype[samePage ? "replaceState" : "pushState"].call(history, state, unused, url);
  };
}
