import { fetchFile, messageOf } from '../api/request';
import { notify } from '../toast';

/** Saves what a route answers as a file. */
export async function download(path: string, name: string, token?: string): Promise<void> {
  try {
    const href = URL.createObjectURL(await fetchFile(path, token));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    notify(messageOf(error));
  }
}
