#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {

/// A model's ranking of one class against the rest, with the rows that it ranks.
struct ClassRanking {
  std::span<const double> scores;
  std::span<const ClassCode> truth;
  std::span<const double> weights;
  ClassCode code = 1;           // what stands for the class in `truth`
  ClassCode score_code = 1;     // and for the class of the scores
  std::optional<Ranking> kept;  // keeping one for each of many classes would double the memory
  double auc = 0;               // NaN if undefined

  [[nodiscard]] Ranking ranking() const { return kept ? *kept : Ranking(scores, truth, score_code, weights); }
};

/// The classes or labels that the model's areas are a mean of: the view's positive class if it has one, and
/// otherwise all. Those without scores are left out.
std::vector<ClassCode> scored_classes(const Dataset& data, const View& view, std::uint32_t model);

/// For one of `scored_classes`.
ClassRanking class_ranking(Evaluation& evaluation, const View& view, std::uint32_t model, ClassCode positive);

}  // namespace hitmiss
