#include "csv/field.hpp"

#include <algorithm>

namespace hitmiss {

std::string_view trim_utf8(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    text = trim(text);
    before = text.size();
    if (text.empty() || static_cast<unsigned char>(text.front() | text.back()) < 0x80) break;
    for (const auto space : wide_spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  }
  return lower;
}

bool has_stray_quote(std::string_view field, const Dialect& dialect) {
  field = trim(field);
  if (field.empty() || field.front() != dialect.quote) return false;
  for (std::size_t index = 1; index < field.size(); ++index) {
    if (field[index] == '\\' && dialect.backslash_escapes) {
      ++index;
    } else if (field[index] == dialect.quote) {
      if (++index == field.size()) return false;
      if (field[index] != dialect.quote) return true;
    }
  }
  return true;
}

std::string_view Unquoter::operator()(std::string_view field) {
  field = trim(field);
  if (field.size() < 2 || field.front() != quote_ || field.back() != quote_) return field;
  field = trim(field.substr(1, field.size() - 2));
  const auto is_special = [&](char byte) { return byte == quote_ || byte == escape_; };
  if (std::ranges::none_of(field, is_special)) return field;

  std::string& cell = unescaped_.emplace_front(field.size() + cell_padding, '\0');
  std::size_t size = 0;
  for (std::size_t index = 0; index < field.size(); ++index) {
    const char next = index + 1 < field.size() ? field[index + 1] : ' ';
    if (is_special(field[index]) && (next == quote_ || next == field[index])) ++index;
    cell[size++] = field[index];
  }
  return {cell.data(), size};
}

}  // namespace hitmiss
