#include <algorithm>

#include "base/text.hpp"
#include "roles/assembly/steps.hpp"

namespace hitmiss {
namespace {

std::optional<std::string> why_unpaired(std::span<const Model> models) {
  std::uint32_t count = 0;
  for (const auto& model : models) {
    if (model.cases.empty())
      return "The models are in rows of their own, and no id says which rows are the same case.";
    if (std::ranges::contains(model.cases, no_case))
      return concat("Some rows of ", in_quotes(model.name), " have no id.");
    count = std::max(count, std::ranges::max(model.cases) + 1);
  }
  struct Seen {
    const Model* model = nullptr;
    std::size_t row = 0;
  };
  std::vector<Seen> last(count);
  bool shared = false;
  for (const auto& model : models) {
    for (std::size_t row = 0; row < model.size(); ++row) {
      const Seen before = std::exchange(last[model.cases[row]], {&model, row});
      if (before.model == nullptr) continue;
      if (before.model == &model)
        return concat("An id repeats within ", in_quotes(model.name), ", so it can't pair the models' rows.");
      const auto same_truth = [&](const Predictions& one, const Predictions& other) {
        return one.truth[row] == other.truth[before.row];
      };
      if (!std::ranges::equal(model.targets, before.model->targets, same_truth)) {
        return concat(in_quotes(before.model->name), " and ", in_quotes(model.name),
                      " give one id different true classes.");
      }
      if (!model.weights.empty() && model.weights[row] != before.model->weights[before.row]) {
        return concat(in_quotes(before.model->name), " and ", in_quotes(model.name),
                      " give one id different weights.");
      }
      shared = true;
    }
  }
  if (shared) return std::nullopt;
  return "The models have no id in common.";
}

}  // namespace

void check_pairing(Dataset& data) {
  if (data.models.size() > 1) data.unpaired = why_unpaired(data.models);
  if (data.models.size() > 1 && !data.unpaired) return;
  for (auto& model : data.models) model.cases = {};
}

}  // namespace hitmiss
