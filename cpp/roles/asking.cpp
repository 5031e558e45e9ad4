#include "roles/asking.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace hitmiss {

std::unexpected<Stop> refuse(Problem problem) { return std::unexpected<Stop>(std::move(problem)); }
std::unexpected<Stop> ask_user(Question question) { return std::unexpected<Stop>(std::move(question)); }

std::string option_text(std::string_view name, std::string_view value) {
  if (!value.empty() && value.find_first_of(" \t\r\n'\"\\`$&|;<>()[]{}*?!#~^") == std::string_view::npos) {
    return concat(name, value.starts_with('-') ? '=' : ' ', value);
  }
  std::string text = concat(name, " '");
  for (const char letter : value) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return text + '\'';
}

Choice choose(Settings settings, std::optional<std::string> Settings::* field, std::string_view option,
              std::string value, std::string label) {
  std::string text = option_text(option, value);
  settings.*field = std::move(value);
  return {std::move(label), std::move(text), std::move(settings)};
}

Choice choose(Settings settings, std::optional<std::vector<std::string>> Settings::* field,
              std::string_view option, std::vector<std::string> values, std::string label) {
  std::string text = values.empty() ? option_text(option, "") : "";
  for (const auto& value : values) text += concat(text.empty() ? "" : " ", option_text(option, value));
  settings.*field = std::move(values);
  return {std::move(label), std::move(text), std::move(settings)};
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
