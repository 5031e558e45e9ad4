#include "evaluation/refusals.hpp"

#include <utility>

namespace hitmiss {

std::unexpected<Problem> refusal(Cause cause, std::string message) {
  return std::unexpected(Problem{.cause = cause, .message = std::move(message)});
}

std::unexpected<Problem> bad_setting(std::string message) {
  return refusal(Cause::bad_setting, std::move(message));
}

std::unexpected<Problem> unsuited(std::string message, const char* remedy) {
  auto refused = refusal(Cause::unsuitable, std::move(message));
  refused.error().remedy = remedy;
  return refused;
}

}  // namespace hitmiss
