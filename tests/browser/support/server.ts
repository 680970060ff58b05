import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BINARY =
  process.env.BRANCHESS_BINARY ?? fileURLToPath(new URL('../../../target/debug/branchess', import.meta.url));

/** The real binary, on a free port and in a folder of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), 'branchess-'));
  port = '0';
  process;
  env = {};
  /** Where the page for the person at the computer gets its key. Each start has its own. */
  keyOrigins = [];

  async start(...flags) {
    const args = ['--listen', `127.0.0.1:${this.port}`, '--data', this.folder, '--local-name=', ...flags];
    this.process = spawn(BINARY, args, { stdio: ['ignore', 'pipe', 'inherit'], env: { ...process.env, ...this.env } });
    const [line] = await once(createInterface(this.process.stdout), 'line');
    this.port = line.split(':').at(-1);
    await this.noteKeyOrigin();
  }

  async noteKeyOrigin() {
    this.keyOrigins.push(`http://127.0.0.1:${(await this.call('/server')).host_port}`);
  }

  /** With its calendar moved by so many days. It needs faketime. */
  async restartOnDay(days) {
    await this.kill();
    const LD_PRELOAD = execFileSync('faketime', ['-f', '+0', 'printenv', 'LD_PRELOAD']).toString().trim();
    this.env = { LD_PRELOAD, FAKETIME: `${days < 0 ? '' : '+'}${days}d`, FAKETIME_DONT_FAKE_MONOTONIC: '1' };
    await this.start();
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  /** Has the kernel refuse each of its writes to a file, or take them again. */
  setDisk(works) {
    execFileSync('prlimit', [`--pid=${this.process.pid}`, `--fsize=${works ? 'unlimited' : 0}:`]);
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  get origin() {
    return `http://hall.test:${this.port}`;
  }

  /** Where the person at the server's computer opens it. */
  get home() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Where another device does, once it has been let in. */
  get networkOrigin() {
    return `http://127.0.0.2:${this.port}`;
  }

  owns(url) {
    const origins = [this.origin, this.home, this.networkOrigin, ...this.keyOrigins];
    return origins.includes(new URL(url).origin);
  }

  async call(path, body?, token?, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1${path}`, {
      method,
      headers: token && { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new Error(JSON.stringify(answer));
    return answer;
  }

  /** A game made over the API, for a test that is about something other than making it. */
  async game(request = {}) {
    const { id, invites } = await this.call('/games', request);
    const path = `/games/${id}`;
    const game = {
      link: (invite?, page = '') => `${this.origin}${path}${page}${invite ? `#invite=${invites[invite]}` : ''}`,
      view: () => this.call(path),
      record: () => this.call(`${path}/record`),
      /** A seat without a browser. */
      join: async (invite, name = 'Robot') => {
        const { token } = await this.call(`${path}/join`, { invite: invites[invite], name });
        const act = action => this.call(`${path}/actions`, action, token);
        const get = route => this.call(path + route, undefined, token);
        return {
          act,
          get,
          token,
          turn: async turn => act({ type: 'turn', ply: (await this.call(path)).state.ply, turn }),
        };
      },
      /** Both captains, without browsers. `play` gives each turn to the one who is to move. */
      captains: async () => {
        const seats = { white: await game.join('white', 'Ana'), black: await game.join('black', 'Dara') };
        const play = async (...turns) => {
          for (const turn of turns) {
            const { ply, to_move } = (await this.call(path, undefined, seats.white.token)).state;
            await seats[to_move].act({ type: 'turn', ply, turn });
          }
        };
        return { ...seats, play };
      },
    };
    return game;
  }

  /** An event made over the API. */
  async event(request) {
    const { id, token, teams } = await this.call('/events', { name: 'Spring Cup', ...request });
    const path = `/events/${id}`;
    return {
      link: (page = '') => `${this.origin}${path}${page}`,
      desk: `${this.origin}${path}/desk#token=${token}`,
      card: team => `${this.origin}${path}/team#invite=${teams[team].invite}`,
      act: step => this.call(`${path}/actions`, { step }, token),
      open: () => this.call(`${path}/rounds`, {}, token),
      invite: team => teams[team].invite,
      adminView: () => this.call(`${path}/desk`, undefined, token),
      /** The token of a member without a browser. */
      join: async (team, name) => (await this.call(`${path}/join`, { invite: teams[team].invite, name })).token,
      /** An action of the organiser's in one of the games. */
      actIn: (game, action) => this.call(`/games/${game}/actions`, action, token),
      delete: () => this.call(path, undefined, token, 'DELETE'),
    };
  }
}
