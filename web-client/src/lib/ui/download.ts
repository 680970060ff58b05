import { fetchFile, messageOf } from '../api/request';
import { inLanguage } from '../language/server';
import { showToast } from '../toast';

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the response of an API route as a file. If it is a JSON object, `fields` can add to it. */
export async function download(path: string, name: string, token?: string, fields?: object): Promise<void> {
  try {
    const file = await fetchFile(inLanguage(path), token);
    saveFile(fields ? new Blob([JSON.stringify({ ...JSON.parse(await file.text()), ...fields })], file) : file, name);
  } catch (error) {
    showToast(messageOf(error));
  }
}
