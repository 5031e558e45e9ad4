#pragma once

#include "roles/guess.hpp"

namespace hitmiss {

/// The files' columns without roles, to choose from where guess_roles refuses.
std::vector<FilePreview> preview_files(std::span<const Sample> samples, const Settings& settings);

}  // namespace hitmiss
