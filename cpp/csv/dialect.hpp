#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hitmiss {

/// What the user has fixed about how a file is written. The rest is guessed.
struct DialectChoice {
  std::optional<std::string> delimiter;  // one character; a space means any run of blanks
  std::optional<std::string> decimal;    // "." or ","
  std::optional<std::string> quote;      // one character, or empty for none
  std::optional<bool> header;
  std::optional<std::uint32_t> skip;  // lines above the header, or above the first row without one
  std::optional<std::string> escape;  // a backslash, or empty where quotes are doubled
};

/// How a file is written: all that a reader needs to start at any of its records.
struct Dialect {
  char delimiter = ',';
  char decimal = '.';
  std::optional<char> quote = '"';
  bool header = true;
  std::uint32_t skip = 0;
  bool backslash_escapes = false;  // \" stands for a quote, as Spark writes it
  bool decimal_known = true;       // false if no sampled number showed its decimal mark
  bool grouped = false;            // the mark that is not the decimal one is known to part thousands
  /// The header in the file's own encoding, to know it when it comes again. Empty if a row could equal it.
  std::vector<std::uint8_t> header_bytes;
  bool types_under_header = false;       // as R prints them: <int> <dbl>
  bool header_in_any_case = false;       // its names are plainly no labels, so their capitals may differ
  std::vector<std::string> total_words;  // in lower case; before numbers alone, each marks a row of totals
};

}  // namespace hitmiss
