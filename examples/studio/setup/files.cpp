#include "setup/files.hpp"

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <stdexcept>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace studio {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

File open_file(const fs::path& path, const char* mode) {
    File file(std::fopen(path.string().c_str(), mode));
    require(file != nullptr);
    return file;
}

void write_to_disk(File file, const std::string& contents) {
    require(std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size());
    require(std::fflush(file.get()) == 0);
#ifdef _WIN32
    require(_commit(_fileno(file.get())) == 0);
#else
    require(fsync(fileno(file.get())) == 0);
#endif
}

} // namespace

std::string read_file(const fs::path& path) {
    try {
        std::string contents(fs::file_size(path), '\0');
        const File file = open_file(path, "rb");
        require(std::fread(contents.data(), 1, contents.size(), file.get()) == contents.size());
        return contents;
    } catch (const std::system_error& error) {
        throw std::runtime_error(error.code().message());
    }
}

void write_file_atomically(const fs::path& path, const std::string& contents) {
    fs::path draft;
    try {
        const fs::path target = fs::weakly_canonical(path);
        if (fs::exists(target) && !fs::is_regular_file(target)) {
            throw std::runtime_error("Cannot write " + path.u8string() + ": it is not a file");
        }
        draft = fs::path(target) += "." + std::to_string(std::random_device()()) + ".tmp";
        write_to_disk(open_file(draft, "wb"), contents);
        if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw std::runtime_error("Cannot write " + path.u8string() + ": " + error.code().message());
    }
}

std::string extension_of(const fs::path& path) {
    std::string extension = path.extension().u8string();
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension;
}

} // namespace studio
