#include "support.hpp"

#include "editor/session.hpp"

using namespace studio;

namespace {

/// A session on a copy of the fixture, with one sphere added and not yet saved.
struct Edited {
    Edited() {
        session.save_as(file);
        session.add(Item::Type::sphere, {});
        session.document().end_edit();
    }
    [[nodiscard]] std::size_t spheres() const { return session.document().setup().spheres.size(); }
    [[nodiscard]] std::size_t saved_spheres() const {
        return Document(file).setup().spheres.size();
    }

    ScratchFolder folder;
    std::string file = folder.path("fog.json");
    Session session{Document(fixture("version_1.json").string())};
};

} // namespace

TEST_CASE_FIXTURE(Edited, "undo and redo track what is saved") {
    CHECK(session.document().has_unsaved_changes());
    session.undo();
    CHECK(spheres() == 1);
    CHECK_FALSE(session.selected);
    CHECK_FALSE(session.document().has_unsaved_changes());
    session.redo();
    CHECK(spheres() == 2);
    CHECK(session.document().has_unsaved_changes());
}

TEST_CASE_FIXTURE(Edited, "a file that cannot be read leaves the work alone") {
    for (const std::string& bad :
         {folder.write("bad.json", "{"), folder.write("bad.glb", "glTF"), folder.path("gone.gltf"),
          folder.write("scene.obj", "v 0 0 0")}) {
        session.open(bad);
        CHECK(session.message.is_error);
        CHECK(session.message.text.find(bad) != std::string::npos);
        CHECK(session.question() == Question::none);
        CHECK(spheres() == 2);
    }
}

TEST_CASE_FIXTURE(Edited, "quitting with unsaved changes asks first") {
    session.quit();
    REQUIRE(session.question() == Question::unsaved_changes);
    CHECK_FALSE(session.has_quit());
    SUBCASE("save") {
        session.save();
        CHECK(session.has_quit());
        CHECK(saved_spheres() == 2);
    }
    SUBCASE("discard") {
        session.discard_changes();
        CHECK(session.has_quit());
        CHECK(saved_spheres() == 1);
    }
    SUBCASE("cancel, so that a later save does not quit") {
        session.cancel();
        session.save();
        CHECK_FALSE(session.has_quit());
    }
    SUBCASE("a failed save asks for another place") {
        fs::remove_all(folder.path(""));
        session.save();
        CHECK(session.message.is_error);
        CHECK(session.question() == Question::path_to_save);
        CHECK_FALSE(session.has_quit());
    }
}

TEST_CASE_FIXTURE(Edited, "opening with unsaved changes asks first, and sees what was then saved") {
    session.open(file);
    REQUIRE(session.question() == Question::unsaved_changes);
    session.save();
    CHECK(spheres() == 2);
    CHECK_FALSE(session.document().history().can_undo());
}

TEST_CASE_FIXTURE(Edited, "saving asks before it replaces what it did not write") {
    const std::string theirs = folder.write("theirs.json", "theirs");
    session.save_as(folder.path("theirs"));
    REQUIRE(session.question() == Question::overwrite);
    CHECK(read_file(theirs) == "theirs");
    session.overwrite();
    CHECK(Document(theirs).setup().spheres.size() == 2);

    fs::last_write_time(theirs, fs::last_write_time(theirs) + std::chrono::seconds(5));
    session.save();
    CHECK(session.question() == Question::overwrite);
}
