import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../game/session';
import { colour, count, timeControl } from '../game/words';
import { Operations } from '../ui/Operations';

function Chat({ session }: { session: Session }) {
  const log = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const lines = [...session.chat.value].sort((a, b) => a.at - b.at);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.length]);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (text.trim() && (await session.act({ type: 'chat', text }))) setText('');
  };
  return (
    <>
      <div class="scrolls chat" role="log" ref={log}>
        {lines.length === 0 && <p class="muted">Nothing has been said yet. The opponents never see this room.</p>}
        {lines.map(({ side, line, name, text }) => (
          <p key={`${side} ${line}`}>
            {!session.side.value && <i class={`side-mark ${side}`} title={colour(side)} />} <b>{name}</b> {text}
          </p>
        ))}
      </div>
      {session.side.value && (
        <form onSubmit={submit}>
          <input
            aria-label="Message to your team"
            placeholder="Message your team"
            maxLength={2000}
            value={text}
            onInput={event => setText(event.currentTarget.value)}
          />
        </form>
      )}
    </>
  );
}

const People = ({ session }: { session: Session }) => (
  <ul class="people">
    {session.seats.value?.people.map(({ seat, name, role, side, online }) => (
      <li key={seat} class={online ? '' : 'muted'}>
        {side && <i class={`side-mark ${side}`} />} {name}
        <small class="muted"> {[role !== 'member' && role, !online && 'away'].filter(Boolean).join(', ')}</small>
      </li>
    ))}
  </ul>
);

function Help({ session }: { session: Session }) {
  const { setup } = session.view.value;
  return (
    <div class="scrolls stack">
      <p>
        A team moves on every live board and sends it all as one turn. A branch is worth its result times its chips.
      </p>
      <Operations />
      <p class="muted">
        One of each is allowed in a turn. This game: {count(setup.settings.chips, 'chip')},{' '}
        {count(setup.settings.boards, 'board')}, {timeControl(setup).toLowerCase()}.
      </p>
    </div>
  );
}

export function SidePanel({ session }: { session: Session }) {
  const tabs = session.me.value ? ['Team room', 'How to play'] : ['How to play'];
  const [chosen, choose] = useState<string>();
  const tab = chosen ?? tabs[0];
  return (
    <aside class="side-panel card stack">
      <div class="tabs">
        {tabs.map(name => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      {tab === 'Team room' ? (
        <>
          <People session={session} />
          <Chat session={session} />
        </>
      ) : (
        <Help session={session} />
      )}
    </aside>
  );
}
