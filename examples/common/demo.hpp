// The window, command line and screenshot of the small examples.
#pragma once

#include <glad/gl.h>

#include <memory>
#include <string>

namespace example {

/// What an example draws. It is made and destroyed while its GL context is current.
class Demo {
  public:
    virtual ~Demo() = default;

    /// Draws into the bound framebuffer, which is sRGB and not empty.
    virtual void draw(int width, int height, float seconds) = 0;
};

using MakeDemo = std::unique_ptr<Demo> (*)(GLADloadfunc load_gl_function);

template <class Kind>
std::unique_ptr<Demo> make_demo(GLADloadfunc load_gl_function) {
    return std::make_unique<Kind>(load_gl_function);
}

/// All of an example's `main`: shows the demo in a window or, with no display or with
/// `--screenshot`, writes a PNG. Prints any exception, and returns the status to exit with.
int run_demo(int argc, char** argv, const std::string& name, const std::string& description,
             MakeDemo make);

} // namespace example
