// Reads QR codes with zbar, from a page as a modest scanner would see it.
import { spawnSync } from 'node:child_process';
import { tool } from './program.js';

/** What each QR code in a picture holds, sorted. */
export function scanPicture(...files) {
  const args = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable', ...files];
  const { error, stdout } = spawnSync('zbarimg', args, { encoding: 'utf8' });
  if (error) throw error;
  return stdout.split('\n').filter(Boolean).sort();
}

/** The same for a page of a PDF, at 150 dpi. */
export function scan(file, page = 1) {
  const pages = ['-f', String(page), '-l', String(page)];
  tool('pdftoppm', '-r', '150', '-gray', '-singlefile', ...pages, file, file);
  return scanPicture(`${file}.pgm`);
}
