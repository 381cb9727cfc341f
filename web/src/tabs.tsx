import type { VNode } from "preact";

import { useShell } from "./shell";
import { words } from "./words";

export type Tab = keyof typeof words.tabs;

/** The code has a tab only in a narrow window; in a wide one it is always in view. */
export function Tabs({ tabs, current, onChoose }: { tabs: Tab[]; current: Tab; onChoose: (tab: Tab) => void }): VNode {
  const { say } = useShell();
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    const next = step && tabs[(tabs.indexOf(current) + step) % tabs.length];
    if (!next) return;
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChoose(tab)}
        >
          {say(words.tabs[tab])}
        </button>
      ))}
    </div>
  );
}
