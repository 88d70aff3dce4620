// Puts the session's questions to the user.
#pragma once

#include "editor/session.hpp"
#include "ui/file_browser.hpp"

namespace studio {

class Dialogs {
  public:
    /// `enter` tells that the Enter key was pressed in this frame.
    void draw(Session& session, bool enter);

  private:
    Question shown_ = Question::none;
    FileBrowser browser_;
};

} // namespace studio
