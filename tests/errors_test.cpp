// Each mistake of the caller's gets its code and a message that names the cause, draws nothing,
// and leaves the Context usable.
#include "support/canvas.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace fog_test {
namespace {

using example::GlObject;

/// A good frame, ready to be spoilt.
struct Mistake {
    Mistake() { upload(fog, shot); }

    /// Renders `frame` and expects the error. Then a good frame must work.
    void expect(Code code, const std::string& word) {
        check_error(render_fog_spheres(fog, frame), code, word);
        check_error(draw_tiles(fog), Code::out_of_order, "build_buckets");
        check_nothing_drawn_and_usable();
    }

    void check_nothing_drawn_and_usable() {
        glFramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, 0, 0);
        CHECK(identical(canvas.read(), before));
        upload(fog, shot);
        const Canvas fresh(shot);
        check_frame(fog, shot, fresh.frame);
    }

    /// A texture of the canvas's size.
    GLuint texture(GLenum format, int samples = 1) {
        return keep(example::create_texture_2d(format, shot.size.x, shot.size.y, samples));
    }

    GLuint keep(GlObject object) { return objects.emplace_back(std::move(object)); }

    Context& fog = host().fog();
    Shot shot;
    Canvas canvas{shot};
    Frame frame = canvas.frame;
    Image before = canvas.read();
    std::vector<GlObject> objects;
};

GLuint deleted_texture() { return example::create_texture_2d(GL_R32F, 256, 256); }

} // namespace

TEST_SUITE_BEGIN("errors");

TEST_CASE_FIXTURE(Mistake, "a bad view matrix") {
    std::string word = "view";
    SUBCASE("forgotten") { frame.view = Frame{}.view; }
    SUBCASE("not a number") { frame.view[3][0] = NAN; }
    SUBCASE("infinite") { frame.view[1][1] = INFINITY; }
    SUBCASE("singular") { frame.view[1] = frame.view[0]; }
    SUBCASE("swapped with the projection") { std::swap(frame.view, frame.projection); }
    SUBCASE("transposed") {
        frame.view = glm::transpose(glm::translate(glm::mat4(1.0f), {1.0f, -1.7f, 3.0f}));
        word = "transpose";
    }
    expect(Code::invalid_matrix, word);
}

TEST_CASE_FIXTURE(Mistake, "a bad projection matrix") {
    std::string word = "projection";
    SUBCASE("forgotten") { frame.projection = Frame{}.projection; }
    SUBCASE("not a number") { frame.projection[0][0] = NAN; }
    SUBCASE("near plane at 0") { frame.projection = perspective(60.0, 1.0, 0.0); }
    SUBCASE("singular") { frame.projection[0][0] = 0.0f; }
    SUBCASE("transposed") {
        SUBCASE("perspective") {}
        SUBCASE("off centre") {
            frame.projection = glm::frustum(-0.14, 0.09, -0.1, 0.1, 0.1, 99.0);
        }
        SUBCASE("orthographic") { frame.projection = orthographic(4.0); }
        SUBCASE("reversed and infinite") {
            Shot reversed;
            reversed.lens = perspective(60.0, 1.0, 0.1, infinity);
            reversed.convention = reversed_zero_to_one;
            frame.projection = reversed.frame().projection;
            frame.depth_convention.clip_depth = ClipDepth::zero_to_one;
        }
        frame.projection = glm::transpose(frame.projection);
        word = "transpose";
    }
    expect(Code::invalid_matrix, word);
}

TEST_CASE_FIXTURE(Mistake, "an orthographic camera under a depth function that tells nothing") {
    frame.projection = orthographic(4.0);
    SUBCASE("always") { glDepthFunc(GL_ALWAYS); }
    SUBCASE("equal") { glDepthFunc(GL_EQUAL); }
    expect(Code::unknown_convention, "reversed");
}

TEST_CASE_FIXTURE(Mistake, "an empty depth range") {
    glDepthRange(0.5, 0.5);
    expect(Code::unknown_convention, "range");
}

