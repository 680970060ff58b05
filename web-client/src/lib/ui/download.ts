import { fetchFile, messageOf } from '../api/request';
import { showToast } from '../toast';

/** Saves the response of an API route as a file. */
export async function download(path: string, name: string, token?: string): Promise<void> {
  try {
    const href = URL.createObjectURL(await fetchFile(path, token));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    showToast(messageOf(error));
  }
}
