#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "csv/scanner.hpp"

// The scanner's rules stated plainly, one byte at a time, for tests and the fuzzer to check it against.
namespace hitmiss::testing {

struct Scanned {
  struct Row {
    std::uint64_t line = 0;
    std::vector<std::string> fields;
    bool operator==(const Row&) const = default;
  };
  std::vector<Row> rows;
  std::optional<std::uint64_t> problem_line;
  bool operator==(const Scanned&) const = default;
};

class ReferenceReader {
 public:
  ReferenceReader(std::string_view text, const Dialect& dialect) : rest_(text), dialect_(dialect) {}

  Scanned read() {
    take("\xEF\xBB\xBF");
    while (line_ <= dialect_.skip && !rest_.empty()) {
      if (!take_line_end()) take_byte();
    }
    while (!rest_.empty() && !scanned_.problem_line) {
      if (take_line_end()) continue;
      Scanned::Row row{.line = line_};
      do {
        const char* const start = rest_.data();
        take_field();
        row.fields.emplace_back(start, rest_.data());
      } while (take_delimiter());
      if (!scanned_.problem_line) scanned_.rows.push_back(row);
    }
    return scanned_;
  }

 private:
  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }
  void take_byte() { rest_.remove_prefix(1); }
  [[nodiscard]] bool at(char byte) const { return rest_.starts_with(byte); }
  [[nodiscard]] bool at_blank() const { return at(' ') || at('\t'); }
  [[nodiscard]] bool at_delimiter() const {
    return dialect_.delimiter == ' ' ? at_blank() : at(dialect_.delimiter);
  }
  [[nodiscard]] bool at_field_end() const { return rest_.empty() || at('\r') || at('\n') || at_delimiter(); }
  bool take_quote() { return dialect_.quote && take({&*dialect_.quote, 1}); }

  bool take_line_end() {
    const bool ended = take("\r\r\n") || take("\r\n") || take("\r") || take("\n");
    if (ended) ++line_;
    return ended;
  }

  bool take_delimiter() {
    if (!at_delimiter()) return false;
    take_byte();
    return true;
  }

  /// Takes what follows an opening quote, and says whether a quote closed it.
  bool take_quoted() {
    while (!rest_.empty()) {
      if (dialect_.backslash_escapes && take("\\")) {
        if (!take("\\")) take_quote();
      } else if (take_quote()) {
        if (!take_quote()) return true;
      } else if (!take_line_end()) {
        take_byte();
      }
    }
    return false;
  }

  /// A record with several faults is reported by its quote that never closes, or else by its first.
  void take_field() {
    const std::uint64_t first_line = line_;
    while (at_blank() && (dialect_.delimiter == ' ' || !at_delimiter())) take_byte();
    if (take_quote() && !take_quoted()) scanned_.problem_line = first_line;
    for (; !at_field_end(); take_byte()) {
      const bool is_text = static_cast<unsigned char>(rest_.front()) > ' ';
      if (is_text && line_ > first_line && !scanned_.problem_line) scanned_.problem_line = first_line;
    }
  }

  std::string_view rest_;
  Dialect dialect_;
  std::uint64_t line_ = 1;
  Scanned scanned_;
};

/// What the scanner finds when it gets the text in pieces of `next_size()` bytes.
Scanned scan_in_chunks(std::string_view text, const Dialect& dialect, auto next_size) {
  Scanned scanned;
  Scanner scanner(dialect, true);
  for (bool ended = false; !ended;) {
    const std::string_view chunk = text.substr(0, next_size());
    text.remove_prefix(chunk.size());
    ended = chunk.empty();
    ended ? scanner.end() : scanner.add(chunk);
    for (auto records = scanner.next(); !records.empty(); records = scanner.next()) {
      for (const Record& record : records) {
        auto& row = scanned.rows.emplace_back(record.line);
        for (std::uint32_t index = 0; index < record.size; ++index) row.fields.emplace_back(record[index]);
      }
    }
  }
  if (scanner.problem()) scanned.problem_line = scanner.problem()->line;
  return scanned;
}

}  // namespace hitmiss::testing
