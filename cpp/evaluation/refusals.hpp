#pragma once

#include <string>

#include "base/problem.hpp"

/// Why a question gets no answer. Each message is a sentence.
namespace hitmiss {

std::unexpected<Problem> refusal(Cause cause, std::string message);
/// The question itself is at fault.
std::unexpected<Problem> bad_setting(std::string message);
/// The data can't answer. The remedy says what it would need.
std::unexpected<Problem> unsuited(std::string message, const char* remedy);

}  // namespace hitmiss
