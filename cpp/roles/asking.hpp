#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/problem.hpp"
#include "roles/settings.hpp"

namespace hitmiss {

/// A step of reading either goes through, or stops at a refusal or a question.
using Stop = std::variant<Problem, Question>;
template <class T = void>
using Attempt = std::expected<T, Stop>;

std::unexpected<Stop> refuse(Problem problem);
std::unexpected<Stop> refuse(Cause cause, std::string_view message, std::string_view remedy = {});
std::unexpected<Stop> ask_user(Question question);
/// Hands on what stopped an attempt of another type.
std::unexpected<Stop> pass_on(const Stop& stop);

/// A question offers at most this many choices.
constexpr std::size_t most_choices = 8;

/// `--name value`, quoted for a shell where it needs to be.
std::string option_text(std::string_view name, std::string_view value);

/// The settings with one option set. An empty value or list means "none".
Choice choose(const Settings& settings, std::optional<std::string> Settings::* field, std::string_view option,
              std::string_view value, std::string_view label);
Choice choose(const Settings& settings, std::optional<std::vector<std::string>> Settings::* field,
              std::string_view option, const std::vector<std::string>& values, std::string_view label);

/// `"a", "b" and "c"`, or the first few and how many more.
std::string quoted_list(std::span<const std::string> texts);
/// "line 3", "lines 3, 8", or the first few and "…" where `count` says that there are more.
std::string line_list(std::span<const std::uint64_t> lines, std::size_t count);
/// How many places or names a message lists.
constexpr std::size_t most_listed = 5;

}  // namespace hitmiss
