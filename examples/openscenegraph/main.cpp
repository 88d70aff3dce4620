// Fog in an OpenSceneGraph viewer, as one more node of the scene. Drag to orbit; Escape quits.
#include <osg/GLExtensions>
#include <osg/Material>
#include <osg/ShapeDrawable>
#include <osgGA/OrbitManipulator>
#include <osgViewer/Viewer>

#include <fog_spheres.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace {

/// Spheres in this node's coordinates, for one graphics context. A drawable is given the very
/// matrices that drew the depth; the camera's own may already be those of the next frame.
class FogDrawable : public osg::Drawable {
  public:
    explicit FogDrawable(std::vector<fog_spheres::Sphere> spheres) : spheres_(std::move(spheres)) {
        setSupportsDisplayList(false);
        setCullingActive(false); // it has no bounds, and the library culls for itself
        // After the opaque bin, 0, and before the transparent one, 10.
        getOrCreateStateSet()->setRenderBinDetails(5, "RenderBin");
    }

    void drawImplementation(osg::RenderInfo& info) const override {
        if (!fog_) {
            fog_.emplace([](const char* name) { return osg::getGLExtensionFuncPtr(name); });
            report(upload_spheres(*fog_, spheres_.data(), spheres_.size()));
        }
        fog_spheres::Frame frame;
        frame.view = glm::mat4(glm::make_mat4(info.getState()->getModelViewMatrix().ptr()));
        frame.projection = glm::mat4(glm::make_mat4(info.getState()->getProjectionMatrix().ptr()));
        frame.ignore_clip_planes = true; // they are fitted to the geometry, and would slice glows
        report(render_fog_spheres(*fog_, frame));
    }

  private:
    static void report(const fog_spheres::Result& result) {
        if (!result) OSG_WARN << result.message() << std::endl;
    }

    std::vector<fog_spheres::Sphere> spheres_;
    // Its GL objects go with the window. `releaseGLObjects` is no place for `destroy`, because
    // OpenSceneGraph calls it with no context current.
    mutable std::optional<fog_spheres::Context> fog_;
};

osg::ref_ptr<osg::Group> standing_stones() {
    osg::ref_ptr<osg::Group> stones = new osg::Group;
    const auto add_box = [&](const osg::Vec3& centre, const osg::Vec3& size) {
        stones->addChild(new osg::ShapeDrawable(new osg::Box(centre, size[0], size[1], size[2])));
    };
    add_box({0.0f, 0.0f, -2.2f}, {9.0f, 4.0f, 0.4f});
    add_box({0.0f, 0.4f, 0.0f}, {1.2f, 0.8f, 4.0f});
    for (const float x : {-1.6f, 1.6f}) add_box({x, -1.0f, -0.5f}, {0.5f, 0.5f, 3.0f});

    const osg::ref_ptr<osg::Material> granite = new osg::Material;
    granite->setAmbient(osg::Material::FRONT, {0.4f, 0.4f, 0.4f, 1.0f});
    granite->setDiffuse(osg::Material::FRONT, {0.1f, 0.1f, 0.1f, 1.0f});
    stones->getOrCreateStateSet()->setAttribute(granite);
    return stones;
}

} // namespace

int main() {
    const osg::ref_ptr<osg::Group> scene = standing_stones();
    scene->addChild(new FogDrawable({
        // Position (Z is up), radius, colour, intensity.
        {{0.0f, 0.0f, 0.0f}, 3.0f, {1.0f, 0.5f, 0.2f}, 0.8f},   // half in the middle stone
        {{6.0f, 6.0f, 0.0f}, 3.0f, {0.2f, 0.5f, 1.0f}, 0.8f},   // beyond the far plane
        {{-2.0f, -6.0f, 0.0f}, 0.8f, {0.2f, 1.0f, 0.5f}, 0.8f}, // before the near plane
    }));

    const osg::ref_ptr<osgGA::OrbitManipulator> orbit = new osgGA::OrbitManipulator;
    orbit->setHomePosition({0.0, -12.0, 0.0}, {0.0, 0.0, 0.0}, {0.0, 0.0, 1.0});

    osgViewer::Viewer viewer;
    viewer.setUpViewInWindow(0, 0, 960, 540);
    viewer.getCamera()->setProjectionMatrixAsPerspective(30.0, 960.0 / 540.0, 1.0, 100.0);
    viewer.getCamera()->setClearColor({0.0f, 0.0f, 0.0f, 1.0f});
    viewer.setCameraManipulator(orbit);
    viewer.setSceneData(scene);
    return viewer.run();
}
