#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// Groups of numbers. NaN, which is missing, is in none.
namespace hitmiss {

/// The least and the greatest of the values in it.
struct ValueBin {
  double least = 0;
  double greatest = 0;
};

/// Rising. Nothing if there are more than `most` values.
std::optional<std::vector<ValueBin>> bin_for_each_value(std::span<const double> values, std::size_t most);
/// At most `bins` rising bins of about equally many cases. Equal values stay together. `counts` may be empty.
std::vector<ValueBin> equal_bins(std::span<const double> values, std::span<const double> counts,
                                 std::uint32_t bins);

/// The index of each value's bin. One above them all, or NaN, gets the number of bins.
std::vector<std::uint32_t> bins_of(std::span<const ValueBin> bins, std::span<const double> values);
/// "3" or "18 to 34". Fractions get no more digits than it takes to tell the bins apart.
std::vector<std::string> names_of(std::span<const ValueBin> bins);

}  // namespace hitmiss
