#include "roles/relations.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/order.hpp"
#include "roles/evidence.hpp"
#include "table/table.hpp"

namespace hitmiss {
namespace {

/// For each class of `other`, its code in `column`, or no_code.
std::vector<std::uint16_t> codes_in(const Profile& column, const Profile& other) {
  std::vector<std::uint16_t> codes(other.keys.size());
  for (std::size_t code = 0; code < codes.size(); ++code)
    codes[code] =
        static_cast<std::uint16_t>(column.key_index.find(other.keys[code]).value_or(Profile::no_code));
  return codes;
}

std::size_t classes_in_common(const Profile& first, const Profile& second) {
  return second.keys.size() -
         static_cast<std::size_t>(std::ranges::count(codes_in(first, second), Profile::no_code));
}

/// The place of each value in rising order. Ties share their middle, and NaN stays.
std::vector<double> ranks_of(std::vector<double> values) {
  std::vector<double> known = values;
  std::erase_if(known, [](double value) { return std::isnan(value); });
  known = sorted_by(std::move(known), std::identity());
  for (double& value : values) {
    if (std::isnan(value)) continue;
    const auto ties = std::ranges::equal_range(known, value);
    value = static_cast<double>((ties.begin() - known.begin()) + (ties.end() - known.begin())) / 2;
  }
  return values;
}

double link_with(Values values, const Profile& labels) {
  std::vector<double> sides;
  sides.reserve(labels.codes.size());
  for (const auto code : labels.codes) sides.push_back(code == Profile::no_code ? no_number : code);
  return std::abs(correlation(values, sides));
}

}  // namespace

bool share_a_class(const Profile& first, const Profile& second) {
  return (first.flags() && second.flags()) || (first.separator && second.separator) ||
         classes_in_common(first, second) > 0;
}

bool share_most_classes(const Profile& first, const Profile& second) {
  const auto [fewer, more] = std::minmax({first.keys.size(), second.keys.size()});
  return fewer > 0 && more <= 2 * fewer && classes_in_common(first, second) * 3 >= fewer * 2;
}

double agreement(const Profile& first, const Profile& second) {
  if (first.place.file != second.place.file || !first.categorical() || !second.categorical())
    return no_number;
  const auto code_in_second = codes_in(second, first);
  std::size_t rows = 0;
  std::size_t same = 0;
  for (std::size_t row = 0; row < first.rows; ++row) {
    if (first.codes[row] == Profile::no_code || second.codes[row] == Profile::no_code) continue;
    ++rows;
    if (code_in_second[first.codes[row]] == second.codes[row]) ++same;
  }
  return rows == 0 ? no_number : static_cast<double>(same) / static_cast<double>(rows);
}

bool tracks(const Profile& first, const Profile& second) {
  const auto code_in_second = codes_in(second, first);
  const auto sizes = second.class_sizes();
  double chance = 0;
  for (const auto code : first.codes) {
    if (code != Profile::no_code && code_in_second[code] != Profile::no_code)
      chance += static_cast<double>(sizes[code_in_second[code]]);
  }
  chance /= std::pow(static_cast<double>(first.rows), 2);
  const double least_kappa = first.rows < 100 ? 0.3 : 0.1;
  return agreement(first, second) - chance >= least_kappa * (1 - chance);
}

double association(const Profile& score, const Profile& labels) {
  if (score.place.file != labels.place.file || score.numbers.empty() || labels.keys.size() != 2) return 0;
  return link_with(score.numbers, labels);
}

bool thresholds(const Profile& score, const Profile& labels) {
  return score.place.file == labels.place.file && !score.numbers.empty() && labels.keys.size() == 2 &&
         split_by_class(score.numbers, labels.codes, 0.5).upper();
}

bool stems_from(const Profile& labels, const Profile& score) {
  const auto classes = static_cast<double>(std::max<std::size_t>(labels.keys.size(), 2));
  return (score.in_unit_range() && score.least >= 1 / classes) || thresholds(score, labels);
}

bool unrelated(const Profile& score, const Profile& labels) {
  // The few rows of a rare class in a sample would miss a link that the whole file shows.
  const std::size_t enough = labels.complete ? 10 : 50;
  if (score.place.file != labels.place.file || score.numbers.empty() || labels.keys.size() != 2 ||
      std::ranges::min(labels.class_sizes()) < enough)
    return false;
  // Chance alone passes this about once in 80 times. It goes by ranks, since a marker is often skewed.
  return link_with(ranks_of(score.numbers), labels) * std::sqrt(static_cast<double>(score.rows)) < 2.5;
}

bool jointly_unique(const Profiles& columns) {
  TextIndex seen;
  for (std::size_t row = 0; row < columns.front()->rows; ++row) {
    std::string key;
    for (const Profile* column : columns) {
      if (column->vectors) return true;
      const double value = column->categorical()  ? column->codes[row]
                           : column->continuous() ? column->numbers[row]
                                                  : 0;
      key.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    if (!seen.insert(key)) return false;
  }
  return true;
}

}  // namespace hitmiss
