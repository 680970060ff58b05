import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { eventAdminApi, type RosterChoices } from '../../lib/api/eventAdmin';
import { isTransient } from '../../lib/api/request';
import { confirmFirst } from '../../lib/confirm';
import { serverMessage } from '../../lib/language/server';
import { tabStorage } from '../../lib/storage';
import { list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { EncodingChoice, isEncodingInDoubt } from '../../lib/ui/EncodingChoice';
import { FileChooser } from '../../lib/ui/FileChooser';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { RosterPreview } from '../../protocol';
import { type Entries, NO_ENTRIES, withFound } from '../../state/event/roster';
import { RosterTable } from './RosterTable';
import { TeamList } from './TeamList';
import { UnplacedList } from './UnplacedList';
import './TeamsInput.css';

const MOST_NAMED = 8;

interface Props {
  entries: Entries;
  onChange(entries: Entries): void;
  /** The key under which text that has not been read yet is kept in this tab. */
  keptAs: string;
}

/** The latest file, which can be read again in another way. */
interface Source {
  file: Blob;
  choices: RosterChoices;
  /** What there was without it. */
  before: Entries;
  /** What there was with it, before any editing. */
  after?: Entries;
  preview?: RosterPreview;
  /** Its people who were there already. */
  known?: string[];
  offersEncodings?: boolean;
}

function describeKnown(known: string[]): string {
  const names =
    known.length > MOST_NAMED
      ? plural(known.length, { one: '# name', other: '# names' })
      : list(known.map(name => t`“${name}”`));
  return t`Here already, and left where they are: ${names}. Type a namesake with an initial or a number.`;
}

/** Reads a file or typed lines, and shows what it has found, to be corrected. Nothing is saved here. */
export function TeamsInput({ entries, onChange, keptAs }: Props) {
  const request = useRequest();
  // Used as a key: the first successful read of a text empties the text box.
  const [taken, setTaken] = useState(0);
  const [source, setSource] = useState<Source>();
  const read = (next: Source) =>
    request.run(async () => {
      const { file, choices, before } = next;
      const show = async (preview?: RosterPreview) => {
        const offersEncodings = next.offersEncodings || (await isEncodingInDoubt(file, preview?.roster.encoding));
        const { entries: after, known } = withFound(before, preview?.roster ?? NO_ENTRIES);
        setSource({ ...next, preview, after, known, offersEncodings });
        onChange(after);
      };
      const preview = await eventAdminApi.previewRoster(file, choices).catch(async error => {
        if (!isTransient(error)) await show();
        throw error;
      });
      await show(preview);
      if (preview.error || (next.preview && !next.preview.error)) return;
      tabStorage.set(keptAs, '');
      setTaken(taken + 1);
    });
  const readAgain = (old: Source, choices: RosterChoices) => {
    const run = () => read({ ...old, choices });
    if (entries === old.after) return run();
    // Renders the control that was changed as it was, in case the answer is no.
    setSource({ ...old });
    confirmFirst({
      title: t`Read the roster again?`,
      text: t`What you have changed in the teams since it was read will be undone.`,
      verb: t`Read it again`,
      run,
    });
  };
  const clear = () =>
    confirmFirst({
      title: t`Clear the list?`,
      text: t`All its teams and people go, so that you can start again.`,
      verb: t`Clear`,
      run: () => {
        setSource(undefined);
        onChange(NO_ENTRIES);
      },
    });
  const problem = source?.preview?.error;
  return (
    <>
      <FileChooser
        key={taken}
        kinds={t`a roster as CSV, TSV or xlsx`}
        text={{
          label: t`Or type or paste the teams or the people, one a line`,
          example: t({
            message: 'Red Rooks: Ana (c), Bo, Chloé\nNight Knights',
            comment: 'Keep “(c)”, which marks the captain.',
          }),
        }}
        compact={false}
        keptAs={keptAs}
        onFile={file => read({ file, choices: {}, before: entries })}
      />
      {source?.preview && (
        <RosterTable
          preview={source.preview}
          choices={source.choices}
          onChoose={choices => readAgain(source, choices)}
        />
      )}
      <FormError text={request.error ?? (problem ? serverMessage(problem) : undefined)} />
      {source?.offersEncodings && (
        <EncodingChoice
          encoding={source.choices.encoding ?? source.preview?.roster.encoding ?? undefined}
          onChoose={encoding => readAgain(source, { encoding })}
        />
      )}
      {source?.known && source.known.length > 0 && <p class="warning">{describeKnown(source.known)}</p>}
      <TeamList entries={entries} onChange={onChange} />
      {entries.unplaced.length > 0 && <UnplacedList key={entries.teams.length} entries={entries} onChange={onChange} />}
      {(entries.teams.length > 0 || entries.unplaced.length > 0) && (
        <Button class="link" onClick={clear}>
          {t`Clear the list`}
        </Button>
      )}
    </>
  );
}
