#pragma once

#include <boost/describe/enum.hpp>
#include <string>
#include <vector>

#include "csv/dialect.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(Role, unused, truth, predicted, score, weight, count, model_column, id)

struct ColumnPreview {
  std::string name;       // the header, or "column 3"
  std::string reference;  // names this column and no other in Settings
  Role role = Role::unused;
  bool numeric = false;            // every sampled cell is a number or missing
  std::size_t distinct = 0;        // in the sample
  std::vector<std::string> cells;  // of the first few rows
};

/// A file's first rows with the role of each column, for the user to check or change.
struct FilePreview {
  std::string name;
  Dialect dialect;
  std::vector<ColumnPreview> columns;
};

}  // namespace hitmiss
