// The GPU's time in each pass of recent frames.
#pragma once

#include "common/gl_objects.hpp"

#include <array>
#include <chrono>
#include <deque>

namespace studio {

enum class Pass { reflection, surfaces, fog_buckets, fog_shading, glass, tone_mapping };
inline constexpr std::array<const char*, 6> pass_names = {
    "reflection", "surfaces", "fog buckets", "fog shading", "glass", "tone mapping"};

/// Milliseconds, by pass.
using FrameTimes = std::array<float, pass_names.size()>;

/// Reads timer queries some frames late, so as never to wait. Those miss work on software drivers,
/// where it uses the clock instead.
class PassTimer {
  public:
    static constexpr std::size_t frames_kept = 120;

    template <class Work>
    void time(Pass pass, Work work) {
        Span& span = spans_.emplace_back(Span{pass, stamp(), {}});
        work();
        span.end = stamp();
    }

    /// Ends the frame, and takes in the earlier ones that the GPU has finished.
    void end_frame();
    /// Forgets the passes timed since the last `end_frame`.
    void discard_frame() { spans_.clear(); }

    /// Oldest first.
    [[nodiscard]] const std::deque<FrameTimes>& history() const { return history_; }

  private:
    struct Stamp {
        example::GlObject query;
        std::chrono::nanoseconds clock{};

        [[nodiscard]] bool ready() const;
        [[nodiscard]] std::chrono::nanoseconds read() const;
    };
    struct Span {
        Pass pass;
        Stamp start;
        Stamp end;
    };

    [[nodiscard]] Stamp stamp() const;

    bool uses_clock_ = example::is_software_gl();
    std::vector<Span> spans_;
    std::deque<std::vector<Span>> in_flight_;
    std::deque<FrameTimes> history_;
};

} // namespace studio
