#include "editor/session.hpp"

#include "setup/files.hpp"

#include <utility>

namespace studio {

Session::Session(Document document) : document_(std::move(document)) {
    message = {document_.notice()};
}

void Session::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        message = {error.what(), true};
    }
}

// ---- Editing

void Session::add(Item::Type type, const Ray& ray) {
    attempt([&] { selected = add_item(document_.edit(), type, *document_.scene(), ray); });
}

void Session::aim_selected(const Ray& ray) {
    if (has_selected_a_spot())
        aim(document_.edit().lights[selected->index], *document_.scene(), ray);
}

bool Session::has_selected_a_spot() const {
    return selected && selected->type == Item::Type::light &&
           is_spot(document_.setup().lights[selected->index]);
}

void Session::duplicate_selected() {
    if (!selected) return;
    const glm::vec3 aside = document_.camera().right() * 0.04f * document_.scene()->focus_distance;
    attempt([&] { selected = duplicate(document_.edit(), *selected, aside); });
}

void Session::delete_selected() {
    if (selected) remove(document_.edit(), *selected);
    selected.reset();
}

void Session::select_next() {
    const Setup& setup = document_.setup();
    if (item_count(setup) == 0) return;
    selected =
        item_in_row(setup, selected ? (row_of(setup, *selected) + 1) % item_count(setup) : 0);
}

void Session::step_history(void (Document::*step)()) {
    const std::size_t count_before = selected ? count_of(document_.setup(), selected->type) : 0;
    (document_.*step)();
    // In a list of another length, the index may name another item or none.
    if (selected && count_of(document_.setup(), selected->type) != count_before) selected.reset();
}

// ---- Files

void Session::open(const std::string& source) {
    attempt([&] {
        Document opened(source); // first, so that a bad file asks nothing
        if (!document_.has_unsaved_changes()) return adopt(std::move(opened));
        // Read it again later: saving the changes may write to this very file.
        when_work_is_safe([this, source] { adopt(Document(source)); });
    });
}

void Session::adopt(Document document) {
    document_ = std::move(document);
    selected.reset();
    message = {document_.notice()};
    cancel();
}

void Session::save() {
    if (document_.path().empty()) return ask_to_save_as();
    write_or_ask(document_.path());
}

void Session::save_as(const std::string& name) {
    const std::filesystem::path path = std::filesystem::u8path(name);
    write_or_ask(extension_of(path) == ".json" ? path : std::filesystem::u8path(name + ".json"));
}

void Session::write_or_ask(const std::filesystem::path& path) {
    attempt([&] {
        if (!document_.would_overwrite(path)) return write(path);
        contested_path_ = path;
        question_ = Question::overwrite;
    });
}

void Session::write(const std::filesystem::path& path) {
    attempt([&] {
        question_ = Question::path_to_save; // where a failure leaves the user
        document_.save(path);
        message = {"Saved " + document_.path().u8string()};
        resume();
    });
}

void Session::quit() {
    when_work_is_safe([this] { has_quit_ = true; });
}

void Session::when_work_is_safe(std::function<void()> action) {
    waiting_ = std::move(action);
    question_ = Question::unsaved_changes;
    if (!document_.has_unsaved_changes()) resume();
}

void Session::resume() {
    question_ = Question::none;
    if (waiting_) attempt(std::exchange(waiting_, nullptr));
}

void Session::cancel() {
    question_ = Question::none;
    waiting_ = nullptr;
}

} // namespace studio
