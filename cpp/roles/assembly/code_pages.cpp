#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "roles/assembly/steps.hpp"

namespace hitmiss {
namespace {

using Letters = TextMap<std::string_view>;

void add_letters(std::string_view text, Letters& letters) {
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    if (is_ascii(text[start])) continue;
    while (end < text.size() && continues_character(text[end])) ++end;
    const std::string_view letter = text.substr(start, end - start);
    letters.add(letter, letter);
  }
}

/// The characters beyond ASCII in the headers, labels and ids that were read.
Letters letters_of(const ReadFile& file) {
  Letters letters;
  for (const Profile* source : file.sources) add_letters(source->header, letters);
  for (const TypedColumn& column : file.table.columns) {
    std::span<const std::string> spellings;
    if (const auto* labels = std::get_if<LabelColumn>(&column)) spellings = labels->spellings;
    if (const auto* keys = std::get_if<KeyColumn>(&column)) spellings = keys->spellings;
    for (const std::string& spelling : spellings) add_letters(spelling, letters);
    if (const auto* ids = std::get_if<IdColumn>(&column)) add_letters(ids->ids->joined(), letters);
  }
  return letters;
}

std::optional<std::string_view> first_lacking(Letters& letters, const Letters& others) {
  for (const std::string_view letter : letters.values()) {
    if (others.find(letter) == nullptr) return letter;
  }
  return {};
}

std::vector<Choice> code_page_choices(const std::string& guess, const Settings& settings) {
  constexpr auto usual = std::to_array<std::array<std::string_view, 2>>({{"windows-1252", "Western European"},
                                                                         {"windows-1250", "Central European"},
                                                                         {"windows-1251", "Cyrillic"}});
  std::vector<Choice> choices;
  const auto offer = [&](std::string_view name, std::string_view label) {
    choices.push_back(
        choose(settings, &Settings::code_page, "--code-page", name, concat(label, " (", name, ')')));
  };
  for (const auto& [name, region] : usual) {
    if (name != guess) offer(name, region);
  }
  offer(guess, "As it was read");
  return choices;
}

}  // namespace

Attempt<> check_code_pages(std::span<const ReadFile> files, const Settings& settings) {
  for (const ReadFile& file : files) {
    const auto& guess = file.table.guessed_code_page;
    for (const ReadFile& other : files) {
      if (!guess || other.table.guessed_code_page == guess) continue;
      Letters ours = letters_of(file);
      Letters theirs = letters_of(other);
      const auto our_own = first_lacking(ours, theirs);
      const auto their_own = first_lacking(theirs, ours);
      if (!our_own || !their_own) continue;
      return ask_user({.message = concat(in_quotes(file.name), " is not in UTF-8. Read as ", *guess,
                                         ", it has ", in_quotes(*our_own), " but no ", in_quotes(*their_own),
                                         ", unlike ", in_quotes(other.name),
                                         ", so their ids or labels may not match. Which encoding is it in?"),
                       .option = "--code-page",
                       .choices = code_page_choices(*guess, settings)});
    }
  }
  return {};
}

}  // namespace hitmiss
