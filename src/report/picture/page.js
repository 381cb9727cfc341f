// What a one-file page has around its player: the theme, the language, and the turn in the address.

const root = document.documentElement;

/**
 * @param {string} id
 * @param {() => void} action
 */
function onPress(id, action) {
  const button = document.getElementById(id);
  button?.addEventListener("click", (event) => {
    action();
    if (event.detail > 0) button.blur(); // So that Space plays.
  });
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followSystemTheme = () => (root.dataset.theme = dark.matches ? "dark" : "light");
followSystemTheme();
dark.onchange = followSystemTheme;
onPress("theme", () => (root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark"));
onPress("language", () => {
  root.lang = root.lang === "ko" ? "en" : "ko";
  document.title = document.querySelector("h1")?.innerText ?? document.title;
});

const player = /** @type {import("./player.js").Player | null} */ (document.querySelector("bestplay-replay"));
if (player) {
  const kept = /^#turn-(\d+)$/.exec(location.hash);
  if (kept) player.goToTurn(Number(kept[1]));
  player.addEventListener("turn", (event) => {
    if (event instanceof CustomEvent) history.replaceState(null, "", `#turn-${event.detail}`);
  });
  document.addEventListener("keydown", (event) => player.obeyKey(event));
}

// A long source opens at its suspect line.
const suspect = document.querySelector(".source .suspect");
if (suspect instanceof HTMLElement) suspect.parentElement?.scrollTo(0, suspect.offsetTop - 160);
