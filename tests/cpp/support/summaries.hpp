#pragma once

#include <catch2/catch_test_macros.hpp>

#include "evaluation/overview/summary.hpp"

namespace hitmiss::testing {

inline Summary summary_of(Dataset data, const View& view = {}) {
  Evaluation evaluation(std::move(data));
  auto found = summary(evaluation, view);
  REQUIRE(found.has_value());
  return *std::move(found);
}

inline ModelSummary first_model(Dataset data, const View& view = {}) {
  return summary_of(std::move(data), view).models.front();
}

/// The metric must be there and defined.
inline double value_of(const Figures& figures, const std::string& id) {
  INFO(id);
  REQUIRE(figures.contains(id));
  REQUIRE(figures.at(id).value.has_value());
  return *figures.at(id).value;
}

}  // namespace hitmiss::testing
