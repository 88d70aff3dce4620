// Everything that the user can do to a document, and the questions that keep their work safe. It
// draws nothing. No call throws: a failure becomes the `message`.
#pragma once

#include "editor/document.hpp"
#include "editor/items.hpp"

#include <functional>

namespace studio {

struct Message {
    std::string text;
    bool is_error = false;
};

/// What the user is being asked.
enum class Question { none, path_to_open, path_to_save, overwrite, unsaved_changes };

class Session {
  public:
    explicit Session(Document document);

    Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }

    std::optional<Item> selected;
    Message message;

    // ---- Editing

    /// These two act on the surface that the ray meets.
    void add(Item::Type type, const Ray& ray);
    void aim_selected(const Ray& ray);
    [[nodiscard]] bool has_selected_a_spot() const;
    void duplicate_selected();
    void delete_selected();
    void select_next();
    void undo() { step_history(&Document::undo); }
    void redo() { step_history(&Document::redo); }

    // ---- Files. These may leave a question.

    void ask_to_open() { question_ = Question::path_to_open; }
    void ask_to_save_as() { question_ = Question::path_to_save; }
    void open(const std::string& source);
    void save();
    void quit();
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    // ---- Answers

    [[nodiscard]] Question question() const { return question_; }
    /// Adds ".json" to a name that lacks it, so that no scene file is ever replaced.
    void save_as(const std::string& name);
    /// The file that `Question::overwrite` is about.
    [[nodiscard]] const std::filesystem::path& contested_path() const { return contested_path_; }
    void overwrite() { write(contested_path_); }
    void discard_changes() { resume(); }
    void cancel();

  private:
    void attempt(const std::function<void()>& action);
    void adopt(Document document);
    void step_history(void (Document::*step)());
    void when_work_is_safe(std::function<void()> action);
    void write_or_ask(const std::filesystem::path& path);
    void write(const std::filesystem::path& path);
    void resume();

    Document document_;
    Question question_ = Question::none;
    std::filesystem::path contested_path_;
    std::function<void()> waiting_; ///< runs once the changes are saved or discarded
    bool has_quit_ = false;
};

} // namespace studio
