// Measuring how long repeated GL work takes.
#pragma once

#include "common/gl_objects.hpp"

#include <functional>

namespace bench {

using Work = std::function<void()>;

/// The time on the wall clock from calling `work` until the GL has finished it.
double milliseconds_to_finish(const Work& work);

class Stopwatch {
  public:
    /// A measurement repeats its work for about `budget_ms`, and at least three times.
    explicit Stopwatch(double budget_ms);

    /// A GPU lowers its clock rate while it idles, as during a compile or a check. This keeps it at
    /// `work` for a time in proportion to `idle_ms`, to bring the rate back.
    void warm_up(const Work& work, double idle_ms) const;

    /// The median, over batches of back-to-back calls, of the GPU's milliseconds per call. By timer
    /// queries, or by the wall clock on a software GL, whose queries miss work.
    [[nodiscard]] double gpu_milliseconds(const Work& work) const;

    /// The median time that a call takes to return, while the GPU's queue has room.
    [[nodiscard]] double cpu_microseconds(const Work& work) const;

  private:
    [[nodiscard]] double query_milliseconds(const Work& work) const;
    void keep_gpu_busy(double steps) const;

    double budget_ms_;
    bool software_ = example::is_software_gl();
    example::GlObject query_ = example::create_query(GL_TIME_ELAPSED);
    example::GlObject busy_program_;
    example::GlObject busy_result_ = example::create_buffer(sizeof(GLuint));
    double busy_steps_per_ms_ = 0.0;
};

} // namespace bench
