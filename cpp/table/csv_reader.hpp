#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "table/sample.hpp"
#include "table/table.hpp"

namespace hitmiss {

/// What to read from a file. A plain value, so that it can be sent to another worker.
struct ReadOrder {
  Dialect dialect;
  std::vector<std::string> headers;  // one for each column of the sample
  std::vector<ColumnRequest> requests;
  std::vector<std::uint32_t> shown_rows;  // rising; these rows are kept with all their cells
  bool from_start = true;                 // false for slices, which are taken to start at a record
  std::uint64_t expected_bytes = 0;       // a hint, so that columns are allocated once
  bool keeps_empty_rows = false;  // in a table of label lists, a row of delimiters is a case without labels
};

struct ReadResult {
  Table table;
  std::vector<std::vector<std::string>> shown;  // the cells of ReadOrder::shown_rows
};

/// Streams the bytes of a CSV file into columns. The result is the same however the bytes are cut up.
class CsvReader {
 public:
  explicit CsvReader(ReadOrder order);
  CsvReader(CsvReader&&) noexcept;
  CsvReader& operator=(CsvReader&&) noexcept;
  ~CsvReader();

  /// Where to put the next `bytes` bytes, before `consume(bytes)`.
  std::span<char> room(std::size_t bytes);
  Result<void> consume(std::size_t bytes);

  /// Hands over a slice, which must end with a line feed, for `absorb` in another worker: its rows, and the
  /// bytes of an unended one. The reader then starts afresh, even after a problem. Valid until it is next
  /// used.
  std::span<const char> pack();
  /// Appends the packed slice that was put in `room(bytes)`, as if its bytes had been consumed here. Gives
  /// false, and takes nothing, if the slice does not start at a row or if it holds a shown row.
  Result<bool> absorb(std::size_t bytes);

  Result<ReadResult> finish(const Decoder& decode);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hitmiss
