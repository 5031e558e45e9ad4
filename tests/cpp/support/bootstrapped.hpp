#pragma once

#include "evaluation/bootstrap/bootstrap.hpp"

namespace hitmiss::testing {

inline BootstrapResult bootstrapped(Evaluation evaluation, const View& view,
                                    const BootstrapOptions& options) {
  Bootstrap job = Bootstrap::prepare(evaluation, view, options).value();
  while (job.advance() < 1) {
  }
  return job.result();
}

}  // namespace hitmiss::testing
