import { plural, t } from '@lingui/core/macro';
import { useMemo, useState } from 'preact/hooks';
import { startFen } from '../../lib/chess/moves';
import { sideName } from '../../lib/chess/sides';
import { list } from '../../lib/text';
import { MessageField, MessageList } from '../../lib/ui/MessageList';
import type { ChatLine, Side } from '../../protocol';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { noticeText } from '../../state/game/notices';
import { lineStartsOf, type Mention, segments } from '../../state/room/mentions';
import { ROLE_NAMES } from '../../state/room/people';
import { Avatar } from '../room/Avatar';
import { LineDialog } from './LineDialog';
import './Chat.css';

function ChatMessage({
  analysis: { session },
  line,
  onShow,
}: {
  analysis: AnalysisState;
  line: ChatLine;
  onShow(mention: Mention): void;
}) {
  const parts = useMemo(() => {
    const { state, setup } = session.view.peek();
    return segments(line.text, () => lineStartsOf(state, startFen(setup), line));
  }, [line]);
  return (
    <p>
      {!session.team.value && <i class={`side-mark ${line.side}`} title={sideName(line.side)} />}
      <Avatar person={session.person(line.seat)} /> <b>{line.name}</b>{' '}
      {parts.map(({ text, mention }, index) =>
        mention ? (
          <button key={index} type="button" class="mention" onClick={() => onShow(mention)}>
            {text}
          </button>
        ) : (
          text
        ),
      )}
    </p>
  );
}

function describeOnlookers(onlookers: string[], hasMore?: boolean): string {
  const [number, names] = [onlookers.length, list(onlookers)];
  if (number <= 3) return hasMore ? t`Also seen by ${names}, and others.` : t`Also seen by ${names}.`;
  return hasMore
    ? t`Also seen by ${plural(number, { one: '# onlooker', other: '# onlookers' })}, listed under Team, and others.`
    : t`Also seen by ${plural(number, { one: '# onlooker', other: '# onlookers' })}, listed under Team.`;
}

export function Chat({ analysis, orientation }: { analysis: AnalysisState; orientation: Side }) {
  const { session } = analysis;
  const [shown, show] = useState<Mention>();
  const lines = [...session.rooms.chat.value, ...session.rooms.notices.value].sort((a, b) => a.at - b.at);
  const { showcase } = session.view.value.setup;
  const onlookers =
    session.seats.value?.people.filter(({ side }) => !side).map(({ name, role }) => `${name} (${ROLE_NAMES[role]})`) ??
    [];
  const voice = session.ownRoom.value?.voice_link;
  return (
    <>
      {session.team.value && onlookers.length > 0 && (
        <small class="warning">{describeOnlookers(onlookers, session.seats.value?.more_audience)}</small>
      )}
      {session.team.value && showcase && (
        <small class="warning">{t`A showcase: the public reads this ${plural(showcase, { one: '# turn', other: '# turns' })} later.`}</small>
      )}
      {voice && (
        <a href={voice} target="_blank" rel="noreferrer">
          {t`Join the team’s voice call`}
        </a>
      )}
      <MessageList label={t`Chat`}>
        {lines.map(line =>
          'kind' in line ? (
            <p key={`notice-${line.side}-${line.line}`} class="official">
              {noticeText(line)}
            </p>
          ) : (
            <ChatMessage key={`${line.side} ${line.line}`} analysis={analysis} line={line} onShow={show} />
          ),
        )}
      </MessageList>
      {session.team.value && (
        <MessageField
          label={t`Message to your team`}
          hint={t`Message your team only`}
          {...session.outbox.field('chat')}
          onSend={text => session.outbox.sendMessage({ type: 'chat', text, about: analysis.spot.value })}
        />
      )}
      {shown && (
        <LineDialog analysis={analysis} mention={shown} orientation={orientation} onClose={() => show(undefined)} />
      )}
    </>
  );
}