TEST_CASE("clipping reset after depth was drawn reversed and 0..1") {
    Shot shot = courtyard();
    shot.convention = reversed_zero_to_one;
    SUBCASE("finite") {}
    SUBCASE("infinite") { shot.lens = perspective(60.0, 1.4, 0.1, infinity); }
    upload(host().fog(), shot);
    Canvas canvas(shot);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    check_error(render_fog_spheres(host().fog(), canvas.frame), Code::unknown_convention,
                "clip_depth");
    canvas.frame.depth_convention.clip_depth = ClipDepth::zero_to_one;
    check_frame(host().fog(), shot, canvas.frame);
}

TEST_CASE_FIXTURE(Mistake, "a setting out of range") {
    std::string field;
    const auto set = [&](const char* name, float& setting, float value) {
        field = name;
        setting = value;
    };
    SUBCASE("intensity") { set("intensity", frame.intensity, NAN); }
    SUBCASE("scattering") { set("scattering", frame.scattering, INFINITY); }
    SUBCASE("anisotropy") { set("anisotropy", frame.anisotropy, 0.95f); }
    SUBCASE("extinction") { set("extinction", frame.extinction, -1.0f); }
    SUBCASE("gamma") { set("gamma", frame.gamma, 0.0f); }
    SUBCASE("logarithmic depth") {
        set("logarithmic_depth", frame.logarithmic_depth.emplace().far_distance, 0.0f);
    }
    SUBCASE("viewport") {
        frame.viewport = {0, 0, -1, 10};
        field = "viewport";
    }
    expect(Code::invalid_argument, field);
}

TEST_CASE_FIXTURE(Mistake, "a viewport past the limit") {
    frame.viewport = {0, 0, max_viewport_size + 1, 10};
    expect(Code::limit_exceeded, "viewport");
}

TEST_CASE_FIXTURE(Mistake, "bad depth") {
    std::string word = "depth_texture";
    SUBCASE("none anywhere") {
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, 0, 0);
        frame.depth_texture = 0;
    }
    SUBCASE("deleted") { frame.depth_texture = deleted_texture(); }
    SUBCASE("never a name") { frame.depth_texture = 0x7654321; }
    SUBCASE("without storage") {
        frame.depth_texture = keep(example::create_texture(GL_TEXTURE_2D));
    }
    SUBCASE("a colour format") { frame.depth_texture = texture(GL_RGBA8); }
    SUBCASE("an integer format") { frame.depth_texture = texture(GL_R32UI); }
    SUBCASE("too small") {
        frame.depth_texture = keep(example::create_texture_2d(GL_DEPTH_COMPONENT24, 256, 255));
        word = "too small";
    }
    SUBCASE("a cube map") {
        frame.depth_texture = keep(example::create_texture(GL_TEXTURE_CUBE_MAP));
        glTextureStorage2D(frame.depth_texture, 1, GL_DEPTH_COMPONENT24, 256, 256);
    }
    SUBCASE("a layer past the last") {
        frame.depth_texture = keep(example::create_texture(GL_TEXTURE_2D_ARRAY));
        glTextureStorage3D(frame.depth_texture, 1, GL_DEPTH_COMPONENT24, 256, 256, 2);
        frame.depth_layer = 2;
        word = "layer";
    }
    expect(Code::invalid_depth, word);
}

TEST_CASE_FIXTURE(Mistake, "a framebuffer that cannot take fog") {
    std::string word;
    SUBCASE("incomplete") {
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, texture(GL_RGBA8, 4), 0);
        word = "incomplete";
    }
    SUBCASE("no draw buffer") {
        glDrawBuffer(GL_NONE);
        word = "draw buffer";
    }
    SUBCASE("integer") {
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, texture(GL_R32I), 0);
        glDrawBuffer(GL_COLOR_ATTACHMENT1);
        word = "integer";
    }
    expect(Code::invalid_target, word);
}

