#include "roles/asking.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace hitmiss {

std::unexpected<Stop> refuse(Problem problem) { return std::unexpected<Stop>(std::move(problem)); }

std::unexpected<Stop> refuse(Cause cause, std::string_view message, std::string_view remedy) {
  Problem problem{cause, std::string(message)};
  if (!remedy.empty()) problem.remedy = remedy;
  return refuse(std::move(problem));
}

std::unexpected<Stop> ask_user(Question question) { return std::unexpected<Stop>(std::move(question)); }
std::unexpected<Stop> pass_on(const Stop& stop) { return std::unexpected(stop); }

std::string option_text(std::string_view name, std::string_view value) {
  if (!value.empty() && value.find_first_of(" \t\r\n'\"\\`$&|;<>()[]{}*?!#~^") == std::string_view::npos) {
    return concat(name, value.starts_with('-') ? '=' : ' ', value);
  }
  std::string text = concat(name, " '");
  for (const char letter : value) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return text + '\'';
}

Choice choose(const Settings& settings, std::optional<std::string> Settings::* field, std::string_view option,
              std::string_view value, std::string_view label) {
  Choice choice{std::string(label), option_text(option, value), settings};
  choice.settings.*field = value;
  return choice;
}

Choice choose(const Settings& settings, std::optional<std::vector<std::string>> Settings::* field,
              std::string_view option, const std::vector<std::string>& values, std::string_view label) {
  Choice choice{std::string(label), values.empty() ? option_text(option, "") : "", settings};
  auto& chosen = (choice.settings.*field).emplace();
  for (const auto& value : values) {
    choice.option += concat(chosen.empty() ? "" : " ", option_text(option, value));
    chosen.push_back(value);
  }
  return choice;
}

std::string quoted_list(std::span<const std::string> texts) {
  const std::size_t shown = std::min(texts.size(), most_listed);
  std::string list;
  for (std::size_t at = 0; at < shown; ++at) {
    if (at > 0) list += at + 1 == texts.size() ? " and " : ", ";
    list += in_quotes(texts[at]);
  }
  return shown == texts.size() ? list : concat(list, " and ", counted(texts.size() - shown, "more", "more"));
}

std::string line_list(std::span<const std::uint64_t> lines, std::size_t count) {
  const std::size_t shown = std::min(lines.size(), most_listed);
  std::string list = count == 1 ? "line " : "lines ";
  for (std::size_t at = 0; at < shown; ++at) list += concat(at > 0 ? ", " : "", lines[at]);
  return shown < count ? list + ", …" : list;
}

}  // namespace hitmiss
