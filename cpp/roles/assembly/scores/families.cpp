#include "roles/assembly/scores/families.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace hitmiss {
namespace {

/// Not the 1 of "model_1" or "top1".
std::vector<ClassMention> mentions_in(const Profile& column, const ClassFinder& finder) {
  auto mentions = finder.mentions(column.header, column.heading);
  std::erase_if(mentions, [&](const ClassMention& mention) {
    const auto& words = column.heading.words;
    const bool counter =
        mention.first > 0 && (words[mention.first - 1].cues & (cue::model | cue::derived)) != 0;
    return all_digits(words[mention.first].text) ? counter || words[mention.first].cues != 0
                                                 : counter && words[mention.first].text.size() == 1;
  });
  return mentions;
}

}  // namespace

std::vector<Family> find_families(const std::vector<Scores>& lone, const ClassFinder& finder) {
  std::vector<std::vector<ClassMention>> mentions;
  TextMap<std::size_t> sizes;
  for (std::size_t at = 0; at < lone.size(); ++at) {
    for (const auto& mention : mentions.emplace_back(mentions_in(lone[at].source(), finder)))
      ++sizes.add(pattern_around(lone[at].source(), mention));
  }
  std::vector<Family> families;
  TextIndex patterns;
  TextIndex filled;
  for (std::size_t at = 0; at < lone.size(); ++at) {
    if (mentions[at].empty()) continue;
    const auto best = std::ranges::max(mentions[at], {}, [&](const auto& mention) {
      return sizes.add(pattern_around(lone[at].source(), mention));
    });
    auto pattern = pattern_around(lone[at].source(), best);
    if (!filled.insert(concat(pattern, '/', best.label))) pattern += concat('/', at);
    const auto family = patterns.add(pattern);
    families.resize(patterns.size());
    families[family].push_back({at, best});
  }
  return families;
}

}  // namespace hitmiss
