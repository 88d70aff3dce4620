// The stand-in for an engine: a GL context, the fog's Context in it, and the driver's complaints.
#pragma once

#include "common/gl_objects.hpp"
#include "common/headless_context.hpp"

#include <doctest/doctest.h>
#include <fog_spheres.hpp>

#include <map>
#include <optional>
#include <string>

namespace fog_test {

using namespace fog_spheres;

/// A Context that frees its GL objects when it goes out of scope.
struct ScopedContext : Context {
    explicit ScopedContext(const Options& options = {});
    template <class Loader>
    ScopedContext(Loader&& load, const Options& options) : Context(load, options) {}
    ~ScopedContext();
};

/// Hosts nest: the newest is current, and the one before it is current again afterwards.
class Host {
  public:
    explicit Host(example::ContextOptions options = {});
    ~Host();

    [[nodiscard]] const example::HeadlessContext& gl() const { return gl_; }

    /// Shared between tests, because software drivers compile slowly.
    Context& fog() { return *fog_; }

    /// The program of these shaders, which is built once.
    GLuint program(const std::string& vertex_glsl, const std::string& fragment_glsl);

    /// Draws one triangle with that program, whose vertex shader needs no attributes.
    void draw_triangle(GLuint program) const;

    /// Every GL error and debug message since the last call, one to a line, apart from the hints on
    /// speed and memory that some drivers give about valid calls.
    std::string take_complaints();

  private:
    Host* outer_;
    example::HeadlessContext gl_;
    std::string complaints_;
    std::optional<ScopedContext> fog_;
    example::GlObject empty_vertex_array_;
    std::map<std::string, example::GlObject> programs_;
};

Host& host();

/// Fails the test unless the call succeeded and the driver has no complaint.
void check_ok(const Result& result);

/// Fails the test unless the call gave this code, with `word` in its message (in either case), and
/// the driver has no complaint.
void check_error(const Result& result, Code code, const std::string& word);

} // namespace fog_test
