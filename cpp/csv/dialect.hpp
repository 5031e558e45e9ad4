#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace hitmiss {

/// What the user has fixed about how a file is written. The rest is guessed.
struct DialectChoice {
  std::optional<std::string> delimiter;  // one character; a space means any run of blanks
  std::optional<std::string> decimal;    // "." or ","
  std::optional<std::string> quote;      // one character, or empty for none
  std::optional<bool> header;
  std::optional<std::uint32_t> skip;  // lines above the header, or above the first row without one
};

/// How a file is written: all that a reader needs to start at any of its records.
struct Dialect {
  char delimiter = ',';
  char decimal = '.';
  std::optional<char> quote = '"';
  bool header = true;
  std::uint32_t skip = 0;
};

}  // namespace hitmiss
