// The code of docs/recipes.md, word for word, and the pictures that it must give.
#include "common/png.hpp"
#include "support/canvas.hpp"

#include <cstdlib>
#include <functional>

namespace fog_test {
namespace {

fog_spheres::Light torch_for(const glm::mat4& view) {
    const glm::mat4 camera = glm::inverse(view);
    const glm::vec3 hand(0.3f, -0.25f, -0.45f); // right of the eye, below it and ahead
    const glm::vec3 aim(0.0f, 0.0f, -8.0f);
    fog_spheres::Light torch;
    torch.position = glm::vec3(camera * glm::vec4(hand, 1.0f));
    torch.direction = glm::vec3(camera * glm::vec4(aim - hand, 0.0f));
    torch.inner_cone_angle = glm::radians(4.0f);
    torch.outer_cone_angle = glm::radians(12.0f);
    torch.source_radius = 0.3f; // keeps the beam from burning out at the bulb
    torch.range = 20.0f;
    torch.intensity = 300.0f;
    return torch;
}

Image draw_light(const Light& light, double near_plane) {
    Shot shot;
    shot.size = {400, 225};
    shot.lens = perspective(60.0, 16.0 / 9.0, near_plane);
    shot.spheres.clear();
    shot.lights = {light};
    return render(shot, BackEnd::raster);
}

/// Writes the pictures side by side, if FOG_RECIPE_PICTURES names a folder for them.
void save_picture(const std::string& name, const Image& left, const Image& right) {
    const char* folder = std::getenv("FOG_RECIPE_PICTURES");
    if (folder == nullptr) return;
    std::vector<std::uint8_t> rgb;
    for (int y = 0; y < left.size.y; ++y) {
        for (int x = 0; x < 2 * left.size.x; ++x) {
            const glm::vec3 linear = (x < left.size.x ? left : right).at(x % left.size.x, y);
            const glm::vec3 encoded = glm::pow(glm::clamp(linear, 0.0f, 1.0f), glm::vec3(1 / 2.2f));
            const glm::u8vec3 levels(255.0f * encoded + 0.5f);
            rgb.insert(rgb.end(), {levels.r, levels.g, levels.b});
        }
    }
    example::write_png(folder + ("/" + name), 2 * left.size.x, left.size.y, rgb);
}

/// The courtyard, uploaded, and painted on a bound canvas as if by an opaque pass.
struct Engine {
    Engine() { upload(fog, shot); }

    Context& fog = host().fog();
    Shot shot = courtyard();
    Canvas canvas{shot};
    Image before = canvas.read();
    Frame frame = shot.frame();
};

} // namespace

TEST_SUITE_BEGIN("recipes");

TEST_CASE_FIXTURE(Engine, "a first picture with no fog explains itself") {
    std::string logged;
    const auto log = [&](const char* text) { logged = text; };
    shot.spheres.clear();
    for (Light& light : shot.lights) light.intensity = 0.1f;
    upload(fog, shot);

    render_fog_spheres(fog, frame);
    fog_spheres::Diagnosis diagnosis;
    if (auto result = diagnose(fog, diagnosis); !result) log(result.message());
    if (diagnosis.findings != 0) log(diagnosis.text.c_str());

    CHECK(logged.find("too faint") != std::string::npos);
    CHECK((canvas.read() - before).peak() < 0.01f);
    frame.scattering = diagnosis.suggested_scattering;
    check_ok(render_fog_spheres(fog, frame));
    CHECK((canvas.read() - before).peak() > 0.1f);
}

TEST_CASE("a torch in the hand is a beam, whatever the near plane") {
    const Light torch = torch_for(glm::mat4(1.0f));
    Light at_eye = torch;
    at_eye.position = Vec3(0.0f);
    at_eye.direction = {0.0f, 0.0f, -1.0f};
    at_eye.source_radius = Light{}.source_radius;
    at_eye.intensity = 40.0f;
    const auto gain_from_nearer_plane = [](const Light& light) {
        return draw_light(light, 0.05).total().g / draw_light(light, 0.3).total().g;
    };
    CHECK(gain_from_nearer_plane(at_eye) > 3.0);
    CHECK(gain_from_nearer_plane(torch) == doctest::Approx(1.0).epsilon(0.01));

    // It runs from the hand, at the lower right, to the middle.
    const Image beam = draw_light(torch, 0.1);
    for (const glm::ivec2 pixel : {glm::ivec2(300, 29), {250, 70}, {200, 112}})
        CHECK(beam.at(pixel.x, pixel.y).g > 0.03f);
    CHECK(beam.at(120, 180).g == 0.0f);
    CHECK(beam.at(280, 180).g == 0.0f);
    CHECK(beam.peak() < 1.0f);
    save_picture("torch.png", draw_light(at_eye, 0.1), beam);
}

TEST_CASE("a weapon in its own part of the depth range gets no fog") {
    Context& fog = host().fog();
    Shot shot = courtyard();
    shot.convention.range = {0.1, 1.0};
    upload(fog, shot);
    const Canvas canvas(shot);
    const Image world_alone = check_frame(fog, shot, canvas.frame);

    paint(shot);
    const Viewport weapon{45, 0, 30, 35};
    const float weapon_depth = 0.09f;
    glClearTexSubImage(canvas.depth, 0, weapon.x, weapon.y, 0, weapon.width, weapon.height, 1,
                       GL_DEPTH_COMPONENT, GL_FLOAT, &weapon_depth);
    glDepthRange(0.0, 0.1);
    const Image before = canvas.read();
    Frame frame = shot.frame();

    // The world was drawn with glDepthRange(0.1, 1), and the weapon with glDepthRange(0, 0.1).
    frame.depth_convention.range = fog_spheres::DepthRange{0.1, 1.0};
    render_fog_spheres(fog, frame); // with the world's matrices

    Image expected = world_alone;
    for (int y = 0; y < shot.size.y; ++y)
        for (int x = 0; x < shot.size.x; ++x)
            if (contains(weapon, x, y))
                expected.texels[index_of(x, y, shot.size)] = glm::vec4(0.0f);
    CHECK(expected.lit_count() < world_alone.lit_count());
    CHECK((canvas.read() - before - expected).peak() < 0.002f);
}

TEST_CASE_FIXTURE(Engine, "a deferred renderer names the depth of its G-buffer") {
    const example::RenderTarget lighting(canvas.width, canvas.height, shot.format);
    const GLuint lighting_framebuffer = lighting.framebuffer;
    const GLuint gbuffer_depth = canvas.depth;
    lighting.bind();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, lighting_framebuffer);
    frame.depth_texture = gbuffer_depth;
    render_fog_spheres(fog, frame);

