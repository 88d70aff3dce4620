// Whole files in and out. Failures throw `std::runtime_error`.
#pragma once

#include <filesystem>
#include <string>

namespace studio {

std::string read_file(const std::filesystem::path& path);

/// Afterwards `path` holds either all of `contents` or what it held before, even after a crash.
/// A symbolic link is followed, and an existing file keeps its permissions.
void write_file_atomically(const std::filesystem::path& path, const std::string& contents);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

} // namespace studio
