#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "table/csv_reader.hpp"

namespace hitmiss {

/// Feeds typed values (Parquet, arrays) to the column builders that CsvReader uses. Lines are row numbers.
/// `request` counts in ReadOrder::requests. Any kind of column takes both numbers and texts.
class BatchReader {
 public:
  /// `expected_rows` is a hint, so that columns are allocated once.
  explicit BatchReader(const ReadOrder& order, std::uint32_t expected_rows = 0);
  BatchReader(BatchReader&&) noexcept;
  BatchReader& operator=(BatchReader&&) noexcept;
  ~BatchReader();

  /// `width` numbers for each row, 1 unless the cells are vectors. NaN is missing.
  Result<void> append_numbers(std::uint32_t request, const std::vector<double>& values, std::uint32_t width);
  /// Row i holds the UTF-8 text `texts[codes[i]]`.
  Result<void> append_texts(std::uint32_t request, const std::vector<std::string>& texts,
                            const std::vector<std::uint32_t>& codes);

  Result<Table> finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hitmiss
