// Finds missing memory barriers, which software drivers forgive, from the calls alone.
#pragma once

#include "support/gl_spy.hpp"

#include <map>
#include <set>

namespace fog_test {

/// Fails the test if a call uses a buffer that a dispatch has written without the barrier for that
/// use in between, or if a dispatch writes a buffer that an earlier shader may still be reading.
/// It tells what a dispatch writes by comparing its storage buffers before and after.
class HazardTracker {
  public:
    explicit HazardTracker(GlSpy& spy);
    ~HazardTracker();

    /// A shader reads the storage buffer at this binding.
    void read_storage(GLuint binding);

    /// The barrier bits that have not been issued since the last dispatch.
    [[nodiscard]] GLbitfield unissued_bits() const { return unissued_bits_; }
    [[nodiscard]] int writes_seen() const { return writes_seen_; }

  private:
    void before(const Call& call);
    void before_shaders_run(const Call& call);
    void after_dispatch();
    void use(GLuint buffer, GLbitfield barrier);

    GlSpy& spy_;
    /// For each buffer, the barrier bits that have not been issued since it was written.
    std::map<GLuint, GLbitfield> owed_;
    std::set<GLuint> being_read_;
    std::set<GLuint> read_by_earlier_calls_;
    std::map<GLuint, std::vector<char>> contents_before_dispatch_;
    GLbitfield unissued_bits_ = 0;
    int writes_seen_ = 0;
};

} // namespace fog_test
