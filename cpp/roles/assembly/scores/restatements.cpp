#include <algorithm>
#include <cmath>

#include "roles/assembly/steps.hpp"
#include "roles/evidence.hpp"

namespace hitmiss {
namespace {

bool like_probabilities(const Scores& scores) {
  return !scores.source().has(cue::logit) && std::ranges::all_of(scores.parts, [](const Numbers& part) {
    return std::ranges::none_of(spread_rows(part.values.size(), 64), [&](std::size_t row) {
      return part.values[row] < 0 || part.values[row] > 1 + 1e-6;
    });
  });
}

/// Whether `column` equals `expected(row)`, but for rounding, in a spread of rows.
template <class Expected>
bool follows(Values column, Expected expected) {
  return std::ranges::none_of(spread_rows(column.size(), 64), [&](std::size_t row) {
    return std::abs(column[row] - expected(row)) > 0.0051;
  });
}

/// Whether `other` says nothing that `kept` does not: its logits, its highest value, one of its columns.
bool restates(const Scores& other, const Scores& kept, bool same_stem) {
  if (other.source().place.file != kept.source().place.file) return false;
  const bool probabilities = like_probabilities(kept);
  const auto same_part = [](const Numbers& one, const Numbers& twin) {
    return follows(one.values, [&](std::size_t row) { return twin.values[row]; });
  };
  // A vector of scores beside a column for each of them.
  if (other.source().vectors && !kept.source().vectors &&
      std::ranges::equal(other.parts, kept.parts, same_part))
    return true;
  if (other.parts.size() > 1)
    return same_stem && probabilities && !like_probabilities(other) &&
           kept.parts.size() + (other.parts.size() == 2 ? 1 : 0) >= other.parts.size();
  const Values values = other.parts.front().values;
  const Values last = kept.parts.back().values;
  if (probabilities && !like_probabilities(other) && kept.parts.size() <= 2) {
    return same_stem ? rise_together(values, last)
                     : follows(last, [&](std::size_t row) { return 1 / (1 + std::exp(-values[row])); });
  }
  if (!same_stem) return false;
  const auto highest = [&](std::size_t row) {
    double most = kept.parts.size() == 1 ? 1 - last[row] : 0;
    for (const auto& part : kept.parts) most = std::max(most, part.values[row]);
    return most;
  };
  if (kept.parts.size() > 1 && !probabilities) return true;
  const auto repeats = [&](const Numbers& part) {
    return follows(values, [&](std::size_t row) { return part.values[row]; });
  };
  return follows(values, highest) || (kept.parts.size() <= 2 && std::ranges::any_of(kept.parts, repeats));
}

}  // namespace

std::vector<Scores> without_restatements(std::vector<Scores> sets) {
  constexpr std::size_t reach = 16;  // such columns stand near each other
  std::vector<char> dropped(sets.size());
  for (std::size_t at = sets.size(); at-- > 0;) {
    for (auto other = at - std::min(at, reach); other < std::min(sets.size(), at + reach) && dropped[at] == 0;
         ++other) {
      if (other == at || dropped[other] != 0) continue;
      dropped[at] = restates(sets[at], sets[other], sets[at].stem == sets[other].stem) ? 1 : 0;
    }
  }
  std::vector<Scores> kept;
  for (std::size_t at = 0; at < sets.size(); ++at) {
    if (dropped[at] == 0) kept.push_back(std::move(sets[at]));
  }
  return kept;
}

}  // namespace hitmiss
