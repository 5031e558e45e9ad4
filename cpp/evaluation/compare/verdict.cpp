#include "evaluation/compare/verdict.hpp"

#include "base/text.hpp"

namespace hitmiss {
namespace {

bool is_tested(const std::optional<Difference>& figure) { return figure && figure->p; }
bool is_significant_alone(const std::optional<Difference>& figure) {
  return is_tested(figure) && *figure->p < significance;
}

}  // namespace

std::string verdict_of(const Comparison& comparison) {
  const auto& ranking = comparison.roc_auc;
  const auto& accuracy = comparison.accuracy;
  const std::string a = in_quotes(comparison.a);
  const std::string b = in_quotes(comparison.b);
  const auto winner = [&](Side side) { return side == Side::a ? a : b; };
  const auto loser = [&](Side side) { return side == Side::a ? b : a; };
  const auto ranks_better = ranking ? ranking->better : std::nullopt;
  const auto more_accurate = accuracy ? accuracy->better : std::nullopt;

  if (ranks_better) {
    const std::string lead = concat(winner(*ranks_better), " ranks cases better than ", loser(*ranks_better));
    if (more_accurate == ranks_better) return concat(lead, " and is more accurate.");
    if (more_accurate) return concat(lead, ", but is less accurate as it is now set.");
    return concat(lead, is_tested(accuracy) ? ", but this test set can't tell their accuracy apart." : ".");
  }
  if (more_accurate) {
    return concat(winner(*more_accurate), " is more accurate than ", loser(*more_accurate),
                  is_tested(ranking) ? ", but this test set can't tell which ranks cases better." : ".");
  }
  if (!is_tested(ranking) && !is_tested(accuracy)) {
    return concat("No test can say whether ", a, " or ", b, " is better. ",
                  accuracy ? *accuracy->reason : *comparison.reason);
  }
  const std::string lead = concat("This test set can't tell ", a, " and ", b, " apart");
  if (is_significant_alone(ranking) || is_significant_alone(accuracy)) {
    return concat(lead, ", once the number of pairs compared is allowed for.");
  }
  if (ranking && !is_tested(ranking)) return concat(lead, " by accuracy, and their ranking can't be tested.");
  const bool alike = comparison.agreement->only_a + comparison.agreement->only_b == 0;
  return concat(lead, alike ? ": they get exactly the same cases right." : ".");
}

}  // namespace hitmiss
