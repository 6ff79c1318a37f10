import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 100, ignoreUrls: true, ignoreRegExpLiterals: true }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['templates/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'max-lines-per-function': ['error', 50] },
  },
  // Browser tests hand functions to the page, so they see both sets of globals.
  {
    files: ['tests/**', 'docs/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
