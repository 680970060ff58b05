import { useEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../lib/text';
import { useChange } from '../../lib/ui/hooks';
import { Icon } from '../../lib/ui/Icon';
import { Tabs } from '../../lib/ui/Tabs';
import type { Side } from '../../protocol';
import type { Studio } from '../../state/analysis/analysisState';
import { timeControl } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Chat } from '../chat/Chat';
import { remarksOf, Talk } from '../commentary/Discussion';
import { Operations } from '../help/Operations';
import { People } from '../room/People';
import { RoomSettings } from '../room/RoomSettings';
import '../game/side-panel.css';
import './SidePanel.css';

function Help({ session }: { session: Session }) {
  const { setup } = session.view.value;
  return (
    <div class="scrolls stack">
      <p>
        A team moves on every live board and sends it all as one turn. A branch is worth its result times its chips.
      </p>
      <Operations />
      {session.team.value && (
        <p>
          To show your team something, draw with the right mouse button or the pencil, or try it out under Analysis.
        </p>
      )}
      <p class="muted">
        One of each is allowed in a turn. This game: {count(setup.settings.chips, 'chip')},{' '}
        {count(setup.settings.boards, 'board')}, {timeControl(setup).toLowerCase()}.
      </p>
    </div>
  );
}

/** Whether most of an element is on the screen. */
function useInView() {
  const ref = useRef<HTMLElement>(null);
  const [inView, setInView] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver(entries => setInView(Boolean(entries.at(-1)?.isIntersecting)), {
      threshold: 0.7,
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, inView };
}

export function SidePanel({ studio, orientation }: { studio: Studio; orientation: Side }) {
  const { session } = studio;
  const { showcase } = session.view.value.setup;
  const insider = session.isInsider.value;
  const tabs = session.seesARoom.value
    ? ['Chat', 'Team', insider ? 'Commentary' : 'How to play']
    : [...(showcase ? ['Discussion'] : []), 'How to play'];
  const [chosen, choose] = useState('Chat');
  const tab = tabs.includes(chosen) ? chosen : tabs[0];
  const { ref, inView } = useInView();

  // On a phone the talk is below the boards, so what is said meanwhile comes up to them.
  const [unread, setUnread] = useState(0);
  const [latest, reading] = [session.rooms.chat.value.at(-1), tab === 'Chat' && inView];
  useChange(latest, line => line && session.hasArrived && !reading && setUnread(unread + 1));
  useChange(reading, () => setUnread(0));
  const read = () => {
    choose('Chat');
    ref.current?.scrollIntoView({ block: 'center' });
  };

  const room = session.ownRoom.value;
  return (
    <aside class="side-panel card stack" ref={ref}>
      {unread > 0 && !inView && latest && (
        <button key={latest.line} type="button" class="unread" onClick={read}>
          <Icon name="chat" /> <b>{latest.name}</b> <span>{latest.text}</span> {unread}
        </button>
      )}
      <Tabs
        names={tabs}
        chosen={tab}
        onChoose={choose}
        badge={name => name === 'Chat' && unread > 0 && <span class="tag needs-move">{unread}</span>}
      />
      {tab === 'Chat' && <Chat studio={studio} orientation={orientation} />}
      {tab === 'Team' && (
        <div class="scrolls stack team-tab">
          <People studio={studio} />
          {room && <RoomSettings session={session} room={room} />}
        </div>
      )}
      {tab === 'Commentary' && (
        <Talk
          session={session}
          remarks={remarksOf(session, false)}
          empty="Nobody has commented. The teams read this only after the game."
          about={studio.spot.value}
        />
      )}
      {tab === 'Discussion' && (
        <Talk
          session={session}
          remarks={remarksOf(session, true)}
          empty={`The teams’ discussion and the commentary appear here, ${count(showcase ?? 0, 'turn')} late.`}
        />
      )}
      {tab === 'How to play' && <Help session={session} />}
    </aside>
  );
}
