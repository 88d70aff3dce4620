// The worst GL state that an engine could leave behind.
#pragma once

#include "common/gl_objects.hpp"
#include "support/random.hpp"

namespace fog_test {

/// While it lives, all the state that is no input of the fog's has seeded random values: everything
/// but the draw framebuffer, the first viewport, scissor box and depth range, clip control and
/// GL_FRAMEBUFFER_SRGB. Afterwards it has GL's defaults.
class HostileState {
  public:
    explicit HostileState(Random& random);
    ~HostileState();

  private:
    /// Any of the values or, once calm, the first: GL's default.
    template <class Value>
    Value choose(std::initializer_list<Value> values) {
        return calm_ ? *values.begin() : random_.pick(values);
    }

    void set_everything();
    void set_capabilities();
    void set_fixed_functions();
    void set_draw_buffers_and_viewports();
    void set_compatibility_state();
    void set_unpacking();
    void bind_buffers();
    void bind_textures();

    Random& random_;
    bool calm_ = false;
    example::GlObject buffer_;
    example::GlObject vertex_array_;
    example::GlObject framebuffer_;
    example::GlObject renderbuffer_;
    example::GlObject sampler_;
    example::GlObject image_;
    std::vector<std::pair<GLenum, example::GlObject>> textures_;
};

} // namespace fog_test
