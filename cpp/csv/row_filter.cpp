#include "csv/row_filter.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "csv/printed.hpp"
#include "csv/problems.hpp"

namespace hitmiss {
namespace {

std::array<unsigned char, 2> both_cases(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  const auto lower = static_cast<unsigned char>(byte | 0x20U);
  return {byte, lower >= 'a' && lower <= 'z' ? static_cast<unsigned char>(byte ^ 0x20U) : byte};
}

bool is_frame(std::string_view line, const Dialect& dialect) {
  return frames_a_print(line, dialect) || (dialect.types_under_header && lists_types(line, dialect));
}

}  // namespace

std::uint32_t filled_fields(const Record& record, const Dialect& dialect) {
  Unquoter unquote(dialect);
  std::uint32_t count = record.size;
  while (count > 0 && trim_utf8(unquote(record[count - 1])).empty()) --count;
  return count;
}

std::string_view name_in(std::string_view field, Unquoter& unquote) {
  const std::string_view name = trim_utf8(unquote(trim_utf8(field)));
  const bool quoted = name.size() > 1 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
  return quoted ? name.substr(1, name.size() - 2) : name;
}

bool is_empty_row(const Record& record, const Dialect& dialect) {
  return filled_fields(record, dialect) == 0 || is_frame(record.text(), dialect);
}

bool is_comment(const Record& record, std::uint32_t columns, const Dialect& dialect) {
  const std::string_view text = trim(record.text());
  if (!text.starts_with('#') || spells_missing(trim(record[0]))) return false;
  const bool set_off = text.starts_with("# ") || text.starts_with("##");
  const auto later =
      std::views::iota(1U, record.size) | std::views::transform([&](auto index) { return record[index]; });
  const auto is_value = [&](std::string_view field) {
    return trim(field).starts_with('#') || read_number_with(trim(field), dialect.decimal);
  };
  if (record.size != columns) return set_off || std::ranges::none_of(later, is_value);
  // In a sentence, a space follows each comma.
  const auto goes_on = [&](std::string_view field) {
    return (field.empty() || field.starts_with(' ') || dialect.delimiter == ' ') && !is_value(field);
  };
  return text.starts_with("# ") && std::ranges::all_of(later, goes_on);
}

RowFilter::RowFilter(const Dialect& dialect, std::uint32_t columns)
    : dialect_(dialect), quote_(dialect.quote.value_or('\n')), columns_(columns), needs_a_look_(2) {
  needs_a_look_[1].fill(UINT32_MAX);
  const auto look_at = [&](char initial) { page_of_[static_cast<unsigned char>(initial)] = 1; };
  for (char byte = 0; byte <= ' '; ++byte) look_at(byte);
  std::ranges::for_each(std::array{'#', '`', quote_, dialect.delimiter}, look_at);
  std::ranges::for_each(initials_of_print_marks(dialect), look_at);
  for (const auto word : words_of_print_marks) look_for(word);
  for (const auto space : wide_spaces) look_at(space.front());

  for (const std::string& word : dialect.total_words) {
    look_for(word);
    look_for(word + ':');
  }

  Scanner scanner(dialect, false);
  scanner.add({reinterpret_cast<const char*>(dialect.header_bytes.data()), dialect.header_bytes.size()});
  scanner.end();
  const auto records = scanner.next();
  if (records.empty()) return;
  header_ = names_in(records.front());
  for (const std::string& name : header_) look_for_name(name);
  sorted_header_ = header_;
  std::ranges::sort(sorted_header_);
}

void RowFilter::look_for_name(const std::string& name) {
  std::string escaped;
  for (const char byte : name) {
    if (byte == quote_ || (byte == '\\' && dialect_.backslash_escapes))
      escaped += dialect_.backslash_escapes ? '\\' : quote_;
    escaped += byte;
  }
  for (const auto& spelling : {name, escaped, concat('"', name, '"'), concat('\'', name, '\'')})
    look_for(spelling);
  if (name.size() != 1) return;
  // What follows a name of one letter is its cell's second byte.
  for (const char next : {' ', '\t', quote_}) look_for(name + next);
  for (const auto space : wide_spaces) look_for(concat(name, space));
}

/// In either letter case.
void RowFilter::look_for(std::string_view word) {
  if (word.empty()) return;
  for (const unsigned char first : both_cases(word[0])) {
    std::uint8_t& page = page_of_[first];
    if (page == 0) {
      page = static_cast<std::uint8_t>(needs_a_look_.size());
      needs_a_look_.emplace_back();
    }
    for (const unsigned char second : both_cases(word.size() > 1 ? word[1] : '\0'))
      needs_a_look_[page][second] |= 1U << word.size() % 32;
  }
}

Result<RowKind> RowFilter::judge(const Record& record) const {
  const std::uint32_t filled = filled_fields(record, dialect_);
  // In a file of one column, "" is how a missing value is told from an empty line.
  if (columns_ == 1 && record.size == 1 && record[0].starts_with(quote_) && filled == 0) return RowKind::data;
  const bool has_index = !header_.empty() && header_.front().empty();
  if (const auto cut = cut_among_rows(record, dialect_, has_index || record.size < columns_))
    return std::unexpected(*cut);
  if (filled == 0 || is_frame(record.text(), dialect_)) return RowKind::empty;
  if (filled == header_.size() && has_header_names(record)) {
    auto names = names_in(record);
    if (names == header_) return RowKind::passed_over;
    std::ranges::sort(names);
    if (names == sorted_header_) return std::unexpected(reordered_header(record.line));
  }
  if (is_comment(record, columns_, dialect_) || holds_totals(record)) return RowKind::passed_over;

  if (record.size < columns_) {
    for (std::uint32_t index = 0; index < record.size; ++index) {
      if (has_stray_quote(record[index], dialect_)) {
        return std::unexpected(unclosed_quote(record.line, record[index], dialect_));
      }
    }
  }
  // Between runs of blanks, an empty cell leaves no trace of its place.
  const bool may_have_moved = dialect_.delimiter == ' ' && record.size < columns_ && filled > 1;
  if (filled > columns_ || may_have_moved) {
    return std::unexpected(ragged_row(record.line, record.text(), filled, columns_, dialect_));
  }
  return RowKind::data;
}

bool RowFilter::holds_totals(const Record& record) const {
  Unquoter unquote(dialect_);
  std::string word = ascii_lower(unquote(record[0]));
  if (word.ends_with(':')) word.pop_back();
  if (!std::ranges::contains(dialect_.total_words, word)) return false;
  return std::ranges::all_of(std::views::iota(1U, record.size), [&](std::uint32_t index) {
    // Either decimal mark will do, since rows are sampled before it is known.
    return read_number(unquote(record[index]), {.decimal_known = false}).has_value();
  });
}

/// Whether the record's last cell is a name of the header, which spares most rows the full comparison.
bool RowFilter::has_header_names(const Record& record) const {
  Unquoter unquote(dialect_);
  return std::ranges::binary_search(sorted_header_, compared(name_in(record[header_.size() - 1], unquote)));
}

std::string RowFilter::compared(std::string_view name) const {
  return dialect_.header_in_any_case ? ascii_lower(name) : std::string(name);
}

std::vector<std::string> RowFilter::names_in(const Record& record) const {
  Unquoter unquote(dialect_);
  std::vector<std::string> names(filled_fields(record, dialect_));
  for (std::uint32_t index = 0; index < names.size(); ++index)
    names[index] = compared(name_in(record[index], unquote));
  return names;
}

}  // namespace hitmiss
