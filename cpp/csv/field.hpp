#pragma once

#include <array>
#include <forward_list>
#include <string>
#include <string_view>

#include "csv/dialect.hpp"

namespace hitmiss {

/// So many bytes after a cell can be read, which lets it be loaded whole, whatever its length.
constexpr std::size_t cell_padding = 64;

/// To blank out that padding: `size` bytes of ones, at most 32, and then zeros up to the 32nd byte.
inline const char* mask_of(std::size_t size) {
  constexpr std::size_t longest = 32;
  static constexpr auto ones_then_zeros = [] {
    std::array<char, 2 * longest> bytes{};
    for (std::size_t at = 0; at < longest; ++at) bytes[at] = '\xFF';
    return bytes;
  }();
  return &ones_then_zeros[longest - size];
}

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// No-break, thin, zero-width and ideographic spaces in UTF-8.
constexpr auto wide_spaces = std::to_array<std::string_view>(
    {"\u00A0", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", byte_order_mark});

constexpr bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
/// A blank, a line break or a control character, in any encoding.
constexpr bool is_space(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Also takes off the wide spaces.
std::string_view trim_utf8(std::string_view text);

std::string ascii_lower(std::string_view text);

/// Whether a field opens with a quote and does not end with the closing one.
bool has_stray_quote(std::string_view field, const Dialect& dialect);

/// Turns fields into cells: without the quotes around them, escapes, or spaces at either end.
class Unquoter {
 public:
  explicit Unquoter(const Dialect& dialect)
      : quote_(dialect.quote.value_or(' ')), escape_(dialect.backslash_escapes ? '\\' : quote_) {}

  /// The cell lives as long as the field does, and until `clear`. It is padded if the field is.
  std::string_view operator()(std::string_view field);

  /// Whether a field is its own cell, as most are.
  [[nodiscard]] bool is_bare(std::string_view field) const {
    return field.empty() || (!is_space(field.front()) && !is_space(field.back()) && field.front() != quote_);
  }

  void clear() { unescaped_.clear(); }

 private:
  char quote_;  // a space for none, since no trimmed field starts with one
  char escape_;
  std::forward_list<std::string> unescaped_;
};

}  // namespace hitmiss
