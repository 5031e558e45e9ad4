#include "evaluation/bootstrap/jobs.hpp"

#include <map>
#include <memory>

#include "evaluation/refusals.hpp"

namespace hitmiss {
namespace {

struct Jobs {
  std::map<std::uint32_t, Bootstrap> running;
  std::uint32_t started = 0;
};

std::shared_ptr<Jobs> no_jobs(Evaluation&) { return std::make_shared<Jobs>(); }

Jobs& jobs_of(Evaluation& evaluation) { return *evaluation.cached<no_jobs>(); }

Result<Bootstrap*> find_job(Evaluation& evaluation, std::uint32_t job) {
  auto& running = jobs_of(evaluation).running;
  if (const auto found = running.find(job); found != running.end()) return &found->second;
  return bad_setting("No such bootstrap is running.");
}

}  // namespace

Result<std::uint32_t> start_bootstrap(Evaluation& evaluation, const View& view,
                                      const BootstrapOptions& options) {
  return Bootstrap::prepare(evaluation, view, options).transform([&](Bootstrap prepared) {
    Jobs& jobs = jobs_of(evaluation);
    jobs.running.emplace(++jobs.started, std::move(prepared));
    return jobs.started;
  });
}

Result<double> advance_bootstrap(Evaluation& evaluation, std::uint32_t job) {
  return find_job(evaluation, job).transform(&Bootstrap::advance);
}

Result<BootstrapResult> bootstrap_result(Evaluation& evaluation, std::uint32_t job) {
  return find_job(evaluation, job).transform(&Bootstrap::result);
}

void end_bootstrap(Evaluation& evaluation, std::uint32_t job) { jobs_of(evaluation).running.erase(job); }

}  // namespace hitmiss
