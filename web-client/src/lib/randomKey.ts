/** An idempotency key. `crypto.randomUUID` needs a secure context, and a hall's network is plain HTTP. */
export const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, '0')).join('');
