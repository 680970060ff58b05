import { t } from '@lingui/core/macro';
import { Options } from './fields';

/** By their WHATWG names, which the server both takes and answers with. */
const ENCODINGS: Record<string, string> = {
  'UTF-8': t`Unicode (UTF-8)`,
  'UTF-16LE': t`Unicode (UTF-16)`,
  'UTF-16BE': t`Unicode (UTF-16, big-endian)`,
  'windows-1252': t`Western European (Windows)`,
  macintosh: t`Western European (Mac)`,
  'windows-1250': t`Central European (Windows)`,
  'ISO-8859-2': t`Central European (ISO)`,
  'windows-1257': t`Baltic`,
  'windows-1251': t`Cyrillic (Windows)`,
  'KOI8-R': t`Cyrillic (KOI8)`,
  'x-mac-cyrillic': t`Cyrillic (Mac)`,
  'windows-1253': t`Greek`,
  'windows-1254': t`Turkish`,
  'windows-1255': t`Hebrew`,
  'windows-1256': t`Arabic`,
  'windows-1258': t`Vietnamese`,
  'windows-874': t`Thai`,
  GBK: t`Chinese, simplified`,
  Big5: t`Chinese, traditional`,
  Shift_JIS: t`Japanese`,
  'EUC-KR': t`Korean`,
};

/** Whether a file may have been read in the wrong encoding. `guess` is the server's, if it could read the file. */
export async function isEncodingInDoubt(file: Blob, guess?: string | null): Promise<boolean> {
  // Pasted text is a bare Blob, and always UTF-8.
  if (!(file instanceof File)) return false;
  const start = await file
    .slice(0, 256)
    .text()
    .catch(() => '');
  const isWorkbook = start.startsWith('PK\x03\x04');
  // UTF-16 without a byte-order mark can pass for UTF-8, but has zero bytes.
  return start !== '' && !isWorkbook && (guess !== 'UTF-8' || start.includes('\0'));
}

/** Offers to read a file again. `encoding` is the one that it was last read in, if that is known. */
export function EncodingChoice({ encoding, onChoose }: { encoding?: string; onChoose(encoding: string): void }) {
  return (
    <label>
      {t`Letters look wrong? Read the file as`}
      <select value={encoding ?? ''} onChange={event => onChoose(event.currentTarget.value)}>
        {!ENCODINGS[encoding ?? ''] && (
          <option value={encoding ?? ''} disabled>
            {encoding ?? t`Choose…`}
          </option>
        )}
        <Options of={ENCODINGS} />
      </select>
    </label>
  );
}
