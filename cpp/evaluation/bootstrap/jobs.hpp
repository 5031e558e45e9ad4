#pragma once

#include "evaluation/bootstrap/bootstrap.hpp"

/// Bootstraps that the evaluation keeps between calls, for a caller that must answer other questions
/// meanwhile.
namespace hitmiss {

/// Gives the job's number.
Result<std::uint32_t> start_bootstrap(Evaluation& evaluation, const View& view,
                                      const BootstrapOptions& options);
/// One slice of work. Gives the share that is done, which is exactly 1 at the end.
Result<double> advance_bootstrap(Evaluation& evaluation, std::uint32_t job);
Result<BootstrapResult> bootstrap_result(Evaluation& evaluation, std::uint32_t job);
/// Frees a job, finished or not.
void end_bootstrap(Evaluation& evaluation, std::uint32_t job);

}  // namespace hitmiss
