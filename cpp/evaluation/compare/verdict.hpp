#pragma once

#include <string>

#include "evaluation/compare/comparisons.hpp"

namespace hitmiss {

/// A model is called better when its adjusted p is below this.
constexpr double significance = 0.05;

/// What the tests show, in one sentence. It never says that two models are equally good.
std::string verdict_of(const Comparison& comparison);

}  // namespace hitmiss
