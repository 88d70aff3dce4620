// Puts the session's questions to the user.
#pragma once

#include "editor/session.hpp"

namespace studio {

class Dialogs {
  public:
    /// `enter` tells that the Enter key was pressed in this frame.
    void draw(Session& session, bool enter);

  private:
    bool ask_for_path(const char* prompt, const char* verb, bool enter);

    Question shown_ = Question::none;
    std::string path_;
};

} // namespace studio
