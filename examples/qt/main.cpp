// Fog in a Qt 6 QOpenGLWidget. Drag to orbit; Escape quits.
#include <QApplication>
#include <QMatrix4x4>
#include <QMouseEvent>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QOpenGLWidget>
#include <QShortcut>

#include <fog_spheres.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <optional>
#include <vector>

namespace {

// Position, radius, colour, intensity.
const std::vector<fog_spheres::Sphere> spheres = {
    {{0.0f, 0.0f, 0.0f}, 3.0f, {1.0f, 0.5f, 0.2f}, 0.8f},
    {{6.0f, 0.0f, -6.0f}, 3.0f, {0.2f, 0.5f, 1.0f}, 0.8f},
    {{-2.0f, 0.0f, 6.0f}, 0.8f, {0.2f, 1.0f, 0.5f}, 0.8f},
};

constexpr const char* box_vertex_glsl = R"(#version 450
uniform mat4 world_to_clip;
uniform vec3 centre;
uniform vec3 size;
out vec3 position;
const int strip[14] = {6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3}; // a cube's corners, as bits zyx
void main() {
    vec3 corner = vec3((ivec3(strip[gl_VertexID]) >> ivec3(0, 1, 2)) & 1);
    position = centre + size * (corner - 0.5);
    gl_Position = world_to_clip * vec4(position, 1.0);
})";

constexpr const char* box_fragment_glsl = R"(#version 450
in vec3 position;
out vec4 color;
void main() {
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    color = vec4(vec3(dot(abs(normal), vec3(0.07, 0.04, 0.12))), 1.0);
})";

void report(const fog_spheres::Result& result) {
    if (!result) qWarning("%s", result.message());
}

class FogWidget : public QOpenGLWidget, private QOpenGLFunctions {
  public:
    ~FogWidget() override { release_gl(); }

  private:
    // Qt calls this again, with a new context, if the widget moves to another window.
    void initializeGL() override {
        initializeOpenGLFunctions();
        on_context_end_ =
            connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &FogWidget::release_gl);
        no_attributes_.create();
        box_program_.emplace();
        box_program_->addShaderFromSourceCode(QOpenGLShader::Vertex, box_vertex_glsl);
        box_program_->addShaderFromSourceCode(QOpenGLShader::Fragment, box_fragment_glsl);

        fog_.emplace([this](const char* name) { return context()->getProcAddress(name); });
        report(upload_spheres(*fog_, spheres.data(), spheres.size()));
    }

    void paintGL() override {
        QMatrix4x4 view;
        view.translate(0.0f, 0.0f, -12.0f);
        view.rotate(static_cast<float>(orbit_degrees_.y()), 1.0f, 0.0f, 0.0f);
        view.rotate(static_cast<float>(orbit_degrees_.x()), 0.0f, 1.0f, 0.0f);
        QMatrix4x4 projection;
        projection.perspective(30.0f, static_cast<float>(width()) / static_cast<float>(height()),
                               0.1f, 100.0f);
        draw_standing_stones(projection * view);

        // Qt has bound the widget's framebuffer and set the viewport, so the matrices are enough.
        fog_spheres::Frame frame;
        frame.view = glm::make_mat4(view.constData());
        frame.projection = glm::make_mat4(projection.constData());
        report(render_fog_spheres(*fog_, frame));
    }

    void release_gl() {
        if (!fog_) return;
        disconnect(on_context_end_);
        makeCurrent();
        fog_spheres::destroy(*fog_); // in full, because QWidget has a `destroy` too
        fog_.reset();
        box_program_.reset();
        no_attributes_.destroy();
        doneCurrent();
    }

    void draw_standing_stones(const QMatrix4x4& world_to_clip) {
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        no_attributes_.bind();
        box_program_->bind();
        box_program_->setUniformValue("world_to_clip", world_to_clip);
        const auto draw_box = [this](const QVector3D& centre, const QVector3D& size) {
            box_program_->setUniformValue("centre", centre);
            box_program_->setUniformValue("size", size);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
        };
        draw_box({0.0f, -2.2f, 0.0f}, {9.0f, 0.4f, 4.0f});
        draw_box({0.0f, 0.0f, -0.4f}, {1.2f, 4.0f, 0.8f});
        for (const float x : {-1.6f, 1.6f}) draw_box({x, -0.5f, 1.0f}, {0.5f, 3.0f, 0.5f});
    }

    void mousePressEvent(QMouseEvent* event) override { pointer_ = event->position(); }

    void mouseMoveEvent(QMouseEvent* event) override {
        orbit_degrees_ += 0.3 * (event->position() - pointer_);
        pointer_ = event->position();
        update();
    }

    std::optional<fog_spheres::Context> fog_;
    std::optional<QOpenGLShaderProgram> box_program_;
    QOpenGLVertexArrayObject no_attributes_;
    QMetaObject::Connection on_context_end_;
    QPointF orbit_degrees_;
    QPointF pointer_;
};

} // namespace

int main(int argc, char** argv) {
    QSurfaceFormat format;
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(4);
    QSurfaceFormat::setDefaultFormat(format);

    const QApplication application(argc, argv);
    FogWidget widget;
    const QShortcut quit(Qt::Key_Escape, &widget, &widget, &QWidget::close);
    widget.resize(960, 540);
    widget.show();
    return QApplication::exec();
}
