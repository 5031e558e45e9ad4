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
  std::vector<Stretch> stretches;         // the parts of the file that hold those rows
  bool from_start = true;                 // false for slices, which are taken to start at a record
  std::uint64_t expected_bytes = 0;       // a hint, so that columns are allocated once
  bool keeps_empty_rows = false;  // in a table of label lists, a row of delimiters is a case without labels
};

struct ReadResult {
  Table table;
  std::vector<std::vector<std::string>> shown;  // the cells of ReadOrder::shown_rows
};

struct PackedRows {
  std::uint64_t bytes = 0;       // that they take in the file
  std::span<const char> packed;  // valid until the reader is next used
};

/// Packed rows that wait for their turn.
class Parcel {
 public:
  explicit Parcel(std::size_t bytes) { bytes_.extend(bytes); }
  [[nodiscard]] std::span<char> room() const { return bytes_.values(); }

 private:
  Buffer<char> bytes_;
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

  /// Says that the next bytes are those of `stretch`. Only the shown rows of the result are then of use.
  void enter(const Stretch& stretch);

  /// Hands over the rows since the last call, for `absorb` in another worker. The last byte consumed must be
  /// a line feed.
  PackedRows pack();
  /// Appends packed rows as if their bytes had been consumed here, and empties the parcel. Gives false, and
  /// takes nothing, unless the bytes so far end with a whole record.
  Result<bool> absorb(Parcel& parcel);

  Result<ReadResult> finish(const Decoder& decode);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hitmiss
