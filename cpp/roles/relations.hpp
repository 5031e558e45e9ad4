#pragma once

#include "roles/profile.hpp"

// What the sampled cells say about columns taken together.

namespace hitmiss {

/// Whether two columns have a class in common, or are both flags.
bool share_a_class(const Profile& first, const Profile& second);
/// Whether two columns have mostly the same classes.
bool share_most_classes(const Profile& first, const Profile& second);
/// The share of rows on which two categorical columns give the same class; NaN across files.
double agreement(const Profile& first, const Profile& second);
/// Whether two categorical columns of one file agree clearly more often than chance would have it.
bool tracks(const Profile& first, const Profile& second);
/// The correlation, without its sign, of a score with two classes in the same file; 0 for other columns.
double association(const Profile& score, const Profile& labels);
/// Whether some threshold on `score` gives the two classes of `labels`, in the same file.
bool thresholds(const Profile& score, const Profile& labels);

/// Whether `labels` is what a threshold makes of `score`, or `score` is high enough to be a confidence in it.
bool stems_from(const Profile& labels, const Profile& score);
/// Whether there are rows enough of both classes to show a link with the score, and they show none.
bool unrelated(const Profile& score, const Profile& labels);
/// Whether no two sampled rows agree in all these columns of one file.
bool jointly_unique(const Profiles& columns);

}  // namespace hitmiss
