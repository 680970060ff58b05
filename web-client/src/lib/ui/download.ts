import { fetchFile, messageOf } from '../api/request';
import { showToast } from '../toast';

/** Saves the response of an API route as a file. If it is a JSON object, `fields` can add to it. */
export async function download(path: string, name: string, token?: string, fields?: object): Promise<void> {
  try {
    const file = await fetchFile(path, token);
    const href = URL.createObjectURL(
      fields ? new Blob([JSON.stringify({ ...JSON.parse(await file.text()), ...fields })], file) : file,
    );
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    showToast(messageOf(error));
  }
}
