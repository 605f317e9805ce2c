// Writes the C++ that defines `languages()`, from the checkout's top folder: compile-translations.mjs OUTPUT.cpp
import { writeFileSync } from 'node:fs';
import { readLanguages, translationsOf } from './languages.mjs';

/** @import {Language} from './languages.mjs' */

/**
 * As `phrase_key` in src/core/message.cpp. It stands in for the English, which would otherwise be downloaded twice.
 * @param {string} english
 */
function keyOf(english) {
  const hash = Buffer.from(english).reduce((bits, byte) => Math.imul(bits ^ byte, 16_777_619), 2_166_136_261);
  return String.fromCharCode(...[0, 6, 12, 18, 24].map((shift) => 48 + ((hash >>> shift) & 63)));
}

/**
 * A line for each translation: its key, and its forms with tabs between them.
 * @param {Language} language
 */
function pack(language) {
  const lines = new Map();
  for (const [english, forms] of translationsOf(language)) {
    const key = keyOf(english);
    if (lines.has(key)) throw new Error(`"${english}" has the same hash as another text. Reword it.`);
    lines.set(key, `\n${key}${forms.map((form) => form.replace(/[\n\t]/g, ' ')).join('\t')}`);
  }
  return [...lines.values()].join('');
}

/**
 * A string literal, with every byte escaped.
 * @param {string} text
 */
const literal = (text) => `"${Buffer.from(text).toString('hex').replace(/../g, '\\x$&')}"`;

/** @param {Language} language */
const row = (language) => `
    Language{.code = ${literal(language.code)},
             .name = ${literal(language.name)},
             .serves = ${literal(language.serves.join(' '))},
             .csv_separator = '${language.csvSeparator}',
             .plural_form = []([[maybe_unused]] std::uint64_t n) { return static_cast<int>(${language.pluralRule}); },
             .translations = ${literal(pack(language))}sv},`;

writeFileSync(
  process.argv[2],
  `// Made from po/ by scripts/compile-translations.mjs.
#include <array>

#include "core/message.hpp"

// A language can be longer than the least that a compiler must accept, and gettext's rules have few brackets.
#pragma GCC diagnostic ignored "-Woverlength-strings"
#pragma GCC diagnostic ignored "-Wparentheses"

// NOLINTBEGIN
std::span<const gridcade::Language> gridcade::languages() {
  using namespace std::string_view_literals;
  static constexpr std::array all{${readLanguages().map(row).join('')}
  };
  return all;
}
// NOLINTEND
`,
);
