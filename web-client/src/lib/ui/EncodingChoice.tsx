import { Options } from './fields';

/** By their WHATWG names, which the server both takes and answers with. */
const ENCODINGS: Record<string, string> = {
  'UTF-8': 'Unicode (UTF-8)',
  'UTF-16LE': 'Unicode (UTF-16)',
  'UTF-16BE': 'Unicode (UTF-16, big-endian)',
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European (Windows)',
  'ISO-8859-2': 'Central European (ISO)',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic (Windows)',
  'KOI8-R': 'Cyrillic (KOI8)',
  'x-mac-cyrillic': 'Cyrillic (Mac)',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  GBK: 'Chinese, simplified',
  Big5: 'Chinese, traditional',
  Shift_JIS: 'Japanese',
  'EUC-KR': 'Korean',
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
      Letters look wrong? Read the file as
      <select value={encoding ?? ''} onChange={event => onChoose(event.currentTarget.value)}>
        {!ENCODINGS[encoding ?? ''] && (
          <option value={encoding ?? ''} disabled>
            {encoding ?? 'Choose…'}
          </option>
        )}
        <Options of={ENCODINGS} />
      </select>
    </label>
  );
}
