#include <algorithm>

#include "base/text.hpp"
#include "roles/assembly/codes.hpp"
#include "roles/assembly/scale.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

Attempt<Column<ClassCode>> read_flags(const Draft& draft, const Labels& labels, const Dataset& data) {
  constexpr ClassCode no_flag = 2;
  std::vector<std::uint32_t> code_of;
  for (const auto& spelling : labels.spellings) {
    const auto set = flag_of(spelling);
    code_of.push_back(!set ? no_flag : *set ? 1 : 0);
  }
  auto flags = recoded(labels.codes, code_of);
  if (rows_with(flags, no_flag) == 0) return flags;
  const auto row = static_cast<std::size_t>(std::ranges::find(flags, no_flag) - flags.begin());
  return refuse(problem_at(data, *labels.source, draft.dataset_row(row),
                           {.cause = Cause::bad_value,
                            .message = concat(in_quotes(labels.spellings[labels.codes[row]]),
                                              " is not 0 or 1, as the cells of multi-label data are."),
                            .remedy = "Correct the value, or name one truth column with --truth."}));
}

}  // namespace

Attempt<> settle_label_models(std::span<const Draft> drafts, Dataset& data) {
  data.task = Task::multilabel;
  for (const auto& draft : drafts) {
    const auto scale = draft.scores.parts.empty() ? Scale::probability : scale_of(draft, false, data);
    if (!scale) return pass_on(scale.error());
    Model model = model_without_targets(draft);
    for (std::size_t label = 0; label < draft.truth.size(); ++label) {
      const auto truth = read_flags(draft, draft.truth[label], data);
      const auto predicted =
          draft.predicted.empty() ? Column<ClassCode>() : read_flags(draft, draft.predicted[label], data);
      if (!truth || !predicted) return pass_on(truth ? predicted.error() : truth.error());
      model.targets.push_back({.truth = *truth, .predicted = *predicted, .scale = *scale});
      if (!draft.scores.parts.empty()) model.targets.back().scores = {draft.scores.parts[label].values};
    }
    data.models.push_back(std::move(model));
  }
  return {};
}

}  // namespace hitmiss
