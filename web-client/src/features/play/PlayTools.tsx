import { t } from '@lingui/core/macro';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import type { MenuItem } from '../../lib/ui/Menu';
import { soundOn } from '../../lib/ui/sound';
import { Tabs } from '../../lib/ui/Tabs';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { hasEnded } from '../../state/game/queries';
import { eraseOwnDrawings } from '../../state/room/marks';
import { arbiterMenuItems, callArbiterItem } from '../arbiter/rulings';
import { drawingMode } from '../board/Chessboard';
import { unreadChat } from '../chat/unread';
import { ConnectionStatus } from '../game/ConnectionStatus';
import { deleteGameItem } from '../game/deleteGame';
import { gameDownloads } from '../game/downloads';
import { GameMenu } from '../game/GameMenu';
import { saveScenarioItem } from '../scenarios/save';
import { confirmResigning, offerToStop } from './endGame';
import type { LookBack } from './lookBack';

/** The menu items with which a captain or the arbiter acts on the whole game. */
function gameActions({ session, editor }: AnalysisState): (MenuItem | false)[] {
  const view = session.view.value;
  const { phase } = view.progress;
  const arbiter = session.isArbiter.value;
  const side = session.isCaptain.value ? session.side.value : undefined;
  const ended = hasEnded(view) ? t`The game has ended.` : undefined;
  const bothMoved = view.state.ply >= view.setup.imported_turns + 2 ? t`Both teams have moved.` : undefined;
  const abort: MenuItem = {
    text: t`Abort the game`,
    disabledReason: ended ?? bothMoved,
    run: () =>
      confirmFirst({
        title: t`Abort the game?`,
        text: t`It ends with no result.`,
        verb: t`Abort the game`,
        run: () => session.act({ type: 'abort' }, side),
      }),
  };
  const proposeResigning = session.teamOf(session.team.value).length > 1 &&
    (!side || editor.mode.value === 'vote') && {
      text: t`Propose resigning the game`,
      disabledReason: ended,
      run: () => editor.decide({ do: 'propose', idea: { kind: 'resign_game' } }),
    };
  if (!arbiter && !side) return [proposeResigning];

  return [
    ...(arbiter ? arbiterMenuItems(session) : []),
    !session.solo &&
      !arbiter && {
        text: t`Ask for a pause`,
        hint: t`The clocks stop if the other captain agrees.`,
        disabledReason: ended ?? (phase === 'playing' ? undefined : t`The game is not in play.`),
        run: () => session.act({ type: 'agree', to: 'pause' }),
      },
    side !== undefined &&
      view.progress.decided !== null &&
      !ended && {
        text: t`Stop here`,
        hint: t`The game is decided. If the other captain agrees, the rest is ruled on.`,
        run: () => offerToStop(session),
      },
    !view.setup.event && abort,
    proposeResigning,
    side !== undefined && {
      text: t`Resign the game`,
      disabledReason: ended,
      run: () => confirmResigning(session, side),
    },
  ];
}

const TABS = { game: t`Game`, analysis: t`Analysis` };

interface Props {
  analysis: AnalysisState;
  small: boolean;
  lookBack: LookBack;
  onFlip(): void;
  onOpen(dialog: 'share' | 'seat'): void;
}

export function PlayTools({ analysis, small, lookBack, onFlip, onOpen }: Props) {
  const { session } = analysis;
  const {
    id,
    setup: { event },
  } = session.view.value;
  const [inTeam, unread] = [Boolean(session.team.value), unreadChat.value];
  const buttons = [
    { icon: 'invite', text: t`Invite and share`, run: () => onOpen('share') },
    { icon: 'tree', text: t`Branch tree and moves`, run: () => navigate(`/games/${id}/tree`) },
    { icon: 'flip', text: t`Flip the boards`, run: onFlip },
    {
      icon: soundOn.value ? 'sound' : 'muted',
      text: soundOn.value ? t`Switch sound off` : t`Switch sound on`,
      run: () => (soundOn.value = !soundOn.value),
    },
  ] as const;
  // On a small screen, the room's own controls leave space in the bar for one button only, which may be the chat's.
  const inBar = small ? (session.seesARoom.value ? Number(!unread) : 3) : buttons.length;
  const items = [
    ...buttons.slice(inBar),
    ...gameActions(analysis),
    inTeam && { text: t`Erase my arrows`, run: () => eraseOwnDrawings(session) },
    inTeam && callArbiterItem(session),
    event !== null && { text: t`The event’s page`, run: () => navigate(`/events/${event.id}`) },
    event !== null &&
      inTeam && {
        text: t`Your team’s page`,
        hint: t`Members, and your seat on another device.`,
        run: () => navigate(`/events/${event.id}/team`),
      },
    event !== null &&
      session.isArbiter.value && { text: t`The control room`, run: () => navigate(`/events/${event.id}/desk`) },
    Boolean(session.me.value) && !event && { text: t`My seat on another device`, run: () => onOpen('seat') },
    session.seesBothRooms.value && { text: t`Commentator’s desk`, run: () => navigate(`/games/${id}/desk`) },
    { text: t`Hall screen`, hint: t`For a projector. Opens in a new tab.`, run: () => open(`/games/${id}/hall`) },
    saveScenarioItem(lookBack.timeline, lookBack.at, session.view.value.setup),
    ...gameDownloads(session),
    deleteGameItem(session),
  ];
  return (
    <nav class="tools" aria-label={t`Game`}>
      {session.seesARoom.value && (
        <Tabs
          names={[TABS.game, TABS.analysis]}
          chosen={analysis.open.value ? TABS.analysis : TABS.game}
          onChoose={name => analysis.go({ open: name === TABS.analysis })}
        />
      )}
      <ConnectionStatus session={session} />
      {inTeam && (
        <Button
          icon="pencil"
          label={t`Draw arrows and circles`}
          pressed={drawingMode.value}
          onClick={() => (drawingMode.value = !drawingMode.value)}
        />
      )}
      {buttons.slice(0, inBar).map(({ icon, text, run }) => (
        <Button key={icon} icon={icon} label={text} onClick={run} />
      ))}
      {unread && (
        <Button class="primary unread-count" icon="chat" label={t`Show the unread messages`} onClick={unread.show}>
          {unread.count > 9 ? '9+' : unread.count}
        </Button>
      )}
      <GameMenu items={items} />
    </nav>
  );
}
