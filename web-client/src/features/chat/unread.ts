import { signal } from '@preact/signals';

/** The messages that have come while the chat was out of view, and how to bring it into view. */
export const unreadChat = signal<{ count: number; show(): void } | undefined>(undefined);
