#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "evaluation/compare/difference.hpp"
#include "evaluation/compare/pairing.hpp"

namespace hitmiss {

/// The paired test of ROC AUCs (DeLong, DeLong and Clarke-Pearson 1988), for any number of pairs. A case's
/// placement is the share of the other class that it is ranked correctly against, and the variance of a
/// difference comes from the differences in placement. For a mean over classes, placements are averaged too.
class AucComparer {
 public:
  AucComparer(Evaluation& evaluation, const View& view)
      : evaluation_(evaluation), view_(view), whole_models_(evaluation.data().models.size()) {}

  /// Or a sentence on why there is no difference. `clusters` are by a's rows, if the view has any.
  std::expected<Difference, std::string> compare(const Pairing& pairing, const Clusters& clusters);

 private:
  struct Placed {
    double auc = 0;
    std::vector<double> shifts;      // how far each of the model's rows moves the AUC; none under weights
    std::vector<ClassCode> classes;  // those that have an AUC
    bool has_lone_case = false;      // a class or its rest has only one
  };

  const Placed& placed(const RowPick& pick, Placed& scratch);
  [[nodiscard]] bool covers_model(const RowPick& pick) const;
  Placed place(const RowPick& pick);
  void place_class(const RowPick& pick, ClassCode positive, Placed& sums);

  Evaluation& evaluation_;
  const View& view_;
  std::vector<std::optional<Placed>> whole_models_;
};

}  // namespace hitmiss
