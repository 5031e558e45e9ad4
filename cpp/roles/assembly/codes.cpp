#include "roles/assembly/codes.hpp"

#include <algorithm>

#include "table/texts/recode.hpp"

namespace hitmiss {

Column<ClassCode> recoded(const Column<std::uint16_t>& codes, std::span<const std::uint32_t> code_of) {
  if (changes_no_code(code_of)) return codes;
  std::vector<ClassCode> changed(codes.size());
  recode<ClassCode>(codes, code_of, changed.data());
  return changed;
}

std::vector<char> codes_in_use(std::span<const std::uint16_t> codes, std::size_t count) {
  std::vector<char> used(count);
  for (const auto code : codes) used[code] = 1;
  return used;
}

std::size_t rows_with(std::span<const std::uint16_t> codes, std::uint16_t code) {
  return static_cast<std::size_t>(std::ranges::count(codes, code));
}

std::vector<ClassCode> higher_of(std::span<const double> first, std::span<const double> second) {
  std::vector<ClassCode> higher(first.size());
  for (std::size_t row = 0; row < higher.size(); ++row) higher[row] = second[row] > first[row] ? 1 : 0;
  return higher;
}

bool threshold_gives(std::span<const double> scores, double threshold, std::span<const ClassCode> codes,
                     ClassCode label) {
  bool differs = false;
  for (std::size_t row = 0; row < scores.size(); ++row)
    differs |= (scores[row] >= threshold) != (codes[row] == label);
  return !differs;
}

}  // namespace hitmiss
