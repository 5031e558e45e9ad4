#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "csv/dialect.hpp"

namespace hitmiss {

struct Decoded {
  std::string text;                              // in UTF-8
  std::optional<std::string> guessed_code_page;  // unless the file is in Unicode, or its encoding was named
};

/// Turns text from a file's encoding into UTF-8. It is given the cells that are not ASCII, a line for each.
using Decoder = std::function<Decoded(std::string_view)>;

inline Decoded already_utf8(std::string_view text) { return {std::string(text)}; }

struct SampleColumn {
  std::string header;              // empty where the file gives none
  std::vector<std::string> cells;  // unquoted, trimmed, UTF-8
};

/// The header and some rows of a file: what roles are guessed from. The file's first rows come first.
struct Sample {
  std::string file_name;
  Dialect dialect;
  std::vector<SampleColumn> columns;
  std::vector<std::uint64_t> lines;  // of the leading rows; those from later in the file have none
  bool complete = false;             // every row of the file is here
};

/// The bytes to sample. Later pieces start and end anywhere; they matter in files sorted by label.
struct Excerpt {
  std::string file_name;
  std::string_view head;
  bool whole = false;  // the head is the whole file
  std::vector<std::string_view> later;
};

Result<Sample> sample_csv(const Excerpt& excerpt, const DialectChoice& choice, const Decoder& decode);

}  // namespace hitmiss
