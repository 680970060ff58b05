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

/** A box of names, one a line. A file's names are added to it, to be looked over there. */
export function NamesField({ text, onChange }: { text: string; onChange(text: string): void }) {
  const [source, setSource] = useState<Source>();
  const box = useRef<HTMLTextAreaElement>(null);
  const pasting = useRef<Source | undefined>(undefined);
  const request = useRequest();
  const read = (next: Source) =>
    request.run(async () => {
      const shown = box.current?.value;
      const preview = await eventAdminApi.previewRoster(next.file, { ...next.choices, people: true });
      const offersEncodings = next.offersEncodings || (await isEncodingInDoubt(next.file, preview.roster.encoding));
      // What has been typed meanwhile stays.
      if (box.current?.value !== shown) return;
      setSource({ ...next, preview, offersEncodings });
      const names = [...namesIn(next.before), ...namesOf(preview.roster)];
      if (!preview.error) onChange(names.map(name => `${name}\n`).join(''));
    });
  const problem = source?.preview?.error;
  const namesakes = list(namesakesIn(namesIn(text)).slice(0, 10));
  /** A table is pasted as any text is, and then read as its file would be. */
  const notePaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    const before = `${text.slice(0, selectionStart)}\n${text.slice(selectionEnd)}`;
    const isTable = /[\t;]/.test(pasted) && pasted.trim().includes('\n');
    pasting.current = isTable ? { file: new Blob([pasted]), choices: {}, before } : undefined;
  };
  const type = (typed: string) => {
    // Reading the file again would undo what has been typed since.
    setSource(undefined);
    request.forgetError();
    onChange(typed);
    if (pasting.current) read(pasting.current);
    pasting.current = undefined;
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
          onPaste={notePaste}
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
