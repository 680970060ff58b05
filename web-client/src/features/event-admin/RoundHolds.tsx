import { t } from '@lingui/core/macro';
import { list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Hold } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { noticeText } from '../../state/game/notices';
import { isHeld, rowsOf } from './gameRows';

function describeStaying(numbers: number[]): string {
  const tables = list(numbers);
  return numbers.length > 1
    ? t`Tables ${tables} have pauses of their own, which stay.`
    : t`Table ${tables} has a pause of its own, which stays.`;
}

/** Tells what stops the round or some of its tables, and offers to resume. */
export function RoundHolds({ admin }: { admin: EventAdmin }) {
  const round = admin.event.rounds.at(-1);
  const rows = round ? rowsOf(admin, round, false).sort((a, b) => a.table - b.table) : [];
  const heldBy = (...holds: Hold[]) => rows.filter(({ game }) => holds.some(hold => isHeld(game, hold)));
  const isPaused = heldBy('round').length > 0;
  const awaited = heldBy('outage').map(({ names, game }) => names[game.to_move]);
  if (!isPaused && awaited.length === 0) return null;

  const pause = admin.lastNotice('pause_round', 'pause_after_import');
  const staying = heldBy('arbiter', 'captains').map(({ table }) => table);
  const sentences = isPaused
    ? [
        pause && noticeText(pause),
        pause?.deed.did === 'pause_after_import' &&
          t`Give the teams this server’s address, and resume when they are back.`,
      ]
    : [
        t`Waiting for ${list(awaited)}.`,
        t`Each game goes on by itself when its team to move is back. Resuming starts the clocks without them.`,
      ];
  return (
    <div class="request" role="status">
      <span>
        <b>{isPaused ? t`The round is paused.` : t`Clocks have stopped, as teams could not reach the server.`}</b>{' '}
        {sentences.filter(Boolean).join(' ')}
        {staying.length > 0 && <br />}
        {staying.length > 0 && describeStaying(staying)}
      </span>
      <Button class="primary" onClick={() => admin.act({ do: 'resume' })}>
        {t`Resume all games`}
      </Button>
    </div>
  );
}
