#include "evaluation/rows/cell_rows.hpp"

#include "evaluation/rows/judgements.hpp"

namespace hitmiss {
namespace {

std::unexpected<Problem> no_such_cell(const char* message) {
  return std::unexpected(Problem{.cause = Cause::bad_setting, .message = message});
}

}  // namespace

Result<RowPage> cell_rows(Evaluation& evaluation, const View& view, const RowFilter& filter,
                          const RowSlice& slice) {
  const Dataset& data = evaluation.data();
  if (auto checked = check_view(data, view); !checked) return std::unexpected(checked.error());
  const Model& model = data.models[view.model];
  const auto list = [&](const View& judged_by, auto wanted) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < model.size(); ++row) {
      if (wanted(row)) rows.push_back(row);
    }
    return row_page(evaluation, judged_by, view.model, rows, slice);
  };

  if (filter.outcome) {
    const auto question = binary_question(evaluation, view, view.model);
    if (!question) return no_such_cell("TP, FP, FN and TN need a positive class.");
    const bool actual = filter.outcome == OutcomeCell::tp || filter.outcome == OutcomeCell::fn;
    const bool predicted = filter.outcome == OutcomeCell::tp || filter.outcome == OutcomeCell::fp;
    return list(view, [&](std::size_t row) {
      return question->is_positive(row) == actual && question->predicts_positive(row) == predicted;
    });
  }
  if (!filter.actual && !filter.predicted) {
    const Judgements judgements(evaluation, view, view.model);
    return list(view, [&](std::size_t row) { return judgements.is_mistake(row); });
  }

  if (data.task == Task::multilabel)
    return no_such_cell("Multi-label data has a matrix for each label only.");
  if (filter.actual >= data.classes.size() || filter.predicted >= data.classes.size()) {
    return no_such_cell("The matrix has no such class.");
  }
  // The whole matrix is the same whichever class is open.
  View whole = view;
  whole.positive.reset();
  const Column<ClassCode>& truth = model.targets.front().truth;
  const Column<ClassCode> predicted = predicted_classes(evaluation, whole, view.model);
  return list(whole, [&](std::size_t row) {
    if (filter.actual && *filter.actual != truth[row]) return false;
    if (filter.predicted && *filter.predicted != predicted[row]) return false;
    return (filter.actual && filter.predicted) || truth[row] != predicted[row];
  });
}

}  // namespace hitmiss
