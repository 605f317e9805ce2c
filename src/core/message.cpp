#include "core/message.hpp"

#include <algorithm>
#include <optional>

namespace gridcade {
namespace {

// The language is the user's, and so the whole program's.
struct {
  const Language* language = nullptr;
  std::string_view translations;
  void (*report_missing)(const char* english) = nullptr;
} translator;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

const Language& language_in_use() {
  return translator.language != nullptr ? *translator.language : languages().front();
}

/// As scripts/languages.mjs writes it: a line break, and 30 bits of the FNV-1a hash in five characters.
std::string phrase_key(std::string_view english) {
  std::uint32_t hash = 2'166'136'261U;
  for (const char letter : english) hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619U;
  std::string key = "\n";
  for (; key.size() <= 5; hash >>= 6U) key += static_cast<char>('0' + (hash & 63U));
  return key;
}

/// The rest of the phrase's line. A plural's forms have tabs between them.
std::optional<std::string_view> look_up(Phrase phrase) {
  if (translator.translations.empty() || phrase.empty()) return std::nullopt;
  const std::string key = phrase_key(phrase.english());
  if (const std::size_t found = translator.translations.find(key); found != std::string_view::npos) {
    const std::string_view rest = translator.translations.substr(found + key.size());
    return rest.substr(0, rest.find('\n'));
  }
  if (translator.report_missing != nullptr) translator.report_missing(std::string(phrase.english()).c_str());
  return std::nullopt;
}

const Language* language_serving(std::string_view tag) {
  for (const Language& language : languages()) {
    for (std::string_view served = language.serves; !served.empty();) {
      if (take_until(served, ' ') == tag) return &language;
    }
  }
  return nullptr;
}

}  // namespace

// web/language.js makes the same choice before the program has loaded.
const Language& preferred_language(std::string_view tags) {
  while (!tags.empty()) {
    const std::string_view tag = take_until(tags, ' ');
    if (const Language* const exact = language_serving(tag)) return *exact;
    if (const Language* const general = language_serving(tag.substr(0, tag.find('-')))) return *general;
  }
  return languages().front();
}

void use_language(const Language& language, std::string_view translations) {
  translator.language = &language;
  translator.translations = translations;
}

void on_missing_translation(void (*report)(const char* english)) { translator.report_missing = report; }

Insert Insert::grouped(std::int64_t number) {
  Insert insert(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = insert.text_.size(); end > sign + 3;) insert.text_.insert(end -= 3, "\u00a0");
  return insert;
}

std::string unbroken(std::string_view text) {
  std::string whole;
  for (const char letter : text) whole += letter == ' ' ? "\u00a0" : std::string{letter};
  return whole;
}

std::string format(std::string_view pattern, std::initializer_list<Insert> inserts) {
  std::string text;
  std::size_t next = 0;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    text.append(pattern.substr(0, open));
    pattern.remove_prefix(open);
    const std::string_view gap = pattern.substr(0, pattern.find('}') + 1);
    std::size_t index = inserts.size();
    if (gap.size() == 2) index = next++;
    if (gap.size() == 3) index = static_cast<std::size_t>(gap[1] - '0');
    if (index >= inserts.size()) break;
    text.append(std::span(inserts)[index].text());
    pattern.remove_prefix(gap.size());
  }
  return text.append(pattern);
}

std::string translate(Phrase phrase, std::initializer_list<Insert> inserts) {
  return format(look_up(phrase).value_or(phrase.english()), inserts);
}

std::string translate(Literal english, std::initializer_list<Insert> inserts) {
  return translate(english.phrase, inserts);
}

std::string_view plural_pattern(Phrase one, Phrase other, std::int64_t count) {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t size = count < 0 ? 0 - bits : bits;
  std::optional<std::string_view> forms = look_up(one);
  if (!forms) return (size == 1 ? one : other).english();
  for (int skipped = language_in_use().plural_form(size); skipped > 0; --skipped)
    forms->remove_prefix(forms->find('\t') + 1);  // nothing, once the last form is reached
  return forms->substr(0, forms->find('\t'));
}

void add_to_list(std::string& list, std::string_view part, std::string_view separator) {
  if (!part.empty()) list.append(list.empty() ? "" : separator).append(part);
}

std::string_view take_until(std::string_view& list, char separator) {
  const std::string_view part = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(part.size() + 1, list.size()));
  return part;
}

}  // namespace gridcade
