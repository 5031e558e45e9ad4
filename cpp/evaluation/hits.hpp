#pragma once

#include <cstdint>

#include "evaluation/evaluation.hpp"
#include "evaluation/view.hpp"

namespace hitmiss {

/// For each of the model's rows, 1 if it is right under the view and otherwise 0. A multi-label row needs
/// every label right, unless the view opens one.
Column<ClassCode> hits_of(Evaluation& evaluation, const View& view, std::uint32_t model);

}  // namespace hitmiss
