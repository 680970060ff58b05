import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import { exampleMove } from '../../lib/chess/typedMove';
import { sentences } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { Icon } from '../../lib/ui/Icon';
import { Tabs } from '../../lib/ui/Tabs';
import { useKept } from '../../lib/ui/useKept';
import type { Side } from '../../protocol';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { whoReadsCommentary } from '../../state/game/coverageText';
import { perTurnSeconds } from '../../state/game/standing';
import { formatTimeControl } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Chat } from '../chat/Chat';
import { unreadChat } from '../chat/unread';
import { Discussion, remarksOf } from '../commentary/Discussion';
import { useAllCoverage } from '../game/useAllCoverage';
import { Operations } from '../help/Operations';
import { PieceMoves } from '../help/PieceMoves';
import { People } from '../room/People';
import { RoomSettings } from '../room/RoomSettings';
import { PushSwitch } from '../slow-game/PushSwitch';
import type { LookBack } from './lookBack';
import { ScenarioNote, Turns } from './Turns';
import '../game/side-panel.css';
import './SidePanel.css';

/** A socket starts with at most this many of each kind. */
const FIRST_REMARKS = 20;

const TABS = {
  chat: t`Chat`,
  turns: t`Turns`,
  team: t`Team`,
  commentary: t`Commentary`,
  discussion: t`Discussion`,
  help: t`How to play`,
};

function Help({ session }: { session: Session }) {
  const { setup } = session.view.value;
  const { chips, boards } = setup.settings;
  const [move, timeControl] = [exampleMove(), formatTimeControl(setup)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <div class="scrolls stack" tabIndex={0}>
      <p>
        {t`A team moves on every live board and sends it all as one turn. A branch is worth its result times its chips.`}
      </p>
      <PieceMoves />
      <Operations />
      {setup.adviser && (
        <p>{t`Both teams have the adviser. On your turn it offers playable moves, in no order of merit.`}</p>
      )}
      <ScenarioNote setup={setup} />
      {perTurnSeconds(setup.time_control) && (
        <p>
          {t`When the time is up, your draft goes by itself. A board without a move gets the leading proposal, or else a waiting move. A team that does nothing for three turns running loses.`}
        </p>
      )}
      {setup.turn_limit && (
        <p>
          {t`After the last turn, captures are played out on each board. Whoever is then two pawns’ worth ahead wins it; otherwise it is drawn.`}
        </p>
      )}
      {session.team.value && (
        <p>
          {t`To show your team something, draw with the right mouse button or the pencil, try it out under Analysis, or write a move such as ${move} in the chat. The opponents see none of it.`}
        </p>
      )}
      <p class="muted">
        {t`One of each is allowed in a turn.`}{' '}
        {t`This game: ${plural(chips, { one: '# chip', other: '# chips' })}, ${plural(boards, { one: '# board', other: '# boards' })}.`}{' '}
        {sentences(timeControl)}
      </p>
    </div>
  );
}

/** Whether most of an element is on the screen. */
function useInView() {
  const ref = useRef<HTMLElement>(null);
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(entries => setInView(Boolean(entries.at(-1)?.isIntersecting)), {
      threshold: 0.7,
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, inView };
}

interface Props {
  analysis: AnalysisState;
  orientation: Side;
  lookBack: LookBack;
  /** It has the page's whole height, and so room for both the turns and the chat. */
  isTall: boolean;
}

export function SidePanel({ analysis, orientation, lookBack, isTall }: Props) {
  const { session } = analysis;
  const { setup } = session.view.value;
  const { showcase } = setup;
  const hasTurnsInChat = isTall || session.rooms.chat.value.length + session.rooms.notices.value.length === 0;
  const insider = session.seesBothRooms.value;
  const tabs = session.seesARoom.value
    ? [TABS.chat, ...(isTall ? [] : [TABS.turns]), TABS.team, insider ? TABS.commentary : TABS.help]
    : [...(showcase ? [TABS.discussion] : []), TABS.turns, TABS.help];
  const [chosen, choose] = useState(TABS.chat);
  const tab = tabs.includes(chosen) ? chosen : tabs[0];
  const { ref, inView } = useInView();
  const [showsEarlier, setShowsEarlier] = useState(false);
  useAllCoverage(session, tab === TABS.commentary || (tab === TABS.discussion && showsEarlier));

  // On a phone the chat is below the boards, so a message that arrives out of view is shown for a moment, and then
  // counted in the top bar.
  const [readUntil, setReadUntil] = useKept(`chat-read.${session.view.value.id}`, 0);
  const chat = session.seesARoom.value ? session.rooms.chat.value : [];
  const [latest, reading] = [chat.at(-1), tab === TABS.chat && inView];
  const unread = reading ? 0 : chat.filter(({ at, seat }) => at > readUntil && seat !== session.me.value?.seat).length;
  useEffect(() => {
    if (reading && latest) setReadUntil(latest.at);
  }, [reading, latest]);
  const show = () => {
    choose(TABS.chat);
    ref.current?.scrollIntoView({ block: 'center' });
  };
  useEffect(() => {
    unreadChat.value = unread > 0 && !inView ? { count: unread, show } : undefined;
    return () => (unreadChat.value = undefined);
  }, [unread, inView]);

  const room = session.ownRoom.value;
  return (
    <aside class="side-panel card stack" ref={ref}>
      {unread > 0 && !inView && latest && (
        <button key={latest.line} type="button" class="unread" onClick={show}>
          <Icon name="chat" /> <b>{latest.name}</b> <span>{latest.text}</span>
        </button>
      )}
      <Tabs
        names={tabs}
        chosen={tab}
        onChoose={choose}
        badge={name => name === TABS.chat && unread > 0 && <span class="tag needs-move">{unread}</span>}
      />
      {(tab === TABS.turns || (tab === TABS.chat && hasTurnsInChat)) && <Turns setup={setup} lookBack={lookBack} />}
      {tab === TABS.chat && <Chat analysis={analysis} orientation={orientation} />}
      {tab === TABS.team && (
        <div class="scrolls stack team-tab">
          <People analysis={analysis} />
          {session.ourTurn.value && <PushSwitch session={session} />}
          {room && <RoomSettings session={session} room={room} />}
        </div>
      )}
      {tab === TABS.commentary && (
        <Discussion
          session={session}
          remarks={remarksOf(session, false)}
          empty={[t`Nobody has commented.`, whoReadsCommentary(session.view.value.coverage)].join(' ')}
          about={analysis.spot.value}
        />
      )}
      {tab === TABS.discussion && !showsEarlier && remarksOf(session, true).length >= FIRST_REMARKS && (
        <Button onClick={() => setShowsEarlier(true)}>{t`Show earlier remarks`}</Button>
      )}
      {tab === TABS.discussion && (
        <Discussion
          session={session}
          remarks={remarksOf(session, true)}
          empty={t`The teams’ discussion and the commentary appear here, ${plural(showcase ?? 0, { one: '# turn', other: '# turns' })} late.`}
        />
      )}
      {tab === TABS.help && <Help session={session} />}
    </aside>
  );
}
