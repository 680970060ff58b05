import { plural, t } from '@lingui/core/macro';
import { useRef, useState } from 'preact/hooks';
import { eventAdminApi, type RosterChoices } from '../../lib/api/eventAdmin';
import { serverMessage } from '../../lib/language/server';
import { list } from '../../lib/text';
import { EncodingChoice, isEncodingInDoubt } from '../../lib/ui/EncodingChoice';
import { FileButton } from '../../lib/ui/FileButton';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { RosterPreview } from '../../protocol';
import { namesakesIn, namesIn, namesOf } from '../../state/club/names';
import { RosterTable } from '../event-setup/RosterTable';

/** The latest file, which can be read again in another way. */
interface Source {
  file: Blob;
  choices: RosterChoices;
  /** The text as it was without it. */
  before: string;
  preview?: RosterPreview;
  offersEncodings?: boolean;
}

const previewOf = (file: Blob, choices: RosterChoices) =>
  eventAdminApi.previewRoster(file, { ...choices, people: true });

/** A box of names, one a line. A file's names are added to it, to be looked over there. */
export function NamesField({ text, onChange }: { text: string; onChange(text: string): void }) {
  const [source, setSource] = useState<Source>();
  const box = useRef<HTMLTextAreaElement>(null);
  const request = useRequest();
  const read = (next: Source) =>
    request.run(async () => {
      const preview = await previewOf(next.file, next.choices);
      const offersEncodings = next.offersEncodings || (await isEncodingInDoubt(next.file, preview.roster.encoding));
      setSource({ ...next, preview, offersEncodings });
      onChange([next.before.trim(), ...namesOf(preview.roster)].filter(Boolean).join('\n'));
    });
  const problem = source?.preview?.error;
  const namesakes = list(namesakesIn(namesIn(text)).slice(0, 10));
  /** A pasted table is read by its headings, as a file is. A plain list only loses its heading. */
  const readHeadings = async (pasted: string) => {
    const file = new Blob([pasted]);
    const preview = await previewOf(file, {}).catch(() => undefined);
    const header = preview?.roster.layout.header;
    if (!header || box.current?.value !== pasted) return;
    const isTable = pasted.includes('\t') && !preview.error;
    if (isTable) setSource({ file, choices: {}, before: '', preview });
    onChange((isTable ? namesOf(preview.roster) : pasted.split('\n').slice(header)).join('\n'));
  };
  const type = (typed: string) => {
    // Reading the file again would undo what has been typed since.
    setSource(undefined);
    onChange(typed);
    if (!text.trim() && typed.trim().includes('\n')) readHeadings(typed);
  };
  return (
    <>
      <label>
        {t`Paste or type the names, one a line`}
        <textarea
          ref={box}
          rows={8}
          value={text}
          spellcheck={false}
          onInput={event => type(event.currentTarget.value)}
        />
      </label>
      <div class="row wraps">
        <span class="muted grows" role="status">
          {plural(namesIn(text).length, { one: '# name', other: '# names' })}
        </span>
        <FileButton onFile={file => read({ file, choices: {}, before: text })}>{t`Take them from a file`}</FileButton>
      </div>
      {namesakes && (
        <p class="warning">{t`More than once: ${namesakes}. Add an initial or a number to tell them apart.`}</p>
      )}
      {source?.preview && (
        <RosterTable
          preview={source.preview}
          choices={{ ...source.choices, people: true }}
          onChoose={choices => read({ ...source, choices })}
        />
      )}
      <FormError text={request.error ?? (problem ? serverMessage(problem) : undefined)} />
      {source?.offersEncodings && (
        <EncodingChoice
          encoding={source.choices.encoding ?? source.preview?.roster.encoding ?? undefined}
          onChoose={encoding => read({ ...source, choices: { encoding } })}
        />
      )}
    </>
  );
}
