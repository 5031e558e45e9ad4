#pragma once

#include <expected>
#include <map>
#include <string>
#include <vector>

#include "evaluation/compare/difference.hpp"
#include "evaluation/compare/pairing.hpp"
#include "evaluation/ranked_rows.hpp"

namespace hitmiss {

/// The paired test of ROC AUCs (DeLong, DeLong and Clarke-Pearson 1988), for any number of pairs. A case's
/// placement is the share of the other class that it is ranked correctly against, and the variance of a
/// difference comes from the differences in placement. For a mean over classes, placements are averaged too.
class AucComparer {
 public:
  AucComparer(Evaluation& evaluation, const View& view) : evaluation_(evaluation), view_(view) {}

  /// Or a sentence on why there is no difference. `clusters` are by a's rows, if the view has any.
  std::expected<Difference, std::string> compare(const Pairing& pairing, const Clusters& clusters);

 private:
  struct Placed {
    double auc = 0;
    std::vector<double> shifts;      // how far each case moves the AUC
    std::vector<ClassCode> classes;  // those that have an AUC
    bool has_lone_case = false;      // a class or its rest has only one
  };

  const Placed& placed(const RowPick& pick, Placed& scratch);
  Placed place(const RowPick& pick);
  void place_class(const RowPick& pick, ClassCode positive, Placed& sums);

  Evaluation& evaluation_;
  const View& view_;
  std::map<std::uint32_t, Placed> whole_models_;
  std::map<std::pair<std::uint32_t, ClassCode>, RankedRows>
      rankings_;  // of models that pairs take only part of
};

}  // namespace hitmiss
