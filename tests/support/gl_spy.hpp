// A GL loader that records the library's calls, and can make them go wrong.
#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace fog_test {

struct Call {
    std::string_view name;
    /// Pointers are valid only inside `GlSpy::before` and `GlSpy::after`.
    std::vector<std::int64_t> arguments;

    /// Whether the name starts with one of these.
    [[nodiscard]] bool is(std::initializer_list<std::string_view> prefixes) const;
    [[nodiscard]] bool runs_shaders() const { return is({"glDispatch", "glDraw", "glMultiDraw"}); }

    template <class Pointee>
    [[nodiscard]] Pointee* pointer(std::size_t index) const {
        return reinterpret_cast<Pointee*>(arguments[index]);
    }
};

/// Watches every Context made with `load`: all the calls that the library makes, and others that
/// would run shaders, move memory or wait. Only one may exist at a time.
class GlSpy {
  public:
    GlSpy();
    ~GlSpy();
    GlSpy(const GlSpy&) = delete;
    GlSpy& operator=(const GlSpy&) = delete;

    static GLADapiproc load(const char* name);

    /// The names of the recorded calls that start with one of these, separated by spaces.
    [[nodiscard]] std::string names(std::initializer_list<std::string_view> prefixes) const;

    std::vector<Call> calls;
    /// Returning false keeps the call from the driver.
    std::function<bool(const Call&)> before;
    std::function<void(const Call&)> after;
};

} // namespace fog_test
