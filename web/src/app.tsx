import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { ask, type Overview, type Settings, type Text } from "./api";
import { unsavedDrafts } from "./draft";
import { ProblemList } from "./problem_list";
import { ProblemPage } from "./problem_page";
import { type Shell, ShellContext, useEvent } from "./shell";
import { words } from "./words";

const HEARTBEAT_MS = 2000;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function useServerIsGone(): boolean {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const onAnswer = (): void => {
      setGone(false);
      for (const draft of unsavedDrafts()) void draft.sync();
    };
    const timer = setInterval(() => ask("GET", "alive").then(onAnswer, () => setGone(true)), HEARTBEAT_MS);
    return () => clearInterval(timer);
  }, []);
  return isGone;
}

export function App({ opening }: { opening: Overview }): VNode {
  const [settings, setSettings] = useState(opening.settings);
  const [notice, setNotice] = useState<Text>();
  const isGone = useServerIsGone();
  useEvent(window, "hashchange");
  useEvent(systemIsDark, "change");

  const browserLanguage = navigator.language.startsWith("ko") ? "ko" : opening.language;
  const language = (settings.language ?? browserLanguage) === "ko" ? "ko" : "en";
  const theme = (settings.theme ? settings.theme === "dark" : systemIsDark.matches) ? "dark" : "light";
  const shell = useMemo<Shell>(() => ({ say: (text) => text[language], notify: setNotice }), [language]);
  const { say } = shell;
  const problem = opening.problems.find(({ id }) => location.hash === `#/${id}`);
  const change = (changes: Settings): void => {
    setSettings({ ...settings, ...changes });
    ask("PUT", "settings", changes).catch(() => undefined); // They hold for this page anyway.
  };

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = problem ? `${problem.title[language]} · bestplay` : "bestplay";
  }, [language, theme, problem]);

  return (
    <ShellContext.Provider value={shell}>
      <header class="top">
        <a class="brand" href="#/" title={say(words.problems)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <rect width="24" height="24" rx="6" />
            <path d="M9 7v10l8-5z" />
          </svg>
          <span>bestplay</span>
        </a>
        {problem && (
          <h1>
            {say(problem.title)} {problem.number > 0 && <small>{problem.number}</small>}
          </h1>
        )}
        <button id="language" class="quiet" onClick={() => change({ language: language === "ko" ? "en" : "ko" })}>
          {say(words.otherLanguage)}
        </button>
        <button
          id="theme"
          class="quiet"
          title={say(words.theme[theme])}
          aria-label={say(words.theme[theme])}
          onClick={() => change({ theme: theme === "dark" ? "light" : "dark" })}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <circle cx="12" cy="12" r="8" fill="none" stroke-width="2" />
            <path d="M12 4a8 8 0 0 1 0 16z" />
          </svg>
        </button>
      </header>
      <div role="alert">
        {isGone && <p class="banner gone">{say(words.serverGone)}</p>}
        {notice && !isGone && (
          <p class="banner">
            {say(notice)} <button onClick={() => setNotice(undefined)}>{say(words.close)}</button>
          </p>
        )}
      </div>
      {problem ? (
        <ProblemPage
          key={problem.id}
          id={problem.id}
          overview={opening}
          toolchain={opening.toolchains.find(({ id }) => id === settings.toolchain)?.id ?? "cpp"}
          onToolchain={(toolchain) => change({ toolchain })}
        />
      ) : (
        <ProblemList opening={opening} />
      )}
    </ShellContext.Provider>
  );
}
