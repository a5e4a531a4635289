import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const TESTS = [
  '**/*.test.ts',
  'renderer/**/test-*.ts',
  'shared/**/{testing,watching,watcher}.ts',
  'e2e/**',
];
const NODE = `^(node:.*|electron(-store)?|${builtinModules.join('|')})$`;

const gamesIn = (top) => foldersIn(`${top}/games`).map((name) => `games/${name}`);

/** A folder imports only from the lines below its own. */
const LAYERS = {
  renderer: [
    ['shell'],
    gamesIn('renderer'),
    ['board'],
    ['family', 'lists', 'play'],
    ['help'],
    ['state'],
    ['widgets', 'art', 'theme'],
  ],
  electron: [
    ['bridge'],
    ['window', 'launch'],
    ['backup'],
    ['data'],
    ['family', 'lists', 'recordings'],
    ['workers'],
    ['storage'],
  ],
  shared: [
    ['bridge'],
    ['family', 'controls'],
    gamesIn('shared'),
    ['coach', 'reader'],
    ['numbers', 'words', 'players'],
    ['messages'],
    ['languages'],
    ['base'],
  ],
};

function foldersIn(path) {
  const entries = readdirSync(`${import.meta.dirname}/${path}`, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

function forbid(folder, forbidden) {
  const message = `${folder}/ may not import this: see docs/architecture.md.`;
  const patterns = forbidden.map((regex) => ({ regex, message }));
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** A game's folder is flat, so one step up from any of its files are the other games. */
function withoutSisters(folder, forbidden) {
  if (foldersIn(folder).length > 0) throw new Error(`Keep ${folder}/ free of folders.`);
  return forbid(folder, [...forbidden, '^\\.\\./[^.]']);
}

/** Keeps `top` from importing what lies outside it, and each of its folders from looking up or sideways. */
function layers(top, outside) {
  const lines = LAYERS[top];
  const stray = foldersIn(top).find(
    (name) => !['games', 'node_modules', ...lines.flat()].includes(name),
  );
  if (stray) throw new Error(`Give ${top}/${stray} a place among the layers in eslint.config.js.`);
  const rules = lines.flatMap((line, depth) =>
    line.map((folder) => {
      const notBelow = [...lines.slice(0, depth + 1).flat(), 'main'].filter(
        (name) => name !== folder,
      );
      const climb = `^(\\.\\./)+(${top}/)?(${notBelow.join('|')})(/|$)`;
      const rule = folder.startsWith('games/') ? withoutSisters : forbid;
      return rule(`${top}/${folder}`, [...outside, climb]);
    }),
  );
  return [forbid(top, outside), ...rules];
}

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', '**/*.generated.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  { files: ['renderer/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', '*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layers('shared', [NODE, '^svelte', '/(electron|renderer)/']),
  layers('renderer', [NODE, '/electron/']),
  layers('electron', ['^svelte', '/renderer/']),
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'self', 'localStorage', 'process', 'Buffer'],
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name=Date][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take randomness as an argument.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
);
