import { signal } from '@preact/signals';
import { applyChange } from '../../lib/chess/variations';
import type {
  AnalysisBoard,
  ChatLine,
  Drawing,
  Focus,
  Message,
  Notice,
  RoomView,
  SeatId,
  Side,
  Spot,
} from '../../protocol';

/** A room's view. Adding `offset` to its times converts them to the clock of `performance.now()`. */
export interface TimedRoom extends RoomView {
  offset: number;
}

export type Seen = Extract<Message, { type: 'seen' }>;

export const sameSpot = (a: Spot, b: Spot): boolean =>
  a.branch === b.branch && a.ply === b.ply && a.line.join() === b.line.join();

/** What this tab knows of the team rooms that it may see. */
export class Rooms {
  readonly chat = signal<ChatLine[]>([]);
  /** The arbiter's log. */
  readonly notices = signal<Notice[]>([]);
  readonly views = signal<Partial<Record<Side, TimedRoom>>>({});
  readonly analysis = signal<AnalysisBoard[]>([]);
  readonly focusBySeat = signal<Record<SeatId, Focus>>({});
  readonly drawings = signal<Drawing[]>([]);
  /** In a slow game, once the rest of the room's history has come. */
  readonly seen = signal<Seen | undefined>(undefined);

  receive(message: Message): void {
    switch (message.type) {
      case 'chat':
        if (!this.chat.value.some(({ side, line }) => side === message.side && line === message.line)) {
          this.chat.value = [...this.chat.value, message].sort((a, b) => a.at - b.at);
        }
        break;
      case 'notice':
        if (!this.notices.value.some(({ side, line }) => side === message.side && line === message.line)) {
          this.notices.value = [...this.notices.value, message];
        }
        break;
      case 'room':
        this.views.value = {
          ...this.views.value,
          [message.room.side]: { ...message.room, offset: performance.now() - message.now },
        };
        break;
      case 'analysis':
        this.analysis.value = [
          ...this.analysis.value.filter(({ side, board }) => side !== message.side || board !== message.board),
          message,
        ];
        break;
      case 'analysis_change':
        this.analysis.value = this.analysis.value.map(old =>
          old.side === message.side && old.board === message.board
            ? { ...old, nodes: applyChange(old.nodes, message) }
            : old,
        );
        break;
      case 'seen':
        this.seen.value = message;
        break;
      case 'look':
        this.focusBySeat.value = { ...this.focusBySeat.value, [message.seat]: message.gaze };
        break;
      case 'drawing':
        this.drawings.value = [
          ...this.drawings.value.filter(({ seat, spot }) => seat !== message.seat || !sameSpot(spot, message.spot)),
          message,
        ];
        break;
    }
  }

  /** Clears what may be out of date. The server sends again whatever is still current. */
  reconnected(): void {
    this.seen.value = undefined;
    this.focusBySeat.value = {};
    this.drawings.value = [];
  }

  clear(): void {
    this.reconnected();
    this.chat.value = [];
    this.notices.value = [];
    this.views.value = {};
    this.analysis.value = [];
  }
}
