import js from '@eslint/js';
import globals from 'globals';

const emscripten = ['addToLibrary', 'HEAPF32', 'LibraryManager', 'Module', 'stringToNewUTF8', 'UTF8ToString'];

export default [
  { ignores: ['build/', 'dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/**', 'bench/baseline/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/**/imports.js'],
    languageOptions: { globals: Object.fromEntries(emscripten.map((name) => [name, 'readonly'])) },
  },
  { files: ['web/**'], languageOptions: { globals: { GUIDES: 'readonly', LANGUAGES: 'readonly' } } },
  {
    files: ['web/code/**'],
    languageOptions: { globals: { PYTHON_FILES: 'readonly', PYTHON_SOURCES: 'readonly', PYTHON_WORKER: 'readonly' } },
  },
  { files: ['web/worker/**'], languageOptions: { sourceType: 'script', globals: { RELEASE: 'readonly' } } },
  // These run in Node and send functions into a page.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
