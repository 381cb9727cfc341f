// Shows one of the frames that the page already holds. It knows no rules.

const STEP_MS = 160;
const FADE_MS = 200;
const PAUSE_MS = 1100;

const root = document.documentElement;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {Element} frame */
function turnOf(frame) {
  return Number(frame.getAttribute("data-turn"));
}

/**
 * Plays the motion that leads into a frame, and returns how long it takes.
 * @param {Element} frame
 */
function animate(frame) {
  let duration = 0;
  for (const part of frame.querySelectorAll("[data-path]")) {
    const offsets = [...(part.getAttribute("data-path") ?? "").split(" "), "0,0"];
    const keyframes = offsets.map((pair) => ({ transform: `translate(${pair.replace(",", "px,")}px)` }));
    duration = STEP_MS * offsets.length;
    part.animate(keyframes, { duration, easing: "ease-in-out" });
  }
  for (const part of frame.querySelectorAll(".afterwards")) {
    part.animate({ opacity: [0, 1] }, { delay: duration, duration: FADE_MS, fill: "backwards" });
  }
  return duration;
}

class Player {
  /** @param {HTMLElement[]} tracks */
  constructor(tracks) {
    this.tracks = tracks;
    this.turns = [...new Set([...document.querySelectorAll("[data-turn]")].map(turnOf))];
    this.turns.sort((a, b) => a - b);
    this.last = this.turns.length - 1;
    this.position = 0;
    this.timer = 0;
    this.slider = byId("slider", HTMLInputElement);
    this.slider.max = String(this.last);
    this.playButton = byId("play", HTMLButtonElement);
    this.playLabel = [...this.playButton.childNodes];
  }

  /**
   * Returns how long the motion takes. Only a step forward has any.
   * @param {number} wanted
   */
  show(wanted) {
    const position = Math.max(0, Math.min(this.last, wanted));
    const moves = position === this.position + 1 && !calm.matches;
    const turn = this.turns[position] ?? 0;
    this.position = position;
    let duration = 0;
    for (const track of this.tracks) {
      const frames = [...track.querySelectorAll("[data-turn]")];
      // A track that has ended stays on its last frame.
      const shown = Math.max(...frames.map(turnOf).filter((own) => own <= turn));
      for (const frame of frames) {
        const current = frame.classList.toggle("current", turnOf(frame) === shown);
        if (current && moves && shown === turn) duration = Math.max(duration, animate(frame));
      }
      track.classList.toggle("parted", track.dataset.parting === String(turn));
    }
    this.slider.value = String(position);
    this.slider.setAttribute("aria-valuetext", String(turn));
    byId("turn", HTMLOutputElement).value = String(turn);
    byId("back", HTMLElement).ariaDisabled = String(position === 0);
    byId("forward", HTMLElement).ariaDisabled = String(position === this.last);
    return duration;
  }

  /** @param {number} position */
  goTo(position) {
    this.pause();
    this.show(position);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.playButton.replaceChildren(...this.playLabel);
  }

  togglePlay() {
    if (this.timer) return this.pause();
    this.playButton.replaceChildren(byId("pause-label", HTMLTemplateElement).content.cloneNode(true));
    const advance = () => {
      const duration = this.show(this.position === this.last ? 0 : this.position + 1);
      if (this.position === this.last) this.pause();
      else this.timer = setTimeout(advance, duration + PAUSE_MS);
    };
    advance();
  }
}

/** @param {Player} player */
function connect(player) {
  const back = () => player.goTo(player.position - 1);
  const forward = () => player.goTo(player.position + 1);
  const toParting = () =>
    player.goTo(Math.max(0, player.turns.indexOf(Number(player.tracks[0]?.dataset.parting))));
  byId("back", HTMLElement).onclick = back;
  byId("forward", HTMLElement).onclick = forward;
  player.playButton.onclick = () => player.togglePlay();
  player.slider.oninput = () => player.goTo(Number(player.slider.value));
  document.getElementById("to-parting")?.addEventListener("click", toParting);

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: back,
    ArrowRight: forward,
    Home: () => player.goTo(0),
    End: () => player.goTo(player.last),
    " ": () => player.togglePlay(),
  };
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  player.position = player.last; // So that the opening frame does not count as a step forward.
  toParting();
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followSystemTheme = () => (root.dataset.theme = dark.matches ? "dark" : "light");
followSystemTheme();
dark.onchange = followSystemTheme;
byId("theme", HTMLElement).onclick = () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
};
byId("language", HTMLElement).onclick = () => {
  root.lang = root.lang === "ko" ? "en" : "ko";
};

const tracks = [...document.querySelectorAll("section")].filter((one) => one.matches(".track"));
if (tracks.length > 0) connect(new Player(tracks));
