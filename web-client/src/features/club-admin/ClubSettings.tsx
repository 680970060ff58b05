import { t } from '@lingui/core/macro';
import { clubApi, clubPath } from '../../lib/api/clubs';
import { confirmFirst } from '../../lib/confirm';
import { navigate } from '../../lib/router';
import { sameName } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { download } from '../../lib/ui/download';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { ClubAdmin } from '../../state/club/admin';
import { saveClub } from '../../state/credentials/clubs';
import { ShareLinks } from '../share/ShareLinks';

const Setting = ({ text, verb, onClick }: { text: string; verb: string; onClick(): void }) => (
  <li class="row wraps">
    <Button onClick={onClick}>{verb}</Button>
    <small class="muted">{text}</small>
  </li>
);

export function ClubSettings({ admin }: { admin: ClubAdmin }) {
  const { id, token, desk } = admin;
  const { name, archived } = desk;
  const request = useRequest();
  const rename = () =>
    admin.confirm(
      {
        title: t`Rename ${name}`,
        verb: t`Rename`,
        reversible: true,
        fields: [{ label: t`The club’s name`, value: name, required: true, maxLength: 80 }],
      },
      (name = '') => ({ do: 'rename', name }),
    );
  const renewLink = () =>
    admin.confirm(
      {
        title: t`Replace the club’s QR code?`,
        text: t`The old link and its QR code stop working. Those who have joined stay.`,
        verb: t`Renew`,
      },
      () => ({ do: 'new_invite' }),
    );
  const remove = () =>
    confirmFirst({
      title: t`Delete ${name}?`,
      text: t`Its members, events, games and messages go, for good. Download its archive first if you may want them again.`,
      verb: t`Delete for good`,
      fields: [{ label: t`Type the club’s name`, required: true }],
      run: typed =>
        request.run(async () => {
          if (!sameName(typed ?? '', name))
            throw new Error(t`That is not the club’s name, so nothing has been deleted.`);
          await clubApi.delete(id, token);
          navigate('/');
          saveClub(id, { organiser: undefined, members: undefined, invite: undefined });
        }),
    });
  const forMembers = {
    title: t`For members`,
    text: t`Whoever opens it can choose any name that is free.`,
    path: `/clubs/${id}#invite=${desk.invite}`,
  };
  const own = {
    title: t`For you`,
    text: t`Open this on your other device. Show it to nobody else.`,
    path: `/clubs/${id}/desk#token=${token}`,
  };
  const archive = () =>
    admin.confirm(
      {
        title: t`Archive ${name}?`,
        text: t`Nobody can sign in or be put into a team until you open it again. Games that have begun go on.`,
        verb: t`Archive the club`,
        reversible: true,
      },
      () => ({ do: 'archive', archived: true }),
    );
  return (
    <div class="two-columns">
      <section class="card stack">
        <ul class="stack">
          <Setting verb={t`Rename…`} text={t`Past events keep their names.`} onClick={rename} />
          <Setting verb={t`Replace the QR code…`} text={t`If it has got into the wrong hands.`} onClick={renewLink} />
          <Setting
            verb={t`Download the club`}
            text={t`One file, for another server. It holds the names, the cards and the teams’ chat.`}
            onClick={() => download(`${clubPath(id)}/archive`, 'club.branchess.jsonl', token)}
          />
          {!archived && (
            <Setting
              verb={t`Archive the club`}
              text={t`At the end of term: it can be read, and takes nothing new.`}
              onClick={archive}
            />
          )}
          <Setting verb={t`Delete the club…`} text={t`With all its events.`} onClick={remove} />
        </ul>
        <FormError text={request.error} />
      </section>
      <section class="card stack">
        <ShareLinks links={[forMembers]} />
        {/* This page may be on the projector. */}
        <details>
          <summary>{t`Your own link`}</summary>
          <ShareLinks links={[own]} />
        </details>
      </section>
    </div>
  );
}
