#include "render/pass_timer.hpp"

namespace studio {

void PassTimer::end_frame() {
    if (!spans_.empty()) in_flight_.push_back(std::exchange(spans_, {}));
    for (; !in_flight_.empty() && in_flight_.front().back().end.ready(); in_flight_.pop_front()) {
        FrameTimes& times = history_.emplace_back();
        for (const Span& span : in_flight_.front()) {
            const std::chrono::duration<float, std::milli> elapsed =
                span.end.read() - span.start.read();
            times.at(static_cast<std::size_t>(span.pass)) += elapsed.count();
        }
        if (history_.size() > frames_kept) history_.pop_front();
    }
}

PassTimer::Stamp PassTimer::stamp() const {
    if (uses_clock_) {
        glFinish();
        return {{}, std::chrono::steady_clock::now().time_since_epoch()};
    }
    Stamp stamp{example::create_query(GL_TIMESTAMP)};
    glQueryCounter(stamp.query, GL_TIMESTAMP);
    return stamp;
}

bool PassTimer::Stamp::ready() const {
    GLint available = GL_TRUE;
    if (query != 0) glGetQueryObjectiv(query, GL_QUERY_RESULT_AVAILABLE, &available);
    return available == GL_TRUE;
}

std::chrono::nanoseconds PassTimer::Stamp::read() const {
    GLint64 nanoseconds = clock.count();
    if (query != 0) glGetQueryObjecti64v(query, GL_QUERY_RESULT, &nanoseconds);
    return std::chrono::nanoseconds(nanoseconds);
}

} // namespace studio
