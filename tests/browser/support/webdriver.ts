/** The system's own Firefox and WebKit, which Playwright cannot drive. Both take the commands of W3C WebDriver. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

const START = { timeout: 60_000, intervals: [100] };

const find = (...names) =>
  names.flatMap(name => process.env.PATH.split(delimiter).map(folder => join(folder, name))).find(existsSync);

/** A program with a home folder of its own. It leads a process group, so that `stop` ends its children too. */
class Program {
  home = mkdtempSync(join(tmpdir(), 'branchess-browser-'));
  process;
  errors = '';

  start(program, args, settings = {}) {
    const env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, ...settings };
    this.process = spawn(program, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
    this.process.stderr.on('data', text => (this.errors += text));
  }

  async stop() {
    if (this.process?.exitCode === null && !this.process.signalCode) {
      process.kill(-this.process.pid, 'SIGTERM');
      await once(this.process, 'exit');
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Debian has no geckodriver, so this speaks Marionette, as that does: each message is `length:JSON`. */
export class Firefox extends Program {
  static program = process.env.FIREFOX ?? find('firefox-esr', 'firefox');
  /** Any free port, and no name look-ups, which keeps Firefox from calling its own services. */
  preferences = { 'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0 };
  socket;
  lastId = 0;

  async open() {
    const lines = Object.entries(this.preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(this.home, 'user.js'), lines.join(''));
    this.start(Firefox.program, ['--headless', '--marionette', '--no-remote', '--profile', this.home]);
    const port = () => Number(readFileSync(join(this.home, 'MarionetteActivePort'), 'utf8'));
    await expect(() => expect(port()).toBeGreaterThan(0)).toPass(START);

    // Lengths count bytes.
    this.socket = connect(port(), '127.0.0.1').setEncoding('latin1');
    // A reset rejects the command that waits, and is expected after the last one.
    this.socket.on('error', () => undefined);
    let received = '';
    this.socket.on('data', data => {
      received += data;
      const start = received.indexOf(':') + 1;
      const end = start + Number.parseInt(received, 10);
      if (!start || received.length < end) return;
      const message = JSON.parse(Buffer.from(received.slice(start, end), 'latin1').toString());
      received = received.slice(end);
      this.socket.emit('message', message);
    });
    await once(this.socket, 'message');
    await this.command('NewSession', {});
  }

  async command(name, parameters) {
    const text = JSON.stringify([0, ++this.lastId, `WebDriver:${name}`, parameters]);
    this.socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [[, , error, result]] = await once(this.socket, 'message');
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  }
}

export class WebKit extends Program {
  static program = find('xvfb-run') && find('WebKitWebDriver');
  static paths = {
    Navigate: '/url',
    ExecuteScript: '/execute/sync',
    PerformActions: '/actions',
    SetWindowRect: '/window/rect',
  };
  address;

  async open() {
    // The driver does not say which port it has been given, so it is told a free one.
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const args = ['--auto-servernum', '--server-args=-screen 0 1400x900x24', WebKit.program, `--port=${port}`];
    this.start('xvfb-run', args, { WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' });
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass(START);
    this.address = `http://127.0.0.1:${port}/session`;
    this.address += `/${(await this.post('', { capabilities: {} })).sessionId}`;
  }

  async post(path, body) {
    const answer = await fetch(this.address + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  command(name, parameters) {
    return this.post(WebKit.paths[name], parameters);
  }
}
