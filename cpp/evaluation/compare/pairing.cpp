#include "evaluation/compare/pairing.hpp"

#include <algorithm>

namespace hitmiss {
namespace {

constexpr std::uint32_t absent = UINT32_MAX;

std::uint32_t case_of(const Model& model, std::size_t row) {
  return model.cases.empty() ? model.dataset_row(row) : model.cases[row];
}

bool same_cases(const Model& a, const Model& b) {
  if (a.size() != b.size()) return false;
  return a.cases.empty() ? std::ranges::equal(a.rows, b.rows) : std::ranges::equal(a.cases, b.cases);
}

void match_cases(const Model& a, const Model& b, Pairing& pairing) {
  std::vector<std::uint32_t> row_in_b;
  for (std::uint32_t row = 0; row < b.size(); ++row) {
    const std::uint32_t key = case_of(b, row);
    if (key >= row_in_b.size()) row_in_b.resize(key + 1, absent);
    row_in_b[key] = row;
  }
  for (std::uint32_t row = 0; row < a.size(); ++row) {
    const std::uint32_t key = case_of(a, row);
    if (key >= row_in_b.size() || row_in_b[key] == absent) continue;
    pairing.a.rows.push_back(row);
    pairing.b.rows.push_back(row_in_b[key]);
  }
  pairing.a.size = pairing.b.size = pairing.a.rows.size();
  if (pairing.size() == a.size()) pairing.a.rows = {};
  if (pairing.size() == b.size() && std::ranges::is_sorted(pairing.b.rows)) pairing.b.rows = {};
}

}  // namespace

std::expected<Pairing, std::string> pairing_of(const Dataset& data, std::uint32_t a, std::uint32_t b) {
  if (data.unpaired) return std::unexpected(*data.unpaired);
  const Model& first = data.models[a];
  const Model& second = data.models[b];
  Pairing pairing{{.model = a, .size = first.size()}, {.model = b, .size = second.size()}, first.weights};
  if (!same_cases(first, second)) match_cases(first, second, pairing);

  std::size_t counted = 0;
  while (counted < pairing.size() && pairing.weight(counted) == 0) ++counted;
  if (counted == pairing.size()) return std::unexpected("The two models have no case in common.");
  return pairing;
}

}  // namespace hitmiss