    check_fog(shot, before, read_framebuffer(shot.size));
}

TEST_CASE_FIXTURE(Engine, "an engine that batches its draws queues the fog among them") {
    std::vector<std::function<void()>> commands;
    const int width = canvas.width;
    const int height = canvas.height;

    // Whatever state the commands before it leave, these fields will hold.
    frame.viewport = fog_spheres::Viewport{0, 0, width, height};
    frame.depth_convention.clip_depth = fog_spheres::ClipDepth::negative_one_to_one;
    frame.depth_convention.range = fog_spheres::DepthRange{0.0, 1.0};
    commands.emplace_back([&, copy = frame] { render_fog_spheres(fog, copy); });

    frame = {};
    glViewport(0, 0, 8, 8);
    glDepthRange(0.5, 0.6);
    for (const auto& command : commands) command();
    check_fog(shot, before, canvas.read());
}

TEST_CASE_FIXTURE(Engine, "bloom from a second draw buffer gets the fog too") {
    const example::GlObject bloom =
        example::create_texture_2d(shot.format.color, canvas.width, canvas.height);
    glClearTexImage(bloom, 0, GL_RGBA, GL_FLOAT, &shot.background);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, bloom, 0);

    const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1}; // scene, bloom
    build_buckets(fog, frame);
    for (const GLenum attachment : attachments) {
        glDrawBuffer(attachment);
        draw_tiles(fog);
    }
    glDrawBuffers(2, attachments);

    check_fog(shot, before, canvas.read());
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    check_fog(shot, before, canvas.read());
}

TEST_CASE_FIXTURE(Engine, "half-size rendering gives the same fog, more coarsely") {
    const int width = canvas.width;
    const int height = canvas.height;
    const example::RenderTarget half(width / 2, height / 2, shot.format);
    const GLuint scene_depth = canvas.depth;
    const GLuint half_framebuffer = half.framebuffer;
    const glm::dvec3 full_size_total = check_frame(fog, shot, frame).total();

    frame.depth_texture = scene_depth;
    frame.depth_viewport = fog_spheres::Viewport{0, 0, width, height};
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, half_framebuffer);
    glViewport(0, 0, width / 2, height / 2);
    const float black[4] = {};
    glClearBufferfv(GL_COLOR, 0, black);
    render_fog_spheres(fog, frame);

    half.bind();
    const glm::dvec3 total = 4.0 * read_framebuffer({half.width, half.height}).total();
    CHECK(glm::distance(total, full_size_total) < 0.05 * glm::length(full_size_total));
}

TEST_SUITE_END();

} // namespace fog_test
