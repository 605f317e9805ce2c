// Writes the C++ that defines `languages()` and `translations_of`,
// from the checkout's top folder: compile-translations.mjs OUTPUT.cpp
import { writeFileSync } from 'node:fs';
import { packTranslations, readLanguages } from './languages.mjs';

/** @import {Language} from './languages.mjs' */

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
             .plural_form = []([[maybe_unused]] std::uint64_t n) { return static_cast<int>(${language.pluralRule}); }},`;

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
  static constexpr std::array all{${readLanguages().map(row).join('')}
  };
  return all;
}

std::string_view gridcade::translations_of(const Language& language) {
  static constexpr std::array all{${readLanguages().map(packTranslations).map(literal).join(', ')}};
  return all[static_cast<std::size_t>(&language - languages().data())];
}
// NOLINTEND
`,
);
