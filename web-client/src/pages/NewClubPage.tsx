import { t } from '@lingui/core/macro';
import { NamesField } from '../features/club-admin/NamesField';
import { OrganiserKeyField } from '../features/new-game/OrganiserKeyField';
import { clubApi } from '../lib/api/clubs';
import { gameApi } from '../lib/api/games';
import { navigate } from '../lib/router';
import { FileButton } from '../lib/ui/FileButton';
import { FormError } from '../lib/ui/fields';
import { useLoadWithRetry, useRequest, useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import { useKept } from '../lib/ui/useKept';
import type { CreatedClub } from '../protocol';
import { namesIn } from '../state/club/names';
import { saveClub } from '../state/credentials/clubs';

function open({ id, token }: CreatedClub): void {
  saveClub(id, { organiser: token });
  navigate(`/clubs/${id}/desk`);
}

export default function NewClubPage() {
  const [name, setName] = useKept('new-club-name', '');
  const [text, setText] = useKept('new-club-members', '');
  const [creating, restoring] = [useRequest(), useRequest()];
  const server = useLoadWithRetry(gameApi.server, null).value;
  useTitle(t`New club – Branchess`);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    creating.run(async () => {
      const created = await clubApi.create({ name, members: namesIn(text) });
      setName('');
      setText('');
      open(created);
    });
  };
  return (
    <Page class="narrow stack">
      <form class="card stack" onSubmit={submit}>
        <h1>{t`Start a class or club`}</h1>
        <p class="muted">{t`Give the names once. Each member’s card then works in every lesson, and only you see how everyone is doing.`}</p>
        <label>
          {t`The club’s name`}
          <input
            required
            maxLength={80}
            placeholder={t`Class 7B`}
            value={name}
            onInput={event => setName(event.currentTarget.value)}
          />
        </label>
        <NamesField text={text} onChange={setText} />
        {server?.needs_key && <OrganiserKeyField />}
        <FormError text={creating.error} />
        <button type="submit" class="button primary large" disabled={creating.busy}>
          {t`Create the club`}
        </button>
      </form>
      <div class="row wraps">
        <span class="muted">{t`Moving a club from another server?`}</span>
        <FileButton
          onFile={file => restoring.run(() => clubApi.restore(file).then(open))}
        >{t`Import its archive`}</FileButton>
        <FormError text={restoring.error} />
      </div>
    </Page>
  );
}
