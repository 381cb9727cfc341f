import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { addressOf, ask, type Listing, type Overview, session, type Settings, type Text } from "./api";
import { saveDrafts } from "./draft";
import { placeIn } from "./links";
import { NewProblem } from "./problem_form";
import { ProblemList } from "./problem_list";
import { ProblemPage } from "./problem_page";
import { ServerGone, useOutage } from "./server_gone";
import { type Shell, ShellContext, useAnswer, useEvent } from "./shell";
import type { Recovery } from "./unsent";
import { words } from "./words";

const MOST_NOTICES = 3;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Any id of the user's means the present version of the problem that the server was given. */
function problemIn(hash: string, problems: Listing[]): Listing | undefined {
  return problems.find((one) => (one.own && one.keptAs === null ? hash.startsWith("#/own-") : hash === addressOf(one)));
}

function newsOf({ setAside, refusals }: Recovery, problems: Listing[]): Text[] {
  const titles = [...new Set(setAside)].map((id) => problems.find((one) => one.id === id)?.title ?? words.ownProblem);
  return [...titles.map(words.setAside), ...refusals.slice(0, 1).map(words.stillUnsaved)];
}

export function App({ opening, recovery }: { opening: Overview; recovery: Recovery }): VNode {
  const [settings, setSettings] = useState(opening.settings);
  const [notices, setNotices] = useState(() => newsOf(recovery, opening.problems));
  const [problemChanges, setProblemChanges] = useState(0);
  const overview = useAnswer<Overview>("overview", `${location.hash} ${problemChanges}`) ?? opening;
  const outage = useOutage();
  useEvent(window, "hashchange");
  useEvent(systemIsDark, "change");

  const browserLanguage = navigator.language.startsWith("ko") ? "ko" : opening.language;
  const language = (settings.language ?? browserLanguage) === "ko" ? "ko" : "en";
  const theme = (settings.theme ? settings.theme === "dark" : systemIsDark.matches) ? "dark" : "light";
  const notify = useCallback((notice: Text) => setNotices((shown) => [...shown.filter(({ en }) => en !== notice.en), notice].slice(-MOST_NOTICES)), []);
  const reopenProblem = useCallback(() => void saveDrafts().then(() => setProblemChanges((count) => count + 1)), []);
  const shell = useMemo<Shell>(() => ({ say: (text) => text[language], notify, reopenProblem }), [language, notify, reopenProblem]);
  const { say } = shell;
  const problem = problemIn(placeIn(location.hash), overview.problems);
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
      {session.Status && <session.Status />}
      <div role="alert">
        {outage ? (
          <ServerGone heldIn={outage} />
        ) : (
          notices.map((notice) => (
            <p key={notice.en} class="banner">
              {say(notice)} <button onClick={() => setNotices(notices.filter((one) => one !== notice))}>{say(words.close)}</button>
            </p>
          ))
        )}
      </div>
      {problem ? (
        <ProblemPage
          key={problem.id}
          problem={problem}
          overview={overview}
          toolchain={opening.toolchains.find(({ id }) => id === settings.toolchain)?.id ?? session.firstToolchain}
          onToolchain={(toolchain) => change({ toolchain })}
        />
      ) : location.hash === "#/new" ? (
        <NewProblem toolchains={overview.toolchains} onKept={(keptAs) => (location.hash = addressOf({ id: "", keptAs }))} />
      ) : (
        <ProblemList overview={overview} />
      )}
    </ShellContext.Provider>
  );
}
