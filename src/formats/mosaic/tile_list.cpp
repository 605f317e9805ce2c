#include "formats/mosaic/tile_list.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"
#include "formats/findings.hpp"
#include "formats/limits.hpp"

namespace gridcade {
namespace {

using mosaic::Edge;

/// A number, a word, or any other one symbol. So a sign needs no space around it.
struct Token {
  std::string text;
  int column;
  std::optional<Edge> edge;
  bool is_word;
};

std::optional<Edge> sign_of(char32_t symbol) {
  if (symbol == U'_') return Edge{};
  if (symbol == U'+') return Edge{Edge::Kind::plus};
  if (symbol == U'-') return Edge{Edge::Kind::minus};
  if (std::u32string_view(U"*xX·⋅∙•").contains(symbol)) return Edge{Edge::Kind::times};
  if (std::u32string_view(U"/:÷").contains(symbol)) return Edge{Edge::Kind::divide};
  return std::nullopt;
}

/// Whether a line is six cells of a spreadsheet, the first of which shows an error such as `#NAME?`.
bool starts_with_error_cell(std::string_view text) {
  const auto dividers = std::ranges::count_if(text, [](char each) { return std::string_view(",;\t").contains(each); });
  return text.starts_with('#') && std::cmp_equal(dividers, mosaic::corner_count - 1) && text[1] >= 'A' &&
         text[1] <= 'Z';
}

/// As far as a comment, or as is needed to see that there are too many.
std::vector<Token> tokens_of(const Line& line, int first_column = 1) {
  std::vector<Token> tokens;
  char32_t last = U' ';
  for (const auto [symbol, column] : symbols_of(line)) {
    if (column < first_column) continue;
    const bool goes_on = (is_digit(symbol) && is_digit(last)) || (is_letter(symbol) && is_letter(last));
    last = symbol;
    const bool opens_comment = symbol == U'#' && !starts_with_error_cell(line.text);
    if (opens_comment || (!goes_on && tokens.size() > 2 * mosaic::corner_count)) break;
    if (std::u32string_view(U" \t,;\"").contains(symbol)) continue;
    if (!goes_on) tokens.push_back({{}, column, {}, false});
    Token& token = tokens.back();
    append_utf8(token.text, symbol);
    token.edge = goes_on ? std::nullopt : sign_of(symbol);
    token.is_word = is_letter(symbol) && !token.edge;
  }
  for (Token& token : tokens) {
    const auto number = parse_number(token.text, 1, mosaic::largest_dealt_number);
    if (number) token.edge = Edge::of(static_cast<std::int32_t>(*number));
  }
  return tokens;
}

/// Words, and not a tile with a slip in it.
bool is_prose(const std::vector<Token>& tokens) {
  const auto is_edge = [](const Token& token) { return token.edge.has_value(); };
  const auto edges = std::ranges::count_if(tokens, is_edge);
  const auto words = std::ranges::count(tokens, true, &Token::is_word);
  // A line that ends in five valid symbols is a tile with a slip, whatever comes before them.
  if (std::ranges::find_if_not(tokens.rbegin(), tokens.rend(), is_edge) - tokens.rbegin() >= 5) return false;
  return words > 0 && (edges < 4 || (tokens.size() != mosaic::corner_count && tokens.front().is_word));
}

mosaic::Tile read_tile(const Line& line, const std::vector<Token>& tokens, Findings& findings) {
  mosaic::Tile tile;
  for (std::size_t corner = 0; const Token& token : tokens) {
    if (!token.edge) {
      findings.error(line, token.column,
                     translate("A tile cannot hold {0}. Use a number from 1 to 13, one of + - * /, or _ for a blank.",
                               {quote(token.text)}));
    } else if (corner < tile.size()) {
      tile[corner++] = *token.edge;
    }
  }
  if (tokens.size() != tile.size()) {
    findings.error(
        line, tokens.empty() ? 1 : tokens[std::min(tile.size(), tokens.size() - 1)].column,
        translate(tokens.size() < tile.size()
                      ? N_("This tile has too few symbols. Write six, with _ for a blank, as in 6 - 2 9 + _.")
                      : N_("This tile has too many symbols. Write six on each line, as in 6 - 2 9 + _.")));
  }
  return tile;
}

}  // namespace

TileLikeness likeness_of(const Line& line) {
  const std::vector<Token> tokens = tokens_of(line);
  std::size_t numbers = 0;
  std::size_t signs = 0;
  for (const Token& token : tokens) {
    if (token.edge) ++(is_digit(static_cast<char32_t>(token.text.front())) ? numbers : signs);
  }
  if (tokens.size() == mosaic::corner_count && numbers + signs == tokens.size()) return TileLikeness::tile;
  const bool is_close = numbers > 0 && signs > 0 && numbers + signs >= 3 &&
                        3 * (numbers + signs) >= 2 * tokens.size() && !is_prose(tokens);
  return is_close ? TileLikeness::tile_with_a_slip : TileLikeness::other;
}

mosaic::Tile read_tile(const Line& line, int column, Findings& findings) {
  return read_tile(line, tokens_of(line, column), findings);
}

Reading<std::vector<mosaic::Tile>> read_tile_list(std::string_view file) {
  const auto text = check_text(file, limits::map_bytes);
  if (!text) return std::unexpected(text.error());
  Findings findings;
  std::vector<mosaic::Tile> tiles;
  LineReader reader(*text);
  for (std::optional<Line> line; !findings.is_full() && (line = reader.next());) {
    const std::vector<Token> tokens = tokens_of(*line);
    if (!tokens.empty() && (!tiles.empty() || !is_prose(tokens))) tiles.push_back(read_tile(*line, tokens, findings));
  }
  if (tiles.empty()) {
    findings.error(first_line_of(*text), 1,
                   translate("There are no tiles here. Write one on each line, as in 6 - 2 9 + _."));
  }
  return findings.conclude(std::move(tiles));
}

std::string write_tile_list(std::span<const mosaic::Tile> tiles) {
  std::string text;
  for (const mosaic::Tile& tile : tiles) {
    for (const Edge edge : tile) text += to_text(edge) + ' ';
    text.back() = '\n';
  }
  return text;
}

int tile_list_evidence(std::string_view text) {
  // No map has lines of numbers with signs between them, so a majority of those outweighs whatever is in a title.
  int balance = 0;
  LineReader reader(text);
  for (int count = 0; const std::optional<Line> line = reader.next();) {
    const std::vector<Token> tokens = tokens_of(*line);
    const auto edges = std::ranges::count_if(tokens, [](const Token& token) { return token.edge.has_value(); });
    const bool only_crosses = std::ranges::all_of(
        tokens, [](const Token& token) { return !token.edge || token.text == "x" || token.text == "X"; });
    if (line->text.contains('%') || only_crosses) {
      balance -= tokens.empty() || is_prose(tokens) ? 0 : 1;
    } else if (edges >= 4 && !is_prose(tokens)) {
      ++balance;
    }
    if (++count == 100) break;
  }
  if (balance <= 0) return 0;
  // With no number at all, the signs may be a board's doors.
  return text.find_first_of("123456789") == std::string_view::npos ? 1 : static_cast<int>(text.size()) + 1;
}

}  // namespace gridcade
