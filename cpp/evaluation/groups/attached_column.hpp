#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "evaluation/evaluation.hpp"

/// An attached column, as groups and clusters read it.
namespace hitmiss {

/// The code of a row that has no value.
constexpr std::uint32_t no_code = UINT32_MAX;

Result<const Attached*> attached_column(const Evaluation& evaluation, const std::string& reference);

/// A column of `file` in a model's rows. Those that the file lacks get NaN or `no_code`.
Column<double> in_model_rows(const NumberColumn& column, const Origin& file, const Model& model);
Column<std::uint32_t> in_model_rows(const KeyColumn& column, const Origin& file, const Model& model);

/// For each spelling, whether it stands for no value. Where blanks do, "NA" and "None" are taken to mean
/// something, such as North America.
std::vector<bool> missing_spellings(const KeyColumn& column);

}  // namespace hitmiss
