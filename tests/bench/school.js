// A school's studio at its busiest, on loopback addresses. Prints the benchmark's last rows.
//
// usage: MAZEPRESS=PROGRAM node school.js [PART OF A JOB'S NAME]
import { ask } from '../server/client.js';
import { startServer, statusOf } from '../support/server.js';

const NAME = 'shared studio';
const [READERS, BUILDERS, REQUESTS, STRETCH] = [30, 2, 5000, 1000];
const LEAST_SHARE = 0.5;
const MOST_GROWTH = 1.1;

const server = NAME.includes(process.argv[2] ?? '') && await startServer();
const tally = { sent: 0, answered: 0, failed: 0, books: 0 };
/** The server's resident megabytes after each reply. */
const memory = [];

/** Each client has an address of its own. Returns the reply's page count, or 0. */
async function request(client, path) {
  tally.sent++;
  const localAddress = `127.0.0.${client + 2}`;
  const reply = await ask(server.address, path, { localAddress }).catch(() => ({}));
  memory[tally.answered++] = statusOf(server.pid, 'VmRSS') * 1024 / 1e6;
  tally.failed += reply.status !== 200;
  return reply.status === 200 ? Number(reply.headers['mazepress-pages']) : 0;
}

async function turnPages(client) {
  let replies = 0;
  for (let pages = 1; tally.sent < REQUESTS; replies++) {
    const page = 1 + (replies % pages);
    pages = await request(client, `/book.svg?count=24&level=1-5&seed=${client}&pages=${page}`) || 1;
  }
  return replies;
}

async function buildBooks(client) {
  while (tally.sent < REQUESTS) {
    await request(client, `/book.pdf?starter=adults&printer=kdp&seed=${tally.books++}`);
  }
}

const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;

function printRow(name, unit, figures, isMet) {
  const widths = [8, 9, 6, 6];
  const cells = figures.map((figure, column) => String(figure).padStart(widths[column]));
  console.log([name.padEnd(28), unit.padEnd(8), ...cells].join(' ') + (isMet ? '' : '  MISSED'));
}

if (server) {
  const started = Date.now();
  const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
  const [replies] = await Promise.all([
    times(READERS, turnPages), times(BUILDERS, (n) => buildBooks(READERS + n))]);
  const seconds = Math.round((Date.now() - started) / 1000);
  await server.stop();

  const [fewest, usual] = [Math.min(...replies), mean(replies)];
  const [early, late] = [mean(memory.slice(STRETCH, 2 * STRETCH)), mean(memory.slice(-STRETCH))];
  console.log(`${NAME}: ${tally.sent} requests, of which ${tally.books} books, in ${seconds} s`);
  printRow('  failed / all', 'requests', [tally.failed, tally.sent, '', 0], tally.failed === 0);
  printRow('  fewest / mean', 'replies',
    [fewest, usual.toFixed(1), (fewest / usual).toFixed(2), `>=${LEAST_SHARE}`],
    fewest >= LEAST_SHARE * usual);
  printRow('  last 1,000 / second 1,000', 'MB',
    [late.toFixed(1), early.toFixed(1), (late / early).toFixed(2), MOST_GROWTH],
    late <= MOST_GROWTH * early);
}