TEST_CASE_FIXTURE(Mistake, "a colour texture that the compute back end cannot take") {
    std::string word = "color_texture";
    SUBCASE("deleted") { frame.color_texture = deleted_texture(); }
    SUBCASE("a layer past the last") {
        frame.color_texture = canvas.color;
        frame.color_layer = 1;
        word = "color_layer";
    }
    SUBCASE("sRGB") {
        frame.color_texture = texture(GL_SRGB8_ALPHA8);
        word = "raster";
    }
    SUBCASE("multisampled") {
        frame.color_texture = texture(GL_RGBA16F, 4);
        word = "raster";
    }
    expect(Code::invalid_target, word);
}

TEST_CASE_FIXTURE(Mistake, "a bad sphere buffer") {
    GlObject buffer = example::create_buffer(shot.spheres);
    SUBCASE("when it is handed over") {
        check_error(use_sphere_buffer(fog, 0x7654321, 1), Code::invalid_buffer, "buffer");
        check_error(use_sphere_buffer(fog, buffer, 2), Code::invalid_buffer, "buffer");
        check_error(use_sphere_buffer(fog, buffer, 1, 16), Code::invalid_buffer, "buffer");
        check_error(use_sphere_buffer(fog, buffer, 1, SIZE_MAX - 15), Code::invalid_buffer,
                    "buffer");
        check_error(use_sphere_buffer(fog, buffer, 1, 4), Code::invalid_argument, "16");
        check_nothing_drawn_and_usable();
    }
    SUBCASE("later") {
        check_ok(use_sphere_buffer(fog, buffer, 1));
        SUBCASE("deleted") { buffer = {}; }
        SUBCASE("shrunk") { glNamedBufferData(buffer, 16, nullptr, GL_STATIC_DRAW); }
        SUBCASE("mapped") { glMapNamedBuffer(buffer, GL_READ_ONLY); }
        expect(Code::invalid_buffer, "buffer");
    }
}

TEST_CASE_FIXTURE(Mistake, "a null pointer") {
    check_ok(upload_lights(fog, nullptr, 0));
    check_error(upload_spheres(fog, nullptr, 1), Code::invalid_argument, "null");
    check_error(upload_lights(fog, nullptr, 1), Code::invalid_argument, "null");
    check_frame(fog, shot, frame);
}

TEST_CASE_FIXTURE(Mistake, "stages out of order") {
    check_ok(build_buckets(fog, frame));
    SUBCASE("spheres uploaded in between") {
        check_ok(upload_spheres(fog, shot.spheres.data(), 1));
    }
    SUBCASE("lights uploaded in between") { check_ok(upload_lights(fog, nullptr, 0)); }
    SUBCASE("destroyed in between") { destroy(fog); }
    check_error(draw_tiles(fog), Code::out_of_order, "build_buckets");
    check_error(bind_transparency(fog, {}), Code::out_of_order, "build_buckets");
    check_nothing_drawn_and_usable();
}

TEST_CASE_FIXTURE(Mistake, "a texture deleted between the stages") {
    GlObject doomed = example::create_texture_2d(GL_R32F, 256, 256);
    const float sky = 1.0f;
    glClearTexImage(doomed, 0, GL_RED, GL_FLOAT, &sky);
    frame.depth_texture = doomed;
    check_ok(build_buckets(fog, frame));
    doomed = {};
    check_error(draw_tiles(fog), Code::invalid_depth, "depth");
    check_nothing_drawn_and_usable();
}

TEST_CASE_FIXTURE(Mistake, "no GL context, or the wrong one") {
    check_ok(build_buckets(fog, frame));
    SUBCASE("none") {
        Context unused(example::HeadlessContext::get_proc_address); // WGL needs a context to load
        host().gl().release();
        const std::array results{render_fog_spheres(fog, frame), create_buffers(unused),
                                 upload_spheres(fog, shot.spheres.data(), 1)};
        host().gl().make_current();
        for (const Result& result : results) check_error(result, Code::no_gl_context, "current");
        check_ok(create_buffers(unused));
        destroy(unused);
    }
    SUBCASE("another") {
        const Host other;
        const Canvas other_canvas(shot);
        check_error(render_fog_spheres(fog, other_canvas.frame), Code::no_gl_context, "current");
        CHECK(identical(other_canvas.read(), before));
    }
    check_nothing_drawn_and_usable();
}

TEST_SUITE_END;

} // namespace fog_test
