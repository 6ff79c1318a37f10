// Plays the game in a real terminal: a shell in a tmux server of the test's own.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { desk, program } from '../support/program.js';

/** Long enough for a machine that is busy with other work. */
const PATIENCE_MS = 90_000;

/** Clockwise from up. */
export const ARROWS = ['Up', 'PPage', 'Right', 'NPage', 'Down', 'End', 'Left', 'Home'];
export const WASD = [...'wedcszaq'];
export const VI = [...'kulnjbhy'];
export const KEYPAD = [...'89632147'];

/** The middle of the opening between two cells, which is seldom halfway in a bent grid. */
const gapBetween = (maze, from, to) =>
  maze.gates[maze.passages.findIndex((ends) => ends.includes(from) && ends.includes(to))];

/** The keys that a person would press to follow cells of a JSON maze. */
export function keysAlong(maze, cells = maze.solution, keys = ARROWS) {
  return cells.slice(1).map((cell, step) => {
    const [x, y] = maze.cells[cells[step]];
    const [gapX, gapY] = gapBetween(maze, cells[step], cell);
    return keys[(Math.round(Math.atan2(gapX - x, y - gapY) / (Math.PI / 4)) + 8) % 8];
  });
}

/** A terminal with a shell at `place`, a desk. The prompt shows the last exit status. */
export function terminal(t, { place = desk(t), columns = 80, rows = 24 } = {}) {
  const sockets = fs.mkdtempSync(path.join(os.tmpdir(), 'tmux-'));
  const env = { ...place.env, MAZEPRESS: program, PS1: '[$?]> ', HISTFILE: '', SHELL: '/bin/sh' };
  for (const name of ['TMUX', 'NO_COLOR', 'LINES', 'COLUMNS']) delete env[name];
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', path.join(sockets, 's'), ...args], {
      env,
      encoding: 'utf8',
    });
  const shell = `PS1='${env.PS1}' exec bash --norc --noprofile`;
  tmux('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, '-c', place.folder, shell);

  const self = {
    place,
    tmux,
    screen: (...flags) => tmux('capture-pane', '-p', ...flags),
    press: (...keys) => void tmux('send-keys', ...keys.flat()),
    type: (text) => void tmux('send-keys', '-l', text),
    resize: (x, y) => void tmux('resize-window', '-x', `${x}`, '-y', `${y}`),
    /**
     * Waits until the screen matches a pattern or passes a check, and returns it. It looks twice,
     * since the first look may catch a frame half drawn.
     */
    async sees(wanted) {
      const passes = typeof wanted === 'function' ? wanted : (screen) => wanted.test(screen);
      for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await delay(15)) {
        const screen = passes(self.screen()) && self.screen();
        if (screen && passes(screen)) return screen;
      }
      assert.fail(`never saw ${wanted} in:\n${self.screen()}`);
    },
    /** Waits for the shell to come back with an exit status. */
    exits: (status = 0) => self.sees(new RegExp(`\\[${status}\\]>\\s*$`)),
    async command(line) {
      await self.sees(/\[\d+\]>\s*$/);
      self.type(line);
      self.press('Enter');
    },
    /** Starts a game, and waits for a maze or else for what is given. */
    async play(args, { env = '', shows = /Esc quit|Welcome back|double walls/ } = {}) {
      await self.command(`clear; ${env} "$MAZEPRESS" play ${args}`);
      return self.sees(shows);
    },
    /** The maze whose code is in the top line. */
    maze(...args) {
      const [code] = self.screen().match(/\b[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z-]+/);
      return place.mazes('reprint', code, ...args)[0];
    },
    /** Solves the maze on the screen, and returns the screen that says so. */
    solve(keys = ARROWS, maze = self.maze()) {
      self.press(keysAlong(maze, maze.solution, keys));
      return self.sees(/Solved.*\n[^]*Enter/);
    },
    quit() {
      self.press('Escape');
      return self.exits(0);
    },
    /** The process that the shell is running. */
    pid() {
      const shellPid = tmux('display', '-p', '#{pane_pid}').trim();
      return Number(fs.readFileSync(`/proc/${shellPid}/task/${shellPid}/children`, 'utf8'));
    },
  };
  t.after(() => {
    tmux('kill-server');
    fs.rmSync(sockets, { recursive: true, force: true });
  });
  return self;
}

export const recordsFile = (place) =>
  path.join(place.env.XDG_STATE_HOME, 'mazepress', 'records.json');

export const records = (place) => JSON.parse(fs.readFileSync(recordsFile(place), 'utf8'));

/** The lines between the two bars. */
export const picture = (screen) => screen.split('\n').slice(1, -2).join('\n');

export const count = (text, symbol) => text.split(symbol).length - 1;
