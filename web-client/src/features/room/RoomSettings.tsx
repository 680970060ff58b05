import { t } from '@lingui/core/macro';
import { confirmFirst } from '../../lib/confirm';
import { showToast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Options } from '../../lib/ui/fields';
import type { Mode, Procedure, RoomView } from '../../protocol';
import { isSlow } from '../../state/game/standing';
import { manage } from '../../state/room/manage';
import { MODE_NAMES, MODES } from '../../state/room/modes';
import type { Session } from '../../state/session/session';

interface Props {
  session: Session;
  room: RoomView;
}

function Seconds({
  label,
  value,
  blank,
  onChange,
}: {
  label: string;
  value: number | null;
  blank?: string;
  onChange(value: number | null): void;
}) {
  const change = (field: HTMLInputElement) =>
    field.reportValidity() && onChange(field.value ? field.valueAsNumber : null);
  // Keyed, not controlled: the room renders again often, which must not overwrite what is being typed.
  return (
    <label>
      {label}
      <input
        key={value}
        type="number"
        min={1}
        max={86_400}
        required={!blank}
        placeholder={blank}
        defaultValue={String(value ?? '')}
        onChange={event => change(event.currentTarget)}
      />
    </label>
  );
}

function ProcedureFields({ session, room: { procedure } }: Props) {
  const { setup } = session.view.value;
  const set = (change: Partial<Procedure>) =>
    manage(session, { do: 'procedure', procedure: { ...procedure, ...change } });
  return (
    <fieldset class="stack" disabled={!session.isCaptain.value}>
      <label>
        {setup.mode
          ? t`How the team decides, as the organiser has fixed it`
          : session.isCaptain.value
            ? t`How the team decides`
            : t`How the team decides, as the captain has chosen`}
        <select
          value={procedure.mode}
          disabled={Boolean(setup.mode)}
          onChange={event => set({ mode: event.currentTarget.value as Mode })}
        >
          <Options of={MODE_NAMES} />
        </select>
      </label>
      <small class="muted">{MODES[procedure.mode].text}</small>
      {procedure.mode === 'vote' && !isSlow(setup) && (
        <div class="fields">
          <Seconds
            label={t`Discussion, seconds`}
            value={procedure.discussion_s}
            blank={t`Until opened`}
            onChange={discussion_s => set({ discussion_s })}
          />
          <Seconds label={t`Vote, seconds`} value={procedure.vote_s} onChange={vote_s => vote_s && set({ vote_s })} />
        </div>
      )}
      {procedure.mode === 'vote' && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={procedure.blind}
            disabled={setup.blind_votes}
            onChange={event => set({ blind: event.currentTarget.checked })}
          />
          {t`Vote blind first, then see the votes, talk, and vote again`}
        </label>
      )}
      {setup.time_control && 'base_s' in setup.time_control && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={procedure.beat_the_flag}
            onChange={event => set({ beat_the_flag: event.currentTarget.checked })}
          />
          {t`Send our draft just before the flag falls, with gaps filled from the leading proposals`}
        </label>
      )}
      <label class="checkbox">
        <input
          type="checkbox"
          checked={session.seats.value?.closed}
          onChange={event => manage(session, { do: 'close', closed: event.currentTarget.checked })}
        />
        {t`Close the room: newcomers need the captain’s approval`}
      </label>
    </fieldset>
  );
}

export function RoomSettings({ session, room }: Props) {
  const setLink = (text: string) => {
    const link = text && (/^\w+:/.test(text) ? text : `https://${text}`);
    session.act({ type: 'voice_link', link: link || null });
  };
  const renew = () =>
    confirmFirst({
      title: t`Renew the team’s invite?`,
      text: t`The old link and its QR code stop working. Those who have joined stay.`,
      verb: t`Renew`,
      run: async () =>
        (await manage(session, { do: 'renew_invite' })) && showToast(t`The new link is under “Invite and share”.`),
    });
  return (
    <>
      <ProcedureFields session={session} room={room} />
      <label>
        {t`Link to your own voice call`}
        <input
          key={room.voice_link}
          inputMode="url"
          // untranslated: the start of any address.
          placeholder="https://…"
          maxLength={500}
          defaultValue={room.voice_link ?? ''}
          onChange={event => setLink(event.currentTarget.value.trim())}
        />
      </label>
      {session.isCaptain.value && !session.view.value.setup.event && (
        <Button onClick={renew}>{t`Renew the invite`}</Button>
      )}
    </>
  );
}
