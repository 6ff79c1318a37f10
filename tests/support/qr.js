// Reads QR codes with zbar, from a page as a modest scanner would see it.
import { spawnSync } from 'node:child_process';
import { tool } from './program.js';

/**
 * What each QR code in a picture holds, sorted. zbar fits edges to random samples and so misses
 * about one sound code in 500, whatever its size; it is given two looks.
 */
export function scanPicture(...files) {
  const args = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable', ...files];
  const { error, stdout } = spawnSync('zbarimg', [...args, ...files], { encoding: 'utf8' });
  if (error) throw error;
  return [...new Set(stdout.split('\n'))].filter(Boolean).sort();
}

/** The same for a page of a PDF, at 150 dpi. */
export function scan(file, page = 1) {
  const pages = ['-f', String(page), '-l', String(page)];
  tool('pdftoppm', '-r', '150', '-gray', '-singlefile', ...pages, file, file);
  return scanPicture(`${file}.pgm`);
}
