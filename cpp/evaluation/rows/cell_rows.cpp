#include "evaluation/rows/cell_rows.hpp"

#include "evaluation/binary_question.hpp"
#include "evaluation/hits.hpp"
#include "evaluation/refusals.hpp"
#include "evaluation/rows/rows_where.hpp"

namespace hitmiss {

Result<RowPage> cell_rows(Evaluation& evaluation, const View& view, const CellChoice& choice,
                          const RowSlice& slice) {
  const Dataset& data = evaluation.data();
  if (auto checked = check_view(data, view); !checked) return std::unexpected(checked.error());
  const Model& model = data.models[view.model];
  const auto list = [&](const View& judged_by, auto wanted) {
    return row_page(evaluation, judged_by, view.model, rows_where(model.size(), wanted), slice);
  };

  if (choice.outcome) {
    const auto question = binary_question(evaluation, view, view.model);
    if (!question) return bad_setting("TP, FP, FN and TN need a positive class.");
    const bool actual = choice.outcome == OutcomeCell::tp || choice.outcome == OutcomeCell::fn;
    const bool predicted = choice.outcome == OutcomeCell::tp || choice.outcome == OutcomeCell::fp;
    return list(view, [&](std::size_t row) {
      return question->is_positive(row) == actual && question->predicts_positive(row) == predicted;
    });
  }
  if (!choice.actual && !choice.predicted) {
    const auto hits = hits_of(evaluation, view, view.model);
    return list(view, [&](std::size_t row) { return hits[row] == 0; });
  }

  if (data.task == Task::multilabel) return bad_setting("Multi-label data has a matrix for each label only.");
  if (choice.actual >= data.classes.size() || choice.predicted >= data.classes.size()) {
    return bad_setting("The matrix has no such class.");
  }
  // The whole matrix is the same whichever class is open.
  View whole = view;
  whole.positive.reset();
  const Column<ClassCode>& truth = model.targets.front().truth;
  const Column<ClassCode> predicted = predicted_classes(evaluation, whole, view.model);
  return list(whole, [&](std::size_t row) {
    if (choice.actual && *choice.actual != truth[row]) return false;
    if (choice.predicted && *choice.predicted != predicted[row]) return false;
    return (choice.actual && choice.predicted) || truth[row] != predicted[row];
  });
}

}  // namespace hitmiss
