#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(Cause,
                        empty,          // no rows to evaluate
                        not_a_table,    // a picture, a PDF, a model file
                        malformed,      // an unclosed quote, a ragged row, a damaged archive
                        bad_value,      // text among scores, a negative weight
                        bad_setting,    // names a column or class that is not there
                        unsuitable,     // a table, but not a classifier's output
                        past_limit,     // more than the documented limits
                        out_of_memory,  // the device ran out first
                        unreadable)     // the file changed or vanished, or the worker was lost

/// Why a job failed. `message` is a sentence that gives the cause; the place is in the other fields.
struct Problem {
  Cause cause = Cause::malformed;
  std::string message;
  std::optional<std::string> file;
  std::optional<std::uint64_t> line;
  std::optional<std::string> column;
  std::optional<std::string> remedy;
};

template <class T>
using Result = std::expected<T, Problem>;

}  // namespace hitmiss
