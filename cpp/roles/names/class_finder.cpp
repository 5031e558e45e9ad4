#include "roles/names/class_finder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {

ClassFinder::ClassFinder(std::vector<std::string> classes) : classes_(std::move(classes)) {
  for (std::size_t label = 0; label < classes_.size(); ++label) {
    add(classes_[label], label);
    add(label_key(classes_[label]), label);
  }
}

void ClassFinder::add(std::string_view name, std::size_t label) {
  const auto words = squash(split_words(name));
  if (words.empty()) return;
  auto& labels = by_words_.add(words);
  if (labels.empty() || labels.back() != label) labels.push_back(label);
  longest_ = std::max(longest_, words.size());
}

void ClassFinder::add_binary_aliases(std::string_view subject) {
  if (classes_.size() != 2) return;
  const auto alias = [&](std::string_view name, std::size_t label) {
    if (by_words_.find(squash(split_words(name))) == nullptr) add(name, label);
  };
  const auto negate = [&](std::string_view name, std::size_t label) {
    if (name.empty() || all_digits(name)) return;
    for (const auto* negation : {"not ", "non ", "no "}) alias(concat(negation, name), 1 - label);
  };
  negate(classes_[0], 0);
  negate(classes_[1], 1);
  const auto positive = conventional_positive(classes_);
  if (!positive) return;
  for (const auto* word : {"1", "pos", "positive", "yes", "true"}) alias(word, *positive);
  for (const auto* word : {"0", "neg", "negative", "no", "false"}) alias(word, 1 - *positive);
  if (subject.starts_with("is") && subject.size() > 4) negate(subject.substr(2), *positive);
  negate(subject, *positive);
  alias(subject, *positive);
}

std::vector<ClassMention> ClassFinder::mentions(std::string_view header, const Heading& heading) const {
  const std::span words(heading.words);
  std::vector<ClassMention> found;
  for (std::size_t first = words.size(); first-- > 0;) {
    for (std::size_t last = first + 1; last <= words.size(); ++last) {
      const auto phrase = squash(words.subspan(first, last - first));
      if (phrase.size() > longest_) break;
      const auto* labels = by_words_.find(phrase);
      if (labels == nullptr) continue;
      // Classes such as "<=50K" and ">50K", or "C" and "C++", differ only in what is not a word.
      const auto fit = [&](std::size_t label) {
        return fold_case(header).contains(fold_case(classes_[label])) ? classes_[label].size() : 0;
      };
      const auto exact_fit = [&](std::size_t label) {
        return std::pair(fit(label), header.contains(classes_[label]));
      };
      const auto best = labels->size() == 1 ? labels->front() : std::ranges::max(*labels, {}, exact_fit);
      if (labels->size() == 1 || fit(best) > 0) found.push_back({best, first, last});
    }
  }
  std::vector<ClassMention> ordered;
  for (auto length = words.size(); length > 0; --length) {
    for (const auto& mention : found) {
      if (mention.last - mention.first == length) ordered.push_back(mention);
    }
  }
  return ordered;
}

}  // namespace hitmiss
