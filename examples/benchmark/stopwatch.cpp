#include "benchmark/stopwatch.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

constexpr std::size_t least_repeats = 3;
constexpr std::size_t most_repeats = 101;
constexpr double planned_batches = 7.0;
constexpr double largest_batch = 32.0;
/// Work whose submission takes longer than this is limited by the CPU in a real frame too.
constexpr double longest_head_start_ms = 3.0;
constexpr double longest_warm_up_ms = 300.0;

constexpr const char* busy_glsl = R"(#version 450
layout(local_size_x = 1) in;
layout(location = 0) uniform uint steps;
layout(std430, binding = 0) buffer Result { uint result; };
void main() {
    uint state = result;
    for (uint i = 0; i < steps; ++i) state = (state ^ (state >> 7)) * 2654435761u + i;
    result = state;
}
)";

double milliseconds_to_return(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double median_within(double budget_ms, const std::function<double()>& measure) {
    std::vector<double> values;
    double spent_ms = 0.0;
    while (values.size() < least_repeats ||
           (spent_ms < budget_ms && values.size() < most_repeats)) {
        spent_ms += milliseconds_to_return([&] { values.push_back(measure()); });
    }
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2.0;
}

} // namespace

double milliseconds_to_finish(const Work& work) {
    glFinish();
    return milliseconds_to_return([&] {
        work();
        glFinish();
    });
}

Stopwatch::Stopwatch(double budget_ms) : budget_ms_(budget_ms) {
    if (software_) return;
    busy_program_ = example::create_program({{GL_COMPUTE_SHADER, busy_glsl}});
    constexpr double steps = 50'000.0;
    busy_steps_per_ms_ = steps / median_within(longest_warm_up_ms, [&] {
                             return query_milliseconds([&] { keep_gpu_busy(steps); });
                         });
}

void Stopwatch::warm_up(const Work& work, double idle_ms) const {
    if (software_) return;
    for (double left_ms = std::min(idle_ms / 2.0, longest_warm_up_ms); left_ms > 0.0;) {
        left_ms -= milliseconds_to_finish([&] {
            keep_gpu_busy(0.5 * busy_steps_per_ms_); // `work` may give it nothing to do
            for (int i = 0; i < 4; ++i) work();
        });
    }
}

double Stopwatch::gpu_milliseconds(const Work& work) const {
    const double once_ms = milliseconds_to_finish(work);
    const auto calls =
        static_cast<int>(std::clamp(budget_ms_ / planned_batches / once_ms, 1.0, largest_batch));
    double submission_ms = std::min(once_ms * calls, longest_head_start_ms);
    const Work batch = [&] {
        submission_ms = milliseconds_to_return([&] {
            for (int i = 0; i < calls; ++i) work();
        });
    };
    return median_within(budget_ms_, [&] {
        if (software_) return milliseconds_to_finish(batch) / calls;
        // A pass can be quicker to run than to submit. Give the CPU a head start, so that the query
        // does not count the GPU's waiting for it.
        keep_gpu_busy(std::min(1.5 * submission_ms + 0.05, longest_head_start_ms) *
                      busy_steps_per_ms_);
        return query_milliseconds(batch) / calls;
    });
}

double Stopwatch::cpu_microseconds(const Work& work) const {
    return median_within(budget_ms_, [&] {
        glFinish();
        return 1000.0 * milliseconds_to_return(work);
    });
}

double Stopwatch::query_milliseconds(const Work& work) const {
    glBeginQuery(GL_TIME_ELAPSED, query_);
    work();
    glEndQuery(GL_TIME_ELAPSED);
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query_, GL_QUERY_RESULT, &nanoseconds);
    return static_cast<double>(nanoseconds) * 1e-6;
}

void Stopwatch::keep_gpu_busy(double steps) const {
    glUseProgram(busy_program_);
    glUniform1ui(0, static_cast<GLuint>(steps));
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, busy_result_);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_ALL_BARRIER_BITS); // so that what follows does not overlap it
}

} // namespace bench
