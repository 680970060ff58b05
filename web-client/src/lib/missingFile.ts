/** Has public/start.js load the document again once the server answers. After an upgrade, it names other files. */
export function reloadForMissingFile(): void {
  dispatchEvent(new Event('branchess:missing-file'));
}
