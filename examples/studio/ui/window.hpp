// The studio's window and its GL context.
#pragma once

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <glm/glm.hpp>

#include <string>

namespace studio {

class Window {
  public:
    /// Makes the context current and loads glad. Throws `std::runtime_error`.
    explicit Window(glm::ivec2 size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }
    /// How much larger than usual the desktop wants text, in window coordinates.
    [[nodiscard]] float text_scale() const;
    void set_title(const std::string& title);

  private:
    GLFWwindow* handle_ = nullptr;
    std::string title_;
};

} // namespace studio
