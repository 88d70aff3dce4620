// An array on the GPU that the CPU may replace every frame.
#pragma once

#include "common/gl_objects.hpp"

namespace bench {

class RecordBuffer {
  public:
    /// Growing loses the contents. The static hint keeps them in the GPU's own memory.
    void reserve(std::size_t bytes) {
        if (bytes <= capacity_) return;
        glNamedBufferData(buffer_, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_DRAW);
        capacity_ = bytes;
    }

    template <class Record>
    void upload(const std::vector<Record>& records) {
        const std::size_t bytes = records.size() * sizeof(Record);
        reserve(bytes);
        glNamedBufferSubData(buffer_, 0, static_cast<GLsizeiptr>(bytes), records.data());
        count_ = static_cast<GLsizei>(records.size());
    }

    [[nodiscard]] GLuint name() const { return buffer_; }
    [[nodiscard]] GLsizei count() const { return count_; }
    [[nodiscard]] std::size_t bytes() const { return capacity_; }

  private:
    example::GlObject buffer_ = example::create_buffer();
    std::size_t capacity_ = 0;
    GLsizei count_ = 0;
};

} // namespace bench
